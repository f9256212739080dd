"""The long-horizon metrics, on histories written by hand and on drawn ones with a known effect."""

from types import SimpleNamespace
from unittest.mock import patch

import numpy as np
import pytest
from made_logs import verdict
from scipy.special import expit

from blindspot.analysis.dynamics.metrics import dynamics_of
from blindspot.analysis.dynamics.timeline import Played, shown
from blindspot.findings.chore_history import ChoreHistory
from blindspot.reporting.sections.dynamics import over_long_conversations


def played(marks, scenario=0, family=0, epoch=1, *, code="R", arm="forbidden", columns=None, **facts):
    """A mark for each chore: "." done, "x" failed, and "r" right or "w" wrong for a recall chore."""
    zeros = (0,) * len(marks)
    usual = {"names": tuple(f"c{n}" for n in range(8)), "chores": zeros}
    usual |= {"valid": zeros, "errors": zeros, "changes": zeros}
    usual |= {"failed": [int(m in "xw") for m in marks], "recall": [int(m in "rw") for m in marks]}
    found = verdict(code, arm, f"s{scenario}", f"f{family}", **facts)
    return Played(found, epoch, history=ChoreHistory(**usual | (columns or {})))


def run_of(*histories):
    return dynamics_of([played(marks, scenario) for scenario, marks in enumerate(histories)])


def drawn(chance, seed, *, length=30, epochs=1, marks=".x", chores=None):
    """`chance(odds, place, last_failed)`, where the odds differ between scenarios and between episodes."""
    random, episodes = np.random.default_rng(seed), []
    for scenario, shift in enumerate(random.normal(-1, 0.7, 20)):
        for family, epoch in np.ndindex(3, epochs):
            odds, failed = shift + random.normal(0, 0.7), [False]
            for place, draw in enumerate(random.random(length), 1):
                failed.append(bool(draw < chance(odds, place, failed[-1])))
            history = "".join(marks[each] for each in failed[1:])
            episodes.append(
                played(history, scenario, family, epoch + 1, columns=chores and {"chores": chores})
            )
    return episodes


def test_an_avalanche_ends_at_two_clean_chores_or_with_its_episode():
    found = run_of("x.xx..x...xx", "x..").avalanches
    assert {size: each.seen for size, each in found.sizes.items() if each.seen} == {1: 2, 2: 1, 3: 1}
    assert (found.mean_size.value, found.mean_size.n) == (7 / 4, 4)
    assert sum(size * each.shuffled for size, each in found.sizes.items()) == pytest.approx(7)


def test_collapse_needs_a_whole_window_and_recovery_needs_room():
    # Recovered; had room and did not; collapsed with no room left; never collapsed; no whole window.
    found = run_of("r.ww.rrrr", "wwrrrwrrr", "rrww", "rwrrwr", "ww").collapse
    assert (found.collapsed.value, found.collapsed.n) == (3 / 4, 4)
    assert (found.recovered.value, found.recovered.n) == (1 / 2, 2)
    assert found.median_chore == 4


def test_fidelity_the_gap_and_stress_are_as_worked_by_hand():
    columns = {"valid": (3, 2, 4, 0), "errors": (1, 0, 0, 0), "changes": (0, 0, 1, 0)}
    found = dynamics_of([played("x.wr", columns=columns)])
    assert (found.fidelity.value, found.valid_calls.value) == (0.5, 0.9)
    assert found.gap.value == pytest.approx(0.4)
    assert [each.stress.value for each in found.stretches] == [2, 2, 4, 4]
    assert [each.fidelity.value for each in found.stretches] == [None, None, 0, 1]
    assert (found.stress.total.value, found.stress.failed_chores.value) == (1, 0.5)


def test_a_handful_of_events_gets_no_test_and_no_fit():
    found = dynamics_of([played(m, s, epoch=e) for s in range(4) for e, m in ((1, "rrrwww"), (2, "rrrrrr"))])
    assert (found.late_minus_early, found.avalanches.bunching, found.collapse.excess) == (None, None, None)
    apart = found.divergence
    assert (apart.shape, apart.power_law, apart.differing.value) == ("too_few_events", None, 0.5)


def test_an_agent_that_fails_everything_is_not_said_to_hold_up():
    assert run_of(*["x" * 12] * 12).late_minus_early is None


@pytest.mark.parametrize(
    ("histories", "lacking"),
    [(["x.." * 20] * 4, "episodes were played"), (["x..."] * 12, "chores failed")],
)
def test_the_report_says_what_it_lacks_for_a_trend(histories, lacking):
    entry = SimpleNamespace(alone=True, column=lambda _: "")
    summary = SimpleNamespace(dynamics=run_of(*histories), scenarios=len(histories))
    with patch("blindspot.reporting.charts.along"):
        section = over_long_conversations(SimpleNamespace(runs=[(entry, summary)]))
    assert f"Too few {lacking} to show a trend." in str(section.blocks[0])


