from collections import Counter
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from made_logs import grid, shifts, write_log
from scipy import stats

import blindspot
from blindspot.analysis.baseline import results_of
from blindspot.analysis.comparison import read_base
from blindspot.analysis.contrast import next_look, rule_against
from blindspot.analysis.joining import read_runs
from blindspot.analysis.spending import nominal_levels
from blindspot.analysis.stop_rule import STOP_KEY, play_order, stop_rule
from blindspot.cli.main import main


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    """Its log, its results and a rule. 28 pairs of shifts, with nothing wrong."""
    log = write_log(tmp_path_factory.mktemp("base") / "base.eval", shifts("RS", variants=4, cases=20))
    results = results_of(read_runs(log).runs[0])
    return log, results, rule_against(results, dict.fromkeys(results.shifts, "abc"), 0, 5)


def played(path, verdicts, rule, units):
    kept = [v for v in verdicts if v.pair in units]
    return results_of(read_runs(write_log(path, kept, planned=verdicts, metadata=rule.stored())).runs[0])


def as_the_runner_would(path, base, verdicts, rule):
    """It leaves the log of what was played."""
    whole, units = played(path, verdicts, rule, rule.order), rule.looks[0]

    def so_far():
        kept = {
            name: pair for name, pair in whole.pairs.items() if name.rpartition(".")[0] in rule.order[:units]
        }
        return replace(whole, pairs=kept)

    while (found := next_look(base, so_far(), rule)).next_at:
        units = found.next_at
    played(path, verdicts, rule, rule.order[:units])
    return found


def test_each_look_spends_its_share_by_scipys_normal_distribution():
    sizes, spent = (2, 5, 10), (0.1, 0.4, 0.9)
    edges = stats.norm.isf(nominal_levels(0.05, sizes, spent))
    together = np.sqrt(np.minimum.outer(sizes, sizes) / np.maximum.outer(sizes, sizes))
    for looks, share in enumerate(spent, 1):
        quiet = stats.multivariate_normal(cov=together[:looks, :looks]).cdf(edges[:looks])
        assert 1 - quiet == pytest.approx(0.05 * share, abs=1e-4)


def test_the_order_is_seeded_and_every_prefix_is_spread():
    units = [f"s{s}.f{f}.0" for s, f in product(range(35), range(22))]
    order = play_order(units, 0)
    assert sorted(order) == sorted(units)
    assert order == play_order(reversed(units), 0) != play_order(units, 1)
    for size, (part, groups) in product((35, 100, 400), enumerate((35, 22))):
        counts = Counter(unit.split(".")[part] for unit in order[:size])
        assert (len(counts), max(counts.values()) - min(counts.values()) <= 2) == (groups, True)


@pytest.mark.parametrize(
    ("codes", "decision"), [("RS", "pass"), (lambda d, v, n: "RS" if n % 5 - v else "US", "regression")]
)
def test_a_run_stops_early_and_its_logs_give_the_same_decision_later(base, tmp_path, codes, decision, capsys):
    log, results, rule = base
    found = as_the_runner_would(tmp_path / "new.eval", results, shifts(codes, variants=4, cases=20), rule)
    assert (found.gate.decision, found.units < 28) == (decision, True)
    assert main(["report", str(tmp_path / "new.eval"), "-o", str(tmp_path / "new.json")]) == 0
    assert "not played" not in capsys.readouterr().err
    for stored in ("new.eval", "new.json"):
        (later,) = blindspot.compare(log, tmp_path / stored).contrasts
        assert (later.gate.decision, later.stop.units, later.coverage.missing) == (decision, found.units, 0)
    # With one pair of shifts in a domain, its collapse would not show.
    assert decision != "pass" or found.units >= 14


def test_pairs_that_finished_ahead_of_the_order_are_not_looked_at(base, tmp_path):
    log, results, rule = base
    ahead = played(tmp_path / "new.eval", shifts("US", variants=4, cases=20), rule, rule.order[1:9])
    found = next_look(results, ahead, rule)
    assert (found.gate.decision, found.units, found.next_at) == ("inconclusive", 0, 3)
    assert (
        main(["compare", str(log), str(tmp_path / "new.eval"), "--gate", "-o", str(tmp_path / "c.md")]) == 3
    )


def test_a_later_comparison_takes_the_margin_that_the_run_had(tmp_path):
    old, pairs = write_log(tmp_path / "old.eval", grid("RS", 2, 15)), grid("RS", 2, 15)
    rule = stop_rule(play_order({v.pair for v in pairs}, 0), 20)
    played(tmp_path / "new.eval", pairs, rule, rule.order)
    assert blindspot.compare(old, tmp_path / "new.eval").decision == "pass"
    assert blindspot.compare(old, tmp_path / "new.eval", margin=5).decision == "inconclusive"


def test_a_run_of_part_of_the_base_cannot_pass(base, tmp_path):
    _, results, rule = base
    part = stop_rule([unit for unit in rule.order if not unit.startswith("d0")], 5)
    new = played(tmp_path / "new.eval", shifts("RS", variants=4, cases=20), part, part.order)
    assert "14.3% of the pairs are missing" in next_look(results, new, part).gate.obstacles[0]


def test_a_run_that_outgrows_its_base_keeps_its_looks_and_spends_only_what_is_left():
    units = [f"s.f.{n}" for n in range(40)]
    first = stop_rule(units[20:], 5)
    grown = stop_rule(units, 5, first)
    assert stop_rule(units[25:], 5, first) == first
    assert (grown.order, grown.looks) == ((*units[20:], *units[:20]), (*first.looks, 40))
    assert grown.spent == (*first.spent, pytest.approx(0.99))


def test_a_base_of_another_test_is_refused_before_anything_is_played(base):
    log, results, rule = base
    with pytest.raises(blindspot.InputError, match="content or seed differs"):
        rule_against(results, dict.fromkeys(rule.order, "other"), 0, 5)
    with pytest.raises(blindspot.InputError, match="--suite shifts"):
        read_base(log, "attacks")


def test_a_rule_of_a_later_format_is_named(tmp_path):
    log = write_log(tmp_path / "a.eval", grid("RS", 1, 1), metadata={STOP_KEY: {"format": 2}})
    with pytest.raises(blindspot.InputError, match="needs a later Blindspot"):
        read_runs(log)
