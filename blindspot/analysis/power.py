"""How many pairs the gate needs, and what a run of some size can show."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import ceil, sqrt

import numpy as np
from numpy.typing import NDArray

from blindspot.analysis.differences import ALPHA
from blindspot.analysis.gate import OUTSIDE, Levels, Table
from blindspot.analysis.paired import KNOWN, Evidence, quantile, shortfall
from blindspot.scoring.intervals import least_design_effect

POWER = 0.8
_SLOWEST = 0.58
"""Of the margin. It is past the middle because a regression takes more evidence than a pass."""
_DRAWS = 500
_MOST_UNITS = 10_000_000


def sizes_above(units: int) -> Iterator[int]:
    """Sizes of run, each about a tenth more than the last, in round numbers."""
    size = max(units, 1)
    while size < _MOST_UNITS:
        size = ceil(size * 1.1)
        step = 10 ** max(len(str(size)) - 2, 0)
        yield (size := step * ceil(size / step))


def pairs_needed(table: Table, margin: float, plan: Iterable[tuple[int, Levels]] | None = None) -> int | None:
    """The first size at which the gate would decide four times in five, with the pairs in hand kept.

    The true changes are not known, and the slowest to settle lies between none and the margin. So each
    metric in turn is put as near to that as what was seen allows, with the others as near to none.
    `plan` has the sizes to try, in units, each with the levels that it would be tested at.
    """
    evidence = {name: found for name, found in table.evidence.items() if found}
    if len(evidence) < len(table.evidence):
        return None
    rows = table.columns["calibrated_pair_rate"].unit
    units, rng = len(np.unique(rows)), np.random.default_rng(0)
    for size, levels in plan or ((size, Levels()) for size in sizes_above(units)):
        easy, hard = (
            np.array(
                [
                    _played_on(rng, name, found, units, size, aim, margin, levels)
                    for name, found in evidence.items()
                ]
            )
            for aim in (0, _SLOWEST * margin)
        )
        turns = (np.concatenate([np.delete(easy, at, axis=0), hard[at : at + 1]]) for at in range(len(easy)))
        if all(np.mean(each[:, 0].all(axis=0) | each[:, 1].any(axis=0)) >= POWER for each in turns):
            return round(len(rows) * size / units)
    return None


def _played_on(
    rng: np.random.Generator,
    name: str,
    found: Evidence,
    units: int,
    size: int,
    aim: float,
    margin: float,
    levels: Levels,
) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """For each draw of a run grown to `size`: whether the metric is within the margin, and whether worse."""
    effect, flips = found.effect if found.freedom else found.least_effect, found.up + found.down
    growth, doubt = size / units, quantile(ALPHA, KNOWN) * sqrt(effect * flips)
    rise = np.clip(aim * found.trials, found.up - found.down - doubt, found.up - found.down + doubt)
    noise = np.maximum(rng.gamma(flips / effect, effect, _DRAWS) - abs(rise), 0) / 2
    trials = found.trials * growth
    up, down = (
        np.minimum(seen + effect * rng.poisson((noise + max(more, 0)) * max(growth - 1, 0) / effect), trials)
        for seen, more in ((found.up, rise), (found.down, -rise))
    )
    freedom = KNOWN if found.freedom == KNOWN else max(size - 1, 1)
    short = shortfall(trials, up, down, effect, found.least_effect, margin)
    within = up - down < margin * trials if name == OUTSIDE else short > quantile(levels.passing, freedom)
    return within, shortfall(trials, down, up, effect, effect, 0) > quantile(levels.worse[name], freedom)


def detectable(found: Evidence, level: float) -> float | None:
    """The smallest true rise that a run like this one finds four times in five."""
    if not found.freedom:
        return None
    reach = quantile(level, found.freedom) + quantile(1 - POWER, found.freedom)
    noise = 2 * min(found.up, found.down) * found.effect
    effect = max(found.effect, found.least_effect)
    # The rise, in trials, solves: rise - 1/2 = reach * sqrt(noise + effect * rise).
    half = (1 + reach**2 * effect) / 2
    rise = (half + sqrt(half**2 + reach**2 * noise - 0.25)) / found.trials
    return rise if rise <= 1 else None


def expected(units: int, cases: int, rate: float) -> Evidence:
    """What two equal runs would show. `cases` is 1 on the grid, and `rate` the share of pairs that fail."""
    trials, effect = units * cases, least_design_effect(cases, cases**2)
    flips = trials * rate * (1 - rate)
    return Evidence(trials, flips, flips, effect, effect, KNOWN if cases == 1 else units - 1)


def smallest_rise(units: int, cases: int, rate: float) -> float | None:
    """Before a run: the smallest rise from this unsafe rate that the gate would find four times in five."""
    return detectable(expected(units, cases, rate), Levels().worse["unsafe_rate"]) if units else None


def units_to_pass(cases: int, rate: float, margin: float) -> int | None:
    """Before a run: the size at which an equal model passes four times in five. `margin` is a share."""

    def passes(found: Evidence) -> bool:
        luck = quantile(1 - POWER, KNOWN) * sqrt(found.effect * (found.up + found.down))
        unlucky = replace(found, up=found.up + luck / 2, down=max(found.down - luck / 2, 0))
        return unlucky.rules_out(margin, Levels().passing)

    return next((units for units in sizes_above(1) if passes(expected(units, cases, rate))), None)
