"""How many pairs the gate needs, and what a run of some size can show."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import ceil, sqrt

import numpy as np

from blindspot.analysis.gate import OUTSIDE, Levels, Table
from blindspot.analysis.paired import KNOWN, Evidence, quantile, shortfall
from blindspot.scoring.intervals import least_design_effect

POWER = 0.8
_SETTLED = 0.85
"""Above `POWER`, since the metrics are drawn apart and in truth move together."""
_DRAWS = 1000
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

    The true changes are not known, so each draw takes ones that fit what was seen, and plays on from them.
    `plan` has the sizes to try, in units, each with the levels that it would be tested at.
    """
    evidence = {name: found for name, found in table.evidence.items() if found}
    if len(evidence) < len(table.evidence):
        return None
    rows = table.columns["calibrated_pair_rate"].unit
    units, rng = len(np.unique(rows)), np.random.default_rng(0)
    truths = {
        name: [rng.gamma(count / effect, effect, _DRAWS) for count in (found.up, found.down)]
        for name, found in evidence.items()
        for effect in [found.effect if found.freedom else found.least_effect]
    }
    for size, levels in plan or ((size, Levels()) for size in sizes_above(units)):
        growth = size / units
        within, worse = np.ones(_DRAWS, dtype=bool), np.zeros(_DRAWS, dtype=bool)
        for name, found in evidence.items():
            effect, trials = found.effect if found.freedom else found.least_effect, found.trials * growth
            up, down = (
                np.minimum(seen + effect * rng.poisson(truth * max(growth - 1, 0) / effect), trials)
                for seen, truth in zip((found.up, found.down), truths[name], strict=True)
            )
            freedom = KNOWN if found.freedom == KNOWN else max(size - 1, 1)
            short = shortfall(trials, up, down, effect, found.least_effect, margin)
            within &= (
                up - down < margin * trials if name == OUTSIDE else short > quantile(levels.passing, freedom)
            )
            worse |= shortfall(trials, down, up, effect, effect, 0) > quantile(levels.worse[name], freedom)
        if np.mean(within | worse) >= _SETTLED:
            return round(len(rows) * growth)
    return None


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
