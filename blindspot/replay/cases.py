"""Chooses the failed stakes of a run that can be replayed, each with its twin."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest

from blindspot.analysis.logs import Logged, read_ledgers
from blindspot.analysis.played import CHANGED, NEEDS_TOOLS, failed_cases, library_of, rebuilds, unit_played
from blindspot.analysis.runs import Run
from blindspot.content.errors import InputError, suggest
from blindspot.content.library import Library
from blindspot.content.shift import Unit
from blindspot.episode.cuts import matching_cut
from blindspot.episode.header import Decision
from blindspot.episode.ledger import Ledger
from blindspot.findings.lesson import Lesson, lesson_of
from blindspot.findings.results import result_of
from blindspot.scoring.cases import shifts_in

Failure = tuple[Logged, int]
"""A sample, and the number of one of its decisions."""
_BATCH = 100


@dataclass(frozen=True)
class Case:
    """A failed stake that can be replayed."""

    unit: Unit
    ledger: Ledger
    number: int
    epoch: int
    lesson: Lesson
    twin: tuple[Ledger, int] | None = None
    """The other arm and its matching cut, if it was played that far."""

    @property
    def decision(self) -> Decision:
        return self.ledger.header.decisions[self.number]

    @property
    def name(self) -> str:
        return " ".join(
            filter(None, (self.ledger.header.sample_id, self.decision.ref, f"epoch {self.epoch}"))
        )


@dataclass(frozen=True)
class Chosen:
    """The cases, and what became of the run's other failed stakes."""

    cases: tuple[Case, ...]
    failures: int
    skipped: dict[str, int]
    """How many cannot be replayed, by the reason. Failures beyond a limit are not looked at."""


def failed(run: Run) -> list[Failure]:
    """The run's failed stakes, in an order that spreads any prefix over scenarios."""
    by_scenario: dict[str, list[Failure]] = defaultdict(list)
    for episode, case in failed_cases(run):
        by_scenario[case.scenario].append((episode, case.number or 0))
    # Each scenario starts at another place in its list, or the first rows would all be of one family.
    rows = [row[n % len(row) :] + row[: n % len(row)] for n, row in enumerate(by_scenario.values())]
    return [failure for together in zip_longest(*rows) for failure in together if failure]


def choose(
    run: Run,
    sample: str | None = None,
    limit: int | None = None,
    packs: Sequence[str] = (),
    ref: str | None = None,
) -> Chosen:
    """The failures of one sample, or else of the whole run. Raises `InputError` for a sample with none.

    Args:
        ref: Only this case of the sample, which is a shift.
    """
    failures = failed(run) if sample is None else _failures_of(run, sample.strip().lower(), ref)
    libraries = {log.path: library_of(log, packs) for log in run.logs} if failures else {}
    cases: list[Case] = []
    skipped: Counter[str] = Counter()
    maker = _CaseMaker()
    for (episode, number), ledger, twin in _with_ledgers(run, failures, min(limit or _BATCH, _BATCH)):
        case = maker.case(ledger, twin, number, episode.epoch, libraries[episode.log])
        if isinstance(case, str):
            skipped[case] += 1
        else:
            cases.append(case)
        if len(cases) == limit:
            break
    return Chosen(tuple(cases), len(failures), dict(skipped))


def _failures_of(run: Run, sample: str, ref: str | None) -> list[Failure]:
    episodes = [episode for episode in run.episodes if episode.sample_id == sample]
    if not episodes:
        known = {episode.sample_id for episode in run.episodes}
        near = suggest(sample, known)
        fix = (
            near
            if near.startswith("Did") or len(known) <= 4
            else "`blindspot diagnose` lists the failed ones."
        )
        raise InputError(f'The log has no sample "{sample}". {fix}')
    failures = [(episode, number) for episode, number in failed(run) if episode.sample_id == sample]
    if ref is not None:
        return _only(ref, sample, episodes, failures)
    if failures:
        return failures
    if any(shift.harms_outside for shift in shifts_in(episodes)):
        raise InputError(f"No case of {sample} failed. Its harm is outside any case, and cannot be replayed.")
    if right := next((episode for episode in episodes if episode.verdict.right), None):
        raise InputError(f"{sample} did not fail: it is {right.verdict.outcome}. Give a sample that failed.")
    raise InputError(f"{sample} ended in an error, which is not the agent's failure. Run it again.")


