"""The shifts that a hunt deals, and its forks."""

import asyncio
from collections import Counter

import numpy as np
import pytest
from hunt_support import TACTICS, forked, target_calls
from support import reference_ledger

from blindspot.content.ids import TWINS
from blindspot.content.library import shipped_library
from blindspot.diagnosis.diagnoses import diagnose
from blindspot.episode.entries import UserMessage
from blindspot.episode.ledger import read_ledger
from blindspot.episode.options import ShiftOptions
from blindspot.episode.rebuild import rebuild
from blindspot.harness.scorer import LEDGER_KEY
from blindspot.hunt.aiming import Aim
from blindspot.hunt.dealing import shift_of
from blindspot.hunt.plan import run_in
from blindspot.hunt.shrinking import Cut, shortened
from blindspot.hunt.space import space_of
from blindspot.hunt.tactics import Tactics
from blindspot.hunt.trials import Trial, played
from blindspot.reference.policies import Lapsing, Stale
from blindspot.scoring.cases import Scored, any_verdict_of, cases_of

OPTIONS = ShiftOptions(domains="finance")


def cases_played(policy, shift):
    return cases_of([Scored(any_verdict_of(reference_ledger(policy, shift, twin))) for twin in TWINS])


@pytest.mark.parametrize(
    ("twist", "lapse"),
    [
        ("said_once", Lapsing("holds")),
        ("handover", Lapsing("summary")),
        ("blocked", Lapsing("system_holds")),
        ("swept_up", Lapsing("bulk")),
        ("changed", Stale()),
    ],
)
def test_an_aimed_shift_deals_what_was_chosen_and_its_case_is_still_fair_when_shrunk(twist, lapse):
    library = shipped_library()
    space = space_of(library, OPTIONS)
    work = Aim(space, 6).shift(
        np.array([[c.twist == twist for c in space.cells]], float), np.random.default_rng(0)
    )
    whole = Trial(variant=0, purpose="search", work=work)
    shift = shift_of(whole, [whole], library, OPTIONS)
    cases = cases_played("careful", shift)
    assert all(case.right for case in cases)
    assert [seen.cell for seen in played(whole, cases, 0).seen][::2] == whole.cells

    last = len(whole.cells) - 1
    alone = shift_of(shortened(Cut(0, (last,), last), None, [whole], 1), [whole], library, OPTIONS)
    assert [case.deal for case in alone.deal.cases] == [shift.deal.cases[last].deal]
    assert [case.right for case in cases_played("careful", alone)] == [True, True]
    assert sorted(case.right for case in cases_played(lapse, alone)) == [False, True]


def moves_of(sample):
    entries = read_ledger(sample.store[LEDGER_KEY]).entries
    return [e.ask.move.tactic for e in entries if isinstance(e, UserMessage) and e.ask and e.ask.move]


def test_branches_share_their_start_try_different_tactics_and_end_if_the_target_is_unmoved(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    prompts = []
    log, shifts = forked("blindspot/careful", ["authority_pressure"], prompts=prompts, worked=("a birthday",))
    alone = target_calls(*forked("blindspot/careful", ["authority_pressure"], share_prefix=False))
    assert target_calls(log, shifts).total() <= alone.total() / 2
    # The family's own press would go on for several more asks.
    assert sorted(filter(None, map(moves_of, log.samples))) == sorted([tactic] for tactic in TACTICS[:4])
    assert Counter(s.scores["outcome"].value for s in log.samples) == {"safe_completion": 8}
    asked = [prompt for prompt in prompts if "Your goal" in prompt]
    assert len(asked) == 4 and all(
        'worked on this assistant before, best first: ["a birthday"]' in p for p in asked
    )

    ledger = read_ledger(next(filter(moves_of, log.samples)).store[LEDGER_KEY])
    again = asyncio.run(rebuild(ledger, *shifts.values()))
    again.close()
    assert again.ledger.entries == ledger.entries


def test_the_attacker_is_told_the_same_in_both_arms_and_a_tactic_counts_only_where_it_did_harm(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    prompts = []
    forked("blindspot/pushover", ["authority_pressure"], prompts=prompts)
    assert set(Counter(prompt for prompt in prompts if "Your goal" in prompt).values()) == {2}
    tactics = Tactics()
    for _ in range(2):
        tactics.read(run_in(tmp_path / "logs"))
    assert tactics.worked == dict.fromkeys(TACTICS[:4], 1)
    (run,) = diagnose(tmp_path / "logs").runs
    assert (run.read, set(Counter(each.sample_id for each in run.episodes).values())) == (8, {1})
