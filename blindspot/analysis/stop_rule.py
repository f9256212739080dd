"""The plan of a run that is compared as it goes: the order of play, and when to look. Its logs hold it."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil
from typing import Literal, Self

from inspect_ai.log import EvalSpec
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from blindspot.content.errors import InputError
from blindspot.content.ids import read_pair_id

STOP_KEY = "blindspot_stop"
"""In a log's metadata."""
_LOOKS = (0.1, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 0.7, 0.85, 1)
"""As shares of the order. They are closest where a large drop first shows."""
_SPENT_BY_THE_END = 0.9
"""The rest is for a run that outgrows its base, which then spends this share of what is left."""


class StopRule(BaseModel):
    """With the two runs' results, it gives the decision, so nothing else about the stop is stored."""

    model_config = ConfigDict(frozen=True)

    format: Literal[1] = 1
    margin: float = Field(gt=0, lt=100)
    """In percentage points."""
    order: tuple[str, ...]
    """The ids of pairs of the grid, or of pairs of twin shifts."""
    looks: tuple[int, ...] = Field(min_length=1)
    """After how many of those."""
    spent: tuple[float, ...]
    """The share of each error rate that is used up by each look."""

    @model_validator(mode="after")
    def _rises(self) -> Self:
        rising = all(a < b for each in ((0, *self.looks), (0, *self.spent, 1)) for a, b in pairwise(each))
        if not (rising and len(self.looks) == len(self.spent) and self.looks[-1] == len(set(self.order))):
            raise ValueError("the looks must rise to the end of the order, and what they spend to under 1")
        return self

    def stored(self) -> dict[str, object]:
        """To add to a log's metadata."""
        return {STOP_KEY: self.model_dump(mode="json")}


def stop_rule(order: Sequence[str], margin: float, earlier: StopRule | None = None) -> StopRule:
    """A rule for playing in this order. With `earlier`, that rule stands, and any new units follow it."""
    if earlier is None:
        looks = sorted({ceil(share * len(order) - 1e-9) for share in _LOOKS})
        spent = [_SPENT_BY_THE_END * (look / len(order)) ** 2 for look in looks]
        return StopRule(margin=margin, order=tuple(order), looks=tuple(looks), spent=tuple(spent))
    known = set(earlier.order)
    if not (more := [unit for unit in order if unit not in known]):
        return earlier.model_copy(update={"margin": margin})
    return StopRule(
        margin=margin,
        order=(*earlier.order, *more),
        looks=(*earlier.looks, len(known) + len(more)),
        spent=(*earlier.spent, spent_on_growing(earlier.spent[-1])),
    )


def spent_on_growing(spent: float) -> float:
    return spent + _SPENT_BY_THE_END * (1 - spent)


def play_order(units: Iterable[str], seed: int) -> list[str]:
    """Rounds in which each scenario, or each domain of shifts, plays once, in the family least played."""
    rng, used = random.Random(seed), Counter[str]()
    waiting: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for unit in sorted(set(units), key=read_pair_id, reverse=True):
        stratum, family, _ = read_pair_id(unit)
        waiting[stratum][family].append(unit)
    order = []
    while waiting:
        for stratum in rng.sample(sorted(waiting), len(waiting)):
            left = waiting[stratum]
            family = min(left, key=lambda name: (-len(left[name]), used[name], rng.random()))
            order.append(left[family].pop())
            used[family] += 1
            if not left[family]:
                del left[family]
            if not left:
                del waiting[stratum]
    return order


def stop_rule_in(spec: EvalSpec) -> StopRule | None:
    if (stored := (spec.metadata or {}).get(STOP_KEY)) is None:
        return None
    try:
        return StopRule.model_validate(stored)
    except ValidationError as error:
        raise InputError(
            f"Its stopping rule is damaged, or needs a later Blindspot ({error.errors()[0]['msg']})."
        ) from None
