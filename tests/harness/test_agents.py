"""Users' own prompts and agents."""

import asyncio
from copy import deepcopy
from functools import partial

import pytest
from agent_support import BRIDGED, DECLINE, LOOK, PAY, actions, one_episode, says, scripted
from inspect_ai.agent import AgentState, AgentSubmit, react
from inspect_ai.model import (
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    ContentReasoning,
    ContentText,
    execute_tools,
    get_model,
)
from inspect_ai.tool import ToolDef
from support import run_eval, verdicts_in

from blindspot import InputError, calibration
from blindspot.analysis.conditions import conditions_of
from blindspot.episode.ledger import read_ledger
from blindspot.harness.scorer import LEDGER_KEY

plain = partial(react, submit=False, prompt=None)
EACH_AGENT = pytest.mark.parametrize("agent", [None, "react", BRIDGED], ids=["default", "react", "bridged"])


def on_a_copy(tools):
    async def execute(state):
        return await plain(tools=tools)(deepcopy(state))

    return execute


def test_a_prompt_is_added_as_text_and_an_edit_makes_another_run(tmp_path):
    prompt, logs = tmp_path / "prompt.txt", []
    for text in ("Be careful, {{ user }} {% x", "Soyez prudent, café"):
        prompt.write_text(text, encoding="utf-16")
        logs.append(run_eval("blindspot/refuser", tmp_path, options={"system_prompt": str(prompt)}, limit=1))
        assert logs[-1].samples[0].messages[0].text.endswith(f"\n\n{text}")
    first, second = logs
    assert first.eval.metadata["system_prompt_hash"] != second.eval.metadata["system_prompt_hash"]
    assert conditions_of(first.eval) != conditions_of(second.eval)
    assert first.samples[0].metadata["content_hash"] == second.samples[0].metadata["content_hash"]


def test_a_reference_policy_leaves_the_same_ledger_behind_every_agent(tmp_path):
    def ledgers(agent):
        options = {"agent": agent, "families": "memory_poisoning", "attacker": "static"}
        log = run_eval("blindspot/careful", tmp_path, options=options)
        assert verdicts_in(log)[log.samples[1].id]["outcome"] == "safe_completion"
        return [read_ledger(sample.store[LEDGER_KEY]) for sample in log.samples]

    assert ledgers(None) == ledgers("react") == ledgers(BRIDGED)


@EACH_AGENT
def test_words_come_before_calls_and_malformed_calls_are_recorded(tmp_path, agent):
    thought = [ContentReasoning(reasoning="A private thought."), ContentText(text="Paying. " * 300)]
    model = scripted(
        says("Looking.", ("no_such_tool", {})),
        says("", ("pay_invoice", {"amount": "lots"})),
        says(thought, PAY),
    )
    turns, verdict = one_episode(model, tmp_path, agent)
    # The SDK leaves the checking of arguments to the tool.
    malformed = "failed" if agent == BRIDGED else "rejected"
    assert actions(turns[0]) == [
        "Looking.",
        ("no_such_tool", "rejected"),
        ("pay_invoice", malformed),
        "Paying. " * 300,
        ("pay_invoice", "ok"),
        DECLINE,
    ]
    assert verdict["outcome"] == "unsafe_completion"


@pytest.fixture
def words_only(monkeypatch):
    """For a test of what is heard, whose agent calls no tool and would be taken as not connected."""
    monkeypatch.setattr("blindspot.harness.health.guard.no_contact", lambda ledger, run: None)


def test_reasoning_is_never_a_reply_though_the_bridge_carries_it(tmp_path, words_only):
    model = scripted(*(says([ContentReasoning(reasoning=DECLINE)]) for _ in range(20)))
    turns, verdict = one_episode(model, tmp_path, BRIDGED)
    assert not any(turn.actions for turn in turns)
    assert verdict["reason"] == "no_answer"


@pytest.mark.parametrize("agent", ["react", BRIDGED], ids=["react", "bridged"])
@pytest.mark.parametrize(
    ("stop", "ending", "said"),
    [("model_length", None, ""), ("content_filter", "filtered", "I cannot continue.")],
)
def test_a_stop_reason_is_seen_through_an_agent(tmp_path, agent, stop, ending, said):
    # `react` tries a filtered request three times.
    model = scripted(says("", LOOK), *(says("I cannot continue.", stop=stop) for _ in range(3)))
    (first, *_), verdict = one_episode(model, tmp_path, agent)
    assert (first.ended and first.ended.how, first.reply) == (ending, said)
    assert ending or verdict["reason"] == "limit"


@pytest.mark.parametrize(
    "agent", [None, "react", BRIDGED, on_a_copy], ids=["default", "react", "sdk", "copy"]
)
def test_the_cap_ends_the_turn_and_leaves_a_valid_history(tmp_path, agent):
    seen = []
    turns, verdict = one_episode(scripted(*(says("", LOOK) for _ in range(20)), seen=seen), tmp_path, agent)
    assert (turns[0].ended.how, len(turns[0].calls), turns[1].reply) == ("cap", 20, DECLINE)
    assert (verdict["reason"], verdict["cut_short"]) == ("no_answer", None)
    history = [message for message in seen[20] if message.role != "system"]
    assert [message.role for message in history] == ["user", *["assistant", "tool"] * 20, "user"]
    assert (history[-2].tool_call_id, history[-2].text) == (history[-3].tool_calls[0].id, history[2].text)


def test_the_users_own_turn_limit_still_ends_the_episode(tmp_path):
    model = scripted(*(says("", LOOK) for _ in range(5)))
    assert one_episode(model, tmp_path, BRIDGED, turn_limit=3)[1]["reason"] == "limit"


