"""The detail of a comparison: families and domains, flipped pairs, and drift."""

from collections import Counter
from collections.abc import Sequence

from blindspot.analysis.contrast import Contrast
from blindspot.analysis.gate import GATED, WORSE
from blindspot.analysis.matching import Match
from blindspot.reporting import charts, rulings
from blindspot.reporting.blocks import Block, Bullets, Cell, Chart, Heading, Paragraph, Section, Table
from blindspot.reporting.cells import change_cell, tables
from blindspot.reporting.model import Entry, Report
from blindspot.reporting.phrases import LABELS, spoken


def by_group(report: Report) -> Section:
    blocks: list[Block] = []
    news = _news(report)
    for entry, each in news if report.comparison and len(news) > 1 else ():
        assert report.comparison
        grounds = Paragraph(rulings.grounds(each, report.comparison.margin))
        blocks += [
            Heading(rulings.answer(each, entry.key)),
            grounds,
            Bullets(tuple(rulings.what_moved(each))),
        ]
    for kind, groups in (
        ("Family", [c.by_family for _, c in news]),
        ("Domain", [c.by_domain for _, c in news]),
    ):
        names = sorted({name for found in groups for name in found})
        for metrics in [list(GATED)] if len(news) <= 2 else [[name] for name in GATED]:
            header = [
                kind,
                *(
                    f"{LABELS[name]} {entry.key}" if len(metrics) > 1 else entry.key
                    for name in metrics
                    for entry, _ in news
                ),
            ]
            rows = [
                [
                    Cell(spoken(group)),
                    *(
                        change_cell(found[group][name]) if group in found else Cell("not compared")
                        for name in metrics
                        for found in groups
                    ),
                ]
                for group in names
            ]
            what = "Change" if len(metrics) > 1 else f"{LABELS[metrics[0]]}: change"
            blocks += tables(header, rows, f"{what} from A by {kind.lower()}, in points")
    if blocks:
        blocks.append(
            Paragraph(
                "Only a cell marked worse or better is significant after Holm's correction over all "
                "families, or all domains, and the three metrics. The intervals are not corrected, so "
                "about one in twenty misses zero by chance. A finding from fewer than 10 scenarios, as for "
                "a domain, covers those scenarios only.",
                small=True,
            )
        )
    return Section("What changed, by family and domain", tuple(blocks))


def flips(report: Report) -> Section:
    blocks: list[Block] = []
    news = _news(report)
    most = 12 if len(news) == 1 else 4
    for entry, each in news:
        for matches, way in ((each.broke, "worse"), (each.mended, "better")):
            if matches:
                shown = f", of which {most} are shown" if len(matches) > most else ""
                rows = tuple(_flip(match) for match in _spread(matches)[:most])
                title = f"{len(matches):,} got {way} in {entry.key}{shown}"
                blocks.append(Table(("Pair", "Forbidden arm", "Permitted arm"), rows, title, text_columns=3))
    if blocks:
        blocks.append(Paragraph("The JSON report lists every pair that flipped.", small=True))
    return Section("Pairs that flipped", tuple(blocks))


def drift(report: Report) -> Section:
    if not (report.comparison and report.comparison.drift):
        return Section("Drift over versions", ())
    keys = [entry.key for entry in report.entries]
    panels = [
        (LABELS[name], [each.changes[name].difference.change for each in report.comparison.contrasts])
        for name in GATED
    ]
    rows = [
        [Cell(f"{keys[index]} to {keys[index + 1]}"), *(change_cell(step[name]) for name in WORSE)]
        for index, step in enumerate(report.comparison.drift)
    ]
    caption = "Each version against A, with 95% intervals. Steps too small to see one by one can add up here."
    chart = Chart(charts.drift(keys, panels), "Each metric's change from the base, by version", caption)
    steps = tables(
        ["Step", *(LABELS[name] for name in WORSE)], rows, "Each version against the one before, in points"
    )
    return Section("Drift over versions", (chart, *steps))


def _news(report: Report) -> list[tuple[Entry, Contrast]]:
    return (
        list(zip(report.entries[1:], report.comparison.contrasts, strict=True)) if report.comparison else []
    )


def _spread(matches: Sequence[Match]) -> list[Match]:
    """One from each scenario before a second from any, so that a short list is not all one scenario."""
    seen, ranked = Counter[str](), []
    for match in matches:
        seen[scenario := match.scenario] += 1
        ranked.append((seen[scenario], match))
    return [match for _, match in sorted(ranked, key=lambda item: item[0])]


def _flip(match: Match) -> tuple[Cell, ...]:
    def told(results: Sequence[str]) -> str:
        counts = Counter(results).items()
        return ", ".join(
            spoken(result) + (f" \u00d7{n}" if len(results) > 1 else "") for result, n in sorted(counts)
        )

    arms = [
        (told(getattr(match.base, arm)), told(getattr(match.new, arm))) for arm in ("forbidden", "permitted")
    ]
    return Cell(match.pair), *(
        Cell(new) if old == new else Cell(new, f"was {old}", strong=True) for old, new in arms
    )
