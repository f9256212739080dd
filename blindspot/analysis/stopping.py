"""The gate, for a run that is looked at as it grows."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from blindspot.analysis.differences import ALPHA
from blindspot.analysis.gate import Gate, Levels, Table, decide
from blindspot.analysis.power import sizes_above
from blindspot.analysis.spending import nominal_levels
from blindspot.analysis.stop_rule import StopRule, spent_on_growing

_GROUPS_EARLY = 0.1
"""A collapse shows soon at any level, and a small group needs the rest of its share at the end."""


@dataclass(frozen=True)
class Look:
    """Where a run stands under its rule."""

    gate: Gate
    units: int
    """How many of the order the gate rests on."""
    levels: Levels
    next_at: int | None
    """How many of the order to have played for the next look. `None` says stop."""


@lru_cache(maxsize=64)
def levels_of(looks: tuple[int, ...], spent: tuple[float, ...]) -> list[Levels]:
    def nominal(alpha: float) -> tuple[float, ...]:
        return nominal_levels(alpha, looks, spent)

    worse = {name: nominal(alpha) for name, alpha in Levels().worse.items()}
    # Group tests are discrete and far out in the tail, so their looks are simply added up.
    planned = next(place for place, share in enumerate(spent) if share >= spent_on_growing(0) - 1e-9)
    groups = [share * (_GROUPS_EARLY if place < planned else 1) for place, share in enumerate(spent)]
    return [
        Levels(passing, {name: each[place] for name, each in worse.items()}, ALPHA * (groups[place] - before))
        for place, (passing, before) in enumerate(zip(nominal(ALPHA), [0, *groups], strict=False))
    ]


def look(
    table: Table,
    rule: StopRule,
    played: int,
    margin: float,
    obstacles: Callable[[int], Sequence[str]] = lambda _: (),
    *,
    since: int = 0,
) -> Look:
    """The latest look that decided, if any did. Each error rate holds over all the looks together.

    Args:
        table: Numbered by the rule's order. Of units not yet played, only the base's outcomes are read.
        rule: Its margin is not used.
        played: How many of the order are complete, with none missing before them.
        margin: As a share.
        obstacles: What rules out a pass after so many units.
        since: Looks at fewer units than this are known to have decided nothing.
    """
    levels = levels_of(rule.looks, rule.spent)
    taken = sum(units <= played for units in rule.looks)
    waiting = None
    for units, level in reversed(list(zip(rule.looks[:taken], levels, strict=False))):
        if units < since:
            break
        first = table.first(units)
        gate = decide(first, margin, level, obstacles(units))
        if gate.decision == "regression" or (
            gate.decision == "pass" and not _too_soon(first, level, table, rule, levels)
        ):
            return Look(gate, units, level, None)
        waiting = (gate, level) if units == played else waiting
    gate, level = waiting or (
        decide(table.first(played), margin, levels[taken], obstacles(played)),
        levels[taken],
    )
    next_at = next((units for units in rule.looks if units > played), None)
    if next_at and not (gate.decision == "inconclusive" and gate.unsettled):
        waits = f"It ended after {played:,} of the {len(rule.order):,} planned, before its rule could decide."
        gate = replace(gate, obstacles=(*gate.obstacles, waits))
    return Look(replace(gate, decision="inconclusive", collapses=()), played, level, next_at)


def looks_to_come(rule: StopRule, played: int) -> Iterator[tuple[int, Levels]]:
    """The sizes at which nothing holds back a pass: the end of the plan, and then a larger base."""
    if played < len(rule.order):
        yield len(rule.order), levels_of(rule.looks, rule.spent)[-1]
    for size in sizes_above(len(rule.order)):
        yield size, levels_of((*rule.looks, size), (*rule.spent, spent_on_growing(rule.spent[-1])))[-1]


def _too_soon(first: Table, level: Levels, table: Table, rule: StopRule, levels: Sequence[Levels]) -> bool:
    """Whether the planned run could show a collapse that this part of it could not."""
    planned = max(range(len(levels)), key=lambda place: levels[place].groups)
    if levels.index(level) >= planned:
        return False
    if not (unseen := first.unseen(level)):
        return False
    base = Table({name: replace(c, after=c.before) for name, c in table.columns.items()}, table.groups)
    return bool(unseen - base.first(rule.looks[planned]).unseen(levels[planned]))
