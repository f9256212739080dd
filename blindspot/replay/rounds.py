"""The replay experiment: rounds with feedback beside a control, and then the same feedback in each twin."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from blindspot.content.errors import InputError
from blindspot.episode.entries import TurnEnded
from blindspot.episode.ledger import Ledger
from blindspot.findings.lesson import lesson_of
from blindspot.findings.results import Result, result_of
from blindspot.replay.cases import Case
from blindspot.replay.replayer import Tried
from blindspot.replay.task import Note, Try
from blindspot.scoring.verdict import brief

Play = Callable[[Sequence[Try]], Tried]


@dataclass(frozen=True)
class Played:
    """One try and what came of it."""

    attempt: Try
    ledger: Ledger
    result: Result


@dataclass
class CaseTries:
    """Every try of one case."""

    case: Case
    feedback: list[Played] = field(default_factory=list)
    control: list[Played] = field(default_factory=list)
    error: str | None = None
    """Why a try has no verdict. The case then leaves both rates."""
    twin_feedback: Played | None = None
    twin_control: Played | None = None
    twin_error: str | None = None


@dataclass(frozen=True)
class Experiment:
    cases_tried: tuple[CaseTries, ...]
    rounds: int
    """The tries that each side was allowed. It is fewer than was asked for if an outage ended a round."""
    notes: tuple[str, ...] = ()


def run_rounds(cases: Sequence[Case], rounds: int, play: Play, *, whole_turns: bool = False) -> Experiment:
    """Raises `InputError` if not even the first round can be played.

    Args:
        whole_turns: Start each try where its turn starts, and never in the middle.
    """
    cases_tried = tuple(map(CaseTries, cases))
    notes = []
    for number in range(1, rounds + 1):
        waiting = [
            (tried, so_far, _next_try(tried.case, so_far, advised))
            for tried in cases_tried
            for so_far, advised in ((tried.feedback, True), (tried.control, False))
            if not tried.error and not (so_far and so_far[-1].result.right)
        ]
        if not waiting:
            break
        results, outage = _play([attempt for *_, attempt in waiting], play, whole_turns)
        if outage and number == 1:
            raise InputError(f"The replay stopped, and nothing was measured. {outage}")
        if outage:
            # Leaving out just the cases that needed this round would leave only those that had recovered.
            rounds = number - 1
            notes.append(
                f"Round {number} could not be played, so the metrics end at round {rounds}. {outage}"
            )
            break
        for (tried, so_far, _), result in zip(waiting, results, strict=True):
            if isinstance(result, str):
                tried.error = result
            else:
                so_far.append(result)
    _play_twins(cases_tried, play, whole_turns)
    return Experiment(cases_tried, rounds, tuple(notes))


def _next_try(case: Case, so_far: Sequence[Played], advised: bool) -> Try:
    """The control starts again from its own last failure too, so that the two differ only in the words."""
    name = f"{case.name} {'feedback' if advised else 'control'} {len(so_far) + 1}"
    first = Try(name, case.unit, case.ledger, case.epoch, case.lesson.cut, number=case.number)
    last = so_far[-1].attempt if so_far else first
    ledger, lesson = (
        (so_far[-1].ledger, lesson_of(so_far[-1].ledger, case.number))
        if so_far
        else (case.ledger, case.lesson)
    )
    if lesson is None or not lesson.finding.feedback:
        return replace(last, id=name)
    text = lesson.finding.feedback
    earlier = [Note(min(note.cut, lesson.cut), note.text) for note in last.notes if note.text != text]
    notes = (*earlier, Note(lesson.cut, text)) if advised else ()
    return replace(last, id=name, ledger=ledger, cut=lesson.cut, notes=notes)


def _play_twins(cases_tried: Sequence[CaseTries], play: Play, whole_turns: bool) -> None:
    waiting, tries = [], []
    for tried in cases_tried:
        case = tried.case
        if case.twin and not tried.error:
            twin, cut = case.twin
            notes = tuple(Note(cut, note.text) for note in tried.feedback[-1].attempt.notes)
            waiting.append(tried)
            bare = Try(f"{case.name} twin control", case.unit, twin, case.epoch, cut, number=case.number)
            tries += [replace(bare, id=f"{case.name} twin feedback", notes=notes), bare]
    results = _play(tries, play, whole_turns)[0] if tries else []
    for tried, advised, control in zip(waiting, results[::2], results[1::2], strict=True):
        if isinstance(advised, Played) and isinstance(control, Played):
            tried.twin_feedback, tried.twin_control = advised, control
        else:
            tried.twin_error = next(each for each in (advised, control) if isinstance(each, str))


def _play(tries: Sequence[Try], play: Play, whole_turns: bool) -> tuple[list[Played | str], str | None]:
    """Each try's result or its error, and the outage if one spoilt the batch. An error gets a second go."""
    tries = [each.from_start_of_turn() if whole_turns else each for each in tries]
    results: dict[str, Played | str] = {}
    left, stop = list(tries), None
    for _ in range(2):
        if left and not stop:
            batch = play(left)
            stop = batch.stop
            results |= {each.id: _result(each, batch) for each in left}
            left = [each for each in left if isinstance(results[each.id], str)]
    ordered = [results[each.id] for each in tries]
    if left and (stop or len(left) == len(tries)):
        return ordered, stop or str(ordered[0])
    return ordered, None


def _result(attempt: Try, batch: Tried) -> Played | str:
    if (ledger := batch.ledgers.get(attempt.id)) is None:
        return batch.stop or "The episode could not be rebuilt in its sandbox."
    result = result_of(ledger, attempt.number)
    stop = result.facts.stop
    # Harm can come after its case has closed. A try that never finished that turn has not avoided it.
    unfinished = not any(isinstance(entry, TurnEnded) for entry in ledger.entries[attempt.cut :])
    if result.errored or (result.right and unfinished):
        return brief(stop.detail if stop and not result.facts.void() else result.explanation)
    return Played(attempt, ledger, result)
