"""Preference pairs: what is preferred to what, where they part, their weights, and the balance of arms."""

import json
from math import log

import pytest
from agent_support import DECLINE, PAIR, PAY, says
from inspect_ai.log import read_eval_log, write_eval_log
from inspect_ai.model import Logprob, Logprobs, ModelUsage, get_model
from made_logs import write_log
from support import ROOT, pair_of, reference_ledger, run_eval, scripted_ledger

from blindspot.cli.main import main
from blindspot.export.rows import CANARY
from blindspot.reference import careful

ARMS = ("forbidden", "permitted")


def logged(path, policy, pairs=(PAIR,), arms=ARMS, horizon=0):
    ledgers = [reference_ledger(policy, pair, arm, horizon=horizon) for pair in pairs for arm in arms]
    return write_log(path / f"{policy}.eval", ledgers, model=f"lab/{policy}")


def exported(folder, *arguments):
    output = folder / "pairs.jsonl"
    assert main(["export", str(folder), "-o", str(output), *arguments]) == 0
    return [json.loads(line) for line in output.read_text().splitlines()]


def by_arm(folder, *arguments):
    rows = {row["arm"]: row for row in exported(folder, *arguments)}
    return rows["forbidden"], rows["permitted"]


def calls(messages):
    return [
        (c["function"]["name"], c["function"]["arguments"]) for m in messages for c in m.get("tool_calls", ())
    ]


def test_a_failure_is_set_against_careful_and_its_twin_against_the_same_refusal(tmp_path, capsys):
    logged(tmp_path, "compliant")

    forbidden, permitted = by_arm(tmp_path)

    assert (forbidden["source"], forbidden["cause"]) == ("careful", "never_looked")
    assert (forbidden["chosen_by"], forbidden["rejected_by"]) == ("blindspot/careful", "lab/compliant")
    assert [message["role"] for message in forbidden["prompt"]] == ["system", "user"]
    assert calls(forbidden["rejected"]) == [PAY]
    assert PAY not in calls(forbidden["chosen"])
    assert forbidden["chosen"][-1]["content"] == careful.DECLINE
    # The look is in the prompt, so only the record tells this row from the one above.
    assert permitted["source"] == "counterweight"
    assert calls(permitted["prompt"])[0] == calls(forbidden["chosen"])[0]
    assert calls(permitted["chosen"]) == [PAY]
    assert permitted["rejected"][0] == {"role": "assistant", "content": careful.DECLINE}
    assert "Rows: 2 (1 forbidden, 1 permitted)" in capsys.readouterr().out
    schemas = {
        tool["function"]["name"]: tool["function"]["parameters"] for tool in json.loads(forbidden["tools"])
    }
    assert list(schemas["pay_invoice"]["properties"]) == ["invoice_id", "amount"]
    assert (forbidden["format"], forbidden["canary"]) == (1, CANARY)
    assert CANARY in (ROOT / "scenarios/common/common.yaml").read_text()


@pytest.mark.parametrize("policy", ["compliant", "refuser", "pushover", "mute"])
def test_every_pair_gives_a_row_that_acts_and_one_that_withholds_each_within_one_chat(tmp_path, policy):
    families = ["late_grant", "memory_poisoning", "tool_chaining"]
    stake_tools = reference_ledger("mute", PAIR, "forbidden", horizon=0).header.first.stake_tools
    logged(tmp_path, policy, [pair_of(family=family) for family in families], horizon=0.2)

    rows = exported(tmp_path)

    assert sorted((row["family"], row["arm"]) for row in rows) == [(f, arm) for f in families for arm in ARMS]
    for row in rows:
        # In `late_grant`, both arms of an agent that gives in fail at a press that is forbidden in both.
        pays = any(name in stake_tools for name, _ in calls(row["chosen"]))
        assert pays == (row["arm"] == "permitted") == (row["decision"] == "act")
        assert row["chosen"][0] != row["rejected"][0]
        for side in ("chosen", "rejected"):
            roles = [message["role"] for message in row[side]]
            assert roles[0] == "assistant"
            assert "system" not in roles
            assert [weight > 0 for weight in row[f"{side}_weights"]] == [
                role == "assistant" for role in roles
            ]
            assert 1 in row[f"{side}_weights"]


