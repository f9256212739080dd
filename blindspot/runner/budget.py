"""A limit on what a job spends in all, and how many pairs are safe to start under it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, pstdev

from inspect_ai.model import ModelUsage, compute_model_cost

from blindspot.runner.prices import Prices

_PILOT = 0.25
"""The share of a budget that is staked on the estimate. A model that reasons can cost several times that."""
_LEAST_SPREAD = 0.3
"""Of one pair's cost, as a share of the mean. A few pairs can agree by luck."""
_SPREADS = 2


@dataclass(frozen=True)
class Budget:
    amount: float
    in_money: bool = False
    """Or else in tokens, input and output."""
    prices: Mapping[str, Prices] = field(default_factory=dict)
    """By model."""

    def charge(self, model: str, usage: ModelUsage) -> float | None:
        """`None` if the model has no price."""
        if not self.in_money:
            cached = (usage.input_tokens_cache_read or 0) + (usage.input_tokens_cache_write or 0)
            # Some providers count reasoning in the total alone.
            return max(usage.input_tokens + cached + usage.output_tokens, usage.total_tokens)
        if model in self.prices:
            return compute_model_cost(self.prices[model].for_inspect, usage)
        return usage.total_cost

    @property
    def flag(self) -> str:
        return "--budget" if self.in_money else "--budget-tokens"

    def told(self, amount: float) -> str:
        if not self.in_money:
            return f"{amount:,.0f} tokens"
        return f"{amount:,.2f}" if amount >= 0.1 else f"{amount:.2g}"


def pairs_that_fit(left: float, seen: Sequence[float], guess: float, wanted: int, workers: int = 1) -> int:
    """How many more pairs to start now. It can be asked again when they are played.

    Args:
        left: Of the budget.
        seen: What each finished pair has cost.
        guess: What one is estimated to cost. It is used only until one has been seen.
        wanted: How many are still to play.
        workers: Each has a share of the budget to keep within, and so needs room of its own.
    """
    if left <= 0:
        return 0
    if not seen:
        return 0 if guess > left else max(int(min(_PILOT * left / (guess or 1e-12), wanted)), 1)
    mean = fmean(seen)
    spread = max(pstdev(seen), _LEAST_SPREAD * mean / sqrt(len(seen)))

    def at_most(pairs: int) -> float:
        return pairs * mean + _SPREADS * spread * sqrt(pairs * (min(workers, pairs) + pairs / len(seen)))

    return next((pairs for pairs in range(wanted, 0, -1) if at_most(pairs) <= left), 0)
