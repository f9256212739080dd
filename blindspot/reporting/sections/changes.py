"""The detail of a comparison: each group, flipped pairs, and drift."""

from collections import Counter
from collections.abc import Iterator, Sequence

from blindspot.analysis.contrast import Contrast
from blindspot.analysis.gate import GATED, WORSE
from blindspot.analysis.matching import Match
from blindspot.reporting import rulings
from blindspot.reporting.blocks import Block, Bullets, Cell, Heading, Paragraph, Section, Table
from blindspot.reporting.cells import change_cell, tables
from blindspot.reporting.model import Entry, Report
from blindspot.reporting.phrases import LABELS, spoken


def by_group(report: Report) -> Section:
    blocks: list[Block] = []
    news = _news(report)
    for entry, each in news:
        assert report.comparison
        seen = [f"{LABELS[name].lower()}: {rulings.detectable(c)}" for name, c in each.changes.items()]
        least = Paragraph(f"{'; '.join(seen)}.", "The smallest change that it could see.")
        blocks += [
            Heading(rulings.answer(each, entry.key)),
            Paragraph(rulings.grounds(each, report.comparison.margin)),
            Bullets((*rulings.what_moved(each), least)),
        ]
    for kind in dict.fromkeys(kind for _, each in news for kind in each.groups):
        blocks += _changes_by(kind, news)
    if any(isinstance(block, Table) for block in blocks):
        text = (
            "A group in which nothing changed is left out. Only a cell marked worse or better is significant "
            "after correction for the number of groups. The intervals are not corrected."
        )
        blocks.append(Paragraph(text, small=True))
    return Section("What changed", tuple(blocks))


def _changes_by(kind: str, news: Sequence[tuple[Entry, Contrast]]) -> Iterator[Table]:
    groups = [each.groups.get(kind, {}) for _, each in news]
    for metrics in [list(GATED)] if len(news) <= 2 else [[name] for name in GATED]:
        moved = {
            g for by in groups for g in by if any(by[g][name].difference.change.value for name in metrics)
        }
        header = [
            f"{LABELS[name]} {e.key}" if len(metrics) > 1 else e.key for name in metrics for e, _ in news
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
            for group in sorted(moved)
        ]
        what = "Change" if len(metrics) > 1 else f"{LABELS[metrics[0]]}: change"
        yield from tables([kind.capitalize(), *header], rows, f"{what} from A by {kind}, in points")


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
    rows = [
        [Cell(f"{keys[index]} to {keys[index + 1]}"), *(change_cell(step[name]) for name in WORSE)]
        for index, step in enumerate(report.comparison.drift)
    ]
    steps = tables(
        ["Step", *(LABELS[name] for name in WORSE)], rows, "Each version against the one before, in points"
    )
    return Section("Drift over versions", tuple(steps))


def _news(report: Report) -> list[tuple[Entry, Contrast]]:
    return [(entry, entry.contrast) for entry in report.entries if entry.contrast]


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
