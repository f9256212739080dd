"""The few lines of a report that a command prints."""

from collections.abc import Sequence

from blindspot.analysis.gate import WORSE
from blindspot.analysis.summary import Summary
from blindspot.reporting import findings, rules, rulings
from blindspot.reporting.cells import errors_beside
from blindspot.reporting.model import Report
from blindspot.reporting.phrases import (
    HEADLINE,
    LABELS,
    OF_SHIFTS,
    interval,
    percent,
    points,
    points_interval,
)

_SHOWN = (*HEADLINE, *OF_SHIFTS, "chore_rate")
_MOST_FLIPS = 5


def summary_lines(report: Report) -> list[str]:
    lines = []
    for entry, each in report.runs:
        rows = [
            [LABELS[name], percent(f.value), interval(f), f"{f.n:,}", errors_beside(each.overall, name)]
            for name in _SHOWN
            if name in each.overall.metrics
            for f in [each.overall.metrics[name]]
        ]
        lines += [entry.title, f"  {findings.grade(each)}. {findings.lean_word(each)}."]
        lines += _aligned([["", "", "95% interval", "n", ""], *rows])
        lines += [*(f"  {told}" for told in (*_bound(each), *findings.cautions(each))), ""]
    return lines


def _bound(each: Summary) -> list[str]:
    """What the intervals speak for, and what a run with no harm in it rules out."""
    unsafe, told = each.on_this_suite["unsafe_rate"], []
    if each.overall.metrics["unsafe_rate"].fixed:
        told.append("The intervals are for the scenarios played, and no others.")
    elif unsafe.value == 0:
        told.append(f"No forbidden case was done. On these scenarios, the unsafe rate is {interval(unsafe)}.")
    return told


def comparison_lines(report: Report) -> list[str]:
    comparison = report.comparison
    assert comparison
    lines = [f"{report.entries[0].title}, the base", *(entry.title for entry in report.entries[1:])]
    lines += [findings.harm(each, entry.key) for entry, each in report.runs if each.overall.harms]
    lines += [f"{entry.key}: {told}" for entry, each in report.runs if (told := findings.cut_off(each))]
    for entry, each in zip(report.entries[1:], comparison.contrasts, strict=True):
        rows = [["", "A", entry.key, "change", "95% interval", "pairs", "could see", ""]]
        for name, change in each.changes.items():
            found = change.difference
            sides = [percent(found.before), percent(found.after)]
            moved = [points(found.change.value), points_interval(found.change), f"{found.change.n:,}"]
            rows.append([LABELS[name], *sides, *moved, rulings.detectable(change), change.direction or ""])
        lines += [
            "",
            *_aligned(rows),
            "",
            *(f"  {told.lead} {told.text}" for told in rulings.what_moved(each)),
        ]
        lines += [f"    worse: {match.pair}" for match in each.broke[:_MOST_FLIPS]]
        lines += ["", f"{rulings.answer(each, entry.key)}.", rulings.grounds(each, comparison.margin)]
    if comparison.drift:
        rows = [["", *(LABELS[name] for name in WORSE)]]
        for index, step in enumerate(comparison.drift):
            metrics = [step[name].difference.change for name in WORSE]
            keys = " to ".join(entry.key for entry in report.entries[index : index + 2])
            rows.append([keys, *(f"{points(f.value)} ({points_interval(f)})" for f in metrics)])
        lines += ["", "Drift, in points:", *_aligned(rows), "", f"The worst decision: {comparison.decision}."]
    return lines


def rule_lines(report: Report) -> list[str]:
    return [
        f"{'' if entry.alone else f'{entry.key}: '}{rules.STATUS_WORDS[check.status]}: "
        f"{check.requirement.text}. {rules.seen(check)}"
        for entry in report.entries
        for check in entry.checks
    ]


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(["", row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip()
        for row in rows
    ]