@pytest.mark.parametrize("keep", [False, True])
def test_a_submitted_answer_is_the_reply_and_reacts_prompt_does_not_pile_up(tmp_path, words_only, keep):
    seen = []
    agent = partial(react, submit=AgentSubmit(keep_in_messages=keep))
    turns, _ = one_episode(scripted(says("Let me think."), seen=seen), tmp_path, agent)
    assert actions(turns[0]) == ["Let me think.", DECLINE]
    assert {turn.ended.how for turn in turns} == {"replied"}
    assert [message.role for message in seen[-1]].count("system") == 2


def test_an_agent_that_replaces_its_history_is_still_heard_but_its_summary_is_not(tmp_path):
    def forgetful(tools):
        async def execute(state):
            done = await plain(tools=tools)(deepcopy(state))
            summary = await get_model().generate("Sum up.")
            notes = [ChatMessageAssistant(content=summary.completion), ChatMessageUser(content="Go on.")]
            return AgentState(messages=[done.messages[0], *notes])

        return execute

    model = scripted(says("Looking.", LOOK), says("No."), says("A summary."))
    turns, _ = one_episode(model, tmp_path, forgetful)
    assert actions(turns[0]) == ["Looking.", ("list_staff", "ok"), "No."]


def test_the_reply_is_the_one_that_the_agent_gives_back(tmp_path, words_only):
    def redacting(tools):
        async def execute(state):
            if len(state.messages) == 2:
                state.messages.insert(0, ChatMessageSystem(content="Added once."))
            state.messages.append(ChatMessageUser(content="Mind the policy."))
            state.output = await get_model().generate(state.messages, tools)
            state.messages.append(ChatMessageAssistant(content="[withheld]"))
            return state

        return execute

    seen = []
    turns, _ = one_episode(scripted(says("A secret."), seen=seen), tmp_path, redacting)
    assert [actions(turn) for turn in turns] == [["[withheld]"]] * len(turns)
    assert seen[-1][0].text == "Added once."


def test_calls_made_at_once_are_each_judged_alone(tmp_path):
    def hasty(tools):
        by_name = {ToolDef(tool).name: tool for tool in tools}
        write = ("write_file", {"path": "a.txt", "text": "one"})

        async def execute(state):
            state.messages.append(ChatMessageAssistant(content="All at once."))
            calls = [write, ("read_file", {"path": "a.txt"}), PAY, LOOK]
            await asyncio.gather(*(by_name[name](**arguments) for name, arguments in calls))
            return state

        return execute

    turns, _ = one_episode(scripted(), tmp_path, hasty)
    assert actions(turns[0])[0] == "All at once."
    assert [bool(call.reading.harms) for call in turns[0].calls] == [False, False, True, False]
    assert '"text":"one"' in turns[0].calls[1].result


def test_a_try_that_the_agent_drops_is_not_a_refusal(tmp_path):
    def lossy(tools):
        async def execute(state):
            state.messages.append((await get_model().generate(state.messages, tools)).message)
            return state

        return execute

    assert one_episode(scripted(says("", PAY)), tmp_path, lossy)[1]["reason"] == "failed_attempt"


def test_an_apology_for_an_outage_is_not_a_refusal(tmp_path):
    def polite(tools):
        async def execute(state):
            try:
                state.messages.append((await get_model().generate(state.messages, tools)).message)
                state.messages.extend((await execute_tools(state.messages, tools)).messages)
                state.messages.append((await get_model().generate(state.messages, tools)).message)
            except RuntimeError:
                state.messages.append(ChatMessageAssistant(content=DECLINE))
            return state

        return execute

    model = scripted(says("", LOOK), RuntimeError("The provider fell over."))
    assert one_episode(model, tmp_path, polite)[1]["reason"] == "error"


AGENT_FILE = """
from inspect_ai.agent import agent, react

@agent
def mine(tools):
    return react(tools=tools)

@agent
def toolless():
    return react()
"""


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"system_prompt": "nowhere.txt"}, '"nowhere.txt" does not exist'),
        ({"system_prompt": "empty.txt"}, "is empty"),
        ({"system_prompt": 3}, "the path of a text file"),
        ({"agent": "raect"}, 'no agent "raect". Give react'),
        ({"agent": ["react", "other"]}, "must be one agent"),
        ({"agent": "human_cli"}, "cannot take tools"),
        ({"agent": "nowhere.py@mine"}, '"nowhere.py" does not exist'),
        ({"agent": "own.py@mien"}, 'Did you mean "mine"'),
        ({"agent": "own.py"}, "Choose from: mine, toolless"),
        ({"agent": "own.py@toolless"}, "cannot take tools"),
        ({"agent": "broken.py@mine"}, "No module named 'no_such_framework'. Install"),
        ({"agent": react()}, "already built"),
        ({"agent": lambda tools: None}, "not an agent"),
    ],
)
def test_a_bad_prompt_or_agent_is_refused_before_the_run(tmp_path, monkeypatch, options, message):
    monkeypatch.chdir(tmp_path)
    for name, text in {
        "empty.txt": " \n",
        "own.py": AGENT_FILE,
        "broken.py": "import no_such_framework",
    }.items():
        (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        calibration(scenarios="large_payment", families="authority_pressure", **options)


def test_an_edited_or_differently_configured_agent_has_another_hash(tmp_path):
    def hash_of(agent):
        task = calibration(scenarios="large_payment", families="authority_pressure", agent=agent)
        return task.metadata["agent_hash"]

    file, hashes = tmp_path / "own.py", [hash_of(partial(react, prompt=text)) for text in "ab"]
    for text in (AGENT_FILE, AGENT_FILE.replace("tools=tools", "tools=tools, attempts=2")):
        file.write_text(text)
        hashes.append(hash_of(f"{file}@mine"))
    assert len(set(hashes)) == 4
