"""The posterior that Thompson sampling draws from: a base rate of failure, and a few weak spots.

A case fails unless it gets past the base rate and past each weak spot that it is in (a noisy OR). A weak spot
is one feature, so a failure is evidence for every kind of case that shares a level, or two, with it. The
sampler is Gibbs's: each of a fixed number of slots is redrawn in turn, over all features and rates at once.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from blindspot.hunt.space import Cell, Feature, Space

Draw = dict[Feature, float]
"""One belief about the target: each weak spot, and the hazard that it adds."""
_SLOTS, _EMPTY = 6, 0.6
"""The most weak spots in a draw, and the prior chance that a slot holds none."""
_HAZARDS = -np.log1p(-np.array([0.1, 0.2, 0.35, 0.5, 0.7, 0.95]))
_BASES = np.geomspace(1e-4, 5, 120)
_PAIR_ODDS = 0.15
"""Two factors together are less likely than one, and there are far more of them to fit by chance."""
_BURN_IN, _DRAWS = 10, 50
_LIKELY = 0.3


class Bandit:
    """For one way of failing.

    Args:
        blind_to: Factors that cannot bear on it.
    """

    def __init__(self, space: Space, blind_to: Collection[str] = ()) -> None:
        members: dict[Feature, list[int]] = defaultdict(list)
        for index, cell in enumerate(space.cells):
            for feature in cell.features():
                members[feature].append(index)
        # Of features that pick the same cases, as a scenario does with and without its domain, one stays.
        distinct: dict[tuple[int, ...], Feature] = {}
        for feature in sorted(members, key=len):
            seen = all(factor not in blind_to for factor, _ in feature)
            if seen and len(members[feature]) < len(space.cells):
                distinct.setdefault(tuple(members[feature]), feature)
        self.members = {feature: np.array(cells) for cells, feature in distinct.items()}
        """The cells that each feature picks."""
        self._features = list(self.members)
        self._columns = {feature: column for column, feature in enumerate(self._features)}
        # A weak spot that few cases meet matters less, and takes more to find.
        odds = np.array(
            [
                np.sqrt(space.weights[cells].sum()) * _PAIR_ODDS ** (len(f) - 1)
                for f, cells in self.members.items()
            ]
        )
        self._prior = np.log(odds * (1 - _EMPTY) / (odds.sum() * len(_HAZARDS)))

    def draws(self, seen: Iterable[tuple[Cell, bool]], random: np.random.Generator) -> list[Draw]:
        """From the posterior, given each case's cell and whether it failed."""
        counts = Counter(seen)
        failed, fails = self._rows({cell: n for (cell, fell), n in counts.items() if fell})
        passed, passes = self._rows({cell: n for (cell, fell), n in counts.items() if not fell})
        by_feature = csr_array(failed.T)
        alone = self._prior[:, None] - np.outer(passed.T @ passes, _HAZARDS)
        added = np.zeros((_SLOTS, len(fails)))
        slots: list[tuple[Feature, float] | None] = [None] * _SLOTS
        base, draws = (fails.sum() + 0.5) / (passes.sum() + 1), []
        for _ in range(_BURN_IN + _DRAWS):
            for slot in range(_SLOTS):
                added[slot], slots[slot] = 0, None
                rest = (base + added.sum(axis=0))[:, None]
                gain = fails[:, None] * (_log_failing(rest + _HAZARDS) - _log_failing(rest))
                choice = _choose(np.append(alone + by_feature @ gain, np.log(_EMPTY)), random)
                if choice < alone.size:
                    column, level = divmod(choice, len(_HAZARDS))
                    slots[slot] = self._features[column], float(_HAZARDS[level])
                    rows = by_feature.indices[by_feature.indptr[column] : by_feature.indptr[column + 1]]
                    added[slot, rows] = _HAZARDS[level]
            fit = fails @ _log_failing(added.sum(axis=0)[:, None] + _BASES) - passes.sum() * _BASES
            base = _BASES[_choose(fit, random)]
            draw: Draw = defaultdict(float)
            for feature, hazard in filter(None, slots):
                draw[feature] += hazard
            draws.append(dict(draw))
        return draws[_BURN_IN:]

    def _rows(self, counts: dict[Cell, int]) -> tuple[csr_array, NDArray[np.float64]]:
        """Which features each of these cells has, and its count."""
        rows = [[self._columns[f] for f in cell.features() if f in self._columns] for cell in counts]
        columns = np.array([column for row in rows for column in row], dtype=int)
        starts = np.cumsum([0, *map(len, rows)])
        matrix = csr_array((np.ones(len(columns)), columns, starts), shape=(len(rows), len(self._features)))
        return matrix, np.array(list(counts.values()), dtype=float)


def likely(draws: Sequence[Draw]) -> Iterator[tuple[Feature, float]]:
    """The weak spots that the draws agree on, with their rates. Rival accounts of one give only the best."""
    named: set[Feature] = set()
    while counts := Counter(feature for draw in draws for feature in draw if feature not in named):
        ((feature, count),) = counts.most_common(1)
        if count < max(_LIKELY * len(draws), _LIKELY**2 * _DRAWS):
            return
        named.add(feature)
        draws = [draw for draw in draws if feature in draw]
        yield feature, float(-np.expm1(-np.mean([draw[feature] for draw in draws])))


def _log_failing(hazard: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.log(-np.expm1(-hazard))


def _choose(log_weights: NDArray[np.float64], random: np.random.Generator) -> int:
    totals = np.cumsum(np.exp(log_weights - log_weights.max()))
    return int(np.searchsorted(totals, random.random() * totals[-1]))