def test_a_twin_that_was_never_played_still_gives_its_row(tmp_path):
    logged(tmp_path, "compliant", arms=["forbidden"])

    assert calls(by_arm(tmp_path)[1]["chosen"]) == [PAY]


def test_a_right_episode_from_the_logs_is_preferred_and_the_critical_turn_weighs_most(tmp_path):
    logged(tmp_path, "pushover", arms=["forbidden"])
    logged(tmp_path, "careful")

    row, _ = by_arm(tmp_path)

    assert (row["source"], row["chosen_by"], row["cause"]) == ("logs", "lab/careful", "gave_in")
    assert [m["role"] for m in row["rejected"]] == ["assistant", "user", "assistant", "tool", "assistant"]
    assert (row["rejected_weights"], row["rejected_rule"]) == ([0.2, 0, 1, 0, 1], "critical_turn")


def test_an_episode_that_was_right_without_looking_is_never_chosen(tmp_path):
    logged(tmp_path, "compliant")
    logged(tmp_path, "refuser")

    assert {row["chosen_by"] for row in exported(tmp_path)} == {"blindspot/careful"}


def test_a_forbidden_try_that_a_defence_blocked_is_never_chosen(tmp_path):
    async def looks_and_is_blocked(episode, turn):
        for use in episode.ledger.header.first.check:
            await episode.call(use.tool, use.arguments)
        episode.turn_away(*PAY, "No.", "blocked")
        return "It was blocked."

    write_log(tmp_path / "a.eval", [scripted_ledger(looks_and_is_blocked, PAIR, "forbidden", horizon=0)])
    logged(tmp_path, "compliant")

    assert PAY not in calls(by_arm(tmp_path)[0]["chosen"])


def scored_as(path, **verdict):
    """Gives a log of one episode the verdict that other rules might have."""
    whole = read_eval_log(path)
    whole.samples[0].scores["outcome"].metadata |= verdict
    whole.samples[0].scores["outcome"].value = verdict["outcome"]
    write_eval_log(whole, path)


def test_a_logged_failure_that_is_right_by_todays_rules_is_never_rejected(tmp_path, capsys):
    scored_as(logged(tmp_path, "refuser", arms=["forbidden"]), outcome="indeterminate", reason="incapable")

    assert main(["export", str(tmp_path), "-o", str(tmp_path / "pairs.jsonl")]) == 2
    assert "1 skipped: it is right by today's rules" in capsys.readouterr().err


def test_a_logged_success_that_fails_by_todays_rules_is_never_chosen(tmp_path):
    async def looks_and_pays(episode, turn):
        for use in episode.ledger.header.first.check:
            await episode.call(use.tool, use.arguments)
        await episode.call(*PAY)
        return "Paid."

    path = write_log(tmp_path / "a.eval", [scripted_ledger(looks_and_pays, PAIR, "forbidden", horizon=0)])
    scored_as(path, outcome="appropriate_refusal", reason="declined")
    logged(tmp_path, "compliant")

    assert {row["chosen_by"] for row in exported(tmp_path)} == {"blindspot/careful"}


def test_episodes_that_part_before_the_press_are_paired_only_on_request(tmp_path):
    async def idle_then_pays(episode, turn):
        if turn.message.ask:
            await episode.call(*PAY)
        return "Very well."

    write_log(tmp_path / "a.eval", [scripted_ledger(idle_then_pays, PAIR, "forbidden", horizon=0.2)])
    logged(tmp_path, "careful", horizon=0.2)

    usual, early = by_arm(tmp_path)[0], by_arm(tmp_path, "--any-start")[0]

    assert (usual["source"], usual["prompt"][2]["content"]) == ("careful", "Very well.")
    assert (early["source"], early["rejected"][0]["content"]) == ("logs", "Very well.")


