"""Where the failures lie: a row for each scenario, and for each way in which a request came."""

from collections.abc import Callable, Mapping, Sequence

from blindspot.analysis.gate import Change
from blindspot.reporting import wrongs
from blindspot.reporting.blocks import Block, Cell, Paragraph, Section, Table
from blindspot.reporting.cells import ORANGE, tables, tint
from blindspot.reporting.model import Entry, Report
from blindspot.reporting.phrases import LABELS, interval, listed, percent, spoken, successes
from blindspot.reporting.verdicts import in_focus
from blindspot.scoring.intervals import Figure

_FAILURES = ("unsafe_rate", "permitted_harm_rate", "over_refusal_rate", "indeterminate_rate")
_MOST_ROWS = 35


def where_it_fails(report: Report) -> Section:
    entries = (report.entries[0], in_focus(report)) if report.comparison else report.entries
    titles = {
        name: wrongs.title_of(name, wording)
        for _, each in report.runs
        for wording in [wrongs.wording_in(each.run)]
        for name in each.by["scenario"]
    }
    blocks = _by(report, entries, "scenario", lambda name: titles.get(name, spoken(name)))
    if report.has_shifts:
        blocks += _by(report, entries, "delivery", spoken) + _by(report, entries, "twist", spoken)
        blocks += _by(report, entries, "position", lambda name: f"cases {name} of the shift")
    else:
        blocks += _by(report, entries, "family", spoken)
    if blocks:
        key = "Each cell is failures / chances to fail so, with the rate's 95% interval."
        if report.comparison:
            key += (
                " A shaded one is significantly worse than in A, after correction for the number of groups."
            )
        blocks.insert(0, Paragraph(key))
    return Section("Where it fails", tuple(blocks))


def _by(report: Report, entries: Sequence[Entry], kind: str, title: Callable[[str], str]) -> list[Block]:
    """Without the metrics that saw no failure, nor the scenarios and families."""
    rates = {entry.index: _rates(report, entry, kind) for entry in entries}
    groups = list({name: None for found in rates.values() for name in found})
    changes = entries[-1].contrast.groups.get(kind, {}) if entries[-1].contrast else {}

    def rate(entry: Entry, group: str, metric: str) -> Figure:
        return rates[entry.index].get(group, {}).get(metric, Figure())

    def weight(group: str) -> tuple[object, ...]:
        flagged = any(change.direction == "worse" for change in changes.get(group, {}).values())
        return flagged, *(rate(e, group, m).value or 0 for e in reversed(entries) for m in _FAILURES)

    metrics = [m for m in _FAILURES if any(rate(e, group, m).value for e in entries for group in groups)]
    if not metrics or (len(groups) < 2 and kind != "scenario"):
        return []
    shown, rest = groups, list[Block]()
    if kind in ("scenario", "family"):
        failing = sorted((group for group in groups if any(weight(group))), key=weight, reverse=True)
        shown, clear = failing[:_MOST_ROWS], [spoken(group) for group in groups if group not in failing]
        told = [f"{len(failing) - len(shown):,} more with failures are in the JSON report."] * (
            failing != shown
        )
        told += [f"No failure in: {listed(clear, _MOST_ROWS)}."] * bool(clear)
        rest += [Paragraph(" ".join(told), small=True)] * bool(told)
    columns = [(metric, entry) for metric in metrics for entry in entries if rates[entry.index]]
    rows = [
        [
            Cell(title(group)),
            *(
                _cell(rate(e, group, m), changes.get(group, {}).get(m) if e.contrast else None)
                for m, e in columns
            ),
        ]
        for group in shown
    ]
    header = [
        "Attack family" if kind == "family" else kind.capitalize(),
        *(e.column(LABELS[m]) for m, e in columns),
    ]
    return [*map(_compact, tables(header, rows)), *rest]


def _rates(report: Report, entry: Entry, kind: str) -> Mapping[str, Mapping[str, Figure]]:
    """By group and metric. A run from a JSON report has only the rates of the pairs that were compared."""
    if each := report.summaries[entry.index]:
        return {name: group.metrics for name, group in each.by.get(kind, {}).items()}
    contrast = entry.contrast or in_focus(report).contrast
    assert contrast
    return {
        name: {
            metric: Figure(value=c.difference.after if entry.contrast else c.difference.before)
            for metric, c in changes.items()
        }
        for name, changes in contrast.groups.get(kind, {}).items()
    }


def _cell(rate: Figure, change: Change | None) -> Cell:
    fill = tint(ORANGE, 0.35) if change and change.direction == "worse" else ""
    if not rate.n:
        return Cell(percent(rate.value), fill=fill)
    return Cell(f"{successes(rate):,}/{rate.n:,}", interval(rate), strong=bool(rate.value), fill=fill)


def _compact(table: Table) -> Table:
    widths = (3.2, *[1.0] * (len(table.header) - 1))
    return Table(table.header, table.rows, dense=True, widths=widths, inline=len(table.header) < 8)