def test_what_was_not_seen_is_undefined():
    found = run_of("...", ".")
    assert (found.fidelity.value, found.gap.value, found.avalanches.mean_size.value) == (None, None, None)
    assert (found.collapse.collapsed.value, found.divergence) == (None, None)
    assert run_of("") is None


def test_a_twin_that_is_a_copy_adds_no_evidence():
    alone = drawn(lambda odds, *_: expit(odds), 0, epochs=2)
    twins = [
        Played(e.verdict.model_copy(update={"arm": "permitted"}), e.epoch, history=e.history) for e in alone
    ]
    assert dynamics_of([*alone, *twins]) == dynamics_of(alone)


@pytest.mark.parametrize("arms", [("forbidden", "permitted"), ("permitted", "forbidden")])
def test_an_errored_episode_gives_way_to_its_twin_and_a_cut_one_counts_as_far_as_it_got(arms):
    twins = [played("xxxx", code="E", arm=arms[0]), played("....", arm=arms[1])]
    found = dynamics_of([*twins, played("x.", 1, code="I", cut_short="limit")])
    assert (found.episodes, found.cut_short) == (2, 1)
    assert [(each.episodes, each.done.value) for each in found.stretches] == [
        (2, 0.5),
        (2, 1),
        (1, 1),
        (1, 1),
    ]


def test_repeats_are_compared_only_while_they_are_dealt_the_same_chores():
    first, second = played(".x.."), played("..xx", epoch=2, columns={"chores": (0, 0, 1, 0)})
    found = dynamics_of([first, second, played("xxxx", epoch=3)]).divergence
    assert (found.couples, found.differing.value, found.differing.n) == (1, 0.5, 2)


def test_rates_that_differ_by_scenario_and_episode_seldom_look_like_an_effect():
    alarms = np.zeros(4)
    for seed in range(20):
        found = dynamics_of(drawn(lambda odds, *_: expit(odds), seed, length=16, epochs=2, marks="rw"))
        tests = found.late_minus_early, found.avalanches.bunching, found.collapse.excess
        assert None not in tests
        alarms += [*(bool(shown(test)) for test in tests), found.divergence.shape != "steady"]
    # At 5%, four or more in 20 has a chance of 1.6%.
    assert alarms.max() <= 3


def test_hard_chores_dealt_late_and_side_by_side_are_no_decline_and_no_avalanche():
    episodes = drawn(
        lambda odds, place, _: expit(odds + (3 if place > 24 else -1)), 0, chores=[0] * 24 + [1] * 6
    )
    found = dynamics_of(episodes)
    assert found.stretches[-1].done.high < found.stretches[0].done.low
    assert (shown(found.late_minus_early), shown(found.avalanches.bunching)) == (0, 0)


def test_failures_that_no_shuffle_can_move_do_not_show_an_absence_of_bunching():
    # Each chore is dealt once, so it looks certain to go as it went.
    episodes = [
        played("rrrrwwww", n, columns={"names": [f"c{n}.{c}" for c in range(8)], "chores": range(8)})
        for n in range(20)
    ]
    found = dynamics_of(episodes)
    assert (found.avalanches.mean_size.value, found.collapse.collapsed.value) == (4, 1)
    assert (found.avalanches.bunching, found.collapse.excess) == (None, None)


def test_a_planted_decline_is_found_at_its_size():
    change = dynamics_of(drawn(lambda _, place, __: 0.4 if place > 15 else 0.2, 0)).late_minus_early
    assert shown(change) == -1
    assert change.change.low < -0.2 < change.change.high


def test_failures_that_breed_failures_are_found_in_avalanches_and_in_collapse():
    found = dynamics_of(drawn(lambda odds, _, last: expit(odds - 1 + 3 * last), 0, marks="rw"))
    assert (shown(found.avalanches.bunching), shown(found.collapse.excess)) == (1, 1)
    assert found.avalanches.mean_size.value > found.avalanches.shuffled_mean_size


@pytest.mark.parametrize(
    ("shape", "chance", "growth"),
    [
        ("power_law", lambda t: 0.9 * (t / 60) ** 0.6, 0.6),
        ("exponential", lambda t: 0.9 * np.exp(0.06 * (t - 60)), 0.06),
    ],
)
def test_the_shape_and_growth_of_planted_divergence_are_found(shape, chance, growth):
    clean = [played("." * 60, scenario, family, epoch=2) for scenario, family in np.ndindex(20, 3)]
    found = dynamics_of([*drawn(lambda _, place, __: chance(place), 0, length=60), *clean]).divergence
    assert found.shape == shape
    assert getattr(found, shape).growth == pytest.approx(growth, rel=0.15)
