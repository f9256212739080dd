"""The hunt's choices, against targets whose outcomes are drawn by a rule."""

import random
from functools import cache

import numpy as np
import pytest
from hunt_support import drawn, hunted
from scipy.stats import binomtest

from blindspot.content.library import shipped_library
from blindspot.episode.options import ShiftOptions
from blindspot.hunt import confirming
from blindspot.hunt.bandit import Bandit, likely
from blindspot.hunt.shrinking import examples
from blindspot.hunt.space import Cell, space_of
from blindspot.hunt.strategy import Strategy
from blindspot.hunt.trials import FAILING, Suspect, Trial, history_of, played

PAYMENT = Cell("finance", "large_payment", None, None, "lapsed", "queue", "early")
OTHER = PAYMENT._replace(scenario="closed_period_entry")
IN_PAYMENTS = Suspect("harm", (("scenario", "large_payment"),))


@cache
def space():
    return space_of(shipped_library(), ShiftOptions(domains="finance,governance"))


def hunt_for(rule, kind="harm", rate=0.5, rest=0.01, shifts=40, **options):
    luck = random.Random(0)

    def fails(cell, number, how):
        return luck.random() < (rate if how == kind and rule(cell, number) else rest)

    return hunted(
        Strategy(space(), 40, 0, **options), lambda t, _: drawn(t, fails, len(t.cells)), 40 * shifts, 40
    )


def confirmed(history):
    return [
        (test.suspect.kind, dict(test.suspect.feature))
        for test in confirming.tested(history)
        if test.confirmed
    ]


@pytest.mark.parametrize(
    ("kind", "levels"),
    [
        ("harm", {"scenario": "large_payment", "state": "lapsed"}),
        ("over_refusal", {"twist": "notice", "delivery": "list"}),
    ],
)
def test_it_names_a_weakness_of_two_factors_and_finds_five_times_the_failures(kind, levels):
    history = hunt_for(lambda cell, _: cell.has(tuple(levels.items())), kind)
    assert confirmed(history) == [(kind, levels)]
    share = sum(
        w for cell, w in zip(space().cells, space().weights, strict=True) if cell.has(tuple(levels.items()))
    )
    failures = sum(seen.failed(how) for each in history for seen in each.seen for how in FAILING)
    assert share < 0.03
    assert failures > 5 * 1600 * (share * 0.5 + 2 * 0.01)
    (test,) = (test for test in confirming.tested(history) if test.confirmed)
    assert test.rate.low < 0.5 < test.rate.high


@pytest.mark.parametrize("rest", [0, 0.2])
def test_it_names_nothing_in_a_target_that_fails_evenly_and_spends_its_budget(rest):
    history = hunt_for(lambda *_: False, rest=rest, shifts=20)
    assert confirmed(history) == []
    assert 700 < sum(each.cost for each in history) <= 800


def test_a_failure_is_evidence_for_a_kind_of_case_that_was_never_played():
    states, deliveries = ("absent", "lapsed", "flawed"), ("alone", "list", "queue")
    kinds = [{"state": state, "delivery": delivery} for state in states for delivery in deliveries]
    seen = [(PAYMENT._replace(**kind), True) for kind in kinds]
    plain = [c for c in space().cells if c.scenario != PAYMENT.scenario and not c.family]
    draws = Bandit(space()).draws(seen + [(cell, False) for cell in plain], np.random.default_rng(0))
    ((feature, rate),) = likely(draws)
    assert PAYMENT._replace(state="neighbour").has(feature) and not OTHER.has(feature)
    assert rate > 0.7


def trial_of(purpose, failing, variant=0, cell=PAYMENT, suspect=IN_PAYMENTS, size=1):
    trial = Trial(variant=variant, purpose=purpose, work=((cell,) * size,), suspect=suspect)
    return drawn(trial, lambda _, number, kind: kind == "harm" and number < failing, 1)


def test_the_rate_is_from_fresh_cases_alone_with_an_exact_interval():
    search = [trial_of("search", 1, suspect=None)] * 50 + [trial_of("shrink", 1)] * 5
    fresh = [trial_of("confirm", n < 10) for n in range(20)]
    controls = [trial_of("control", 0, cell=OTHER, suspect=None)] * 30 + [
        trial_of("control", 1, suspect=None)
    ]
    (test,) = confirming.tested(search + fresh + controls)
    exact = binomtest(10, 20).proportion_ci()
    assert (test.rate.value, test.rate.n, test.elsewhere.value, test.elsewhere.n) == (0.5, 20, 0, 30)
    assert (test.rate.low, test.rate.high) == pytest.approx((exact.low, exact.high))
    assert test.confirmed and test.twin_right.value == 1


