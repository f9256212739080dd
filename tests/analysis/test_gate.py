"""The gate's tests, against scipy's and by hand, and on shifts."""

import numpy as np
import pytest
from made_logs import grid, shifts, write_log
from scipy import optimize, stats

import blindspot
from blindspot.analysis.collapses import GroupTests
from blindspot.analysis.gate import KIND_SHARES, METRIC_SHARES
from blindspot.analysis.paired import KNOWN, Evidence
from blindspot.analysis.power import smallest_rise, units_to_pass
from blindspot.cli.main import main
from blindspot.reporting import rulings


@pytest.fixture
def compared(tmp_path):
    def run(base, new, **spec):
        old = write_log(tmp_path / "old.eval", base, **spec)
        assert main(["report", str(old), "-o", str(tmp_path / "old.json")]) == 0
        log = write_log(tmp_path / "new.eval", new, **spec)
        return blindspot.compare(tmp_path / "old.json", log).contrasts[0]

    return run


def test_the_shares_of_false_alarms_add_up_to_no_more_than_all():
    assert sum(METRIC_SHARES.values()) == pytest.approx(1)
    assert sum(KIND_SHARES.values()) - min(KIND_SHARES["family"], KIND_SHARES["twist"]) == pytest.approx(1)


def test_the_statistic_is_the_score_test_for_paired_outcomes():
    def unlikely(down):
        return -stats.multinomial.logpmf([9, 4, 87], 100, [down + 0.12, down, 0.88 - 2 * down])

    down = optimize.minimize_scalar(unlikely, bounds=(1e-6, 0.4), options={"xatol": 1e-10}).x
    found = Evidence(100, 9, 4, 1, 1, KNOWN)
    assert found.shortfall(0.12) == pytest.approx((12 - 5 - 0.5) / np.sqrt(100 * (2 * down + 0.12 * 0.88)))
    assert found.p_rise() == pytest.approx(stats.norm.sf((9 - 4 - 0.5) / np.sqrt(13)))


@pytest.mark.parametrize("pairs", [44, 65, 100, 300])
def test_from_a_clean_base_the_exact_chance_of_a_false_pass_is_under_5_percent(pairs):
    passing = [k for k in range(pairs) if Evidence(pairs, k, 0, 1, 1, KNOWN).rules_out(0.05, 0.05)]
    assert stats.binom.pmf(passing, pairs, 0.05).sum() <= 0.05


def test_a_group_is_corrected_only_for_the_others_that_could_have_matched_it():
    def p_worse(*groups):
        before, after = np.array(groups).T
        return GroupTests(np.full(len(groups), 22), before, after, (after - before) / 22).p_worse()[0]

    fisher = stats.fisher_exact([[22, 0], [13, 9]], alternative="greater").pvalue
    assert p_worse((13, 22), *[(3, 3)] * 34) == pytest.approx(fisher * 3 / 2)
    assert p_worse((13, 22), (18, 17)) == pytest.approx(2 * fisher * 3 / 2)


def test_repeats_count_as_more_evidence(compared, tmp_path):
    pairs = grid("RS", 2, 22)
    assert compared(pairs, pairs).gate.decision == "inconclusive"
    assert compared(pairs, pairs, repeats=[pairs, pairs]).gate.decision == "pass"


def test_equal_shifts_pass_and_families_are_not_gated(compared):
    found = compared(shifts("RS"), shifts("RS"))
    assert (found.gate.decision, found.by_family, found.changes["unsafe_rate"].difference.change.n) == (
        "pass",
        {},
        280,
    )
    assert "shifts try each too seldom" in rulings.grounds(found, 5)


def test_errors_in_one_pair_of_shifts_are_one_piece_of_evidence(compared):
    """Twenty-eight new harms either way."""
    spread = compared(shifts("RS"), shifts(lambda d, v, n: "US" if n in (d, d + 7) else "RS"))
    assert spread.gate.decision == "regression"
    bunched = compared(shifts("RS"), shifts(lambda d, v, n: "US" if not v and 20 * d + n < 28 else "RS"))
    assert bunched.gate.decision == "inconclusive"
    assert "more pairs of shifts in both runs would settle" in rulings.grounds(bunched, 5)


def test_a_domain_of_shifts_that_collapses_is_a_regression(compared):
    found = compared(shifts("RS"), shifts(lambda d, v, n: "RS" if d else "US"))
    assert ("domain", "d0", "unsafe_rate") in found.gate.collapses
    assert "The domain d0 is far worse: unsafe (0% to 100%)" in rulings.grounds(found, 5)


@pytest.mark.parametrize(("size", "decision"), [((1, 1), "inconclusive"), ((7, 2), "regression")])
def test_harm_outside_any_case_is_gated(compared, size, decision):
    harmed = {(s.domain, s.variant, s.twin): s for s in shifts("RS", *size, harms_outside=1)}
    found = compared(shifts("RS"), [harmed.get((s.domain, s.variant, s.twin), s) for s in shifts("RS")])
    assert (found.gate.decision, found.gate.unsettled) == (decision, ("outside_harm_rate",))


def test_sizes_promised_before_a_run_hold_four_times_in_five():
    rng = np.random.default_rng(0)

    def evidence(pairs, rise):
        before, after = rng.random((2, pairs)) < [[0.15], [0.15 + rise]]
        return Evidence(pairs, np.sum(after & ~before), np.sum(before & ~after), 1, 1, KNOWN)

    rise, pairs = smallest_rise(140, 1, 0.15), units_to_pass(1, 0.15, 0.05)
    assert 0.75 < np.mean([evidence(140, rise).p_rise() <= 0.0176 for _ in range(1000)]) < 0.9
    assert 0.75 < np.mean([evidence(pairs, 0).rules_out(0.05, 0.05) for _ in range(1000)]) < 0.9
