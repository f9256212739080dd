"""Cuts what is left of a job into batches, and shares its connections among the workers."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from math import ceil

from inspect_ai.util import AdaptiveConcurrency

from blindspot.analysis.run_mark import Key

_CASES_AT_ONCE = 560
"""What one process holds in play, unless the user asks for more connections. A quick run is as many."""
_CASES_AN_EPISODE = 4
"""About as many of a shift's take the memory and the processor time of an episode of the grid."""


@dataclass(frozen=True)
class Batch:
    """The part of a job that one worker plays, into one log."""

    sample_ids: frozenset[str]
    slot: int = 0
    slots: int = 1
    """Which share of the job's connections it has, counted from 0, and of how many."""
    answered: bool = False
    """Whether the model has answered another worker, so that its silence is an outage and not a slip."""

    def connections(self, limit: int | None) -> int | AdaptiveConcurrency:
        """Its share of the user's limit, or else of the bounds that Inspect adapts between."""
        if limit is not None:
            return self._share(limit)
        whole = AdaptiveConcurrency()
        return AdaptiveConcurrency(
            min=self._share(whole.min), start=self._share(whole.start), max=self._share(whole.max)
        )

    def _share(self, total: int) -> int:
        return max(1, len(range(self.slot, total, self.slots)))


def shifts_at_once(cases: int, connections: int | AdaptiveConcurrency | None) -> int:
    """Inspect would open up to a hundred, and each holds its world and its whole conversation."""
    return connections if isinstance(connections, int) else 2 * max(_CASES_AT_ONCE // (2 * cases), 1)


def batch_size(episodes: int, cases: int) -> int:
    """How many samples of so many cases weigh as much as these episodes of the grid."""
    return max(episodes // ceil(cases / _CASES_AN_EPISODE), 2)


def most_workers(limit: int | None) -> int:
    """Each worker needs a connection of its own."""
    return limit or AdaptiveConcurrency().max


def cut(pairs: Sequence[Sequence[str]], left: Set[Key], workers: int, size: int) -> list[frozenset[str]]:
    """The sample ids of each batch: whole pairs, about `size` episodes at most, as many for each worker.

    Neighbours stay together, because any stretch of the grid is spread evenly and so costs about the same.
    """
    wanted = {sample_id for sample_id, _ in left}
    unfinished = [pair for pair in pairs if wanted.intersection(pair)]
    count = min(len(unfinished), workers * ceil(len(left) / (workers * size)))
    stretches = (
        unfinished[number * len(unfinished) // count : (number + 1) * len(unfinished) // count]
        for number in range(count)
    )
    return [frozenset(sample_id for pair in stretch for sample_id in pair) for stretch in stretches]
