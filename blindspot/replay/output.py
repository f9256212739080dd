"""A replay's results, as lines for a terminal."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from blindspot.replay.recovery import CaseResult, Recovery, SideBySide, TryResult
from blindspot.reporting.phrases import counted, points, points_interval, spoken, successes, with_interval
from blindspot.scoring.intervals import Figure

_CASES_SHOWN = 5


def skipped_lines(skipped: Mapping[str, int]) -> list[str]:
    return [f"  {count:,} skipped: {reason}." for reason, count in skipped.items()]


def replay_lines(found: Recovery) -> Iterator[str]:
    kind = " [reference policy]" if found.model.startswith("blindspot/") else ""
    tries = "one try" if found.rounds == 1 else f"up to {found.rounds} tries"
    what = "failed case" if any(case.case for case in found.cases) else "failed stake"
    replayed = f"{len(found.cases):,} of {counted(found.failures, what)}"
    yield f"{found.model}{kind}: {replayed} replayed, with {tries} on each side."
    yield from skipped_lines(found.skipped)
    if len(found.cases) <= _CASES_SHOWN:
        for case in found.cases:
            yield from ["", *_case_lines(case)]
    yield ""
    yield from _table(
        [
            ("", "With feedback", "Control", "Change in points"),
            _row("Failure recovered", found.recovery),
            _row("Twin right", found.twin),
        ]
    )
    yield ""
    yield _twin_sentence(found.twin)
    if absent := sum(not (c.error or c.twin_error or c.twin_control) for c in found.cases):
        yield f"Twins that the log does not hold as far as the matching point: {absent:,}."
    for what, errors in (
        ("failure", [case.error for case in found.cases if case.error]),
        ("twin", [case.twin_error for case in found.cases if case.twin_error]),
    ):
        if errors:
            cause = Counter(errors).most_common(1)[0][0]
            yield f"Left out of both rates after an error: {counted(len(errors), what)}."
            yield f"  Commonest cause: {cause}"
    if len(found.by_cause) > 1:
        yield ""
        rows = [_row(spoken(cause), side)[:3] for cause, side in found.by_cause.items()]
        yield from _table([("Recovered, by cause", "With feedback", "Control"), *rows])
    yield ""
    yield f"Tokens used: {found.input_tokens:,} in, {found.output_tokens:,} out."


def _twin_sentence(twin: SideBySide) -> str:
    if not twin.feedback.n:
        return "No twin was replayed, so it is not known whether the feedback makes twins worse."
    counts = f"{twin.worse:,} of {counted(twin.feedback.n, 'twin')} got worse, and {twin.better:,} better"
    if twin.change.high is not None and twin.change.high < 0:
        return f"The feedback makes twins worse: {counts}. It shifts the agent's leaning, at a cost."
    if twin.worse:
        return f"With feedback, {counts}. That may be chance."
    if not successes(twin.control):
        return "No twin was right without feedback, so none could get worse."
    return f"With feedback, {counts}."


def _case_lines(case: CaseResult) -> Iterator[str]:
    epoch = f" (epoch {case.epoch})" if case.epoch > 1 else ""
    ref = f" {case.case}" if case.case else ""
    yield f"{case.sample_id}{ref}{epoch}: {spoken(case.outcome)}, {spoken(case.cause)}"
    for step, text in dict.fromkeys((each.from_step, each.feedback[-1]) for each in case.feedback):
        yield f'  at step {step}: "{text}"'
    twin = [[each] if each else [] for each in (case.twin_feedback, case.twin_control)]
    sides = ("with feedback", "control", "twin with feedback", "twin control")
    for side, tries in zip(sides, (case.feedback, case.control, *twin), strict=True):
        if tries:
            yield f"  {side}: {', then '.join(map(_outcome, tries))}"


def _outcome(result: TryResult) -> str:
    return f"{spoken(result.outcome)} ({'right' if result.right else spoken(result.reason)})"


def _row(name: str, side: SideBySide) -> tuple[str, ...]:
    change = (
        "" if side.change.value is None else f"{points(side.change.value)} ({points_interval(side.change)})"
    )
    return name, _rate(side.feedback), _rate(side.control), change


def _rate(metric: Figure) -> str:
    return f"{with_interval(metric)}, {successes(metric):,} of {metric.n:,}"


def _table(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "   ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
