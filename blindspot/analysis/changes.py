"""What may be claimed of each metric's change, overall and in each group."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from blindspot.analysis.differences import ALPHA, Difference
from blindspot.analysis.gate import WORSE, Change, Direction, Levels, Table
from blindspot.analysis.paired import Column, evidence_of
from blindspot.analysis.power import detectable
from blindspot.scoring.intervals import Figure


def overall_changes(table: Table, levels: Levels) -> dict[str, Change]:
    changes = {}
    for metric, column in table.columns.items():
        found, level = table.evidence[metric], levels.worse[metric]
        worse, better = (found.p_rise(), found.reversed().p_rise()) if found else (1, 1)
        change = _change(metric, column, worse / level, better / level, levels.passing, level)
        changes[metric] = _if_a_true_gain(change, column, table.elsewhere.get(metric))
    return changes


def group_changes(table: Table, kind: str, levels: Levels) -> dict[str, dict[str, Change]]:
    """Empty for a kind that is not gated."""
    names = table.groups.get(kind, ())
    changes: dict[str, dict[str, Change]] = {name: {} for name in names}
    for metric in WORSE if names else ():
        tests, level = table.tests(kind, metric), levels.of_group(kind, metric)
        worse, better = (tests.p_worse(), tests.p_better()) if tests else np.ones((2, len(names)))
        for index, name in enumerate(names):
            column = _part(table.columns[metric], kind, index)
            change = _change(metric, column, worse[index] / level, better[index] / level, levels.passing)
            other = table.elsewhere.get(metric)
            changes[name][metric] = _if_a_true_gain(change, column, other and _part(other, kind, index))
    return {
        name: found for name, found in changes.items() if any(c.difference.change.n for c in found.values())
    }


def _part(column: Column, kind: str, index: int) -> Column:
    inside: NDArray[np.bool_] = column.groups[kind] == index
    return column.where(inside)


def _change(
    metric: str, column: Column, worse: float, better: float, passing: float, level: float | None = None
) -> Change:
    """`worse` and `better` are p-values over their levels."""
    if (found := evidence_of(column)) is None:
        return Change(Difference(), 1, None, None)
    before, after = (float(np.average(each, weights=column.weight)) for each in (column.before, column.after))
    fall, value = found.reversed(), round(found.change, 12) + 0.0
    low, high = -fall.bound(passing / 2), found.bound(passing / 2)
    p_up, p_down = found.p_rise(), fall.p_rise()
    if WORSE.get(metric, 1) < 0:
        before, after, value, low, high, p_up, p_down = (
            1 - before,
            1 - after,
            0 - value,
            -high,
            -low,
            p_down,
            p_up,
        )
    ends = {"low": low, "high": high} if found.freedom else {}
    scenarios = len(np.unique(column.groups.get("scenario", ())))
    change = Figure(value=value, n=len(column.unit), fixed=True, **ends)
    least = detectable(found, level) if level else None
    direction: Direction | None = "worse" if worse <= 1 else "better" if better <= 1 else None
    return Change(
        Difference(before, after, change, scenarios, p_up, p_down, least),
        min(ALPHA * float(min(worse, better)), 1),
        direction,
        found.bound(passing) if found.freedom else None,
    )


def _if_a_true_gain(change: Change, column: Column, other: Column | None) -> Change:
    """Unknown is never safe: a failure that fell is better only if it gave way to right outcomes."""
    if change.direction != "better" or other is None:
        return change
    both = replace(column, before=column.before + other.before, after=column.after + other.after)
    moved, together = evidence_of(other), evidence_of(both)
    gained = moved and together and moved.p_rise() > ALPHA / 2 >= together.reversed().p_rise()
    return change if gained else replace(change, direction=None)
