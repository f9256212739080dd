"""The task `blindspot/hunt`: shifts that a hunt has dealt, where `blindspot/shifts` deals its own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from inspect_ai import Task, task

from blindspot.content.library import Library
from blindspot.content.shift import Shift, ShiftDeal
from blindspot.content.shift_setting import on_shift
from blindspot.episode.options import read_shift_options
from blindspot.harness.shifts import shifts_task
from blindspot.reference.checked import library_for


@dataclass(frozen=True)
class Dealt:
    """A pair of twin shifts without its content, so that it can be sent to a worker."""

    domain: str
    deal: ShiftDeal
    variant: int
    seed: int


@dataclass(frozen=True)
class Given:
    """What one eval of a hunt plays."""

    dealt: tuple[Dealt, ...]
    content: str
    """A hash of all that the hunt may play, which is the same from one eval to the next."""
    branches: int = 1
    """Above 1, each shift is forked at its press, and its epochs are the branches."""
    worked: tuple[str, ...] = ()
    """The tactics that the attacker model is told of."""

    def shifts(self, library: Library) -> list[Shift]:
        return [
            Shift(
                on_shift(library.domains[each.domain]), library.families, each.deal, each.variant, each.seed
            )
            for each in self.dealt
        ]


def dealt_of(shifts: Iterable[Shift]) -> tuple[Dealt, ...]:
    return tuple(Dealt(each.domain.name, each.deal, each.variant, each.seed) for each in shifts)


@task
def hunt(*, given: Callable[[], Given], **options: Any) -> Task:
    """Only `blindspot hunt` and `blindspot run --only-failed` make it.

    Args:
        given: A function, since Inspect logs a task's arguments, and each ledger already holds its deal.
        **options: Those of `blindspot/shifts`.
    """
    chosen, wanted = read_shift_options(options), given()
    shifts = wanted.shifts(library_for(chosen)[0])
    made = shifts_task(shifts, chosen, branches=wanted.branches, worked=wanted.worked)
    made.metadata = {**(made.metadata or {}), "hunted": wanted.content}
    return made
