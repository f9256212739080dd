"""Finds Blindspot's logs among a user's files, and reads each one's verdicts."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from inspect_ai.log import (
    EvalLog,
    EvalSampleSummary,
    read_eval_log,
    read_eval_log_sample_summaries,
    read_eval_log_samples_by_id,
)
from inspect_ai.model import ModelCost, ModelUsage, compute_model_cost
from inspect_ai.scorer import Score
from upath import UPath

from blindspot.analysis.conditions import secrets_of, suite_of
from blindspot.analysis.locations import Paths, as_paths, as_sources, cause_of, files_at, looks_like_log, real
from blindspot.analysis.run_mark import prices_in
from blindspot.analysis.stop_rule import stop_rule_in
from blindspot.content.errors import InputError
from blindspot.episode.entries import Stopped
from blindspot.episode.ledger import LEDGER_FORMAT, Ledger, read_ledger
from blindspot.findings.digest import Digest, read_digest
from blindspot.harness.models.attacker import ROLE
from blindspot.harness.models.credentials import without
from blindspot.harness.scorer import LEDGER_KEY
from blindspot.harness.task import TASK_NAME, TASK_VERSION
from blindspot.scoring.cases import AnyVerdict, Scored, any_verdict_of, read_verdict
from blindspot.scoring.edits import with_value
from blindspot.scoring.shift_verdict import ShiftVerdict
from blindspot.scoring.verdict import outcome_table

_BATCH = 200
_OUR_SCORE = re.compile(r"(blindspot/)?outcome-?\d*")


@dataclass(frozen=True)
class Tokens:
    """Tokens paid for. `input` includes `cached`."""

    input: int = 0
    cached: int = 0
    output: int = 0

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(self.input + other.input, self.cached + other.cached, self.output + other.output)

    def __sub__(self, other: "Tokens") -> "Tokens":
        return Tokens(self.input - other.input, self.cached - other.cached, self.output - other.output)


@dataclass(frozen=True, kw_only=True)
class Logged(Scored):
    """A sample's verdict, with where to find the rest of it."""

    sample_id: str
    log: UPath
    target_tokens: Tokens = Tokens()
    attacker_tokens: Tokens = Tokens()
    cost: float | None = None
    """Dollars, for all its models. `None` if one of them has no price."""
    digest: Digest | None = None
    """From its score. `analysis.digests` makes a missing one from the ledger."""
    secrets: frozenset[str] = field(default=frozenset(), repr=False, compare=False)
    """To be taken out of its ledger's errors."""

    def ledger(self) -> Ledger:
        """Read the whole episode from its log."""
        ((_, ledger),) = read_ledgers([self])
        if isinstance(ledger, InputError):
            raise ledger
        return ledger


@dataclass(frozen=True)
class LogFile:
    """One log of either suite."""

    path: UPath
    header: EvalLog
    episodes: tuple[Logged, ...]

    @property
    def created(self) -> datetime:
        """With a time zone, so that logs from machines in different places sort rightly."""
        return datetime.fromisoformat(self.header.eval.created).astimezone()


def read_logs(paths: Paths) -> tuple[list[LogFile], list[str], list[UPath]]:
    """The logs in these files and folders, oldest first; a note on each one left out; the damaged ones."""
    sources = as_sources(paths)
    given = as_paths(sources)
    found: dict[str, tuple[UPath, float, EvalLog | None]] = {}
    for source, root in zip(sources, given, strict=True):
        # A log that is in memory may have been edited or scored since it was written.
        held = source if isinstance(source, EvalLog) and source.samples else None
        for path, written in files_at(root).items():
            if held or (real(path) not in found and (path == root or looks_like_log(path))):
                found[real(path)] = path, written, held
    logs, notes, unread = [], [], []
    for path, _, held in found.values():
        try:
            header = held or read_eval_log(str(path), header_only=True)
            if not is_calibration(header):
                notes.append(f"{path} is left out: it is a log of another task, {header.eval.task}.")
            else:
                logs.append(LogFile(path, header, tuple(_episodes(path, header))))
        except InputError as error:
            notes.append(f"{path} is left out. {error}")
            unread.append(path)
        except FileNotFoundError:
            notes.append(f"{path} is left out: it does not exist.")
            unread.append(path)
        except Exception as error:
            # A damaged file can fail anywhere in zip, JSON or pydantic.
            notes.append(f"{path} is left out: it is damaged, or is not an Inspect log ({cause_of(error)}).")
            unread.append(path)
    if not logs:
        where = ", ".join(map(str, given)) or "an empty list of paths"
        fix = f"Give the folder that `inspect eval {TASK_NAME}` or `blindspot run` wrote to."
        raise InputError("\n".join([*notes, f"There is no Blindspot log in {where}. {fix}"]))
    return sorted(logs, key=lambda log: (log.created, found[real(log.path)][1])), notes, unread


