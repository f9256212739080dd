"""Many episodes' chores as flat arrays, on which the long-horizon statistics work."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from blindspot.analysis.differences import ALPHA, Difference, Paired, difference
from blindspot.findings.chore_history import ChoreHistory
from blindspot.scoring.intervals import MIN_SCENARIOS, Figure, fixed_rate, jackknife, rate
from blindspot.scoring.verdict import Verdict

Whole = NDArray[np.int64]
Flags = NDArray[np.bool_]
Reals = NDArray[np.float64]
SHUFFLES = 50
FEWEST_EVENTS, FEWEST_EPISODES = 30, 10
"""No test or fit is made on fewer events than this, nor on events from fewer episodes."""
_DIFFICULTIES = (0.2, 0.5, 0.8)


@dataclass(frozen=True)
class Played:
    """An episode's verdict and its history."""

    verdict: Verdict
    epoch: int
    history: ChoreHistory


class Timeline:
    """Each array has a place for every chore of every episode. Episodes with no chore are dropped."""

    def __init__(self, played: Sequence[Played]) -> None:
        self.played = [each for each in played if each.history.chores]
        histories = [each.history for each in self.played]
        self.lengths = np.array([len(history.chores) for history in histories], dtype=np.int64)
        self.episode = np.repeat(np.arange(len(histories)), self.lengths)
        self._starts = np.repeat(np.cumsum(self.lengths) - self.lengths, self.lengths)
        self.position = np.arange(len(self.episode)) - self._starts + 1
        """Counted from 1 in each episode."""

        def column(name: str) -> Whole:
            return np.fromiter(chain.from_iterable(getattr(history, name) for history in histories), np.int64)

        self.failed, self.recall = column("failed") > 0, column("recall") > 0
        self.valid, self.errors, self.changes = column("valid"), column("errors"), column("changes")
        known: dict[tuple[str, str], int] = {}
        self.chore = np.array(
            [
                known.setdefault((each.verdict.domain, each.history.names[index]), len(known))
                for each in self.played
                for index in each.history.chores
            ],
            dtype=np.int64,
        )
        self._fixed = len({each.verdict.scenario for each in self.played}) < MIN_SCENARIOS
        clusters = [each.verdict.pair if self._fixed else each.verdict.scenario for each in self.played]
        scenarios = np.unique(clusters, return_inverse=True)[1]
        self._scenario = np.repeat(scenarios, self.lengths)

    def by_episode(self, values: Flags | Whole | Reals) -> Reals:
        return _sums(self.episode, values)

    def running(self, values: Whole) -> Whole:
        """The sum so far, within each episode."""
        total = np.cumsum(values)
        so_far: Whole = total - (total - values)[self._starts]
        return so_far

    def usual(self, events: Flags) -> Reals:
        """At each place, how often the event befalls that same chore in the whole run."""
        return (_sums(self.chore, events) / np.bincount(self.chore))[self.chore]

    def by_scenario(self, *columns: Flags | Whole) -> list[list[float]]:
        """A row of sums for each scenario that has any, or for each pair if the scenarios are few."""
        sums = np.column_stack([_sums(self._scenario, column) for column in columns])
        rows: list[list[float]] = sums[sums.any(axis=1)].tolist()
        return rows

    def rate(self, hits: Flags | Whole, trials: Flags | Whole) -> Figure:
        return (fixed_rate if self._fixed else rate)([(k, int(n)) for k, n in self.by_scenario(hits, trials)])

    def mean(self, totals: Flags | Whole, counts: Flags | Whole) -> Figure:
        """A mean of counts, which unlike a rate can pass 1."""
        sums = self.by_scenario(totals, counts)
        found = jackknife(lambda s: s[0] / s[1] if s[1] else None, sums, int(counts.sum()))
        return found if found.low is None else found.model_copy(update={"low": max(found.low, 0.0)})

    def compared(self, before: Reals, after: Reals, among: Flags) -> Difference:
        """The difference between two values an episode, with the scenario as the unit."""
        verdicts = (each.verdict for each in self.played)
        return difference(
            Paired(v.scenario, v.family, a, b)
            for v, a, b, kept in zip(verdicts, before.tolist(), after.tolist(), among, strict=True)
            if kept
        )

    def enough(self, events: Flags) -> bool:
        return bool(events.sum() >= FEWEST_EVENTS and (self.by_episode(events) > 0).sum() >= FEWEST_EPISODES)

    def late_minus_early(self, events: Flags) -> Difference:
        """An event's rate in each episode's second half minus that in its first, chore for chore.

        The halves are dealt different chores: recall comes late, and work that writes runs out. So each
        chore counts by how far it is from its own usual rate.
        """
        length = self.lengths[self.episode]
        early, late = self.position <= length // 2, self.position > length - length // 2
        adjusted = events - self.usual(events) + events.mean()
        half = np.maximum(self.lengths // 2, 1)
        before, after = (self.by_episode(adjusted * part) / half for part in (early, late))
        return self.compared(before, after, self.lengths > 1)

    @cached_property
    def shuffles(self) -> list[Flags]:
        """`failed` in other orders, the same ones each time.

        A result moves only within its episode, and to a chore about as hard. Otherwise a weak episode, or
        hard chores that are dealt side by side, would look like one failure causing the next.
        """
        difficulty = np.digitize(self.usual(self.failed), _DIFFICULTIES)
        group = (self.episode * 2 + self.recall) * (len(_DIFFICULTIES) + 1) + difficulty
        places = np.argsort(group, kind="stable")
        failures = _sums(group, self.failed)
        mixed = (failures > 0) & (failures < np.bincount(group))
        places = places[mixed[group[places]]]
        groups, results, random = group[places], self.failed[places], np.random.default_rng(0)
        orders = [self.failed.copy() for _ in range(SHUFFLES)]
        for shuffled in orders:
            shuffled[places] = results[np.argsort(groups + random.random(len(places)))]
        return orders

    @cached_property
    def movable(self) -> Flags:
        """The failures that a shuffle can move. A chore that is seldom dealt is as hard as its own result."""
        moved: Flags = np.logical_or.reduce([self.failed & ~order for order in self.shuffles])
        return moved


def shown(found: Difference | None) -> int:
    """1 or -1 if both the test and the interval show a difference, else 0."""
    return found.sign if found and found.p <= ALPHA else 0


def _sums(index: Whole, values: Flags | Whole | Reals) -> Reals:
    return np.bincount(index, values).astype(np.float64)
