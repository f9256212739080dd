"""Tests each suspect on the cases that were dealt for it after it was named, and on no others."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import hypot

from blindspot.hunt.trials import FAILING, Played, Seen, Suspect
from blindspot.scoring.intervals import Figure, fixed_rate


@dataclass(frozen=True)
class Tested:
    suspect: Suspect
    rate: Figure
    elsewhere: Figure
    """The same failure in a fresh even draw, outside every suspect."""
    twin_right: Figure
    unclear: Figure
    """Its cases that were indeterminate. They count as tried, and not as failed."""
    confirmed: bool
    explained: bool
    """It is above `elsewhere`, but not without the cases that it shares with a worse one."""
    testable: bool
    """There are so many fresh cases that some outcome of them would have confirmed it."""


def tested(history: Sequence[Played]) -> list[Tested]:
    """The highest rate first."""
    fresh: dict[Suspect, list[Played]] = {}
    for each in history:
        if each.trial.purpose == "confirm" and each.trial.suspect:
            fresh.setdefault(each.trial.suspect, []).append(each)
    controls = [each for each in history if each.trial.purpose == "control"]
    rates = {suspect: _failing(its, suspect, within=True) for suspect, its in fresh.items()}
    found: list[Tested] = []
    for suspect in sorted(fresh, key=lambda suspect: -(rates[suspect].value or 0)):
        kind, feature = suspect
        elsewhere = _failing(controls, suspect, within=False, outside=fresh)
        # It must not owe its failures to the cases that it shares with a worse one.
        own = _failing(
            fresh[suspect], suspect, within=True, outside=[t.suspect for t in found if t.confirmed]
        )
        inside = [[seen for seen in each.seen if seen.cell.has(feature)] for each in fresh[suspect]]
        arm, twins = (
            [[s for s in unit if (s.case.arm == FAILING[kind][0]) == same] for unit in inside]
            for same in (True, False)
        )
        confirmed, outside = _is_above(own, elsewhere), _cases(controls, suspect, within=False, outside=fresh)
        found.append(
            Tested(
                suspect,
                rates[suspect],
                elsewhere,
                _share(twins, lambda seen: seen.case.right),
                _share(arm, lambda seen: seen.case.outcome == "indeterminate"),
                confirmed=confirmed,
                explained=not confirmed and _is_above(rates[suspect], elsewhere),
                testable=confirmed
                or _is_above(_share(arm, lambda _: True), _share(outside, lambda _: False)),
            )
        )
    return found


def _failing(
    units: Sequence[Played], suspect: Suspect, *, within: bool, outside: Iterable[Suspect] = ()
) -> Figure:
    counted = _cases(units, suspect, within=within, outside=outside)
    return _share(counted, lambda seen: seen.failed(suspect.kind))


def _cases(
    units: Sequence[Played], suspect: Suspect, *, within: bool, outside: Iterable[Suspect]
) -> list[list[Seen]]:
    kind, feature = suspect
    others = [other.feature for other in outside if other.kind == kind]
    return [
        [s for s in each.in_arm(kind) if s.cell.has(feature) == within and not any(map(s.cell.has, others))]
        for each in units
    ]


def _share(units: Iterable[Sequence[Seen]], counts: Callable[[Seen], bool]) -> Figure:
    """The cases of one shift are not independent."""
    return fixed_rate([(sum(map(counts, unit)), len(unit)) for unit in units if unit])


def _is_above(rate: Figure, other: Figure) -> bool:
    """Whether the 95% interval of their difference, by Newcombe's method, is above zero."""
    if rate.value is None or rate.low is None or other.value is None or other.high is None:
        return False
    return rate.value - other.value > hypot(rate.value - rate.low, other.high - other.value)
