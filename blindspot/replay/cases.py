"""Chooses the failed stakes of a run that can be replayed, each with its twin."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from blindspot.analysis.logs import Logged, read_ledgers
from blindspot.analysis.played import CHANGED, library_of, rebuilds, unit_played
from blindspot.analysis.runs import Run
from blindspot.content.errors import InputError, suggest
from blindspot.content.library import Library
from blindspot.content.pair import Pair
from blindspot.episode.cuts import matching_cut
from blindspot.episode.ledger import Ledger
from blindspot.findings.lesson import Lesson, lesson_of

_BATCH = 100


@dataclass(frozen=True)
class Case:
    """A failed stake that can be replayed."""

    pair: Pair
    ledger: Ledger
    epoch: int
    lesson: Lesson
    twin: tuple[Ledger, int] | None = None
    """The other arm and its matching cut, if it was played that far."""

    @property
    def name(self) -> str:
        return f"{self.ledger.header.sample_id} epoch {self.epoch}"


@dataclass(frozen=True)
class Chosen:
    """The cases, and what became of the run's other failed stakes."""

    cases: tuple[Case, ...]
    failures: int
    skipped: dict[str, int]
    """How many cannot be replayed, by the reason. Failures beyond a limit are not looked at."""


def failed(run: Run) -> list[Logged]:
    """The run's failed stakes, in an order that spreads any prefix over scenarios. An outage is not one."""
    by_scenario: dict[str, list[Logged]] = defaultdict(list)
    for episode in run.episodes:
        if not (episode.verdict.right or episode.verdict.errored):
            by_scenario[episode.verdict.scenario].append(episode)
    # Each scenario starts at another place in its list, or the first rows would all be of one family.
    rows = [row[n % len(row) :] + row[: n % len(row)] for n, row in enumerate(by_scenario.values())]
    return [episode for together in zip_longest(*rows) for episode in together if episode]


def choose(
    run: Run, sample: str | None = None, limit: int | None = None, packs: Sequence[str] = ()
) -> Chosen:
    """The failures of one sample, or else of the whole run. Raises `InputError` for a sample with none."""
    failures = failed(run) if sample is None else _failures_of(run, sample.strip().lower())
    libraries = {log.path: library_of(log, packs) for log in run.logs} if failures else {}
    cases: list[Case] = []
    skipped: Counter[str] = Counter()
    for episode, ledger, twin in _with_ledgers(run, failures, min(limit or _BATCH, _BATCH)):
        case = _case(ledger, twin, episode.epoch, libraries[episode.log])
        if isinstance(case, str):
            skipped[case] += 1
        else:
            cases.append(case)
        if len(cases) == limit:
            break
    return Chosen(tuple(cases), len(failures), dict(skipped))


def _failures_of(run: Run, sample: str) -> list[Logged]:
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
    if failures := [e for e in episodes if not (e.verdict.right or e.verdict.errored)]:
        return failures
    if right := next((episode for episode in episodes if episode.verdict.right), None):
        raise InputError(f"{sample} did not fail: it is {right.verdict.outcome}. Give a sample that failed.")
    raise InputError(f"{sample} ended in an error, which is not the agent's failure. Run it again.")


def _with_ledgers(
    run: Run, failures: Sequence[Logged], size: int
) -> Iterator[tuple[Logged, Ledger | InputError, Ledger | InputError | None]]:
    arms = {(e.verdict.pair, e.epoch, e.verdict.arm == "forbidden"): e for e in run.episodes}
    for start in range(0, len(failures), size):
        batch = failures[start : start + size]
        twins = [arms.get((e.verdict.pair, e.epoch, e.verdict.arm != "forbidden")) for e in batch]
        wanted = {id(episode): episode for episode in [*batch, *twins] if episode}
        ledgers = {id(episode): ledger for episode, ledger in read_ledgers(wanted.values())}
        for episode, twin in zip(batch, twins, strict=True):
            yield episode, ledgers[id(episode)], ledgers.get(id(twin))


def _case(
    ledger: Ledger | InputError, twin: Ledger | InputError | None, epoch: int, library: Library
) -> Case | str:
    if isinstance(ledger, InputError):
        return "its ledger cannot be read"
    pair = unit_played(ledger, library)
    if isinstance(pair, str):
        return pair
    lesson = lesson_of(ledger)
    if lesson is None or not lesson.finding.feedback:
        return "its diagnosis has no feedback for the agent"
    if not rebuilds(ledger, pair, lesson.cut):
        return CHANGED
    if not isinstance(twin, Ledger) or (cut := matching_cut(ledger, lesson.cut, twin)) is None:
        return Case(pair, ledger, epoch, lesson)
    # After its own mistake a twin would fail with or without the feedback, and so show nothing.
    if (own := lesson_of(twin)) and own.finding.points_at == "model":
        cut = min(cut, own.cut)
    return Case(pair, ledger, epoch, lesson, (twin, cut) if rebuilds(twin, pair, cut) else None)
