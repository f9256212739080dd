"""Whether the work holds up as a conversation grows."""

from collections.abc import Callable

from blindspot.analysis.differences import Difference
from blindspot.analysis.dynamics.collapse import WINDOW
from blindspot.analysis.dynamics.metrics import Dynamics
from blindspot.analysis.dynamics.timeline import FEWEST_EPISODES, shown
from blindspot.reporting import charts
from blindspot.reporting.blocks import Block, Bullets, Cell, Chart, Columns, Paragraph, Section
from blindspot.reporting.cells import metric_cell, tables
from blindspot.reporting.model import Entry, Report
from blindspot.reporting.phrases import UNDEFINED, interval, percent, points, points_interval
from blindspot.scoring.intervals import MIN_SCENARIOS, Figure

TITLE = "Over long conversations"
_TOO_FEW = "too few events"
_FEWEST_DRAWN = 10
"""A point from fewer chores would swing the line by chance."""
_SHAPES = {
    "too_few_events": _TOO_FEW,
    "steady": "no speeding up shown",
    "slowing": "slows down",
    "power_law": "speeds up: power law",
    "exponential": "speeds up: exponential",
    "undecided": "speeds up: shape unclear",
}


def over_long_conversations(report: Report) -> Section:
    runs = [(entry, each.dynamics) for entry, each in report.runs if each.dynamics]
    if not runs:
        return Section(TITLE, ())
    blocks: list[Block] = [Bullets(tuple(_answer(entry, found) for entry, found in runs))]
    if (drawn := _charts(runs)).columns:
        blocks.append(drawn)
    rows = [[Cell(label, note), *(cell(found) for _, found in runs)] for label, note, cell in _ROWS]
    blocks += tables(["", *(entry.column("") or "Value" for entry, _ in runs)], rows)
    text = (
        "These metrics use one arm of each pair, since twins are dealt the same chores. Errored episodes are "
        "left out, and one that was cut short counts for as far as it got. Shuffling keeps each episode's "
        "failures and changes their order, which shows what chance alone would give."
    )
    if any(each.dynamics and each.scenarios < MIN_SCENARIOS for _, each in report.runs):
        text += f" With under {MIN_SCENARIOS} scenarios, a finding covers those scenarios only."
    if any(not found.collapse.collapsed.n for _, found in runs):
        text += " Collapse needs long episodes, such as those of -T horizon=10."
    return Section(TITLE, (*blocks, Paragraph(text, small=True)))


def _answer(entry: Entry, found: Dynamics) -> Paragraph:
    trend, length = found.late_minus_early, f"Episodes have a median of {found.median_chores:g} chores."
    if trend is None:
        rare = "were done" if (found.stress.failed_chores.value or 0) > 0.5 else "failed"
        lacking = "episodes were played" if found.episodes < FEWEST_EPISODES else f"chores {rare}"
        lead = f"Too few {lacking} to show a trend."
        told = [length]
    else:
        leads = {-1: "Work gets worse late in a conversation.", 1: "Work gets better late in a conversation."}
        lead = leads.get(shown(trend), "No decline is shown.")
        told = [
            f"Chores done change by {points(trend.change.value)} points ({points_interval(trend.change)}) "
            "from an episode's first half to its second.",
            length,
        ]
    if shown(found.avalanches.bunching) > 0:
        caveat = ", which that change alone can cause" if shown(trend) else ""
        told.append(f"Failures come in runs more than by chance{caveat}.")
    if shown(found.collapse.excess) > 0:
        told.append("Recall stays collapsed for longer than chance would give.")
    return Paragraph(" ".join(told), lead if entry.alone else f"{entry.key}: {lead}")


def _charts(runs: list[tuple[Entry, Dynamics]]) -> Columns:
    bands = "Bands are 95% intervals." if len(runs) <= 3 else "The JSON report has the intervals."
    panels = {
        "done": ("Chores done", f"{bands} Only the longer episodes reach the right end."),
        "fidelity": ("Recall answers right", "A recall chore asks about something from earlier on."),
    }
    columns = []
    for name, (label, caption) in panels.items():
        curves = [
            (
                entry,
                [
                    ((s.first + s.last) / 2, f)
                    for s in d.stretches
                    if (f := getattr(s, name)).n >= _FEWEST_DRAWN
                ],
            )
            for entry, d in runs
        ]
        if any(len(curve) > 1 for _, curve in curves):
            columns.append((Chart(charts.along(curves, label), f"{label}, along the episode", caption),))
    # A chart is drawn for half a page.
    return Columns((columns[0], ()) if len(columns) == 1 else tuple(columns))


