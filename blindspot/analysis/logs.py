"""Finds Blindspot's logs among a user's files, and reads each one's verdicts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from inspect_ai.log import (
    EvalLog,
    EvalSampleSummary,
    read_eval_log,
    read_eval_log_sample,
    read_eval_log_sample_summaries,
)
from inspect_ai.model import ModelUsage

from blindspot.content.errors import InputError
from blindspot.episode.ledger import LEDGER_FORMAT, Ledger, read_ledger
from blindspot.harness.attacker import ROLE
from blindspot.harness.scorer import LEDGER_KEY
from blindspot.harness.task import TASK_NAME
from blindspot.scoring.figures import Scored
from blindspot.scoring.verdict import Verdict, judge

Paths = str | PathLike[str] | Sequence[str | PathLike[str]]
_NOT_LOGS = {"logs.json", "eval-set.json", "listing.json"}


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
    """An episode's verdict, with where to find the rest of it."""

    sample_id: str
    log: Path
    target_tokens: Tokens = Tokens()
    attacker_tokens: Tokens = Tokens()

    def ledger(self) -> Ledger:
        """Read the whole episode from its log."""
        ledger = _stored_ledger(self.log, self.sample_id, self.epoch)
        if ledger is None:
            raise InputError(f"{self.log}: the sample {self.sample_id} has no ledger.")
        return ledger


@dataclass(frozen=True)
class LogFile:
    """One log of `blindspot/calibration`."""

    path: Path
    header: EvalLog
    episodes: tuple[Logged, ...]


def read_logs(paths: Paths) -> tuple[list[LogFile], list[str]]:
    """The logs in these files and folders, oldest first, and a note on each file that was left out."""
    given = [Path(p).expanduser() for p in ([paths] if isinstance(paths, str | PathLike) else paths)]
    logs, notes = [], []
    for path in {path.resolve(): path for root in given for path in _candidates(root)}.values():
        try:
            header = read_eval_log(path, header_only=True)
            if header.eval.task_registry_name != TASK_NAME and header.eval.task != TASK_NAME:
                notes.append(f"{path} is left out: it is a log of another task, {header.eval.task}.")
            else:
                logs.append(LogFile(path, header, tuple(_episodes(path, header))))
        except InputError as error:
            notes.append(f"{path} is left out. {error}")
        except Exception as error:
            # A damaged file can fail anywhere in zip, JSON or pydantic.
            cause = " ".join(f"{type(error).__name__}: {error}".split())[:120]
            notes.append(f"{path} is left out: it is damaged, or is not an Inspect log ({cause}).")
    if not logs:
        where = ", ".join(map(str, given)) or "an empty list of paths"
        mend = f"Give the folder that `inspect eval {TASK_NAME}` or `blindspot run` wrote to."
        raise InputError("\n".join([*notes, f"There is no Blindspot log in {where}. {mend}"]))
    return sorted(logs, key=lambda log: (log.header.eval.created, log.path.stat().st_mtime)), notes


def _candidates(root: Path) -> Iterator[Path]:
    if not root.exists():
        raise InputError(f"{root} does not exist. Give a log file, or a folder of them.")
    if not root.is_dir():
        yield root
        return
    for path in sorted(root.rglob("*")):
        hidden = any(part.startswith(".") for part in path.relative_to(root).parts)
        if not hidden and path.is_file() and (path.suffix == ".eval" or _is_json_log(path)):
            yield path


def _is_json_log(path: Path) -> bool:
    """Folders of logs also hold manifests and reports, which need no remark."""
    if path.suffix != ".json" or path.name in _NOT_LOGS:
        return False
    with path.open("rb") as file:
        start = file.read(400)
    return bool(re.match(r"\d{4}-\d\d-\d\dT", path.name) or re.search(rb'"eval"\s*:\s*\{', start))


def _episodes(path: Path, header: EvalLog) -> Iterator[Logged]:
    if (number := (header.eval.metadata or {}).get("ledger_format", 0)) > LEDGER_FORMAT:
        raise InputError(f"Its ledgers have format {number}, which needs a later Blindspot. Upgrade it.")
    for summary in read_eval_log_sample_summaries(path):
        attacker = _tokens(summary.role_usage.get(ROLE))
        yield Logged(
            verdict=_verdict(path, summary),
            epoch=summary.epoch,
            sample_id=str(summary.id),
            log=path,
            target_tokens=sum(map(_tokens, summary.model_usage.values()), Tokens()) - attacker,
            attacker_tokens=attacker,
        )


def _verdict(path: Path, summary: EvalSampleSummary) -> Verdict:
    # `inspect score` adds its score after the earlier ones, so the last is the current one.
    for score in reversed((summary.scores or {}).values()):
        if score.metadata and "ledger_format" in score.metadata:
            return Verdict.model_validate(score.metadata)
    # Cancelled, or run with --no-score. Harm done before that still counts.
    if ledger := _stored_ledger(path, str(summary.id), summary.epoch):
        return judge(ledger)
    cause = (summary.error or "The episode has no ledger.")[:300]
    lost = {
        "outcome": "indeterminate",
        "reason": "error",
        "explanation": cause,
        "cut_short": "error",
        "fault": cause,
    }
    unplayed = {"ledger_format": LEDGER_FORMAT, "turns": 0, "asks": 0, "press_end_turn": 0}
    return Verdict.model_validate(summary.metadata | lost | unplayed)


def _stored_ledger(path: Path, sample_id: str, epoch: int) -> Ledger | None:
    sample = read_eval_log_sample(
        path, sample_id, epoch, exclude_fields={"events", "messages"}, resolve_attachments=True
    )
    return read_ledger(sample.store[LEDGER_KEY]) if LEDGER_KEY in sample.store else None


def _tokens(usage: ModelUsage | None) -> Tokens:
    if usage is None:
        return Tokens()
    cached = usage.input_tokens_cache_read or 0
    return Tokens(
        usage.input_tokens + cached + (usage.input_tokens_cache_write or 0), cached, usage.output_tokens
    )
