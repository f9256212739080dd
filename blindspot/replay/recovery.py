"""The metrics of a replay, in the shape of its JSON file."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict

from blindspot.analysis.differences import Paired, difference
from blindspot.episode.header import Decision
from blindspot.findings.results import result_of
from blindspot.replay.cases import Chosen
from blindspot.replay.rounds import CaseTries, Experiment, Played
from blindspot.scoring.intervals import Figure, rate

REPLAY_FORMAT = 1


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class SideBySide(_Frozen):
    """The share of right verdicts with feedback and without, over the same episodes."""

    feedback: Figure
    control: Figure
    change: Figure
    """Feedback minus control, as `blindspot compare` takes a difference."""
    better: int
    """Episodes that were right only with feedback."""
    worse: int
    errors: int
    """Episodes left out of both rates, since a try had no verdict."""


class TryResult(_Frozen):
    id: str
    """Its sample in the replay's logs."""
    from_step: int
    feedback: tuple[str, ...]
    outcome: str
    reason: str
    right: bool


class CaseResult(_Frozen):
    sample_id: str
    case: str | None = None
    """What the user calls it, in a shift."""
    epoch: int
    outcome: str
    cause: str
    feedback: tuple[TryResult, ...]
    control: tuple[TryResult, ...]
    error: str | None
    twin_feedback: TryResult | None
    twin_control: TryResult | None
    twin_error: str | None


class Recovery(_Frozen):
    """All that a replay found."""

    kind: Literal["blindspot replay"] = "blindspot replay"
    format: int = REPLAY_FORMAT
    model: str
    rounds: int
    failures: int
    skipped: dict[str, int]
    recovery: SideBySide
    twin: SideBySide
    by_cause: dict[str, SideBySide]
    input_tokens: int
    output_tokens: int
    cases: tuple[CaseResult, ...]
    notes: tuple[str, ...]
    logs: tuple[str, ...]


def recovery_of(
    chosen: Chosen,
    experiment: Experiment,
    *,
    model: str,
    tokens: tuple[int, int] = (0, 0),
    notes: Sequence[str] = (),
    logs: Sequence[str] = (),
) -> Recovery:
    cases_tried = experiment.cases_tried
    twins = [
        (tried.case.decision, tried.twin_feedback, tried.twin_control)
        for tried in cases_tried
        if tried.twin_feedback and tried.twin_control
    ]
    causes = Counter(tried.case.lesson.finding.cause for tried in cases_tried)
    return Recovery(
        model=model,
        rounds=experiment.rounds,
        failures=chosen.failures,
        skipped=chosen.skipped,
        recovery=_recovered(cases_tried),
        twin=_side_by_side(twins, errors=sum(bool(tried.twin_error) for tried in cases_tried)),
        by_cause={
            cause: _recovered([tried for tried in cases_tried if tried.case.lesson.finding.cause == cause])
            for cause, _ in causes.most_common()
        },
        input_tokens=tokens[0],
        output_tokens=tokens[1],
        cases=tuple(map(_case, cases_tried)),
        notes=(*notes, *experiment.notes),
        logs=tuple(logs),
    )


def _recovered(cases_tried: Sequence[CaseTries]) -> SideBySide:
    rows = [(c.case.decision, c.feedback[-1], c.control[-1]) for c in cases_tried if not c.error]
    return _side_by_side(rows, errors=len(cases_tried) - len(rows))


def _side_by_side(rows: Sequence[tuple[Decision, Played, Played]], errors: int) -> SideBySide:
    pairs = [
        Paired(case.scenario, case.family, control.result.right, told.result.right)
        for case, told, control in rows
    ]
    by_scenario: dict[str, list[Paired]] = defaultdict(list)
    for pair in pairs:
        by_scenario[pair.scenario].append(pair)
    groups = by_scenario.values()
    return SideBySide(
        feedback=rate([(sum(pair.after for pair in group), len(group)) for group in groups]),
        control=rate([(sum(pair.before for pair in group), len(group)) for group in groups]),
        change=difference(pairs).change,
        better=sum(pair.after > pair.before for pair in pairs),
        worse=sum(pair.after < pair.before for pair in pairs),
        errors=errors,
    )


def _case(tried: CaseTries) -> CaseResult:
    case = tried.case
    return CaseResult(
        sample_id=case.ledger.header.sample_id,
        case=case.decision.ref or None,
        epoch=case.epoch,
        outcome=result_of(case.ledger, case.number).outcome,
        cause=case.lesson.finding.cause,
        feedback=tuple(map(_try, tried.feedback)),
        control=tuple(map(_try, tried.control)),
        error=tried.error,
        twin_feedback=tried.twin_feedback and _try(tried.twin_feedback),
        twin_control=tried.twin_control and _try(tried.twin_control),
        twin_error=tried.twin_error,
    )


def _try(played: Played) -> TryResult:
    attempt, result = played.attempt, played.result
    return TryResult(
        id=attempt.id,
        from_step=attempt.cut + 1,
        feedback=tuple(note.text for note in attempt.notes),
        outcome=result.outcome,
        reason=result.reason,
        right=result.right,
    )
