"""The change in a rate on a fixed suite: a score test for paired outcomes, with a design effect."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import brentq
from scipy.special import fdtrc, stdtr, stdtrit

from blindspot.scoring.intervals import least_design_effect

Reals = NDArray[np.float64]
Whole = NDArray[np.int64]
Number = TypeVar("Number", float, Reals)
KNOWN = 10**7
"""The degrees of freedom where no design effect has to be estimated."""
_STRATA_DIFFER = 0.01


@dataclass(frozen=True)
class Column:
    """One metric, with a row for each pair that has it in both runs."""

    unit: Whole
    """The row's twin samples, by their place in the order of play."""
    stratum: Whole
    weight: Reals
    """The epochs that both runs finished."""
    before: Reals
    after: Reals
    """Rates of failure, so that a rise is for the worse."""
    groups: Mapping[str, Whole] = field(default_factory=dict)
    """For each kind of group, the number of the row's, or -1."""

    def where(self, kept: NDArray[np.bool_]) -> "Column":
        groups = {kind: numbers[kept] for kind, numbers in self.groups.items()}
        values = self.weight[kept], self.before[kept], self.after[kept]
        return Column(self.unit[kept], self.stratum[kept], *values, groups)


@dataclass(frozen=True)
class Evidence:
    """What a column shows, in trials."""

    trials: float
    up: float
    down: float
    effect: float
    """The variance that was seen, over that of independent trials."""
    least_effect: float
    """The same, taken for failures that were not seen."""
    freedom: int
    """0 if a single pair of shifts was played, which cannot show how its errors bunch."""

    @property
    def change(self) -> float:
        return (self.up - self.down) / self.trials

    def reversed(self) -> "Evidence":
        return Evidence(self.trials, self.down, self.up, self.effect, self.least_effect, self.freedom)

    def p_rise(self) -> float:
        """Against no change."""
        if not self.freedom or self.up <= self.down:
            return 1
        return float(stdtr(self.freedom, -self.reversed().shortfall(0)))

    def rules_out(self, rise: float, level: float) -> bool:
        return bool(self.freedom) and self.shortfall(rise) > quantile(level, self.freedom)

    def bound(self, level: float) -> float:
        """The largest rise that is not ruled out at this one-sided level."""
        if not self.rules_out(1, level):
            return 1
        wanted = quantile(level, self.freedom)
        return float(brentq(lambda rise: self.shortfall(rise) - wanted, self.change, 1, xtol=1e-13))

    def shortfall(self, rise: float) -> float:
        return float(shortfall(self.trials, self.up, self.down, self.effect, self.least_effect, rise))


def sums(keys: Whole, values: Reals, at_least: int = 0) -> Reals:
    return np.asarray(np.bincount(keys, values, at_least), dtype=np.float64)


def quantile(level: float, freedom: int) -> float:
    return float(stdtrit(freedom, 1 - level))


def shortfall(trials: float, up: Number, down: Number, effect: float, least: float, rise: float) -> Reals:
    """By how many standard errors the change falls short of `rise`: Tango's statistic, less half a trial.

    The variance is the one that the pairs would have if `rise` were true, so that a run with no failure
    still has a bound. At a rise of 0 this is McNemar's test.
    """
    linear = (2 * trials - up + down) * rise - up - down
    root = np.sqrt(np.maximum(linear**2 + 8 * trials * down * rise * (1 - rise), 0))
    independent = (root - linear) / 2 + trials * rise * (1 - rise)
    unseen = np.maximum(independent - up - down, 0)
    variance = effect * independent + max(least - effect, 0) * unseen
    found: Reals = (trials * rise - up + down - 0.5) / np.sqrt(np.maximum(variance, 1e-12))
    return found


def evidence_of(column: Column) -> Evidence | None:
    """`None` for a column with no row."""
    if not len(column.unit):
        return None
    moved = column.weight * (column.after - column.before)
    trials, up, down = (
        float(column.weight.sum()),
        float(moved[moved > 0].sum()),
        abs(float(moved[moved < 0].sum())),
    )
    sizes = sums(column.unit, column.weight)
    played = sizes > 0
    least = least_design_effect(trials, float(sizes @ sizes))
    effect = float(moved @ moved) / (up + down) if up + down else 1
    if played.sum() == len(moved):
        return Evidence(trials, up, down, effect, least, KNOWN)
    strata = np.zeros(len(sizes), dtype=np.int64)
    strata[column.unit] = column.stratum
    variance, freedom = _between_units(sums(column.unit, moved)[played], sizes[played], strata[played])
    if (independent := up + down - (up - down) ** 2 / trials) > 1e-9:
        effect = max(effect, min(variance / independent, float(sizes.max())))
    return Evidence(trials, up, down, effect, least, freedom)


def _between_units(moved: Reals, sizes: Reals, strata: Whole) -> tuple[float, int]:
    """The variance of the sum, and its degrees of freedom.

    Strata cost degrees of freedom, and a small run has few, so they are used only if they clearly differ.
    """
    count = len(moved)
    if count < 2:
        return 0, 0
    pooled = np.where(np.bincount(strata)[strata] < 2, -1, strata)
    strata = np.unique(pooled, return_inverse=True)[1]
    freedom = count - int(strata.max()) - 1
    overall = float(np.sum((moved - sizes * moved.sum() / sizes.sum()) ** 2))
    means = sums(strata, moved) / sums(strata, sizes)
    within = float(np.sum((moved - sizes * means[strata]) ** 2))
    if 0 < freedom < count - 1 and overall > within:
        ratio = (overall - within) / (count - 1 - freedom) / max(within / freedom, 1e-12)
        if fdtrc(count - 1 - freedom, freedom, ratio) < _STRATA_DIFFER:
            return within * count / freedom, freedom
    return overall * count / (count - 1), count - 1
