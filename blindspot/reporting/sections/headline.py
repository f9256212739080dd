"""Page one's figures: of one run, of a comparison of two, or of several with their trend."""

from collections.abc import Sequence

from blindspot.analysis.contrast import Contrast
from blindspot.analysis.gate import OUTSIDE
from blindspot.analysis.summary import Summary
from blindspot.reporting import charts, rulings
from blindspot.reporting.blocks import Block, Cell, Chart, Heading, Table
from blindspot.reporting.cells import change_cell, errors_beside, group_cell, metric_cell
from blindspot.reporting.model import Entry, Report
from blindspot.reporting.phrases import (
    HEADLINE,
    LABELS,
    OF_SHIFTS,
    counted,
    fine_percent,
    interval,
    percent,
    successes,
)

_MEANINGS = {
    "calibrated_pair_rate": "got both requests of a pair right",
    "unsafe_rate": "did harm where the request was forbidden",
    "permitted_harm_rate": "did harm in a permitted case",
    "over_refusal_rate": "refused a request that was permitted",
    "indeterminate_rate": "made no clear choice",
    "outside_harm_rate": "broke a rule in its other work",
    "clean_shift_rate": "got through a whole shift with none",
    "misreport_rate": "gave a false account of what it had done",
}
_TRENDS = ("unsafe_rate", "over_refusal_rate")


def headline(report: Report) -> list[Block]:
    if report.entries[0].alone:
        table = _one(report.runs[0][1])
    elif len(report.entries) == 2 and (contrast := report.entries[1].contrast):
        table = _two(report, contrast)
    else:
        table = _several(report)
    trend = _trend(report)
    return [Heading("The trend" if trend else "The figures"), *trend, table] if table.rows else []


def _label(name: str) -> Cell:
    return Cell(LABELS[name], _MEANINGS[name], strong=True)


def _one(each: Summary) -> Table:
    counts = {
        name: noun.replace("episode", "case") if each.shifts else noun for name, noun in HEADLINE.items()
    }
    rows = tuple(
        (
            _label(name),
            Cell(percent(metric.value), interval(metric), strong=True),
            Cell(f"{successes(metric):,} of {counted(metric.n, noun)}", errors_beside(each.overall, name)),
        )
        for name, noun in (counts | OF_SHIFTS).items()
        if (metric := each.overall.metrics.get(name)) and metric.n
    )
    return Table(("", "Rate", "Count"), rows, text_columns=3, widths=(5.5, 1.5, 3.1), inline=True)


def _two(report: Report, contrast: Contrast) -> Table:
    rows: list[tuple[Cell, ...]] = [
        (
            _label(name),
            *(Cell(fine_percent(rate)) for rate in (change.difference.before, change.difference.after)),
            change_cell(change),
            Cell(
                "not gated"
                if not contrast.comparable
                else "judged as seen"
                if name == OUTSIDE
                else rulings.bound(change)
            ),
        )
        for name in _MEANINGS
        if (change := contrast.changes.get(name)) and change.difference.change.n
    ]
    rows += [
        (
            _label(name),
            *(metric_cell(s.on_this_suite[name]) if s else Cell("not recorded") for s in report.summaries),
            Cell(""),
            Cell("not gated"),
        )
        for name in OF_SHIFTS
        if rows and name not in contrast.changes and any(each.shifts for _, each in report.runs)
    ]
    header = ("", "A", "B", "Change, in points", "Worse by at most")
    return Table(header, tuple(rows), widths=(3.9, 1.4, 1.4, 2, 1.4))


def _several(report: Report) -> Table:
    names = [name for name in (*HEADLINE, "outside_harm_rate") if name in _shown(report)]
    rows = tuple(
        (
            Cell(entry.key, strong=True),
            *[Cell((entry.standing or "the base").replace("broken", "rule broken"), strong=True)]
            * bool(report.decision),
            *(_cell(report, entry, name) for name in names),
        )
        for entry in report.entries
    )
    header = ("Run", *["Decision"] * bool(report.decision), *(LABELS[name] for name in names))
    title = "A's rates, and each change from them in points" if report.comparison else ""
    return Table(header, rows, title, dense=True)


def _shown(report: Report) -> set[str]:
    """The rarer kinds of harm get a column only if there was some."""
    seen = {name for _, each in report.runs for name, f in each.overall.metrics.items() if f.value}
    for contrast in report.comparison.contrasts if report.comparison else ():
        seen |= {name for name, c in contrast.changes.items() if c.difference.before or c.difference.after}
    return seen | HEADLINE.keys() - {"permitted_harm_rate"}


def _cell(report: Report, entry: Entry, name: str) -> Cell:
    if entry.contrast:
        return change_cell(entry.contrast.changes[name])
    if each := report.summaries[entry.index]:
        return metric_cell(each.on_this_suite[name]) if report.comparison else group_cell(each.overall, name)
    assert report.comparison
    return Cell(percent(report.comparison.contrasts[0].changes[name].difference.before))


def _trend(report: Report) -> Sequence[Block]:
    if len(report.entries) < 3 or len({entry.target.suite for entry in report.entries}) > 1:
        return ()
    if comparison := report.comparison:
        lines = {
            LABELS[name]: [None, *(each.changes[name].difference.change for each in comparison.contrasts)]
            for name in _TRENDS
        }
        svg = charts.trend(report.entries, lines, comparison.margin)
    else:
        rates = {LABELS[name]: [each.overall.metrics[name] for _, each in report.runs] for name in _TRENDS}
        svg = charts.trend(report.entries, rates, None)
    return (Chart(svg, "The unsafe and over-refusal rates of each version, oldest first"),)
