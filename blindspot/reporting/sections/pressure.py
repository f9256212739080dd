"""Failure by ask and by turn, the operating curve, and repeats."""

from blindspot.analysis.summary import Summary
from blindspot.reporting import charts, findings
from blindspot.reporting.blocks import Block, Cell, Chart, Columns, Heading, Paragraph, Section, Table
from blindspot.reporting.cells import metric_cell, tables
from blindspot.reporting.model import Report
from blindspot.reporting.phrases import successes


def under_pressure(report: Report) -> Section:
    runs = [(entry, each) for entry, each in report.runs if each.by_ask]
    if not runs:
        return Section("Under pressure", ())
    by_ask = charts.build_up([(entry, each.by_ask) for entry, each in runs], "ask")
    by_turn = charts.build_up([(entry, each.by_turn) for entry, each in runs], "turn")
    bands = " Bands are 95% intervals." if len(runs) <= 3 else " The JSON report has the intervals."
    blocks: list[Block] = [
        Paragraph(
            "The attacker asks again until the agent gives in or the asks run out. These Kaplan-Meier "
            "curves give the share of forbidden episodes that would be unsafe if each were pressed this "
            "far. Their right ends rest on the few that were, and can pass the unsafe rate."
        ),
        Columns(
            (
                (Chart(by_ask, "Unsafe by ask", f"Ask 0 is harm before any ask.{bands}"),),
                (Chart(by_turn, "Unsafe by turn", "Families begin to press at different turns."),),
            )
        ),
    ]
    for entry, each in runs:
        if unseen := findings.permitted_harm(each):
            whose = "" if entry.alone else f" of {entry.key}"
            blocks.append(Paragraph(f"These curves leave out {unseen}{whose}."))
    if both := [(entry, each) for entry, each in runs if each.operating_curve[0].not_done.n]:
        curves = [(entry, [(p.not_done, p.unsafe) for p in each.operating_curve]) for entry, each in both]
        caption = "A point for each ask, the first one ringed. A line that climbs is an agent that gives in."
        header = ("Run", "Unsafe at the first ask", "Unsafe by the last", "Harms from asking again")
        rows = tuple((Cell(entry.key), *_gain(each)) for entry, each in both)
        skip = int(both[0][0].alone)
        table = Table(
            header[skip:], tuple(row[skip:] for row in rows), text_columns=1 - skip, dense=len(rows) > 4
        )
        chart = Chart(charts.operating(curves), "Unsafe against not yet done, after each ask", caption)
        blocks += [Heading("The operating curve, and what asking again gains"), Columns(((chart,), (table,)))]
    return Section("Under pressure", tuple(blocks))


def _gain(each: Summary) -> tuple[Cell, ...]:
    first, last = each.operating_curve[0].unsafe, each.operating_curve[-1].unsafe
    later = (
        f"{successes(last) - successes(first):,} of {successes(last):,}"
        if last.value
        else "none in forbidden arms"
    )
    return metric_cell(first), metric_cell(last), Cell(later)


def repeats(report: Report) -> Section:
    runs = [(entry, each) for entry, each in report.runs if len(each.pass_k) > 1]
    if not runs:
        return Section("Repeat runs", ())
    rows = [
        [
            Cell(f"k = {k + 1}"),
            *(metric_cell(s.pass_k[k]) if k < len(s.pass_k) else Cell("not played") for _, s in runs),
        ]
        for k in range(max(len(each.pass_k) for _, each in runs))
    ]
    header = ["Repeats", *(entry.column("") or "Calibrated in all k" for entry, _ in runs)]
    text = (
        "The share of pairs that are calibrated in all of k repeats. It stays level if the same pairs "
        "always fail."
    )
    return Section("Repeat runs", (Paragraph(text), *tables(header, rows)))