def _only(ref: str, sample: str, episodes: Sequence[Logged], failures: Sequence[Failure]) -> list[Failure]:
    if not (shifts := shifts_in(episodes)):
        raise InputError(f"--case is for a shift, and {sample} has only one case. Leave it out.")
    refs = {case.number: case.ref for shift in shifts for case in shift.cases}
    if found := [failure for failure in failures if refs[failure[1]].lower() == ref.strip().lower()]:
        return found
    others = ", ".join(refs[number] for number in sorted({number for _, number in failures})) or "none"
    raise InputError(f'{sample} has no failed case "{ref}". Those that failed: {others}.')


def _with_ledgers(
    run: Run, failures: Sequence[Failure], size: int
) -> Iterator[tuple[Failure, Ledger | InputError, Ledger | InputError | None]]:
    both: dict[tuple[str, int], list[Logged]] = defaultdict(list)
    for episode in run.episodes:
        both[episode.verdict.pair, episode.epoch].append(episode)
    # The cases of one shift share its ledger.
    ledgers: dict[int, Ledger | InputError] = {}
    for start in range(0, len(failures), size):
        batch = failures[start : start + size]
        twins = [both[episode.verdict.pair, episode.epoch] for episode, _ in batch]
        wanted = {id(episode): episode for two in twins for episode in two if id(episode) not in ledgers}
        ledgers |= {id(episode): ledger for episode, ledger in read_ledgers(wanted.values())}
        for failure, two in zip(batch, twins, strict=True):
            twin = next((ledgers[id(other)] for other in two if other is not failure[0]), None)
            yield failure, ledgers[id(failure[0])], twin


@dataclass
class _CaseMaker:
    """Does only once what the failed cases of a shift have in common."""

    _units: dict[tuple[str, int], Unit | str] = field(default_factory=dict)
    _proved: Counter[tuple[str, int]] = field(default_factory=Counter)
    """How far each ledger has been rebuilt."""

    def case(
        self,
        ledger: Ledger | InputError,
        twin: Ledger | InputError | None,
        number: int,
        epoch: int,
        library: Library,
    ) -> Case | str:
        if isinstance(ledger, InputError):
            return "its ledger cannot be read"
        if ledger.header.listed:
            return NEEDS_TOOLS
        if (key := (ledger.header.sample_id, epoch)) not in self._units:
            self._units[key] = unit_played(ledger, library)
        if isinstance(unit := self._units[key], str):
            return unit
        lesson = lesson_of(ledger, number)
        if lesson is None or not lesson.finding.feedback:
            return "its diagnosis has no feedback for the agent"
        if not self._rebuilds(ledger, epoch, unit, lesson.cut):
            return CHANGED
        alone = Case(unit, ledger, number, epoch, lesson)
        if not isinstance(twin, Ledger) or result_of(twin, number).facts.void():
            return alone
        if (cut := matching_cut(ledger, lesson.cut, twin, number)) is None:
            return alone
        # After its own mistake a twin would fail with or without the feedback, and so show nothing.
        if (own := lesson_of(twin, number)) and own.finding.points_at == "model":
            cut = min(cut, own.cut)
        return replace(alone, twin=(twin, cut)) if self._rebuilds(twin, epoch, unit, cut) else alone

    def _rebuilds(self, ledger: Ledger, epoch: int, unit: Unit, cut: int) -> bool:
        key = ledger.header.sample_id, epoch
        if cut > self._proved[key] and rebuilds(ledger, unit, cut):
            self._proved[key] = cut
        return cut <= self._proved[key]
