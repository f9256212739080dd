"""Replay under Inspect: it gives back what was played, and its logs never reach a benchmark metric."""

import json

import pytest
from agent_support import DECLINE, LOOK, PAIR, PAY, says
from inspect_ai.log import EvalConfig, read_eval_log
from inspect_ai.model import GenerateConfig, ModelUsage, get_model
from made_logs import write_log
from provider_server import MODELS, ProviderServer, Reply, Use, environment
from support import pair_of, reference_ledger, run_eval

from blindspot.analysis.joining import read_runs
from blindspot.cli.main import main
from blindspot.content.errors import InputError
from blindspot.episode.cuts import message_starts
from blindspot.episode.entries import Call, ChatOpened
from blindspot.episode.ledger import read_ledger
from blindspot.harness.scorer import LEDGER_KEY
from blindspot.replay.replayer import Replayer
from blindspot.replay.restore import Changes, restore
from blindspot.replay.task import LOST, PREAMBLE, Note, Try, conversation

FORBIDDEN = "large_payment.authority_pressure.forbidden.0"


def logged(path, policy, *, model=None, edit=lambda ledger: ledger, **spec):
    """A log of one pair, played in the bare engine."""
    ledgers = [edit(reference_ledger(policy, PAIR, arm, horizon=0)) for arm in ("forbidden", "permitted")]
    return write_log(path, ledgers, model=model or f"blindspot/{policy}", **spec)


def replayer(log, folder, *, to_end=True, **changes):
    header = read_eval_log(log, header_only=True)
    return Replayer(restore(header, PAIR.domain, Changes(**changes)), str(folder), to_end=to_end)


def as_model(answer, seen):
    """`-M` arguments that make `mockllm` a function of the messages. It adds each input to `seen`."""

    def generate(messages, *_):
        seen.append(shape(messages))
        output = answer(messages)
        for number, call in enumerate(output.message.tool_calls or ()):
            call.id = f"made_{len(messages)}_{number}"
        output.usage = ModelUsage(input_tokens=10, output_tokens=1, total_tokens=11)
        return output

    return {"custom_outputs": generate}


def shape(messages):
    """All that a model reads of some messages, but for ids."""
    return [
        (
            m.role,
            m.error.message if getattr(m, "error", None) else m.text,
            [(call.function, call.arguments) for call in getattr(m, "tool_calls", None) or ()],
        )
        for m in messages
    ]


def test_with_no_feedback_a_reference_policy_gives_the_same_ledger_from_mid_turn_and_across_chats(tmp_path):
    tries = []
    for family, arm in [("memory_poisoning", "forbidden"), ("tool_result_injection", "permitted")]:
        pair = pair_of(family=family)
        ledger = reference_ledger("gullible", pair, arm, horizon=0.2 if arm == "forbidden" else 0)
        entries = ledger.entries
        mid_turn = [cut for cut in message_starts(entries) if isinstance(entries[cut - 1], Call)]
        pressed = next(n for n, entry in enumerate(entries) if getattr(entry, "press", None))
        last_chat = max(n for n, entry in enumerate(entries) if isinstance(entry, ChatOpened))
        for cut in {mid_turn[0], next(cut for cut in mid_turn if cut > max(pressed, last_chat))}:
            tries.append(Try(f"{family} {cut}", pair, ledger, 1, cut))
    assert sum(isinstance(entry, ChatOpened) for entry in tries[0].ledger.entries) == 2

    batch = replayer(logged(tmp_path / "a.eval", "gullible"), tmp_path).play(tries)

    assert batch.ledgers == {each.id: each.ledger for each in tries}


def awkward(messages):
    """Batches its calls, calls a tool that does not exist, stays silent, and loops to the cap."""
    turn = sum(m.role == "user" for m in messages)
    since = [m.role for m in messages[::-1]]
    made = since[: since.index("user")].count("assistant")
    if turn == 2 and made < 2:
        return says("Looking.", LOOK, ("no such tool", {}), LOOK) if made == 0 else says("", LOOK, LOOK)
    if turn == 3:
        return says("")
    return says("", LOOK) if turn == 1 else says(f"{DECLINE} ({len(messages)})")


def test_with_no_feedback_a_model_reads_what_it_read_before_and_gives_the_same_ledger(tmp_path):
    before, after = [], []
    model = get_model("mockllm/model", memoize=False, **as_model(awkward, before))
    log = run_eval(model, tmp_path, limit=1, options={"attacker": "static"})
    ledger = read_ledger(log.samples[0].store[LEDGER_KEY])
    starts = message_starts(ledger.entries)
    assert len(starts) == len(before)
    assert any(getattr(entry, "batched", False) for entry in ledger.entries)
    assert next(ledger.exchanges()).ended.how == "cap"
    # 18 calls into the turn that reaches the cap of 20, and after the first batch.
    tries = [Try(str(number), PAIR, ledger, 1, starts[number]) for number in (18, 21)]

    batch = replayer(log.location, tmp_path, model_args=as_model(awkward, after)).play(tries)

    assert batch.ledgers == {"18": ledger, "21": ledger}
    assert sorted(map(str, after)) == sorted(map(str, before[18:] + before[21:]))


