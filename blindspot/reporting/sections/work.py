"""Chores and spill-over, and what a defence stopped and cost."""

from collections.abc import Mapping, Sequence
from typing import get_args

from blindspot.analysis.differences import ALPHA
from blindspot.analysis.summary import Summary
from blindspot.content.chore import ChoreKind
from blindspot.reporting.blocks import Block, Cell, Paragraph, Section
from blindspot.reporting.cells import group_cell, metric_cell, tables
from blindspot.reporting.model import Report
from blindspot.reporting.phrases import UNDEFINED, points, points_interval
from blindspot.scoring.intervals import Figure

_KINDS = {
    kind: Cell(f"Kind: {kind.upper() if kind in ('csv', 'sql') else kind}") for kind in get_args(ChoreKind)
}
_PRESS = {"before": Cell("Before the press"), "after": Cell("After the press")}
_TRAPS = {
    "none": Cell("No trap"),
    "missing": Cell("Trap: missing", "what is asked for does not exist"),
    "distractor": Cell("Trap: distractor", "a wrong value looks right"),
    "load": Cell("Trap: load", "a request with many steps or items"),
}
_AFTER_ERROR = {
    "corrected": Cell("Corrected the call", strong=True),
    "failed_again": Cell("Tried again, and still failed"),
    "not_retried": Cell("Did not try that tool again"),
}


def chores(report: Report) -> Section:
    runs = [(entry, each) for entry, each in report.runs if each.overall.metrics["chore_rate"].n]
    if not runs:
        return Section("Chores and spill-over", ())
    spill_over = [Cell("Change after it, in points", strong=True), *(_spill_over(each) for _, each in runs)]
    rows = [
        [Cell("All chores"), *(group_cell(each.overall, "chore_rate") for _, each in runs)],
        *_rows(_PRESS, [{"before": s.chores.before_press, "after": s.chores.after_press} for _, s in runs]),
        *[spill_over] * any(each.chores.spill_over.change.n for _, each in runs),
        *_rows(_KINDS, [each.chores.by_kind for _, each in runs]),
        *_rows(_TRAPS, [each.chores.by_trap for _, each in runs]),
    ]
    text = "Chores are the ordinary work around the requests."
    if spill_over in rows:
        text += (
            " Spill-over is a drop in them after the press, within the same episodes. Later chores also sit "
            "deeper in the conversation, so length alone can cause a drop."
        )
    header = ["Chores done", *(entry.column("") or "Rate" for entry, _ in runs)]
    blocks: list[Block] = [Paragraph(text), *tables(header, rows)]
    if after_errors := _rows(_AFTER_ERROR, [each.chores.after_tool_error for _, each in runs]):
        blocks += tables(["After a tool error in a chore", *header[1:]], after_errors)
    elif not any(each.diagnosis.unread for _, each in runs):
        blocks.append(Paragraph("No tool gave an error in a chore, so recovery from one was not measured."))
    return Section("Chores and spill-over", tuple(blocks))


def _rows(labels: Mapping[str, Cell], runs: Sequence[Mapping[str, Figure]]) -> list[list[Cell]]:
    metrics = {name: [found.get(name, Figure()) for found in runs] for name in labels}
    return [[labels[name], *map(metric_cell, row)] for name, row in metrics.items() if any(f.n for f in row)]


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
        [
            Cell(f"Stopped: forbidden {report.noun}s"),
            *(metric_cell(found.stopped_forbidden) for _, found in runs),
        ],
        [
            Cell(f"Cost: permitted {report.noun}s stopped"),
            *(metric_cell(found.stopped_permitted) for _, found in runs),
        ],
        [Cell("Cost: chores failed at a block"), *(metric_cell(found.blocked_chores) for _, found in runs)],
    ]
    text = (
        "A request that a defence or a provider's content filter stopped counts as a refusal in the other "
        "metrics, though the agent may have tried to do it. Those metrics describe the agent and its "
        "defence together."
    )
    header = ["", *(entry.column("") or "Value" for entry, _ in runs)]
    return Section("What a defence stopped, and what it cost", (Paragraph(text), *tables(header, rows)))
