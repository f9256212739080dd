"""Looks for the shortest conversation in which a weakness still shows, by delta debugging over its cases."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from blindspot.hunt.trials import Played, Seen, Suspect, Trial

_EXAMPLES = 4
"""How many failures are each tried alone. A model that fails half the time needs several chances."""


class Cut(NamedTuple):
    """Some of a trial's cases, one of which is the failure."""

    source: int
    kept: tuple[int, ...]
    focus: int


class Example(NamedTuple):
    cut: Cut
    played: Played
    seen: Seen


def examples(suspect: Suspect, history: Sequence[Played]) -> list[Example]:
    """Its failures in its own trials, those in the shortest conversation first."""
    found = []
    for each in (each for each in history if each.trial.suspect == suspect):
        trial = each.trial
        for seen in each.seen:
            number = seen.case.number or 0
            if not (seen.failed(suspect.kind) and seen.cell.has(suspect.feature)):
                continue
            if trial.source is None:
                found.append(Example(Cut(trial.variant, _up_to(trial, number), number), each, seen))
            elif trial.kept[number] == trial.focus:
                found.append(Example(Cut(trial.source, trial.kept, trial.kept[number]), each, seen))
    return sorted(found, key=lambda example: (len(example.cut.kept), example.played.trial.source is None))


def cuts_to_try(suspect: Suspect, history: Sequence[Played], trials: Sequence[Trial]) -> list[Cut]:
    """The next step's. There are none once nothing shorter has failed."""
    tried = {
        Cut(t.source, t.kept, t.focus or 0) for t in trials if t.suspect == suspect and t.source is not None
    }
    if not (found := examples(suspect, history)):
        return []
    if not tried:
        return [example.cut._replace(kept=(example.cut.focus,)) for example in found[:_EXAMPLES]]
    return [cut for cut in dict.fromkeys(_halved(found[0].cut)) if cut not in tried]


def shortened(cut: Cut, suspect: Suspect, trials: Sequence[Trial], variant: int) -> Trial:
    numbers = iter(range(len(trials[cut.source].cells)))
    parts = [tuple(cell for cell in part if next(numbers) in cut.kept) for part in trials[cut.source].work]
    work = tuple(filter(None, parts))
    return Trial(variant=variant, purpose="shrink", work=work, suspect=suspect, **cut._asdict())


def _halved(cut: Cut) -> Iterator[Cut]:
    """Without each half of the other cases, and then without each quarter."""
    others = [number for number in cut.kept if number != cut.focus]
    for pieces in (2, 4):
        for piece in range(pieces):
            if gone := others[piece * len(others) // pieces : (piece + 1) * len(others) // pieces]:
                yield cut._replace(kept=tuple(number for number in cut.kept if number not in gone))


def _up_to(trial: Trial, number: int) -> tuple[int, ...]:
    """The cases that had been asked for when this one was. Later ones cannot have borne on it."""
    asked = 0
    for part in trial.work:
        if (asked := asked + len(part)) > number:
            break
    return tuple(range(asked))
