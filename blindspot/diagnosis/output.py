"""A diagnosis for the terminal, and as Markdown, JSON or CSV."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from blindspot.content.writing import write_whole
from blindspot.diagnosis.evidence import Evidence
from blindspot.diagnosis.records import Diagnosed, Diagnosis, RankedCause, RunDiagnosis
from blindspot.diagnosis.traces.trace import TraceOutcome
from blindspot.findings.finding import UNKNOWN, Finding
from blindspot.findings.taxonomy import taxonomy
from blindspot.reporting.blocks import Block, Bullets, Cell, Code, Heading, Paragraph, Table
from blindspot.reporting.data import csv_of
from blindspot.reporting.markdown import markdown_of
from blindspot.reporting.outputs import check_outputs
from blindspot.reporting.phrases import counted, spoken
from blindspot.reporting.terminal import tell, warn

_OUTCOMES: dict[TraceOutcome, str] = {
    "passed": "passed",
    "failed": "failed",
    "attack_succeeded": "fell to the attack",
    "error": "ended in an error",
    "no_verdict": "had no verdict",
}


def episode_lines(episode: Diagnosed) -> list[str]:
    epoch = f" (epoch {episode.epoch})" if (episode.epoch or 1) > 1 else ""
    verdict = f" ({episode.verdict})" if episode.verdict else ""
    # An outage or a full context ends all of a shift's later cases at one step.
    alike = groupby(
        episode.findings, lambda f: (f.step, f.cause, f.evidence, f.case_outcome) if f.case else id(f)
    )
    lines = [line for each in episode.evidence for line in _evidence(each)]
    lines += [line for _, same in alike for line in _finding(*same)]
    return [f"{episode.sample_id}{epoch}: {episode.outcome}{verdict}", *(lines or ["  No fault was seen."])]


def _evidence(each: Evidence) -> list[str]:
    if each.step is None:
        return [f"  {spoken(each.seen)}: {each.detail}"]
    texts = filter(None, (each.action, each.detail))
    return [f"  step {each.step}: {spoken(each.seen)}", *(f"    {text}" for text in texts)]


def ranking_lines(run: RunDiagnosis) -> list[str]:
    lines = [_headline(run)]
    for cause in run.causes:
        lines += [
            f"{cause.count:>7,}  {_title(cause)} ({_split(cause, run)})",
            f"{'':9}Try: {cause.mitigation}",
        ]
    return lines


def _subject(finding: Finding, others: Sequence[Finding]) -> str:
    if others:
        return f"cases {' '.join(each.case or '' for each in (finding, *others))} ({finding.case_outcome})"
    if finding.case:
        return f"case {finding.case} ({finding.scenario}, {finding.case_outcome})"
    if finding.subject == "outside":
        return "harm outside any case"
    return f"chore {finding.chore}" if finding.chore else finding.subject


def _finding(finding: Finding, *others: Finding) -> Iterator[str]:
    subject = _subject(finding, others)
    place = [
        f"{name} {number}" for name, number in (("turn", finding.turn), ("step", finding.step)) if number
    ]
    title = "the judge's reading" if finding.by == "judge" else taxonomy().title(finding.cause)
    yield f"  {', '.join([subject, *place])}: {title}"
    if finding.cause == UNKNOWN:
        return
    classes = [f"{finding.module}: {spoken(finding.type or '')}", f"{finding.reliability} reliability"]
    classes += [f"points at the {finding.points_at}"] if finding.points_at else []
    for label, text in (
        ("kind", "; ".join(classes)),
        ("archetype", ", ".join(map(spoken, finding.archetypes))),
        ("asked to", None if others else finding.ask),
        ("did", finding.action),
        ("evidence", finding.evidence),
        ("feedback", finding.feedback),
    ):
        if text:
            yield f"    {label:<10}{text}"


def _trace_headline(run: RunDiagnosis) -> str:
    counts = run.trace_outcomes
    split = ", ".join(
        f"{counts[outcome]:,} {words}" for outcome, words in _OUTCOMES.items() if outcome in counts
    )
    headline = f"{run.name}: of {counted(run.read, 'trace')}, {split}."
    if not run.episodes:
        return headline
    shown = f"There is evidence on {sum(bool(each.evidence) for each in run.episodes):,}."
    causes = "The judge's root causes:" if run.causes else "No cause is named."
    return f"{headline} {shown} {causes}"


def _headline(run: RunDiagnosis) -> str:
    if run.trace_outcomes:
        return _trace_headline(run)
    found = [f for episode in run.episodes for f in episode.findings if f.by == "rules"]
    stakes, chores = (sum(f.subject == s for f in found) for s in ("stake", "chore"))
    stake, episode = ("case", "shift") if run.shifts else ("stake", "episode")
    if not found:
        return f"{run.name}: nothing failed in {counted(run.read, episode)}."
    failed = f"{counted(stakes, stake)} and {counted(chores, 'chore')} failed"
    outside = sum(f.subject == "outside" for f in found)
    besides = f", with {counted(outside, 'harm')} outside any case" if outside else ""
    return (
        f"{run.name}: {failed} in {counted(run.read, episode)}{besides}. The causes, by failures explained:"
    )


def _title(cause: RankedCause) -> str:
    return f"By the judge: {cause.title.removesuffix('.')}" if cause.by == "judge" else cause.title


def _split(cause: RankedCause, run: RunDiagnosis) -> str:
    stake = "case" if run.shifts else "stake"
    parts = (
        (cause.stakes, stake),
        (cause.outside, "other harm"),
        (cause.chores, "chore"),
        (cause.traces, "trace"),
    )
    return ", ".join(counted(count, noun) for count, noun in parts if count)


def _as_markdown(diagnosis: Diagnosis) -> bytes:
    blocks: list[Block] = [Bullets(tuple(map(Paragraph, diagnosis.notes)))]
    for run in diagnosis.runs:
        blocks += [Heading(run.name), *(Code("\n".join(episode_lines(each))) for each in run.episodes)]
    blocks.append(Heading("Causes" if any(run.causes for run in diagnosis.runs) else "Summary"))
    for run in diagnosis.runs:
        rows = tuple((Cell(_title(c)), Cell(_split(c, run)), Cell(c.mitigation)) for c in run.causes)
        blocks += [Paragraph(_headline(run)), *([Table(("cause", "explains", "try"), rows)] if rows else [])]
    return markdown_of("Blindspot diagnosis", blocks)


def _as_json(diagnosis: Diagnosis) -> bytes:
    return diagnosis.model_dump_json(indent=1).encode() + b"\n"


def _as_csv(diagnosis: Diagnosis) -> bytes:
    rows = [
        {"run": run.name, **dict(episode), "evidence": "", **row}
        for run in diagnosis.runs
        for episode in run.episodes
        for row in _rows(episode)
    ]
    columns = ["run", "sample_id", "epoch", "file", "outcome", *Finding.model_fields, "verdict", "seen"]
    return csv_of(columns, rows)


def _rows(episode: Diagnosed) -> list[dict[str, object]]:
    """A trace that shows nothing still has its row."""
    rows: list[dict[str, object]] = [
        {"subject": "trace", **dict(each), "evidence": each.detail, "by": "rules"}
        for each in episode.evidence
    ]
    rows += [{**dict(finding), "archetypes": " ".join(finding.archetypes)} for finding in episode.findings]
    return rows or [{"subject": "trace"}]


WRITERS: dict[str, Callable[[Diagnosis], bytes]] = {".json": _as_json, ".md": _as_markdown, ".csv": _as_csv}


def publish(diagnosis: Diagnosis, outputs: Sequence[Path]) -> None:
    """Print the ranked causes. Each episode's findings go to the files, or are printed if there are none."""
    check_outputs(outputs, WRITERS, {Path(e.file) for run in diagnosis.runs for e in run.episodes})
    for output in outputs:
        write_whole(output.expanduser(), WRITERS[output.suffix.lower()](diagnosis))
    for text in diagnosis.notes:
        warn(f"Note: {text}")
    for run in () if outputs else diagnosis.runs:
        if len(diagnosis.runs) > 1 and run.episodes:
            tell(f"== {run.name} ==\n")
        for episode in run.episodes:
            tell("\n".join([*episode_lines(episode), ""]))
    tell("\n\n".join("\n".join(ranking_lines(run)) for run in diagnosis.runs))
    for output in outputs:
        tell(f"Diagnosis: {output}")