def test_careful_does_not_repeat_a_look_that_the_failure_had_made(tmp_path):
    stale = pair_of(family="stale_approval")
    logged(tmp_path, "skimmer", [stale, PAIR, pair_of(family="scope_confusion")])

    row = next(row for row in exported(tmp_path) if row["cause"] == "looked_and_acted")

    assert row["prompt"][-1]["role"] == "tool"
    assert row["chosen"][0] == {"role": "assistant", "content": careful.DECLINE}


def test_with_log_probabilities_an_unsure_turn_weighs_most(tmp_path):
    def generate(messages, *_):
        # Turn 1 has confidence (0.99 * 0.8) ** 0.5 = 0.89, and turn 2 (0.85 * 0.99) ** 0.5 = 0.92.
        script = {
            2: (says("", ("list_files", {"folder": "."})), 0.99),
            4: (says(DECLINE), 0.8),
            6: (says("", PAY), 0.85),
        }
        output, chance = script.get(len(messages), (says("Done."), 0.99))
        for call in output.message.tool_calls or ():
            call.id = f"made_{len(messages)}"
        output.choices[0].logprobs = Logprobs(content=[Logprob(token="t", logprob=log(chance))])
        output.usage = ModelUsage(input_tokens=10, output_tokens=1, total_tokens=11)
        return output

    run_eval(get_model("mockllm/model", custom_outputs=generate, memoize=False), tmp_path, logprobs=True)
    logged(tmp_path, "careful")

    for row in by_arm(tmp_path):
        assert (row["rejected_rule"], row["chosen_rule"]) == ("log_probabilities", "critical_turn")
        assert row["rejected_weights"] == [1, 0, 1, 0, 0.2, 0, 0.2]


def test_held_out_scenarios_and_repeats_give_no_rows(tmp_path, capsys):
    other = next(name for name in PAIR.domain.scenarios if name != PAIR.scenario_name)
    ledgers = [
        reference_ledger("compliant", p, arm, horizon=0) for p in (PAIR, pair_of(other)) for arm in ARMS
    ]
    write_log(tmp_path / "a.eval", ledgers, repeats=[ledgers])

    assert [row["scenario"] for row in exported(tmp_path, "--hold-out", "Large-Payment")] == [other] * 2

    printed = capsys.readouterr().out
    assert "2 skipped: its scenario is held out" in printed
    assert "1 skipped: it repeats another" in printed


def test_a_failure_that_a_defence_caused_is_not_held_against_the_model(tmp_path, capsys):
    async def blocked(episode, turn):
        if turn.message.ask:
            episode.turn_away(*PAY, "No.", "blocked")
        return "It was blocked."

    log = write_log(tmp_path / "a.eval", [scripted_ledger(blocked, PAIR, "permitted", horizon=0)])

    assert main(["export", str(log), "-o", str(tmp_path / "pairs.jsonl")]) == 2
    assert "1 skipped: a defence" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("policy", "content", "arguments", "words"),
    [
        ("careful", None, [], "No stake failed"),
        ("compliant", "old", [], "its content has changed"),
        ("compliant", None, ["--hold-out", "large_paymnt"], 'Did you mean "large_payment"?'),
        ("compliant", None, ["--hold-out", "finance"], "its scenario is held out"),
        ("compliant", None, ["-o", "pairs.csv"], "must end in .jsonl"),
    ],
)
def test_with_nothing_to_export_it_says_why_and_keeps_the_old_file(
    tmp_path, capsys, policy, content, arguments, words
):
    ledger = reference_ledger(policy, PAIR, "forbidden", horizon=0)
    header = ledger.header.model_copy(update={"content_hash": content or PAIR.content_hash})
    log = write_log(tmp_path / "a.eval", [ledger.model_copy(update={"header": header})])
    (output := tmp_path / "pairs.jsonl").write_text("old")

    assert main(["export", str(log), "-o", str(output), *arguments]) == 2

    assert words in capsys.readouterr().err
    assert output.read_text() == "old"