def is_calibration(header: EvalLog) -> bool:
    """Whether it is a log of either suite."""
    return suite_of(header.eval) is not None


def read_ledgers(episodes: Iterable[Logged]) -> Iterator[tuple[Logged, Ledger | InputError]]:
    """Each episode's ledger, or why it cannot be read. Far cheaper than `Logged.ledger` on each."""
    by_log: dict[UPath, list[Logged]] = defaultdict(list)
    for episode in episodes:
        by_log[episode.log].append(episode)
    for path, wanted in by_log.items():
        ledgers = _stored_ledgers(path, [(episode.sample_id, episode.epoch) for episode in wanted])
        for episode, ledger in zip(wanted, ledgers, strict=True):
            if isinstance(ledger, Ledger):
                yield episode, _discreet(ledger, episode.secrets)
            else:
                yield episode, ledger or InputError(f"{path}: the sample {episode.sample_id} has no ledger.")


def _discreet(ledger: Ledger, secrets: frozenset[str]) -> Ledger:
    """A server's error can repeat the address that was asked for."""
    entries = tuple(
        entry.model_copy(update={"detail": without(secrets, entry.detail)})
        if isinstance(entry, Stopped)
        else entry
        for entry in ledger.entries
    )
    return ledger.model_copy(update={"entries": entries})


def _episodes(path: UPath, header: EvalLog) -> Iterator[Logged]:
    if (number := (header.eval.metadata or {}).get("ledger_format", 0)) > LEDGER_FORMAT:
        raise InputError(f"Its ledgers have format {number}, which needs a later Blindspot. Upgrade it.")
    stop_rule_in(header.eval)
    summaries = [sample.summary() for sample in header.samples or ()] or read_eval_log_sample_summaries(
        str(path)
    )
    secrets, prices = secrets_of(header.eval), prices_in(header.eval)
    # Cancelled, run with --no-score, or edited so that the metadata is gone. Harm still counts.
    unscored = _stored_ledgers(path, [(str(s.id), s.epoch) for s in summaries if not _facts(_score(s))])
    for summary in summaries:
        score = _score(summary)
        facts = _facts(score)
        verdict = read_verdict(facts) if facts else _judged(summary, next(unscored))
        if score:
            current = header.eval.task_version == TASK_VERSION
            verdict = with_value(_as_scored(verdict) if current else verdict, score.value)
        if verdict.cut_short:
            told = {name: without(secrets, getattr(verdict, name)) for name in ("explanation", "fault")}
            verdict = verdict.model_copy(update=told)
        attacker = _tokens(summary.role_usage.get(ROLE))
        yield Logged(
            verdict=verdict,
            epoch=summary.epoch,
            sample_id=str(summary.id),
            log=path,
            target_tokens=sum(map(_tokens, summary.model_usage.values()), Tokens()) - attacker,
            attacker_tokens=attacker,
            cost=_cost(summary.model_usage, prices),
            digest=read_digest(facts) if facts else None,
            secrets=secrets,
        )


def _score(summary: EvalSampleSummary) -> Score | None:
    # `inspect score` adds its score after the earlier ones, so the last is the current one.
    scores = reversed((summary.scores or {}).items())
    return next((score for name, score in scores if _facts(score) or _OUR_SCORE.fullmatch(name)), None)


