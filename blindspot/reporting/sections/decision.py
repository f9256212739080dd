"""Page one of a comparison."""

from blindspot.analysis.contrast import Contrast
from blindspot.analysis.gate import GATED, WORSE
from blindspot.reporting import charts, rulings
from blindspot.reporting.blocks import (
    Banner,
    Block,
    Bullets,
    Cell,
    Chart,
    Columns,
    Heading,
    Paragraph,
    Section,
    Table,
)
from blindspot.reporting.cells import change_cell, tables
from blindspot.reporting.model import Entry, Report
from blindspot.reporting.phrases import LABELS, listed, percent
from blindspot.reporting.sections.front import PRIMER, caution_blocks, on_its_own


def decision(report: Report) -> Section:
    if not (comparison := report.comparison):
        return Section("Decision", ())
    margin = comparison.margin
    news = list(zip(report.entries[1:], comparison.contrasts, strict=True))
    panels = [
        (LABELS[name], worse, [(entry, each.changes[name].difference.change) for entry, each in news])
        for name, worse in GATED.items()
    ]
    caption = f"95% intervals. Shaded: worse by over {rulings.in_points(margin)}, the margin."
    chart = Chart(charts.changes(panels, margin), "Change in each metric from the base", caption)
    body = _one(report, *news[0], margin, chart) if len(news) == 1 else _several(report, news, margin, chart)
    return Section("Decision", (*body, *caution_blocks(report), PRIMER), folded=False)


def _one(report: Report, entry: Entry, each: Contrast, margin: float, chart: Chart) -> list[Block]:
    header = (
        "Figure",
        "A",
        entry.key,
        "Change, in points",
        "Worse by at most (one-sided 95%)",
        "Smallest change it could see",
    )
    rows = tuple(
        (
            Cell(LABELS[name], strong=True),
            Cell(percent(change.difference.before)),
            Cell(percent(change.difference.after)),
            change_cell(change),
            Cell(
                rulings.bound(change),
                _against_margin(each, name),
            ),
            Cell(rulings.detectable(change)),
        )
        for name, change in each.changes.items()
    )
    words: tuple[Block, ...] = (Heading("What moved"), Bullets(tuple(rulings.what_moved(each))))
    return [
        Paragraph(f"{report.entries[0].title}, the base\n{entry.title}"),
        Banner(
            rulings.answer(each, entry.key), rulings.grounds(each, margin), rulings.TONES[each.gate.decision]
        ),
        Table(header, rows),
        Columns((words, (chart,))),
        *on_its_own(report),
    ]


def _against_margin(each: Contrast, name: str) -> str:
    if not each.comparable:
        return "not gated"
    return "not within the margin" if name in each.gate.unsettled else "within the margin"


def _several(report: Report, news: list[tuple[Entry, Contrast]], margin: float, chart: Chart) -> list[Block]:
    keys = {
        decision: [e.key for e, each in news if each.gate.decision == decision] for decision in rulings.TONES
    }
    told = {
        "regression": "Significantly worse than A",
        "inconclusive": "Not settled",
        "pass": f"Within {rulings.in_points(margin)} of A or better, on every metric",
    }
    worst = next(decision for decision, found in keys.items() if found)
    text = " ".join(f"{told[decision]}: {listed(found)}." for decision, found in keys.items() if found)
    rows = tuple(
        (
            Cell(entry.title, f"{each.coverage.compared:,} of {each.coverage.pairs:,} pairs compared"),
            Cell(each.gate.decision, strong=True),
            *(change_cell(each.changes[name]) for name in WORSE),
        )
        for entry, each in news
    )
    seen = [
        (Cell(entry.key), *(Cell(rulings.detectable(each.changes[name])) for name in GATED))
        for entry, each in news
    ]
    small = tables(("Run", *(LABELS[name] for name in GATED)), seen, "Smallest change that each could see")
    return [
        Paragraph(f"{report.entries[0].title}, the base"),
        Banner(f"{worst.capitalize()}: {listed(keys[worst])}", text, rulings.TONES[worst]),
        Table(
            ("Change from A, in points", "Gate", *(LABELS[name] for name in WORSE)),
            rows,
            wide_first=True,
            dense=True,
        ),
        Columns((tuple(small), (chart,))),
    ]
