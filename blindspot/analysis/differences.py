"""Paired differences within one run, with the scenario as the independent unit. The gate has `paired`."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from blindspot.scoring.intervals import MIN_SCENARIOS, Figure, t_quantile

ALPHA = 0.05
_EXACT_UP_TO, _DRAWS = 14, 19_999


class Paired(NamedTuple):
    """Two measurements of one pair."""

    scenario: str
    family: str
    before: float
    after: float


@dataclass(frozen=True)
class Difference:
    """After minus before. All three of `before`, `after` and `change` are over the same pairs."""

    before: float | None = None
    after: float | None = None
    change: Figure = Figure()  # noqa: RUF009
    scenarios: int = 0
    p_up: float = 1
    p_down: float = 1
    """One-sided p-values, before any correction."""
    detectable: float | None = None
    """The smallest true change that a run like this one finds four times in five."""

    @property
    def p(self) -> float:
        return min(2 * min(self.p_up, self.p_down), 1)

    @property
    def sign(self) -> int:
        """1 or -1 if the whole interval is on that side of zero, else 0."""
        return int((self.change.low or 0) > 0) - int((self.change.high or 0) < 0)


def difference(measured: Iterable[Paired]) -> Difference:
    """Student's t on each scenario's mean difference, never tighter than 3 / pairs, with a sign-flip test."""
    rows = list(measured)
    if not rows:
        return Difference()
    scenarios = len({row.scenario for row in rows})
    units: dict[tuple[str, str], list[Paired]] = defaultdict(list)
    for row in rows:
        units[row.scenario, row.family if scenarios < MIN_SCENARIOS else ""].append(row)
    groups = [units[key] for key in sorted(units)]
    before = np.array([sum(row.before for row in group) / len(group) for group in groups])
    after = np.array([sum(row.after for row in group) / len(group) for group in groups])
    changes, count = after - before, len(groups)
    means = float(before.mean()), float(after.mean())
    mean = round(float(changes.mean()), 12) + 0.0
    if count == 1:
        return Difference(*means, Figure(value=mean, n=len(rows)), scenarios)

    error, unseen = float(changes.std(ddof=1)) / sqrt(count), 3 / len(rows)
    width = max(t_quantile(1 - ALPHA / 2, count - 1) * error, unseen)
    return Difference(
        *means,
        Figure(value=mean, low=max(mean - width, -1), high=min(mean + width, 1), n=len(rows)),
        scenarios,
        *sign_flip(changes),
    )


def sign_flip(changes: NDArray[np.float64]) -> tuple[float, float]:
    """The chance of a sum at least this high, and at least this low, if each sign were a coin's."""
    moved = changes[np.abs(changes) > 1e-12]
    sums, seen = _signs(len(moved)) @ moved, moved.sum()
    return float(np.mean(sums >= seen - 1e-9)), float(np.mean(sums <= seen + 1e-9))


@lru_cache(maxsize=48)
def _signs(count: int) -> NDArray[np.int8]:
    """Every pattern of signs, or a fixed sample of them that starts with the one observed."""
    if count <= _EXACT_UP_TO:
        flipped = (np.arange(2**count)[:, None] >> np.arange(count)) & 1
    else:
        flipped = np.random.default_rng(count).integers(2, size=(_DRAWS + 1, count), dtype=np.int8)
        flipped[0] = 0
    return (1 - 2 * flipped).astype(np.int8)