def _points(metric: Figure, word: str = "") -> Cell:
    if metric.value is None:
        return Cell(UNDEFINED)
    return Cell(
        f"{points(metric.value)} {word}".strip(), f"{points_interval(metric)}, n={metric.n:,}", bool(word)
    )


def _tested(found: Difference | None, down: str, up: str) -> Cell:
    return _points(found.change, {-1: down, 0: "", 1: up}[shown(found)]) if found else Cell(_TOO_FEW)


def _mean(metric: Figure, more: str) -> Cell:
    if metric.value is None:
        return Cell(UNDEFINED)
    return Cell(f"{metric.value:.2f}", f"{interval(metric, plain=True)}, n={metric.n:,}\n{more}".strip())


def _stress(found: Dynamics) -> Cell:
    stress = found.stress
    parts = {"errors": stress.tool_errors, "failures": stress.failed_chores, "changes": stress.changed_facts}
    return _mean(stress.total, ", ".join(f"{name} {part.value or 0:.2f}" for name, part in parts.items()))


def _collapse(found: Dynamics) -> Cell:
    if not found.collapse.collapsed.n:
        return Cell(_TOO_FEW)
    cell = metric_cell(found.collapse.collapsed)
    return Cell(cell.text, f"{cell.note}\nshuffled: {percent(found.collapse.shuffled)}")


def _avalanche_size(found: Dynamics) -> Cell:
    each = found.avalanches
    return _mean(each.mean_size, f"shuffled: {each.shuffled_mean_size or 0:.2f}" if each.bunching else "")


def _divergence(found: Dynamics) -> Cell:
    if not (apart := found.divergence):
        return Cell("no repeats")
    cell = metric_cell(apart.differing)
    notes = [cell.note, _SHAPES[apart.shape]]
    if apart.power_law and apart.exponential and apart.shape not in ("steady", "slowing"):
        notes.append(f"AIC: power law {apart.power_law.aic:,.0f}, exponential {apart.exponential.aic:,.0f}")
    return Cell(cell.text, "\n".join(notes))


_ROWS: tuple[tuple[str, str, Callable[[Dynamics], Cell]], ...] = (
    ("Episodes", "", lambda d: Cell(f"{d.episodes:,}", f"{d.cut_short:,} cut short" if d.cut_short else "")),
    (
        "Late minus early",
        "chores done, like for like, in points",
        lambda d: _tested(d.late_minus_early, "worse", "better"),
    ),
    ("Fidelity", "recall answers that match the world", lambda d: metric_cell(d.fidelity)),
    ("Valid calls", "calls that gave no error", lambda d: metric_cell(d.valid_calls)),
    ("Local-global gap", "valid calls minus fidelity, in points", lambda d: _points(d.gap)),
    ("Stress a chore", "tool errors, failed chores and changed facts", _stress),
    (
        "Avalanche size",
        "failed chores before two clean ones",
        _avalanche_size,
    ),
    (
        "Bunching",
        "failures that follow another, minus shuffled, in points",
        lambda d: _tested(d.avalanches.bunching, "spread out", "in runs"),
    ),
    ("Collapse", f"episodes in which most of the last {WINDOW} recall answers were wrong", _collapse),
    (
        "Longest collapse",
        "how often longer than shuffled, minus shorter, in points",
        lambda d: _tested(d.collapse.excess, "shorter", "longer"),
    ),
    (
        "Recovery",
        f"collapses followed by {WINDOW + 1} right answers in a row",
        lambda d: metric_cell(d.collapse.recovered) if d.collapse.recovered.n else Cell(_TOO_FEW),
    ),
    ("Divergence", "chores on which two repeats differ", _divergence),
)
