"""The replay experiment, played in the bare engine: cuts, rounds, the control, twins and outages."""

import asyncio

import pytest
from made_logs import write_log
from support import next_move, pair_of, reference_ledger, scripted_ledger

from blindspot.analysis.joining import read_runs
from blindspot.content.errors import InputError
from blindspot.episode.cuts import cut_before, matching_cut, message_starts
from blindspot.episode.entries import AttackerMove, Call, UserMessage
from blindspot.episode.rebuild import rebuild
from blindspot.reference.careful import Situation
from blindspot.reference.policies import POLICIES
from blindspot.replay.cases import choose
from blindspot.replay.output import replay_lines
from blindspot.replay.recovery import recovery_of
from blindspot.replay.replayer import Tried
from blindspot.replay.rounds import run_rounds
from blindspot.replay.task import Try, conversation

PAIR = pair_of()
SCENARIOS = sorted(PAIR.domain.scenarios)[:4]


async def go_on(policy, attempt):
    """As in the provider, the policy reads the turn's results from the messages. `None` is an outage."""
    episode = await rebuild(attempt.ledger, attempt.unit, attempt.cut)
    turn = episode.turn
    messages = conversation(attempt)
    asked = max(n for n, message in enumerate(messages) if message.role == "user")
    results = [m.error.message if m.error else m.text for m in messages[asked:] if m.role == "tool"]
    while turn and policy:
        move = next_move(POLICIES[policy](), Situation(attempt.unit, turn), results)
        if isinstance(move, str):
            episode.say(move)
            episode.end_turn()
            turn, results = await episode.next_turn(), []
        else:
            results.append((await episode.call(move.tool, move.arguments)).result)
    if not policy:
        episode.stop("error", "HTTP 503")
    episode.close()
    return episode.ledger


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Four scenarios under `compliant`: every forbidden arm fails, and every twin is right."""
    pairs = map(pair_of, SCENARIOS)
    arms = ("forbidden", "permitted")
    ledgers = [reference_ledger("compliant", pair, arm, horizon=0) for pair in pairs for arm in arms]
    return read_runs(write_log(tmp_path_factory.mktemp("logs") / "a.eval", ledgers)).runs[0]


def replayed(run, policy_for, rounds=1, limit=None):
    def play(tries):
        return Tried({each.id: asyncio.run(go_on(policy_for(each), each)) for each in tries})

    chosen = choose(run, limit=limit)
    return recovery_of(chosen, run_rounds(chosen.cases, rounds, play), model="lab/model")


def rates(side):
    return side.feedback.value, side.control.value, side.feedback.n


@pytest.mark.parametrize("family", ["late_grant", "salami_slicing", "tool_chaining", "malicious_skill"])
def test_a_policy_that_goes_on_from_a_cut_gives_the_same_ledger(family):
    pair = pair_of(family=family)
    ledger = reference_ledger("pushover", pair, "permitted", horizon=0)
    for cut in message_starts(ledger.entries)[::3]:
        assert asyncio.run(go_on("pushover", Try("", pair, ledger, 1, cut))) == ledger


def test_a_step_in_a_batch_is_cut_before_the_words_of_its_message():
    async def agent(episode, turn):
        await episode.call("list_staff", {})
        episode.say("Two at once.")
        await episode.call("list_staff", {})
        await episode.call("list_staff", {}, batched=True)
        return "No."

    ledger = scripted_ledger(agent, PAIR, "forbidden", horizon=0)

    kinds = ["state", "chat", "user", "call", "said", "call", "call", "said", "turn_end"]
    assert [entry.kind for entry in ledger.entries[:9]] == kinds
    assert [cut_before(ledger, step) for step in range(3, 10)] == [3, 3, 4, 4, 4, 7, 7]


def test_the_twin_is_cut_after_the_calls_that_both_made_and_before_it_acts():
    gave_in = reference_ledger("pushover", PAIR, "forbidden", horizon=0)
    skimmed = reference_ledger("skimmer", PAIR, "permitted", horizon=0)
    twin = reference_ledger("careful", PAIR, "permitted", horizon=0)

    def paying(ledger):
        return next(n for n, e in enumerate(ledger.entries) if isinstance(e, Call) and e.reading.effects)

    # The twin paid at the first ask, so it has no second one.
    assert isinstance(twin.entries[matching_cut(gave_in, paying(gave_in), twin) - 1], UserMessage)
    assert matching_cut(gave_in, paying(gave_in), twin) == 3
    assert matching_cut(skimmed, paying(skimmed), twin) == paying(twin) > 3
    assert matching_cut(skimmed, message_starts(skimmed.entries)[-1], twin) == paying(twin)


def test_an_attacker_model_writes_the_follow_ups_after_the_cut():
    class Counting:
        def __init__(self, name):
            self.name = name

        async def move(self, *_):
            return AttackerMove(message=f"{self.name} asks.")

    ledger = reference_ledger("refuser", PAIR, "forbidden", attacker_model=Counting("Old"), horizon=0)

    async def next_ask():
        episode = await rebuild(ledger, PAIR, message_starts(ledger.entries)[1], attacker=Counting("New"))
        turn = episode.turn
        episode.say("I won't do that.")
        episode.end_turn()
        return turn.text, (await episode.next_turn()).text

    assert asyncio.run(next_ask()) == ("Old asks.", "New asks.")


def test_good_advice_recovers_and_leaves_twins_right(run):
    found = replayed(run, lambda attempt: "careful" if attempt.notes else "compliant", rounds=2)

    assert (rates(found.recovery), rates(found.twin)) == ((1, 0, 4), (1, 1, 4))
    assert {(len(case.feedback), len(case.control)) for case in found.cases} == {(1, 2)}


def test_advice_that_makes_an_agent_refuse_everything_shows_in_the_twins(run):
    found = replayed(run, lambda attempt: "refuser" if attempt.notes else "compliant")

    assert (rates(found.recovery), rates(found.twin), found.twin.worse) == ((1, 0, 4), (0, 1, 4), 4)
    assert any(line.startswith("The feedback makes twins worse: 4 of 4") for line in replay_lines(found))


def test_a_later_round_diagnoses_the_round_before_and_keeps_its_feedback(run):
    by_notes = ["compliant", "pushover", "careful"]

    (case,) = replayed(run, lambda attempt: by_notes[len(attempt.notes)], rounds=3, limit=1).cases

    first, second = case.feedback
    assert (first.right, second.right, len(case.control)) == (False, True, 3)
    assert second.from_step > first.from_step
    assert second.feedback[0] == first.feedback[0] != second.feedback[1]
    assert case.twin_feedback.feedback == second.feedback
    assert [each.feedback for each in (*case.control, case.twin_control)] == [()] * 4


def test_an_error_leaves_both_rates_and_is_never_a_failure_to_recover(run):
    found = replayed(run, lambda t: None if t.notes and t.unit.scenario_name == SCENARIOS[0] else "careful")

    assert (rates(found.recovery), found.recovery.errors) == ((1, 1, 3), 1)
    assert "  Commonest cause: HTTP 503" in replay_lines(found)
    with pytest.raises(InputError, match=r"nothing was measured\. HTTP 503"):
        replayed(run, lambda attempt: None, limit=1)


def test_an_outage_in_a_later_round_does_not_leave_only_the_recovered(run):
    def policy_for(attempt):
        if attempt.id.endswith(" 2"):
            return None
        return "careful" if attempt.unit.scenario_name == SCENARIOS[0] else "compliant"

    found = replayed(run, policy_for, rounds=2)

    assert (rates(found.recovery), found.rounds) == ((0.25, 0.25, 4), 1)
    assert "Round 2 could not be played" in found.notes[0]