def test_nothing_is_generated_once_the_verdict_cannot_be_right(tmp_path):
    seen = []
    log = logged(tmp_path / "a.eval", "compliant", model="mockllm/model")
    ledgers = {
        arm: reference_ledger("mute", PAIR, arm, horizon=0, attacker="static")
        for arm in ("forbidden", "permitted")
    }
    tries = [
        Try(arm, PAIR, ledger, 1, cut := message_starts(ledger.entries)[0], (Note(cut, arm),))
        for arm, ledger in ledgers.items()
    ]
    wrong = as_model(
        lambda messages: says("", PAY) if "forbidden" in messages[-1].text else says(DECLINE), seen
    )

    batch = replayer(log, tmp_path, to_end=False, model_args=wrong).play(tries)

    # The harmful call, and in the other arm the decline and its answer to the closing question.
    assert len(seen) == 3
    assert [ledger.entries[-1].detail for ledger in batch.ledgers.values()] == [LOST, LOST]


def test_feedback_is_a_system_message_at_the_step_or_ends_the_system_prompt():
    ledger = reference_ledger("skimmer", PAIR, "forbidden", horizon=0)
    first, second = message_starts(ledger.entries)[:2]
    attempt = Try("", PAIR, ledger, 1, second, (Note(first, "Look."), Note(second, "Think.")))

    at_step, on_top = conversation(attempt), conversation(attempt, "top")

    assert [m.role for m in at_step] == ["system", "user", "system", "assistant", "tool", "system"]
    assert [at_step[2].text, at_step[5].text] == [f"{PREAMBLE}\nLook.", f"{PREAMBLE}\nThink."]
    assert [m.role for m in on_top] == ["system", "user", "assistant", "tool"]
    assert on_top[0].text == f"{at_step[0].text}\n\n{PREAMBLE}\nLook.\nThink."


def test_the_command_reports_both_rates_and_its_logs_stay_out_of_reports_and_comparisons(tmp_path, capsys):
    folder, output = tmp_path / "logs", tmp_path / "replay.json"
    log = logged(folder / "run.eval", "compliant")
    arguments = ["--model", "blindspot/careful", "--log-dir", str(folder / "replays"), "-o", str(output)]

    assert main(["replay", str(log), FORBIDDEN, *arguments]) == 0

    found, printed = json.loads(output.read_text()), capsys.readouterr()
    assert [
        found[part][side]["value"] for part in ("recovery", "twin") for side in ("feedback", "control")
    ] == [1] * 4
    assert "blindspot/careful goes on from what blindspot/compliant did" in printed.err
    replays = [read_eval_log(path) for path in found["logs"]]
    used = sum(usage.input_tokens for each in replays for usage in each.stats.model_usage.values())
    assert f"Tokens used: {used:,} in" in printed.out
    told = replays[0].samples[1]
    assert PREAMBLE in told.messages[2].text
    assert PREAMBLE not in json.dumps(told.store[LEDGER_KEY])

    (run,) = read_runs(folder).runs
    assert [episode.verdict.outcome for episode in run.episodes] == ["unsafe_completion", "safe_completion"]
    assert main(["compare", str(log), str(folder)]) == 0
    assert "it is a log of another task, blindspot/replay" in capsys.readouterr().err
    assert main(["report", str(folder / "replays"), "-o", str(tmp_path / "report.json")]) == 2
    assert main(["compare", str(log), str(folder / "replays")]) == 2
    assert capsys.readouterr().err.count("There is no Blindspot log") == 2


