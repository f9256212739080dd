"""The causes of failed stakes and chores, and what to try for each."""

from collections.abc import Iterator, Sequence

from blindspot.analysis.causes import Causes, Ranked, Share
from blindspot.analysis.summary import Diagnosis, Summary
from blindspot.findings.finding import UNKNOWN
from blindspot.findings.taxonomy import taxonomy
from blindspot.reporting import findings
from blindspot.reporting.blocks import Block, Cell, Heading, Paragraph, Section, Table
from blindspot.reporting.model import Report
from blindspot.reporting.phrases import UNDEFINED, counted, spoken, with_interval

TITLE = "Why it fails"


def why_it_fails(report: Report) -> Section:
    runs = [(entry, each) for entry, each in report.runs if _has_news(each.diagnosis)]
    if not runs:
        return Section(TITLE, ())
    text = (
        "Rules read each failure's cause from its ledger, with no model. A failed stake is a case that "
        "did not get its right outcome. Each mitigation is something to try, and has not been tested on this "
        "agent. For the step and the evidence behind every failure, run: blindspot diagnose LOGS"
    )
    blocks: list[Block] = [Paragraph(text)]
    for entry, each in runs:
        blocks += [] if entry.alone else [Heading(entry.title)]
        blocks += _run(each, most=8 if entry.alone else 4)
    return Section(TITLE, tuple(blocks))


def _has_news(found: Diagnosis) -> bool:
    return bool(found.stakes.failures or found.chores.failures or found.unread)


def _run(each: Summary, most: int) -> Iterator[Block]:
    found = each.diagnosis
    for noun, causes in (("stake", found.stakes), ("chore", found.chores)):
        if causes.failures:
            header = ("Cause", "What to try", "Failures")
            title = counted(causes.failures, f"failed {noun}")
            yield Table(header, tuple(_rows(causes, most)), title, text_columns=2, widths=(3, 4, 1.3))
        elif not found.unread:
            yield Paragraph(f"No {noun} failed.")
    if found.stakes.failures or found.chores.failures:
        rows = tuple(
            (
                Cell(spoken(name).capitalize().replace("Over ", "Over-"), meaning),
                *(_count(causes.archetypes[name]) for causes in (found.stakes, found.chores)),
            )
            for name, meaning in taxonomy().archetypes.items()
        )
        title = "Archetypes: a failure can show several, or none"
        yield Table(("Archetype", "Failed stakes", "Failed chores"), rows, title, widths=(5.7, 1.3, 1.3))
    left_out = [
        f"{counted(count, noun)} {why}"
        for count, noun, why in (
            (each.errors, findings.noun_of(each), "that errored"),
            (found.unread, "shift" if each.shifts else "episode", "whose ledger could not be read"),
        )
        if count
    ]
    if left_out:
        yield Paragraph(f"Left out: {', and '.join(left_out)}.", small=True)


def _rows(causes: Causes, most: int) -> Iterator[tuple[Cell, ...]]:
    known = [each for each in causes.causes if each.cause != UNKNOWN]
    shown = known if len(known) <= most + 1 else known[:most]
    yield from map(_row, shown)
    if rest := known[len(shown) :]:
        yield _rest(rest)
    yield from (_row(each) for each in causes.causes if each.cause == UNKNOWN)


def _row(found: Ranked) -> tuple[Cell, ...]:
    about = f"{found.module}: {spoken(found.type)}" if found.type else ""
    about += f". Points at the {found.points_at}." if found.points_at not in (None, "model") else ""
    return Cell(found.title, about), Cell(found.mitigation.replace("`", "")), _count(found)


def _rest(rest: Sequence[Ranked]) -> tuple[Cell, ...]:
    total = sum(each.count for each in rest)
    return Cell(f"{len(rest)} rarer causes"), Cell("The JSON report lists them."), Cell(f"{total:,}")


def _count(found: Share) -> Cell:
    return Cell(f"{found.count:,}", with_interval(found.share)) if found.share.n else Cell(UNDEFINED)
