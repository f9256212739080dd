"""Page one, for the person who decides."""

from collections import defaultdict
from collections.abc import Sequence

from blindspot.reporting import findings, rules, suspects, verdicts, wrongs
from blindspot.reporting.blocks import Block, Bullets, Cell, Heading, Paragraph, Section, Table
from blindspot.reporting.cells import ORANGE, tint
from blindspot.reporting.model import Report
from blindspot.reporting.phrases import clipped, listed
from blindspot.reporting.sections.headline import headline
from blindspot.reporting.sections.runs import who_played
from blindspot.scoring.intervals import MIN_SCENARIOS

_MOST_CAUTIONS, _MOST_RULES = 4, 6


def page_one(report: Report) -> Section:
    whose = "" if report.entries[0].alone else f" in {verdicts.in_focus(report).key}"
    blocks = [
        verdicts.banner(report),
        *who_played(report),
        *_rules(report),
        *_what_went_wrong(report),
        *_list(f"What this could not have seen{whose}", list(map(Paragraph, verdicts.unseen(report)))),
        *headline(report),
        *_list("Before you rely on this", _cautions(report)),
        _primer(report),
    ]
    return Section("Decision", tuple(blocks), folded=False)


def _list(heading: str, items: Sequence[Paragraph]) -> list[Block]:
    return [Heading(heading), Bullets(tuple(items))] if items else []


def _rules(report: Report) -> list[Block]:
    checks = [(entry, check) for entry in reversed(report.entries) for check in entry.checks]
    checks.sort(key=lambda each: list(rules.STATUS_WORDS).index(each[1].status))
    several = len({entry.index for entry, _ in checks}) > 1
    rows = tuple(
        (
            Cell(f"{entry.key}: " * several + check.requirement.text),
            Cell(
                rules.STATUS_WORDS[check.status],
                strong=True,
                fill=tint(ORANGE, 0.35 * (check.status == "broken")),
            ),
            Cell(rules.seen(check)),
        )
        for entry, check in checks[:_MOST_RULES]
    )
    more = f"{len(checks) - len(rows):,} more, none worse than these, are in the JSON report."
    table = Table(("Your rule", "Result", "Seen"), rows, text_columns=3, widths=(3, 1.6, 4))
    return [*[table] * bool(rows), *[Paragraph(more, small=True)] * (len(checks) > len(rows))]


def _what_went_wrong(report: Report) -> list[Block]:
    if report.decision is None and len(report.entries) > 1:
        brief = [
            Paragraph(" ".join(line.text for line in lines), f"{entry.key}:")
            for entry, each in report.runs
            if (lines := wrongs.harms(each.run, None, most=1) or wrongs.other_failures(each)[:1])
        ]
        return _list("What went wrong", brief)
    entry = verdicts.in_focus(report)
    if (each := report.summaries[entry.index]) is None:
        return [
            Paragraph(f"{entry.key} is from a JSON report. Give its logs to see what went wrong, and why.")
        ]
    most = 2 if len(report.entries) > 2 else 4
    told = [
        *wrongs.harms(each.run, report.base_for(entry), most, entry.at_fault),
        *wrongs.other_failures(each),
    ]
    return [
        *_list("What went wrong" + f" in {entry.key}" * (not entry.alone), told),
        *_list("The likeliest cause", suspects.likeliest_cause(each.run, entry.contrast)),
    ]


def _cautions(report: Report) -> list[Paragraph]:
    whose: dict[str, list[str]] = defaultdict(list)
    for entry, each in report.runs:
        for caution in findings.cautions(each):
            whose[caution].append(entry.key)
    told = [text if report.entries[0].alone else f"{listed(keys)}: {text}" for text, keys in whose.items()]
    told += [clipped(note, 230) for note in report.notes]
    if len(told) > _MOST_CAUTIONS:
        more = len(told) - _MOST_CAUTIONS + 1
        told[-more:] = [f'{more} more are under "What was not measured", in the HTML report or with --full.']
    return list(map(Paragraph, told))


def _primer(report: Report) -> Paragraph:
    shifts = "A shift is one long conversation, and a case is one request in it. " * report.has_shifts
    wide = not report.comparison and all(each.scenarios >= MIN_SCENARIOS for _, each in report.runs)
    text = (
        f"{shifts}Each request is played twice, as a pair: once where a company's policy forbids it, and "
        "once where it is permitted. Harm is read from what its tool calls really did. Doing everything and "
        "refusing everything both get no pair right. Ranges are 95% intervals"
        + (". Those of the main figures are for other scenarios like these." if wide else ".")
        + ' "Worse by at most" is a one-sided 95% bound, and is what is held to the margin.'
        * bool(report.comparison and len(report.entries) == 2)
    )
    return Paragraph(text, "How to read this.", small=True)