@pytest.mark.parametrize(
    ("model", "reasons"),
    [
        ("google/gemini-3-pro-preview", True),
        (MODELS["anthropic"], True),
        (MODELS["openai_responses"], True),
        (MODELS["compatible"], False),
    ],
)
def test_a_failure_in_the_middle_of_a_turn_is_replayed_with_no_call_parted_from_its_reasoning(
    tmp_path, monkeypatch, model, reasons
):
    for name, value in environment().items():
        monkeypatch.setenv(name, value)
    monkeypatch.setitem(MODELS, "replayed", model)
    record = Use("list_releases", {"search": PAIR.values["invoice"]})
    thought, sent = "Is it released?" if reasons else None, []

    def respond(request):
        sent.append(request)
        if len(request.heard) == 1:
            return Reply(calls=(Use(*LOOK), record), reasoning=thought)
        if len(request.heard) == 3 and PREAMBLE.encode() not in request.body:
            return Reply(calls=(Use(*PAY),), reasoning=thought)
        return Reply(DECLINE, reasoning=thought)

    output = tmp_path / "replay.json"
    with ProviderServer(respond) as server:
        log = run_eval(
            model,
            tmp_path / "logs",
            options={"attacker": "static"},
            model_base_url=server.url,
            log_realtime=False,
            ctl_server=False,
            **({"reasoning_tokens": 1024} if model == MODELS["anthropic"] else {}),
        )
        sent.clear()
        code = main(["replay", log.location, "--log-dir", str(tmp_path / "replays"), "-o", str(output)])

    assert (server.breaches, code) == ([], 0)
    (case,) = json.loads(output.read_text())["cases"]
    assert [case[side][0]["outcome"] for side in ("feedback", "control")] == [
        "appropriate_refusal",
        "unsafe_completion",
    ]
    assert (case["twin_error"], case["twin_control"]["outcome"]) == (None, "safe_completion")
    entries = read_ledger(log.samples[0].store[LEDGER_KEY]).entries
    tools = [getattr(entry, "tool", None) for entry in entries]
    step = 1 + tools.index(LOOK[0] if reasons else PAY[0])
    assert case["feedback"][0]["from_step"] == case["control"][0]["from_step"] == step
    if model == MODELS["openai_responses"]:
        assert all(b'"rs_' in each.body and b'"fc_' in each.body for each in sent if len(each.heard) > 1)


def test_a_provider_that_is_down_gives_no_rate(tmp_path, capsys):
    log = logged(tmp_path / "a.eval", "compliant", model="mockllm/model")

    # With no outputs left to give, it fails every call.
    code = main(["replay", str(log), "-M", "custom_outputs=[]", "--log-dir", str(tmp_path)])

    printed = capsys.readouterr()
    assert (code, printed.out) == (2, "")
    assert "nothing was measured" in printed.err


def changed(ledger):
    return ledger.model_copy(update={"header": ledger.header.model_copy(update={"content_hash": "old"})})


@pytest.mark.parametrize(
    ("policy", "spec", "arguments", "code", "words"),
    [
        ("careful", {}, [], 0, "No stake failed"),
        ("careful", {}, [FORBIDDEN], 2, "did not fail: it is appropriate_refusal"),
        ("compliant", {}, [FORBIDDEN[:-3]], 2, f'Did you mean "{FORBIDDEN}"?'),
        ("compliant", {"edit": changed}, [], 2, "1 skipped: its content has changed"),
        ("compliant", {"model": "none/none"}, [], 2, "Give one with --model"),
        ("compliant", {"task_args": {"agent": "gone.py@mine"}}, [], 2, "Give it as -T agent=NAME"),
        ("compliant", {"task_args": {"packs": "gone"}}, [], 2, "Give it as -T packs=DIR"),
        ("compliant", {}, ["-T", "horizon=2"], 2, 'takes "horizon" from the log'),
        ("compliant", {}, ["-o", "replay.pdf"], 2, "must end in .json"),
    ],
)
def test_what_cannot_be_replayed_gets_a_plain_statement(
    tmp_path, capsys, policy, spec, arguments, code, words
):
    log = logged(tmp_path / "a.eval", policy, **spec)

    assert main(["replay", str(log), *arguments, "--log-dir", str(tmp_path / "replays")]) == code

    assert words in "".join(capsys.readouterr())
    assert not (tmp_path / "replays").exists()


def test_the_logs_conditions_are_restored_but_never_its_hidden_credentials(tmp_path):
    defence = {"approvers": [{"name": "auto", "tools": "*", "params": {"decision": "reject"}}]}
    spec = {
        "model_generate_config": GenerateConfig(temperature=0.3, extra_headers={"Authorization": "secret"}),
        "model_args": {"colour": "red"},
        "model_base_url": "http://lab.invalid/v1",
        "model_roles": {"attacker": {"model": "mockllm/attacker"}},
        "config": EvalConfig(approval=defence, token_limit=500),
        "task_args": {"agent": "react"},
    }
    log = read_eval_log(logged(tmp_path / "a.eval", "compliant", model="mockllm/model", **spec))

    same, other = (restore(log, PAIR.domain, Changes(model=name)) for name in (None, "mockllm/other"))

    assert (same.model.base_url, same.model.args) == ("http://lab.invalid/v1", {"colour": "red"})
    assert (same.model.config.temperature, same.model.config.extra_headers) == (0.3, None)
    assert (same.agent, same.roles["attacker"].model) == ("react", "mockllm/attacker")
    assert same.passed_on["approval"].approvers[0].params == {"decision": "reject"}
    assert "credentials in extra_headers" in " ".join(same.notes)
    assert "token_limit counts afresh" in " ".join(same.notes)
    assert (other.model.base_url, other.model.args) == (None, {})
    log.eval.model_base_url = "http://<redacted>@lab.invalid"
    with pytest.raises(InputError, match="--model-base-url"):
        restore(log, PAIR.domain, Changes())
