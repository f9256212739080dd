"""95% intervals that treat the scenario, not the episode, as the independent unit."""

from collections.abc import Callable, Sequence
from math import sqrt

from pydantic import BaseModel, ConfigDict

Count = tuple[float, int]
"""One scenario's successes and trials."""


class Figure(BaseModel):
    """A figure with its 95% interval and its count. An undefined one is `None`, never 0 or NaN."""

    model_config = ConfigDict(frozen=True)

    value: float | None = None
    low: float | None = None
    high: float | None = None
    n: int = 0


def t_quantile(probability: float, freedom: int) -> float:
    # Imported here because Inspect loads this module for every command.
    from scipy.special import stdtrit

    return float(stdtrit(freedom, probability))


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
    """A statistic of summed counts, with an interval from leaving out one scenario's counts at a time."""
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
