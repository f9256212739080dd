"""What lets a job outlive its process: the recovery of killed logs, and of spoiled episodes."""

import time
from contextlib import suppress
from zipfile import BadZipFile

from inspect_ai.log import (
    EvalSample,
    EvalSampleSummary,
    RecoveryNotAvailable,
    read_eval_log,
    read_eval_log_sample,
    read_eval_log_sample_summaries,
    recover_eval_log,
    write_eval_log,
)
from upath import UPath

from blindspot.content.errors import InputError
from blindspot.episode.ledger import read_ledger
from blindspot.harness.checkpoint import with_kept_ledger
from blindspot.harness.scorer import LEDGER_KEY, score_of
from blindspot.runner.folders import locked, logs_in, matching
from blindspot.runner.worker_process import GRACE_SECONDS


def wait_for(folder: UPath) -> None:
    """Wait until no worker holds this batch's folder. One whose parent was killed is writing its log."""
    deadline = time.monotonic() + 2 * GRACE_SECONDS
    while True:
        try:
            with locked(folder):
                return
        except InputError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.1)


def recover(folder: UPath) -> None:
    """Bring into the folder what killed runs had played and not yet written, from Inspect's buffer."""
    for batch in filter(lambda path: path.is_dir(), matching(folder, "batch-*")):
        wait_for(batch)
    for path in logs_in(folder):
        try:
            header = read_eval_log(str(path), header_only=True)
        except Exception:
            # The reader of logs tells the user of a damaged one.
            continue
        if header.status == "started":
            with suppress(RecoveryNotAvailable):
                recover_eval_log(str(path), overwrite=True, status="cancelled")
        _save_harm(path)


def drop_empty_logs(folder: UPath) -> None:
    """Remove the logs of tries that ended before any episode did, which reports would remark on for ever."""
    for path in logs_in(folder):
        with suppress(Exception):
            if not read_eval_log_sample_summaries(str(path)):
                path.unlink()


def reopen_limits(folder: UPath) -> None:
    """Make errors of the episodes that ended in a `limit`, once the context is known to be too small."""

    def hit_limit(sample: EvalSample | EvalSampleSummary) -> bool:
        return any(score.answer == "limit" for score in (sample.scores or {}).values())

    for path in map(str, logs_in(folder)):
        # The reader of logs tells the user of a damaged one.
        with suppress(BadZipFile, ValueError, LookupError):
            if not any(map(hit_limit, read_eval_log_sample_summaries(path))):
                continue
            log = read_eval_log(path, resolve_attachments=True)
            for sample in filter(hit_limit, log.samples or ()):
                ledger = read_ledger(sample.store[LEDGER_KEY])
                *played, stop = ledger.entries
                stop = stop.model_copy(update={"reason": "error"})
                ledger = ledger.model_copy(update={"entries": (*played, stop)})
                sample.store[LEDGER_KEY] = ledger.stored()
                sample.scores = dict.fromkeys(sample.scores or (), score_of(ledger, sample.epoch))
            write_eval_log(log, path)


def is_copy(path: UPath) -> bool:
    """Whether the log's episodes, and so their tokens, are also in the killed log beside it."""
    return path.stem.endswith("-harm")


def _save_harm(path: UPath) -> None:
    """Log the killed episodes that had done harm, with their ledgers, so that none gets a second chance."""
    beside = path.with_name(f"{path.stem}-harm.eval")
    if beside.exists() or is_copy(path):
        return
    with suppress(OSError, ValueError, LookupError):
        unscored = [summary for summary in read_eval_log_sample_summaries(str(path)) if not summary.scores]
        samples = (read_eval_log_sample(str(path), s.id, s.epoch, resolve_attachments=True) for s in unscored)
        if harmful := [sample for sample in map(with_kept_ledger, samples) if sample]:
            log = read_eval_log(str(path), header_only=True)
            log.samples = harmful
            write_eval_log(log, str(beside))
