"""Whether any one family, domain, scenario or twist fails more often: Fisher's test on each, corrected."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from scipy.special import gammaln

from blindspot.analysis.paired import KNOWN, Column, Evidence, Reals, Whole, sums
from blindspot.scoring.intervals import LEAST_CORRELATION

_MOSTLY_FAILING = 2 / 3
"""The share of false alarms for groups that fail half the time over both runs, as in any collapse.
They are few, so the correction costs little. Fisher's test holds that total fixed, so it may sort them."""


@dataclass(frozen=True)
class GroupTests:
    """The groups of one kind on one metric. Counts are divided by the design effect, as Rao and Scott do."""

    trials: Whole
    before: Whole
    after: Whole
    change: Reals

    def p_worse(self) -> Reals:
        return self._corrected(self.after)

    def p_better(self) -> Reals:
        return GroupTests(self.trials, self.after, self.before, -self.change).p_worse()

    def worse(self, margin: float, level: float) -> list[int]:
        """The groups that are significantly worse, and by more than the margin."""
        suspect = (self.change > margin) & (self._p(self.after) <= level)
        return np.flatnonzero(suspect & (self.p_worse() <= level)).tolist() if suspect.any() else []

    def p_had_it_collapsed(self) -> Reals:
        """At most this, for each group, had it failed every time."""
        return self._corrected(self.trials) + self._p(self.trials) / _MOSTLY_FAILING

    def _p(self, after: Whole) -> Reals:
        counts = zip(self.trials.tolist(), self.before.tolist(), after.tolist(), strict=True)
        return np.array([_tails(n, old + new)[new] for n, old, new in counts])

    def _corrected(self, after: Whole) -> Reals:
        """Bonferroni's, for discrete tests: a group that could not give so small a p-value adds nothing."""
        p = self._p(after)
        rare, common = (
            expected[np.searchsorted(possible, p * (1 + 1e-9), side="right")]
            for possible, expected in self._possible
        )
        mostly = self.before + after >= self.trials
        return np.minimum(np.where(mostly, common / _MOSTLY_FAILING, rare / (1 - _MOSTLY_FAILING)), 1)

    @cached_property
    def _possible(self) -> list[tuple[Reals, Reals]]:
        """Each p-value that a group could give, and the expected number of groups at or under it."""
        totals = list(zip(self.trials.tolist(), (self.before + self.after).tolist(), strict=True))
        found = []
        for mostly in (False, True):
            tails = [_tails(0, 0), *(_tails(n, total) for n, total in totals if (total >= n) is mostly)]
            possible = np.concatenate([each[:-1] for each in tails])
            chances = possible - np.concatenate([each[1:] for each in tails])
            order = np.argsort(possible)
            found.append((possible[order], np.concatenate([[0], np.cumsum(chances[order])])))
        return found


def group_tests(column: Column, kind: str, count: int, whole: Evidence) -> GroupTests:
    """`count` is the number of groups, and `whole` the evidence of all the column."""
    inside = column.groups[kind] >= 0
    group, weight = column.groups[kind][inside], column.weight[inside]
    before, after = weight * column.before[inside], weight * column.after[inside]
    trials, old, new = (sums(group, each, count) for each in (weight, before, after))
    change = (new - old) / np.maximum(trials, 1)
    effect = np.ones(count)
    if whole.freedom != KNOWN:
        width = int(column.unit.max()) + 1
        cell = group * width + column.unit[inside]
        sizes, moved, flips = (
            sums(cell, each, count * width).reshape(count, width)
            for each in (weight, after - before, np.abs(after - before))
        )
        effect = _design_effects(sizes, moved, flips.sum(axis=1), whole)
    kept = np.rint(trials / effect)
    was, now = (np.rint(kept * each / np.maximum(trials, 1)).astype(np.int64) for each in (old, new))
    return GroupTests(kept.astype(np.int64), was, now, change)


def _design_effects(sizes: Reals, moved: Reals, flips: Reals, whole: Evidence) -> Reals:
    """The larger of each group's own and what the whole run implies. One unit alone can show nothing."""
    trials, units = np.maximum(sizes.sum(axis=1), 1), (sizes > 0).sum(axis=1)
    usual = (sizes**2).sum(axis=1) / trials
    # The least effect grows with a unit's size as the run's does, so the two give the run's correlation.
    correlation = LEAST_CORRELATION * max((whole.effect - 1) / max(whole.least_effect - 1, 1e-9), 1)
    residuals = moved - sizes * (moved.sum(axis=1) / trials)[:, None]
    own = (residuals**2).sum(axis=1) * units / np.maximum(units - 1, 1) / np.maximum(flips, 1)
    effect = np.minimum(np.maximum(own, 1 + correlation * (usual - 1)), np.maximum(usual, 1))
    return np.where(units < 2, np.inf, np.maximum(effect, 1))


@lru_cache(maxsize=8192)
def _tails(trials: int, failures: int) -> Reals:
    """At k, the chance that k or more of both runs' failures fall in the new one. It ends with a 0."""
    new = np.arange(min(failures, trials) + 1)
    old = failures - new
    logs = -(gammaln(new + 1) + gammaln(trials - new + 1) + gammaln(old + 1))
    logs = np.where(old <= trials, logs - gammaln(np.maximum(trials - old, 0) + 1), -np.inf)
    chances = np.exp(logs - logs.max())
    return np.append(np.cumsum(chances[::-1])[::-1] / chances.sum(), 0)
