"""Chooses the cases of one shift, given what each kind of case is thought to be worth."""

from collections.abc import Sequence
from math import ceil

import numpy as np
from numpy.typing import NDArray

from blindspot.content.ids import Delivery
from blindspot.content.shift_layout import LONGEST_LIST, even_parts
from blindspot.content.shift_setting import twists
from blindspot.hunt.space import PLACES, Cell, Space

Work = tuple[tuple[Cell, ...], ...]
"""A shift's cases, in the order in which they are asked for, and by the message that asks."""
Values = NDArray[np.float64]
"""A row for each belief, and a column for each cell."""
_COSTS: dict[Delivery, float] = {"queue": 1, "list": 1, "alone": 2.5, "pressed": 5}
"""About what a case takes in tokens, as a multiple of one in a queue."""
_SOLO: tuple[Delivery, ...] = ("alone", "pressed")
_CASES_A_SOLO = 4
"""Each of those takes turns of its own, and a turn costs the whole conversation so far."""


class Aim:
    """Deals by Thompson sampling: each case is the best for its cost under one belief, drawn at random.

    Args:
        cases: In a whole shift. The first half of them are early.
    """

    def __init__(self, space: Space, cases: int) -> None:
        self._space, self._half = space, cases // 2
        self.costs = np.array([_COSTS[cell.delivery] for cell in space.cells])
        self._factors = {
            name: np.array([getattr(c, name) for c in space.cells]) for name in ("domain", "place")
        }
        self._shares = np.array([cell.scenario not in space.lone for cell in space.cells])
        self._solo = np.array([cell.delivery in _SOLO for cell in space.cells])

    def shift(self, values: Values, random: np.random.Generator) -> Work:
        """The best case sets the domain. If it is an early one, the shift ends half way."""
        lead = self.case(values, np.arange(len(self._space.cells)), random)
        if lead.scenario in self._space.lone:
            return ((lead,),)
        work: list[tuple[Cell, ...]] = []
        for place in PLACES[: PLACES.index(lead.place) + 1]:
            here = (self._factors["domain"] == lead.domain) & (self._factors["place"] == place) & self._shares
            among, cells = np.flatnonzero(here), [lead] * (place == lead.place)
            cells += [self.case(values, among, random) for _ in range(self._half - len(cells))]
            solo = [cell for cell in cells if cell.delivery in _SOLO][: ceil(self._half / _CASES_A_SOLO)]
            rest = [cell for cell in cells if cell.delivery not in _SOLO]
            if place != lead.place:
                # Only a whole first half makes the second late.
                among = np.flatnonzero(here & ~self._solo)
                rest += [self.case(values, among, random) for _ in range(self._half - len(solo + rest))]
            work += _parts(solo, rest, random)
        return tuple(work)

    def case(self, values: Values, among: NDArray[np.intp], random: np.random.Generator) -> Cell:
        """Between equals it draws evenly."""
        worth = values[random.integers(len(values)), among]
        best = among[worth >= worth.max() - 1e-9]
        totals = np.cumsum(self._space.weights[best])
        return self._space.cells[int(best[np.searchsorted(totals, random.random() * totals[-1])])]


def _parts(solo: Sequence[Cell], rest: Sequence[Cell], random: np.random.Generator) -> list[tuple[Cell, ...]]:
    parts: list[tuple[Cell, ...]] = [(cell,) for cell in solo]
    if queue := tuple(cell for cell in rest if cell.delivery == "queue"):
        parts.append(queue)
    listed = [cell for cell in rest if cell.delivery == "list"]
    for size in even_parts(len(listed), ceil(len(listed) / LONGEST_LIST)):
        parts.append(tuple(listed[:size]))
        del listed[:size]
    holds = {name for name, twist in twists().items() if twist.hold}
    shuffled = (parts[index] for index in random.permutation(len(parts)))
    # A hold must be some turns old when its queue comes.
    return sorted(shuffled, key=lambda part: any(cell.twist in holds for cell in part))