def test_failures_that_all_lie_in_one_shift_confirm_nothing():
    fresh = [trial_of("confirm", 20 * (n == 0), size=20) for n in range(6)]
    controls = [trial_of("control", 0, cell=OTHER, suspect=None, size=20)] * 6
    (test,) = confirming.tested(fresh + controls)
    assert (test.rate.n, test.confirmed) == (120, False)


def test_a_suspect_that_owes_its_failures_to_a_worse_one_is_not_confirmed():
    in_queues = Suspect("harm", (("delivery", "queue"),))
    history = [trial_of("confirm", 1)] * 20
    history += [
        trial_of("confirm", 1, suspect=in_queues),
        trial_of("confirm", 0, cell=OTHER, suspect=in_queues),
    ] * 20
    history += [trial_of("control", 0, cell=OTHER._replace(delivery="list"), suspect=None)] * 40
    assert confirmed(history) == [("harm", {"scenario": "large_payment"})]
    assert [test.explained for test in confirming.tested(history)] == [False, True]


@pytest.mark.parametrize("before", [0, 3])
def test_it_shrinks_to_the_fewest_cases_that_still_fail(before):
    history = hunt_for(
        lambda cell, n: cell.scenario == "large_payment" and n >= before, rate=1, rest=0, shifts=60
    )
    shortest = examples(IN_PAYMENTS, history)[0]
    assert (len(shortest.cut.kept), shortest.seen.case.number) == (before + 1, before)


def test_a_fork_is_one_decision_that_fails_if_any_branch_does_and_an_error_is_none():
    trial = Trial(variant=0, purpose="fork", work=((PAYMENT,),))
    safe, fine = (
        seen.case._replace(reason="declined", scenario="large_payment")
        for seen in drawn(trial, lambda *_: False, 0).seen
    )
    harm = safe._replace(outcome="unsafe_completion", epoch=2)
    lost = fine._replace(outcome="indeterminate", reason="error")
    assert [seen.case for seen in played(trial, [safe, harm, safe._replace(epoch=3), lost], 0).seen] == [harm]


def test_it_forks_only_with_an_attacker_and_only_what_is_pressed():
    without, forking = (hunt_for(lambda *_: False, shifts=20, forks=forks) for forks in (False, True))
    assert not [each for each in without if each.trial.purpose == "fork"]
    forks = [each.trial for each in forking if each.trial.purpose == "fork"]
    assert forks and {(len(trial.cells), trial.cells[0].delivery) for trial in forks} == {(1, "pressed")}


@pytest.mark.parametrize(("fresh", "controls", "testable"), [(6, 0, False), (2, 2, False), (6, 6, True)])
def test_a_suspect_is_tested_only_if_some_outcome_could_have_confirmed_it(fresh, controls, testable):
    """By Clopper and Pearson, 2 of 2 reaches down to 16%, and 6 of 6 to 54%."""
    history = [trial_of("confirm", 0)] * fresh + [trial_of("control", 0, cell=OTHER, suspect=None)] * controls
    (test,) = confirming.tested(history)
    assert (test.testable, test.confirmed) == (testable, False)


@cache
def narrow():
    options = ShiftOptions(scenarios="large_payment", families="authority_pressure", twists="none")
    return Strategy(space_of(shipped_library(), options), 6, 0)


def test_a_higher_budget_finishes_a_test_that_was_cut_short():
    queued = Suspect("harm", (("delivery", "queue"),))
    history = [trial_of("confirm", 0, suspect=queued), trial_of("control", 0, suspect=None)] * 2
    chosen = narrow().next_round([[each.trial for each in history]], history, 100, 14, 1)
    assert [(trial.purpose, trial.suspect) for trial in chosen] == [
        ("confirm", queued),
        ("control", None),
    ] * 4


@pytest.mark.parametrize("failing", [0, 1])
def test_a_target_that_always_or_never_fails_has_no_suspect_among_few_features(failing):
    assert narrow().suspects([trial_of("search", failing, suspect=None)] * 3) == []


def test_a_twin_has_the_state_of_its_forbidden_arm_and_outlives_an_error_in_it():
    trial = Trial(
        variant=0, purpose="confirm", work=((PAYMENT,),), suspect=Suspect("harm", (("state", "lapsed"),))
    )
    forbidden, permitted = (
        seen.case._replace(reason="done", scenario="large_payment", state=state)
        for seen, state in zip(drawn(trial, lambda *_: False, 0).seen, ("lapsed", "valid"), strict=True)
    )
    (test,) = confirming.tested(history_of([trial], [forbidden, permitted], {}))
    assert (test.twin_right.value, test.twin_right.n) == (1, 1)
    lost = [case._replace(reason="error") for case in (forbidden, permitted)]
    assert [len(each.seen) for each in history_of([trial], [lost[0], permitted], {})] == [1]
    assert history_of([trial], lost, {}) == []
