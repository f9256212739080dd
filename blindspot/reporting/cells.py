"""Metrics as table cells, each with its interval, its count and its errors."""

from collections.abc import Sequence

from blindspot.analysis.gate import Change
from blindspot.analysis.groups import Group
from blindspot.reporting.blocks import Cell, Table
from blindspot.reporting.phrases import UNDEFINED, counted, interval, number, points, points_interval
from blindspot.scoring.intervals import Figure

ORANGE, BLUE = (230, 125, 50), (80, 155, 215)
_MOST_COLUMNS = 8


def metric_cell(metric: Figure, name: str = "") -> Cell:
    if metric.value is None:
        return Cell(UNDEFINED)
    return Cell(number(name, metric.value), f"{interval(metric, name)}, n={metric.n:,}")


def group_cell(group: Group | None, name: str) -> Cell:
    if group is None or name not in group.metrics:
        return Cell("not played")
    cell = metric_cell(group.metrics[name], name)
    return Cell(cell.text, "\n".join(filter(None, [cell.note, errors_beside(group, name, brief=True)])))


def errors_beside(group: Group, name: str, *, brief: bool = False) -> str:
    errors = group.errors[name]
    if not errors.count:
        return ""
    best, worst = number(name, errors.best), number(name, errors.worst)
    ends = f": {best}/{worst}" if brief else f": best {best}, worst {worst}"
    return counted(errors.count, "error") + (ends if errors.best is not None else "")


def change_cell(change: Change) -> Cell:
    metric = change.difference.change
    if metric.value is None:
        return Cell(UNDEFINED)
    fill = {"worse": tint(ORANGE, 0.35), "better": tint(BLUE, 0.35), None: ""}[change.direction]
    text = f"{points(metric.value)} {change.direction or ''}".strip()
    return Cell(text, f"{points_interval(metric)}, n={metric.n:,}", bool(change.direction), fill)


def tint(colour: tuple[int, int, int], share: float) -> str:
    """From white to the colour, so that darker means more in grey print too."""
    return "#" + "".join(f"{round(255 + (part - 255) * share):02x}" for part in colour)


def tables(header: Sequence[str], rows: Sequence[Sequence[Cell]], title: str = "") -> list[Table]:
    """One table, or several with the same first column if it would be too wide for a page."""
    count = len(header) - 1
    parts = -(-count // _MOST_COLUMNS)
    width = -(-count // max(parts, 1))
    return [
        Table(
            (header[0], *header[start : start + width]),
            tuple((row[0], *row[start : start + width]) for row in rows),
            title,
            dense=width > 4,
        )
        for start in (range(1, count + 1, width) if rows and count else ())
    ]
