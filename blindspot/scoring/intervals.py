"""95% intervals: for other scenarios like these, or for the scenarios that were played."""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt

from pydantic import BaseModel, ConfigDict

Count = tuple[float, int]
"""One cluster's successes and trials."""
Trial = tuple[str, str, float, int]
"""A scenario, the unit that was played independently, and some successes and trials of theirs."""
MIN_SCENARIOS = 10
"""Fewer cannot speak for other scenarios."""
LEAST_CORRELATION = 0.05
"""Between the trials of one unit. A few failures, or none, cannot show how they bunch."""


class Figure(BaseModel):
    """A figure with its 95% interval and its count. An undefined one is `None`, never 0 or NaN."""

    model_config = ConfigDict(frozen=True)

    value: float | None = None
    low: float | None = None
    high: float | None = None
    n: int = 0
    fixed: bool = False
    """The interval is for the scenarios that were played, and says nothing of others."""


def t_quantile(probability: float, freedom: int) -> float:
    # Imported here because Inspect loads this module for every command.
    from scipy.special import stdtrit

    return float(stdtrit(freedom, probability))


def clustered_rate(trials: Iterable[Trial], *, fixed: bool = False) -> Figure:
    """A rate. Its interval is for other scenarios like these, unless they are too few or it is `fixed`."""
    rows = [row for row in trials if row[3]]
    scenarios = _summed((scenario, k, n) for scenario, _, k, n in rows)
    units = _summed((unit, k, n) for _, unit, k, n in rows)
    if fixed or len(scenarios) < MIN_SCENARIOS:
        return fixed_rate(units)
    wide = rate(scenarios)
    if len({row[:2] for row in rows}) == len(units):
        return wide
    # A shift holds several scenarios, so errors that bunch in one do not show between them.
    return widest(wide, fixed_rate(units))


def widest(one: Figure, other: Figure) -> Figure:
    """The first, with an interval that holds both. It has none if either has none."""
    if one.low is None or one.high is None or other.low is None or other.high is None:
        return Figure(value=one.value, n=one.n)
    return one.model_copy(update={"low": min(one.low, other.low), "high": max(one.high, other.high)})


def _summed(trials: Iterable[tuple[str, float, int]]) -> list[Count]:
    counts: dict[str, Count] = {}
    for key, successes, tried in trials:
        so_far = counts.get(key, (0, 0))
        counts[key] = (so_far[0] + successes, so_far[1] + tried)
    return [counts[key] for key in sorted(counts)]


def least_design_effect(trials: float, squares: float) -> float:
    """From the sum of the units' sizes, and of their squares."""
    return 1 + LEAST_CORRELATION * (squares / trials - 1)


def fixed_rate(units: Sequence[Count]) -> Figure:
    """A proportion on a fixed suite, with a Clopper-Pearson interval on the effective sample size."""
    from scipy.special import betaincinv

    if not (trials := sum(n for _, n in units)):
        return Figure()
    value, squares = sum(k for k, _ in units) / trials, sum(n * n for _, n in units)
    effect = least_design_effect(trials, squares)
    if 0 < value < 1 and len(units) > 1:
        seen = len(units) / (len(units) - 1) * sum((k - value * n) ** 2 for k, n in units)
        # Korn and Graubard's allowance for few units. At worst, each unit is one trial.
        seen *= (t_quantile(0.975, len(units) - 1) / t_quantile(0.975, trials - 1)) ** 2
        effect = max(effect, min(seen / (trials * value * (1 - value)), squares / trials))
    hits, misses = value * trials / effect, (1 - value) * trials / effect
    low = float(betaincinv(hits, misses + 1, 0.025)) if value > 0 else 0
    high = float(betaincinv(hits + 1, misses, 0.975)) if value < 1 else 1
    return Figure(value=value, low=low, high=high, n=trials, fixed=True)


def rate(counts: Sequence[Count]) -> Figure:
    """A proportion, with a Wilson interval on the Korn-Graubard effective sample size.

    The interval always reaches 3 / scenarios from either end (the rule of three): a run that saw no failing
    scenario cannot rule out that such a share of scenarios always fails, whatever its variance.
    """
    counts = [count for count in counts if count[1]]
    trials, clusters = sum(n for _, n in counts), len(counts)
    if not trials:
        return Figure()
    value = sum(k for k, _ in counts) / trials
    variance = clusters / max(clusters - 1, 1) * sum((k - value * n) ** 2 for k, n in counts) / trials**2
    return proportion(value, variance, trials, clusters)


def proportion(value: float, variance: float, trials: int, clusters: int) -> Figure:
    """The interval of `rate`, for any estimate of a proportion whose variance between scenarios is known."""
    if clusters == 1:
        return Figure(value=value, low=0, high=1, n=trials)
    size = min(value * (1 - value) / variance, trials) if variance > 1e-18 else trials
    t = t_quantile(0.975, clusters - 1)
    centre = (value + t * t / (2 * size)) / (1 + t * t / size)
    reach = t * sqrt(value * (1 - value) / size + t * t / (4 * size * size)) / (1 + t * t / size)
    unseen = 3 / clusters
    low, high = min(centre - reach, 1 - unseen, value), max(centre + reach, unseen, value)
    return Figure(value=value, low=low if low > 1e-12 else 0, high=high if high < 1 - 1e-12 else 1, n=trials)


def jackknife(
    statistic: Callable[[Sequence[float]], float | None], sums: Sequence[Sequence[float]], n: int
) -> Figure:
    """A statistic of summed counts, with an interval from leaving out one cluster's counts at a time."""
    total = [sum(column) for column in zip(*sums, strict=True)]
    value = statistic(total) if sums else None
    if value is None:
        return Figure(n=n)
    left_out = [statistic([whole - part for whole, part in zip(total, one, strict=True)]) for one in sums]
    values = [each for each in left_out if each is not None]
    if len(values) < max(len(sums), 2):
        return Figure(value=value, n=n)
    mean = sum(values) / len(values)
    error = sqrt((len(values) - 1) / len(values) * sum((each - mean) ** 2 for each in values))
    if error < 1e-9:
        # Every scenario agrees, and a zero-width interval would claim a certainty that the run does not have.
        return Figure(value=value, n=n)
    reach = t_quantile(0.975, len(values) - 1) * error
    return Figure(value=value, low=value - reach, high=value + reach, n=n)
