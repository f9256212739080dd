"""Diagnoses every failure in a user's logs and traces, and ranks the causes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from upath import UPath

from blindspot.analysis.conditions import is_hunt
from blindspot.analysis.joining import read_runs
from blindspot.analysis.locations import Paths
from blindspot.analysis.logs import read_ledgers
from blindspot.analysis.played import library_of, unit_played
from blindspot.analysis.runs import Run
from blindspot.content.errors import InputError
from blindspot.content.library import Library, load_library
from blindspot.diagnosis.evidence import evidence_in
from blindspot.diagnosis.judge import judge_prompt, read_judgement, trace_prompt
from blindspot.diagnosis.judge_model import Judge
from blindspot.diagnosis.records import Diagnosed, Diagnosis, RankedCause, RunDiagnosis
from blindspot.diagnosis.sources import Sources, sort_sources
from blindspot.diagnosis.traces.files import read_traces
from blindspot.diagnosis.traces.inspect_logs import read_inspect_traces
from blindspot.diagnosis.traces.trace import Numbered, Trace, TraceOutcome
from blindspot.findings.episode import diagnose_episode
from blindspot.findings.finding import UNKNOWN, Subject
from blindspot.findings.steps import brief
from blindspot.findings.taxonomy import taxonomy
from blindspot.scoring.cases import any_verdict_of, shifts_in
from blindspot.world.calls import storable

_JUDGED_AT_A_TIME = 64


@dataclass(frozen=True)
class _Case:
    diagnosed: Diagnosed
    steps: Numbered
    explanation: str = ""

    @property
    def worth_judging(self) -> bool:
        """An outage leaves the judge nothing to read."""
        if findings := self.diagnosed.findings:
            return any(finding.cause != "outage" for finding in findings)
        return self.diagnosed.outcome != "error" and bool(self.steps)

    def prompt(self) -> str:
        if self.diagnosed.findings:
            return judge_prompt(self.steps, self.diagnosed.findings, self.explanation)
        return trace_prompt(self.steps, self.diagnosed)


@dataclass
class _Reader:
    judge: Judge | None
    notes: list[str]
    judged: Counter[str] = field(default_factory=Counter)

    def runs(self, sources: Sources) -> Iterator[RunDiagnosis]:
        try:
            found = read_runs(sources.own_logs, of_hunts=True) if sources.own_logs else None
        except InputError as error:
            found = None
            self.notes.append(str(error))
        self.notes += found.notes if found else ()
        for run in found.runs if found else ():
            yield self._gather(run.title, self._episodes(run), shifts=bool(shifts_in(run.episodes)))
        yield from self._gather_traces(self._traces(sources))

    def _episodes(self, run: Run) -> Iterator[_Case | None]:
        library, changed = _library(run), 0
        forked, listed = is_hunt(run.logs[0].header.eval), set[tuple[str, ...]]()
        for episode, ledger in read_ledgers(run.episodes):
            if isinstance(ledger, InputError):
                self.notes.append(f"{ledger} It is left out.")
                continue
            verdict = any_verdict_of(ledger)
            if verdict.outcome != episode.verdict.outcome:
                self.notes.append(
                    f"{episode.sample_id} is {episode.verdict.outcome} in the log, and {verdict.outcome} by "
                    "today's rules. Score the log again with `inspect score`."
                )
            findings = diagnose_episode(ledger, verdict)
            # A hunt's epochs are branches of one decision, which must not weigh as several.
            failure = (episode.sample_id, *(finding.cause for finding in findings))
            if not findings or (forked and failure in listed):
                yield None
                continue
            listed.add(failure)
            changed += isinstance(unit_played(ledger, library), str)
            place = {"sample_id": episode.sample_id, "epoch": episode.epoch, "file": str(episode.log)}
            diagnosed = Diagnosed.model_validate({**place, "outcome": verdict.outcome, "findings": findings})
            yield _Case(diagnosed, list(enumerate(ledger.entries, 1)), verdict.explanation)
        if changed:
            self.notes.append(
                f"{run.name}: the content of {changed:,} of these episodes has changed since, or is not "
                "installed. Their findings stand, since they come from the ledger. They cannot be replayed."
            )

    def _traces(self, sources: Sources) -> Iterator[tuple[Trace, UPath]]:
        for path in sources.other_logs:
            try:
                yield from ((trace, path) for trace in read_inspect_traces(path))
            except Exception as error:
                self.notes.append(f"{path} is damaged, and was read only in part ({type(error).__name__}).")
        for path in sources.trace_files:
            try:
                yield from ((trace, path) for trace in read_traces(path))
            except InputError as error:
                self.notes.append(f"{path} is left out: it {error}")

    def _gather_traces(self, traces: Iterator[tuple[Trace, UPath]]) -> Iterator[RunDiagnosis]:
        outcomes: defaultdict[str, Counter[TraceOutcome]] = defaultdict(Counter)
        diagnosed: defaultdict[str, list[Diagnosed]] = defaultdict(list)
        while batch := list(islice(traces, _JUDGED_AT_A_TIME)):
            for trace, _ in batch:
                outcomes[trace.run][trace.outcome] += 1
            left = [(trace, path) for trace, path in batch if trace.outcome != "passed"]
            done = self._read_again([_trace_case(trace, path) for trace, path in left])
            for (trace, _), each in zip(left, done, strict=True):
                diagnosed[trace.run].append(each)
        for run, counts in outcomes.items():
            yield RunDiagnosis(
                name=storable(run),
                read=counts.total(),
                trace_outcomes=counts,
                episodes=tuple(diagnosed[run]),
                causes=rank(diagnosed[run]),
            )

    def _gather(self, name: str, cases: Iterator[_Case | None], *, shifts: bool) -> RunDiagnosis:
        read, episodes = 0, []
        while batch := list(islice(cases, _JUDGED_AT_A_TIME)):
            read += len(batch)
            episodes += self._read_again([case for case in batch if case])
        return RunDiagnosis(
            name=name, read=read, shifts=shifts, episodes=tuple(episodes), causes=rank(episodes)
        )

    def _read_again(self, cases: Sequence[_Case]) -> list[Diagnosed]:
        """Each case's findings, with the judge's if there is one."""
        done = [case.diagnosed for case in cases]
        if self.judge is None:
            return done
        asked = [index for index, case in enumerate(cases) if case.worth_judging]
        prompts = [cases[index].prompt() for index in asked]
        for index, answer in zip(asked, self.judge.ask(prompts), strict=True):
            found = done[index].findings
            reading = None if answer is None else read_judgement(answer, cases[index].steps, found)
            self.judged["down" if answer is None else "nonsense" if reading is None else "read"] += 1
            if reading:
                self.judged["dropped"] += reading.dropped
                done[index] = done[index].model_copy(update={"findings": (*found, *reading.findings)})
        return done


def diagnose(paths: Paths, judge: Judge | None = None) -> Diagnosis:
    """Raises `InputError` if the paths hold nothing that can be read."""
    sources = sort_sources(paths)
    reader = _Reader(judge, list(sources.notes))
    runs = tuple(run for run in reader.runs(sources) if run.read)
    if not runs:
        raise InputError("\n".join([*reader.notes, "There is no log or trace to diagnose."]))
    notes = [*reader.notes, *(_about_judge(judge, reader.judged) if judge else ())]
    if judge is None and any(run.trace_outcomes and run.episodes for run in runs):
        notes.append("Rules cannot tell why a trace failed. Add --judge MODEL to have a root cause named.")
    return Diagnosis(judge=judge.name if judge else None, notes=tuple(notes), runs=runs)


def rank(episodes: Iterable[Diagnosed]) -> tuple[RankedCause, ...]:
    """The rules' causes from the commonest down, then unknown, then the judge's."""
    counts: dict[tuple[str, Literal["rules", "judge"]], Counter[Subject]] = {}
    for finding in (finding for episode in episodes for finding in episode.findings):
        counts.setdefault((finding.cause, finding.by), Counter())[finding.subject] += 1
    names = taxonomy()
    ranked = (
        RankedCause(
            cause=cause,
            title=names.title(cause) if by == "rules" else names.types[cause].means,
            by=by,
            stakes=found["stake"],
            outside=found["outside"],
            chores=found["chore"],
            traces=found["trace"],
            mitigation=names.mitigation(cause) if by == "rules" else "Try the feedback in its findings.",
        )
        for (cause, by), found in counts.items()
    )
    return tuple(sorted(ranked, key=lambda c: (c.by == "judge", c.cause == UNKNOWN, -c.count, c.cause)))


def _trace_case(trace: Trace, path: UPath) -> _Case:
    diagnosed = Diagnosed(
        sample_id=storable(trace.name),
        epoch=trace.epoch,
        file=str(path),
        outcome=trace.outcome,
        verdict=storable(brief(trace.verdict)),
        evidence=evidence_in(trace),
    )
    return _Case(diagnosed, trace.steps)


def _library(run: Run) -> Library:
    try:
        return library_of(run.logs[-1])
    except InputError:
        return load_library()


def _about_judge(judge: Judge, judged: Counter[str]) -> Iterator[str]:
    asked = judged["read"] + judged["down"] + judged["nonsense"]
    tokens = f"{judge.input_tokens:,} input and {judge.output_tokens:,} output tokens"
    yield f"The judge read {judged['read']:,} of {asked:,} conversations, for {tokens}."
    if judged["down"]:
        yield f"The judge gave no answer on {judged['down']:,}. {judge.fault}"
    if judged["nonsense"]:
        yield f"The judge's answer on {judged['nonsense']:,} could not be read, and is ignored."
    if judged["dropped"]:
        yield f"{judged['dropped']:,} of the judge's claims are dropped, for a false step, type or quote."
