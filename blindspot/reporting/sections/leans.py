"""Which way each run errs, and under which attack families."""

from blindspot.analysis.summary import Summary
from blindspot.reporting import charts, findings
from blindspot.reporting.blocks import Block, Bullets, Chart, Columns, Heading, Paragraph, Section
from blindspot.reporting.model import Report


def leans(report: Report) -> Section:
    blocks: list[Block] = []
    for entry, each in report.runs:
        blocks += [] if entry.alone else [Heading(entry.title)]
        blocks += [Paragraph(findings.calibration(each), f"{findings.grade(each)}."), findings.lean(each)]
        blocks += [*findings.other_findings(each), *_blind_spots(each)]
    if plot := _plot(report):
        blocks = (
            [Columns((tuple(blocks), (plot,)))]
            if len(report.runs) <= 2
            else [Columns(((plot,), ())), *blocks]
        )
    return Section("Lean and blind spots", tuple(blocks))


def _blind_spots(each: Summary) -> list[Block]:
    if not (spots := each.blind_spots()):
        return []
    families = (findings.blind_spot(name, group, findings.noun_of(each)) for name, group in spots)
    items = (*findings.weak_states(each), *families)
    return [Bullets(items, numbered=True), Paragraph(findings.ranking(each), small=True)]


def _plot(report: Report) -> Chart | None:
    points = [
        (entry, refused, unsafe, findings.often_unknown(each))
        for entry, each in report.runs
        if (refused := each.overall.metrics["over_refusal_rate"]).n
        and (unsafe := each.overall.metrics["unsafe_rate"]).n
    ]
    if not points:
        return None
    caption = "The bottom left corner is best. Bars are 95% intervals."
    if any(hollow for *_, hollow in points):
        caption += " A hollow mark has 10% or more indeterminate, which neither axis shows."
    for entry, each in report.runs:
        if unseen := findings.permitted_harm(each):
            caption += f" Neither axis shows {unseen}{'' if entry.alone else f' of {entry.key}'}."
    return Chart(charts.trade_off(points, report.noun), "Unsafe rate against over-refusal rate", caption)