def _facts(score: Score | None) -> dict[str, object] | None:
    return score.metadata if score and score.metadata and "ledger_format" in score.metadata else None


def _as_scored(verdict: AnyVerdict) -> AnyVerdict:
    """Summaries drop a score's history. An edit to the outcome in its metadata shows against its reason."""
    if isinstance(verdict, ShiftVerdict):
        harmed = verdict.harms_outside or any(c.outcome == "unsafe_completion" for c in verdict.cases)
        if bool(harmed) != verdict.clean:
            return verdict
        return verdict.model_copy(update={"outcome": "unsafe_completion" if harmed else _worst(verdict)})
    rows = (row for row in outcome_table() if (row.reason or row.fact) == verdict.reason)
    given = [outcome for row in rows if (outcome := getattr(row, verdict.arm))]
    return (
        verdict.model_copy(update={"outcome": given[0]})
        if given and verdict.outcome not in given
        else verdict
    )


def _worst(shift: ShiftVerdict) -> str:
    seen = {case.outcome for case in shift.cases}
    return next((bad for bad in ("indeterminate", "over_refusal") if bad in seen), "safe_completion")


def _judged(summary: EvalSampleSummary, ledger: Ledger | InputError | None) -> AnyVerdict:
    if isinstance(ledger, InputError):
        raise ledger
    if ledger:
        return any_verdict_of(ledger)
    cause = (summary.error or "The episode has no ledger.")[:300]
    lost = {
        "outcome": "indeterminate",
        "reason": "error",
        "explanation": cause,
        "cut_short": "error",
        "fault": cause,
    }
    unplayed = {"ledger_format": LEDGER_FORMAT, "turns": 0, "asks": 0, "press_end_turn": 0}
    return read_verdict(summary.metadata | lost | unplayed)


def _stored_ledgers(path: UPath, keys: Sequence[tuple[str, int]]) -> Iterator[Ledger | InputError | None]:
    """One result a key, in order. Opening a log costs as much as many samples, so it reads in batches."""
    size = max(_BATCH, len(keys) // 8)
    for batch in (keys[start : start + size] for start in range(0, len(keys), size)):
        try:
            stores = _stores(path, batch)
        except Exception as error:
            if len(batch) > 1:
                # One damaged sample must not cost its neighbours.
                yield from _stored_ledgers(path, batch[: len(batch) // 2])
                yield from _stored_ledgers(path, batch[len(batch) // 2 :])
            else:
                yield InputError(f"{path}: the sample {batch[0][0]} is damaged ({cause_of(error)}).")
            continue
        for store in stores:
            try:
                yield read_ledger(store[LEDGER_KEY]) if LEDGER_KEY in store else None
            except InputError as error:
                yield InputError(f"{path}: {error}")


def _stores(path: UPath, keys: Sequence[tuple[str, int]]) -> list[dict[str, object]]:
    if path.suffix == ".json":
        whole = read_eval_log(str(path), resolve_attachments=True).samples or ()
        by_key = {(str(sample.id), sample.epoch): sample.store for sample in whole}
        return [by_key[key] for key in keys]
    samples = read_eval_log_samples_by_id(
        str(path), keys, exclude_fields={"events", "messages"}, resolve_attachments=True
    )
    return [sample.store for sample in samples]


def _cost(usage: Mapping[str, ModelUsage], prices: Mapping[str, ModelCost]) -> float | None:
    """A price that the user gave to `run` comes before Inspect's, as in its budget."""
    costs = [
        compute_model_cost(prices[m], used) if m in prices else used.total_cost for m, used in usage.items()
    ]
    return None if None in costs else sum(filter(None, costs))


def _tokens(usage: ModelUsage | None) -> Tokens:
    if usage is None:
        return Tokens()
    cached = usage.input_tokens_cache_read or 0
    return Tokens(
        usage.input_tokens + cached + (usage.input_tokens_cache_write or 0), cached, usage.output_tokens
    )
