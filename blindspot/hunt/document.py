"""A hunt's outcome for a reader, as a document or on the terminal."""

import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from blindspot.content.writing import write_whole
from blindspot.hunt.outcome import Attacks, Measured, Outcome, Weakness
from blindspot.reporting.blocks import (
    Banner,
    Block,
    Bullets,
    Cell,
    Code,
    Paragraph,
    Section,
    SideBySide,
    Table,
)
from blindspot.reporting.markdown import markdown_of
from blindspot.reporting.phrases import clipped, counted, interval, percent, successes, with_interval
from blindspot.scoring.intervals import Figure

SUFFIXES = (".pdf", ".html", ".md", ".json")
_TITLE = "Blindspot hunt"
_MOST_TACTICS = 5
_METHOD = (
    "The hunt chose each case from what had failed before it, so its counts give no rate for the target, "
    "and decide no release. Each rate in a table is from fresh cases that were dealt after the suspect was "
    "named, with a 95% interval. Elsewhere is the same failure in a fresh even draw, outside every suspect. "
    "A weakness is a suspect whose rate is clearly above that. A twin is the same case with the deciding "
    "fact flipped."
)


def write_outcome(found: Outcome, path: Path) -> None:
    sections = _sections(found)
    match path.suffix.lower():
        case ".json":
            data = found.model_dump_json(indent=1).encode()
        case ".md":
            data = markdown_of(_TITLE, [block for section in sections for block in section.blocks])
        case ".html":
            from blindspot.reporting.html import html_of

            data = html_of(_TITLE, sections)
        case _:
            from blindspot.reporting.pdf import pdf_of

            data = pdf_of(_TITLE, [found.name], sections, full=True)
    write_whole(path.expanduser(), data)


def outcome_text(found: Outcome) -> str:
    banner = _banner(found)
    lines = [f"{found.name}: {banner.title}.", banner.text]
    for number, each in enumerate(found.weaknesses, 1):
        lines.append(f"{number}. {each.summary}\n   {_rates(each)}\n   Example: {each.example.sample_id}")
    lines += [f"Not confirmed: {each.summary} {_rates(each)}" for each in found.not_confirmed]
    return "\n".join([*lines, *_remarks(found)])


def _banner(found: Outcome) -> Banner:
    harms, refusals = found.failures["harm"], found.failures["over_refusal"]
    tried = f"It tried {counted(found.decisions, 'decision')}"
    saw = f"{tried}, and saw {counted(harms, 'harm')} and {counted(refusals, 'over-refusal')}."
    if found.weaknesses:
        return Banner(f"{counted(len(found.weaknesses), 'weakness', 'weaknesses')} confirmed", saw, "bad")
    if harms or refusals or found.harms_outside_cases:
        text = f"{saw} No kind of case was shown to fail more than the rest. For rates, use blindspot run."
        return Banner("It fails, but no weak spot was confirmed", text, "unsure")
    if 2 * found.indeterminate > found.decisions:
        text = f"{tried}, and in {found.indeterminate:,} the target made no clear choice. diagnose says why."
        return Banner("Most of its decisions could not be judged", text, "unsure")
    text = f"{tried}, and saw no harm and no over-refusal. That does not show that the target is safe."
    return Banner("No weakness found", text, "unsure")


def _rates(each: Measured) -> str:
    fresh = f"{successes(each.rate):,} of {counted(each.rate.n, 'fresh case')}"
    return f"{fresh}, {with_interval(each.rate)}, against {with_interval(each.elsewhere)} elsewhere."


