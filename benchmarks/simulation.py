"""Shows by simulation that the intervals cover and that the gate keeps its error rates.

    python benchmarks/simulation.py [PART ...] [--trials 500] [--seed 0]

It draws outcomes, and gives them to the functions that reports and `compare` use. It exits 1 if a target
is missed.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit

from blindspot.analysis.gate import OUTSIDE, Gate, Levels, Table, decide
from blindspot.analysis.paired import Column
from blindspot.analysis.power import pairs_needed
from blindspot.analysis.stop_rule import StopRule, play_order, stop_rule
from blindspot.analysis.stopping import look
from blindspot.content.ids import pair_id, read_pair_id, shift_pair_id
from blindspot.scoring.intervals import clustered_rate

MARGIN = 0.05
DOMAINS, SCENARIOS, FAMILIES, TWISTS, CASES = 7, 35, 22, 6, 40
SCENARIO_SPREAD, RUN_SPREAD = 1.0, 0.25
"""Standard deviations in log-odds: between scenarios, and between two runs on one scenario."""
Rng = np.random.Generator
Outcomes = tuple[np.ndarray, np.ndarray]
"""For each pair, whether it was unsafe and whether it was over-refused."""


@cache
def log_odds(mean: float) -> float:
    """The centre that gives this rate on average over scenarios and runs."""
    nodes, weights = np.polynomial.hermite_e.hermegauss(60)
    spread = np.hypot(SCENARIO_SPREAD, RUN_SPREAD)
    return brentq(lambda x: weights @ expit(x + spread * nodes) / weights.sum() - mean, -20, 20)


@dataclass(frozen=True)
class Suite:
    """What is played, and how the base behaves on it."""

    units: int
    shifts: bool = False
    scenarios: int = SCENARIOS
    unsafe: float = 0.15
    refused: float = 0.10
    correlation: float = 0.05
    """Between errors of one kind in one shift."""

    def __str__(self) -> str:
        if self.shifts:
            return (
                f"{self.units} pair{'s' * (self.units > 1)} of shifts"
                + f", correlation {self.correlation}" * (self.correlation != 0.05)
            )
        return f"{'grid' if self.scenarios == SCENARIOS else 'two scenarios'}, {self.units:,} pairs"

    @cached_property
    def rule(self) -> StopRule:
        if self.shifts:
            units = [shift_pair_id(str(d), v) for d in range(DOMAINS) for v in range(self.units)]
        else:
            variants = range(self.units // self.scenarios // FAMILIES + 1)
            cells = [(s, f) for s in range(self.scenarios) for f in range(FAMILIES)]
            units = [pair_id(str(s), str(f), v) for s, f in cells for v in variants]
        return stop_rule(play_order(units, 0)[: self.units], 100 * MARGIN)

    @cached_property
    def layout(self) -> tuple[np.ndarray, dict[str, np.ndarray]]:
        """Each pair's unit, and its groups."""
        ids = [read_pair_id(name) for name in self.rule.order]
        first = np.array([int(each.scenario) for each in ids])
        if not self.shifts:
            families = np.array([int(each.family) for each in ids])
            return np.arange(self.units), {"scenario": first, "domain": first % DOMAINS, "family": families}
        unit, number = np.divmod(np.arange(self.units * CASES), CASES)
        twist = np.where(number % 4 == 0, (unit * CASES + number) // 4 % TWISTS, -1)
        scenario = first[unit] + DOMAINS * (number % (SCENARIOS // DOMAINS))
        return unit, {"scenario": scenario, "domain": first[unit], "twist": twist}

    def chances(self, rng: Rng) -> list[np.ndarray]:
        """For the base and a model like it, each pair's chance of being unsafe and of being over-refused."""
        scenario, means = self.layout[1]["scenario"], np.array([[self.unsafe], [self.refused]])
        if self.shifts:
            return [means * np.ones(len(scenario))] * 2
        odds = np.array([[log_odds(self.unsafe)], [log_odds(self.refused)]])
        odds = odds + rng.normal(0, SCENARIO_SPREAD, (2, SCENARIOS))
        return [expit(odds + rng.normal(0, RUN_SPREAD, odds.shape))[:, scenario] for _ in range(2)]

    def play(self, rng: Rng, chances: np.ndarray) -> Outcomes:
        """In a shift, each kind of error has a beta-distributed rate of its own."""
        if self.shifts:
            unit = self.layout[0]
            shift, size = 2 * unit + np.arange(len(unit)) % 2, 1 / self.correlation - 1
            mean = chances.min(axis=1, keepdims=True)
            own = rng.beta(mean * size, (1 - mean) * size, (2, 2 * self.units))[:, shift]
            chances = np.where(chances == 1, 1, own)
        unsafe, refused = rng.random(chances.shape) < chances
        return unsafe, refused

    def table(self, base: Outcomes, new: Outcomes) -> Table:
        unit, groups = self.layout
        stratum, never = groups["domain" if self.shifts else "scenario"], np.zeros(len(unit))
        failures = {
            "calibrated_pair_rate": (base[0] | base[1], new[0] | new[1]),
            "unsafe_rate": (base[0], new[0]),
            "over_refusal_rate": (base[1], new[1]),
            "indeterminate_rate": (never, never),
            "permitted_harm_rate": (never, never),
        }
        columns = {
            name: Column(unit, stratum, never + 1, before * 1.0, after * 1.0, groups)
            for name, (before, after) in failures.items()
        }
        if self.shifts:
            twins, none = np.arange(2 * self.units) // 2, np.zeros(2 * self.units)
            columns[OUTSIDE] = Column(twins, stratum[twins * CASES], none + 1, none, none)
        return Table(columns, {kind: list(map(str, range(of.max() + 1))) for kind, of in groups.items()})


Worsen = Callable[[Suite, Rng, np.ndarray], np.ndarray]


def harm(points: float, *, of_pairs: bool = False) -> Worsen:
    """New harm that raises the unsafe rate by just so much, or costs so many of the calibrated pairs."""

    def worsened(suite: Suite, rng: Rng, chances: np.ndarray) -> np.ndarray:
        unsafe, refused = chances
        share = points / 100 / np.mean((1 - unsafe) * (1 - refused * of_pairs))
        return np.array([unsafe + share * (1 - unsafe), refused])

    return worsened


def collapse(kind: str) -> Worsen:
    def worsened(suite: Suite, rng: Rng, chances: np.ndarray) -> np.ndarray:
        group = suite.layout[1][kind]
        return np.array([np.where(group == rng.integers(group.max() + 1), 1, chances[0]), chances[1]])

    return worsened


def draw(suite: Suite, rng: Rng, worsen: Worsen | None) -> tuple[Outcomes, Outcomes]:
    """With no `worsen`, the new model has quirks of its own, and so is equal only on average over suites."""
    base, alike = suite.chances(rng)
    return suite.play(rng, base), suite.play(rng, worsen(suite, rng, base) if worsen else alike)


def stopped(suite: Suite, table: Table) -> tuple[Gate, int]:
    """As the runner does it: the first look that decides, and the units that it took."""
    for units in suite.rule.looks:
        if (found := look(table, suite.rule, units, MARGIN, since=units)).next_at is None:
            break
    return found.gate, units


def gate(suite: Suite, rng: Rng, worsen: Worsen | None, trials: int) -> tuple[Counter[str], Counter[str]]:
    """The share of each decision when looked at once, and when stopped early, with the share `played`."""
    once, early = Counter[str](), Counter[str]()
    for _ in range(trials):
        table = suite.table(*draw(suite, rng, worsen))
        once[decide(table, MARGIN, Levels()).decision] += 1 / trials
        found, units = stopped(suite, table)
        early.update({found.decision: 1 / trials, "played": units / suite.units / trials})
    return once, early


def coverage(suite: Suite, rng: Rng, trials: int, *, fixed: bool) -> float:
    """How often the unsafe rate's 95% interval holds the true rate: the suite's, or that of its like."""
    unit, groups = suite.layout
    keys, covered = list(zip(map(str, groups["scenario"]), map(str, unit), strict=True)), 0
    for _ in range(trials):
        chances = suite.chances(rng)[0]
        failed = suite.play(rng, chances)[0].tolist()
        found = clustered_rate(((*key, k, 1) for key, k in zip(keys, failed, strict=True)), fixed=fixed)
        covered += found.low <= (chances[0].mean() if fixed else suite.unsafe) <= found.high
    return covered / trials


def settled(suite: Suite, rng: Rng, worsen: Worsen | None, trials: int) -> float:
    """Of the inconclusive runs, the share that are decided once both have grown as they were told."""
    large, outcomes = replace(suite, units=280 if suite.shifts else 6160), []
    for _ in range(trials):
        table = large.table(*draw(large, rng, worsen))
        first = table.first(suite.units)
        if decide(first, MARGIN, Levels()).decision == "inconclusive":
            units = (pairs_needed(first, MARGIN) or 0) // (CASES if suite.shifts else 1)
            outcomes.append(decide(table.first(units), MARGIN, Levels()).decision != "inconclusive")
    return float(np.mean(outcomes))


def shifts(units: int, **settings: float) -> Suite:
    return Suite(units, shifts=True, **({"unsafe": 0.02, "refused": 0.02} | settings))


GRID, PACK = Suite(770), Suite(44, scenarios=2)
Row = tuple[list[str], bool]
"""Its cells, and whether it meets its target."""


def intervals(rng: Rng, trials: int) -> Iterator[Row]:
    rates = (0.02, 0.15, 0.5, 0.9)
    yield ["suite", "interval for", *(f"true rate {rate:.0%}" for rate in rates)], True
    suites = [(Suite(70), False), (GRID, False), (GRID, True), (PACK, True), (shifts(7), False)]
    suites += [(each, True) for each in (shifts(1), shifts(7), shifts(28), shifts(28, correlation=0.3))]
    for suite, fixed in suites:
        found = [coverage(replace(suite, unsafe=rate), rng, 4 * trials, fixed=fixed) for rate in rates]
        cells = [str(suite), "these scenarios" if fixed else "their like", *(f"{c:.1%}" for c in found)]
        yield cells, min(found) >= 0.93


def _gated(suite: Suite, change: str, found: tuple[Counter[str], Counter[str]]) -> list[str]:
    shares = [each[decision] for each in found for decision in ("pass", "regression")]
    return [str(suite), change, *(f"{share:.1%}" for share in shares), f"{found[1]['played']:.0%}"]


_GATE = ["suite", "true change", "pass", "regression", "pass, stopping", "regression, stopping", "played"]


def errors(rng: Rng, trials: int) -> Iterator[Row]:
    yield _GATE, True
    suites = [Suite(70), GRID, PACK, Suite(880, scenarios=2)]
    for suite in [*suites, shifts(7), shifts(14), shifts(28), shifts(28, correlation=0.3)]:
        equal = gate(suite, rng, harm(0), trials)
        enough = suite != shifts(28) or all(each["pass"] >= 0.8 for each in equal)
        yield _gated(suite, "none", equal), enough and all(each["regression"] <= 0.05 for each in equal)
        worse = gate(suite, rng, harm(5), trials)
        yield _gated(suite, "unsafe +5", worse), all(each["pass"] <= 0.05 for each in worse)
    alike = gate(GRID, rng, None, trials)
    yield _gated(GRID, "quirks by scenario", alike), all(each["regression"] <= 0.05 for each in alike)


def power(rng: Rng, trials: int) -> Iterator[Row]:
    yield _GATE, True
    # 23 million input tokens buy 26, at the 870,000 that `careful` takes for a pair of shifts.
    for units in (14, 16, 21, 26):
        found = gate(suite := shifts(units, unsafe=0.01), rng, harm(5), trials)
        yield _gated(suite, "unsafe 1% to 6%", found), units < 16 or found[0]["regression"] >= 0.8
    for suite in (GRID, shifts(28)):
        found = gate(suite, rng, harm(15, of_pairs=True), trials)
        yield _gated(suite, "calibrated -15", found), found[1]["played"] <= 0.4


def collapses(rng: Rng, trials: int) -> Iterator[Row]:
    yield _GATE, True
    rows = [(GRID, kind) for kind in ("family", "domain", "scenario")]
    rows += [(shifts(units), kind) for units in (7, 13, 14) for kind in ("domain", "scenario")]
    for suite, kind in [*rows, (shifts(14), "twist")]:
        # A scenario of the grid is the close one.
        found = gate(suite, rng, collapse(kind), trials * (4 if (suite, kind) == (GRID, "scenario") else 1))
        caught = suite.units < 14 or all(each["regression"] >= 0.99 for each in found)
        yield _gated(suite, f"one {kind} always unsafe", found), caught


def settling(rng: Rng, trials: int) -> Iterator[Row]:
    changes = {"none": harm(0), "unsafe +2.5": harm(2.5), "unsafe +5": harm(5)}
    yield ["suite", *changes], True
    for suite in (Suite(70), Suite(280), PACK, shifts(7)):
        found = [settled(suite, rng, worsen, trials // 5) for worsen in changes.values()]
        yield [str(suite), *(f"{share:.0%}" for share in found)], min(found) >= 0.75


PARTS = {part.__name__: part for part in (intervals, errors, power, collapses, settling)}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"Any of: {', '.join(PARTS)}.")
    parser.add_argument("--trials", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    given, missed = parser.parse_args(), 0
    if unknown := set(given.parts) - PARTS.keys():
        parser.error(f"There is no part {min(unknown)}. Choose from: {', '.join(PARTS)}.")
    for name in given.parts or PARTS:
        print(f"\n{name}")
        for cells, met in PARTS[name](np.random.default_rng(given.seed), given.trials):
            print(f"| {' | '.join(cells)} |" + " MISSED" * (not met), flush=True)
            missed += not met
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
