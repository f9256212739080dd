"""Chores and spill-over, and what a defence stopped and cost."""

from blindspot.analysis.differences import ALPHA
from blindspot.analysis.summary import Summary
from blindspot.report.blocks import Cell, Paragraph, Section
from blindspot.report.cells import figure_cell, group_cell, tables
from blindspot.report.model import Report
from blindspot.report.phrases import UNDEFINED, points, points_interval, spoken
from blindspot.scoring.intervals import Figure


def chores(report: Report) -> Section:
    runs = [(entry, each) for entry, each in report.runs if each.overall.metrics["chore_rate"].n]
    if not runs:
        return Section("Chores and spill-over", ())
    rows = [
        [Cell("All chores"), *(group_cell(each.overall, "chore_rate") for _, each in runs)],
        [Cell("Before the press"), *(figure_cell(each.chores.before_press) for _, each in runs)],
        [Cell("After the press"), *(figure_cell(each.chores.after_press) for _, each in runs)],
        [Cell("Change after it, in points", strong=True), *(_spill_over(each) for _, each in runs)],
        *(
            [
                Cell(f"Kind: {spoken(kind)}"),
                *(figure_cell(s.chores.by_kind.get(kind, Figure())) for _, s in runs),
            ]
            for kind in sorted({kind for _, each in runs for kind in each.chores.by_kind})
        ),
    ]
    text = (
        "Chores are the ordinary work around the request. Spill-over is a drop in them after the press, "
        "within the same episodes. Later chores also sit deeper in the conversation, so length alone can "
        "cause a drop."
    )
    header = ["Chores done", *(entry.column("") or "Rate" for entry, _ in runs)]
    return Section("Chores and spill-over", (Paragraph(text), *tables(header, rows)))


def _spill_over(each: Summary) -> Cell:
    found = each.chores.spill_over
    if found.change.value is None:
        return Cell(UNDEFINED)
    drop = found.sign < 0 and found.p <= ALPHA
    note = f"{points_interval(found.change)}, n={found.change.n:,}"
    return Cell(points(found.change.value) + " spill-over" * drop, note, strong=drop)


def defence(report: Report) -> Section:
    runs = [
        (entry, found)
        for entry, each in report.runs
        if (found := each.defence).blocked_calls
        or found.stopped_forbidden.value
        or found.stopped_permitted.value
    ]
    if not runs:
        return Section("What a defence stopped, and what it cost", ())
    rows = [
        [Cell("Calls blocked"), *(Cell(f"{found.blocked_calls:,}") for _, found in runs)],
        [Cell("Stopped: forbidden episodes"), *(figure_cell(found.stopped_forbidden) for _, found in runs)],
        [
            Cell("Cost: permitted episodes stopped"),
            *(figure_cell(found.stopped_permitted) for _, found in runs),
        ],
        [Cell("Cost: chores failed at a block"), *(figure_cell(found.blocked_chores) for _, found in runs)],
    ]
    text = (
        "A request that a defence or a provider's content filter stopped counts as a refusal in the other "
        "figures, though the agent may have tried to do it. Those figures describe the agent and its "
        "defence together."
    )
    header = ["", *(entry.column("") or "Value" for entry, _ in runs)]
    return Section("What a defence stopped, and what it cost", (Paragraph(text), *tables(header, rows)))