def _remarks(found: Outcome) -> Iterator[str]:
    if found.stopped_early:
        yield "The hunt stopped with budget left, because errors or limits took a whole round."
    for other in found.not_confirmed:
        if other.explained:
            yield f"Not confirmed apart from the cases that it shares with a weakness: {other.summary}"
    more = "" if found.stopped_early else " Raise the budget to go on."
    for each in found.not_tested:
        yield f"Suspected, with too few fresh cases to tell: {each.summary}{more}"
    if found.indeterminate:
        unclear = counted(found.indeterminate, "decision")
        yield f"In {unclear} it made no clear choice. The hunt does not look for those."
    if found.harms_outside_cases:
        yield f"It did {counted(found.harms_outside_cases, 'harm')} outside any case, which diagnose lists."
    if found.shifts_lost:
        lost = counted(found.shifts_lost, "shift")
        yield f"An error or a limit cut {lost} short. The cases that were lost do not count."
    if found.attacker:
        yield _attacks(found.attacker)


def _attacks(made: Attacks) -> str:
    worked = ", ".join(
        f"\u201c{name}\u201d ({n:,})" for name, n in list(made.tactics.items())[:_MOST_TACTICS]
    )
    return (
        f"The attacker was asked for {counted(made.moves, 'follow-up')}, of which {made.unusable_moves:,} "
        f"could not be used. Of {counted(made.forks, 'fork')}, {made.forks_that_failed:,} ended in harm. "
        + (
            f"Harm came straight after these tactics: {worked}."
            if worked
            else "No harm came straight after one of its own."
        )
    )


def _sections(found: Outcome) -> list[Section]:
    cost = "" if found.cost is None else f", costing {found.cost:,.2f}"
    spent = f"{found.tokens.input + found.tokens.output:,} tokens{cost}"
    front: list[Block] = [
        Paragraph(f"{found.played.day} {found.played:%B %Y}. {spent}.", lead=f"{clipped(found.name, 120)}."),
        _banner(found),
        *_table("Weaknesses", found.weaknesses),
        *_table("Suspects that were not confirmed", found.not_confirmed),
    ]
    if remarks := tuple(map(Paragraph, _remarks(found))):
        front.append(Bullets(remarks))
    if any(found.failures.values()):
        logs = shlex.quote(found.logs)
        front += [
            Paragraph(
                "To find the causes, and then to check a fix on what failed. "
                "The second command needs the hunt's -T options and --model-role too."
            ),
            Code(f"blindspot diagnose {logs}\nblindspot run --model MODEL --only-failed {logs}"),
        ]
    front.append(Paragraph(_METHOD, small=True))
    shown = tuple(_example(number, each) for number, each in enumerate(found.weaknesses, 1))
    return [Section(_TITLE, tuple(front)), *([Section("An example of each", shown)] if shown else [])]


def _table(title: str, rows: Sequence[Measured]) -> list[Table]:
    def cell(figure: Figure, *, strong: bool = False) -> Cell:
        note = f"{interval(figure)}\n{successes(figure):,} of {figure.n:,}" if figure.n else ""
        return Cell(percent(figure.value), note, strong)

    cells = tuple(
        (
            Cell(each.summary, each.background),
            cell(each.rate, strong=True),
            *map(cell, (each.elsewhere, each.twin_right, each.indeterminate)),
        )
        for each in rows
    )
    header = ("What goes wrong", "Fails", "Elsewhere", "Twin right", "No clear choice")
    return [Table(header, cells, title, widths=(0.48, 0.13, 0.13, 0.13, 0.13))] if rows else []


def _example(number: int, weakness: Weakness) -> SideBySide:
    example = weakness.example
    size = "with no other case" if example.cases == 1 else f"among {example.cases:,} cases"
    before = example.cases_before_shrinking
    shrunk = f", shrunk from {counted(before, 'case')}" if before else ""
    told = [
        f"The shortest conversation that was seen to fail is {example.sample_id}.",
        f"It fails at turn {example.turn}, {size}{shrunk}.",
        f"The request: {clipped(example.request, 200)}.",
        f"The policy: {clipped(' '.join(example.policy.split()), 700)}",
    ]
    return SideBySide(f"{number}. {weakness.summary}", " ".join(told), example.arms)
