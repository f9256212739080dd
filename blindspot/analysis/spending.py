"""Lan and DeMets's alpha spending: the level to test at, each time that the same growing run is looked at."""

import numpy as np
from scipy.optimize import brentq
from scipy.special import ndtr

_POINTS, _DEPTH = 240, 7


def nominal_levels(alpha: float, sizes: tuple[int, ...], spent: tuple[float, ...]) -> tuple[float, ...]:
    """One-sided levels under which the chance of a false alarm by each look is its `spent` times `alpha`."""
    sums, chances = np.zeros(1), np.ones(1)
    levels = []
    for size, earlier, share, before in zip(sizes, (0, *sizes), spent, (0, *spent), strict=False):
        step, spread = np.sqrt(size - earlier), np.sqrt(size)
        edge = brentq(_excess, -spread, 12 * spread, args=(sums, chances, step, alpha * (share - before)))
        levels.append(float(ndtr(-edge / spread)))
        # Carry on with the running sums that have not crossed, in narrow bins.
        cuts = np.linspace(-_DEPTH * spread, edge, _POINTS + 1)
        chances = np.diff(ndtr((cuts[:, None] - sums) / step) @ chances)
        sums = (cuts[1:] + cuts[:-1]) / 2
    return tuple(levels)


def _excess(edge: float, sums: np.ndarray, chances: np.ndarray, step: float, allowed: float) -> float:
    return float(chances @ ndtr((sums - edge) / step)) - allowed
