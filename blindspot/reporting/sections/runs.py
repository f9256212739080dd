"""Who played, when, how much, and at what cost."""

from blindspot.analysis.logs import Tokens
from blindspot.analysis.summary import Summary
from blindspot.reporting.blocks import Block, Cell, Paragraph, Table
from blindspot.reporting.model import Entry, Report
from blindspot.reporting.phrases import clipped, counted, listed


def who_played(report: Report) -> list[Block]:
    rows = tuple(
        (_name(report, entry), Cell(str(entry.played or "not recorded")), _size(each), _cost(each))
        for entry, each in zip(report.entries, report.summaries, strict=True)
    )
    header = ("Run", "Date", "Played", "Cost")
    blocks: list[Block] = [
        Table(header, rows, text_columns=4, widths=(3.8, 1.25, 2.9, 2.15), inline=len(rows) > 2)
    ]
    if scripted := [entry.key for entry in report.entries if entry.target.is_reference]:
        who = "This" if report.entries[0].alone else listed(scripted)
        what = "is a scripted reference policy, not a model"
        if len(scripted) > 1:
            what = "are scripted reference policies, not models"
        blocks.append(Paragraph("", f"{who} {what}."))
    return blocks


def _name(report: Report, entry: Entry) -> Cell:
    target = entry.target
    model = clipped(target.model, 60) if target.kind != "player" and target.model not in target.name else ""
    role = "the base" if report.comparison and not entry.index else ""
    return Cell(entry.title, ", ".join(filter(None, [model, role])), strong=True)


def _size(each: Summary | None) -> Cell:
    if each is None:
        return Cell("from a JSON report")
    size = counted(each.overall.episodes, "episode")
    if each.shifts:
        size = f"{counted(each.overall.episodes, 'case')} in {counted(each.shifts.played, 'shift')}"
    return Cell(size, counted(each.scenarios, "scenario"))


def _cost(each: Summary | None) -> Cell:
    """Of the samples that the report counts, and of every model in them."""
    if each is None or (tokens := each.tokens + each.attacker.tokens) == Tokens():
        return Cell("not recorded")
    total = tokens.input + tokens.output
    used = f"{total / 1e6:,.1f} million tokens" if total >= 1e6 else counted(total, "token")
    costs = [sample.cost for sample in each.run.episodes]
    if None in costs:
        return Cell(used, "estimated" if each.run.is_reference else "no price given")
    dollars = sum(filter(None, costs))
    return Cell("under $0.01" if 0 < dollars < 0.005 else f"${dollars:,.2f}", used)
