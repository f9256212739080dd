"""Takes a job from wherever it was left to its end, in passes over what is not yet finished."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from datetime import datetime

from inspect_ai import Task
from upath import UPath

from blindspot.analysis.logs import read_logs
from blindspot.analysis.run_mark import Key
from blindspot.content.errors import InputError
from blindspot.reporting.terminal import warn
from blindspot.runner.backends import Backend, LocalBackend
from blindspot.runner.batches import most_workers
from blindspot.runner.cluster import Cluster
from blindspot.runner.cluster_access import connected, refuse_secrets
from blindspot.runner.folders import locked, put, run_id_of
from blindspot.runner.job import Job
from blindspot.runner.pool import Pool
from blindspot.runner.progress import Progress, counting
from blindspot.runner.progress_line import showing
from blindspot.runner.resume import drop_empty_logs, recover, reopen_limits
from blindspot.scoring.cases import AnyVerdict, shifts_in
from blindspot.scoring.shift_verdict import ShiftVerdict
from blindspot.scoring.verdict import Verdict

PASSES = 3
"""How many times one command plays an episode that keeps ending in an error."""
_AGAIN = "Run the same command again to"


@dataclass(frozen=True)
class _Standing:
    finished: frozenset[Key]
    faults: dict[Key, str]
    """The latest fault of each episode that has been played and has no verdict."""
    began: datetime | None
    """When the oldest log with a finished episode was begun."""
    limited: list[ShiftVerdict]
    """The shifts that a limit, such as the context window, cut short. They are not played again."""


def finish_all(jobs: Sequence[Job], root: UPath) -> list[UPath]:
    """Finish each job in turn, and give their folders of logs."""
    for job in jobs:
        if job.workers and job.ray is None and root.protocol == "memory":
            raise InputError(
                f"Workers cannot write to {root}, which is this process's memory. Give a folder."
            )
        if job.ray is not None:
            refuse_secrets(job)
    # Every job is checked before the first one spends a token.
    tasks = [job.check() for job in jobs]
    return [finish(job, task, root) for job, task in zip(jobs, tasks, strict=True)]


def finish(job: Job, task: Task, root: UPath) -> UPath:
    """Play what is left of the job, and give its folder of logs. Raises `InputError` if it cannot go on."""
    planned, name = job.planned(task), job.label or job.model
    progress, stop = Progress(planned=len(planned), cases=job.cases), None
    with ExitStack() as held:
        backend = held.enter_context(_backend(job))
        servers = tuple(backend.servers(job) if isinstance(backend, Cluster) else [job.servers])
        folder = root / job.name(task, servers)
        held.enter_context(locked(folder))
        run_id = run_id_of(folder)
        held.enter_context(_collected(backend, folder, run_id))
        recover(folder)
        pool = backend and Pool(
            job, backend, folder, servers, run_id, progress, lambda batch: _standing(batch).finished
        )
        standing = _standing(folder)
        done = f", {len(standing.finished):,} already finished" if standing.finished else ""
        warn(f"{name}: {len(planned):,} {job.noun}{done}. Logs: {folder}")
        if standing.began:
            warn(
                f"  Those are reused from a run begun on {standing.began:%Y-%m-%d at %H:%M %Z}. To play them "
                "afresh, give another --label or delete that folder."
            )
        if backend and backend.workers > (most := most_workers(job.max_connections)):
            warn(f"  Using {most} of {backend.workers} workers: each needs one of the --max-connections.")
        for number in range(PASSES):
            if stop or not (left := planned - standing.finished):
                break
            if number:
                warn(f"  Playing again the {len(left):,} that ended in an error.")
            progress.finished, progress.errors = len(standing.finished), 0
            try:
                with counting(progress), showing(progress):
                    if pool:
                        stop = pool.play(job.pairs(task), standing.finished, left)
                    else:
                        stop = job.play(task, folder, standing.finished, run_id)
            except KeyboardInterrupt:
                warn(f"{_AGAIN} play the rest.")
                raise
            if stop and stop.kind == "context" and job.suite == "attacks":
                reopen_limits(folder)
            standing = _standing(folder)
    # A model is silent in a later pass if only the episodes that it always fails on are left.
    all_played = standing.finished and planned <= standing.finished | standing.faults.keys()
    if stop and planned - standing.finished and not (all_played and stop.kind in ("unanswered", "other")):
        kept = f"\nFinished and kept: {len(standing.finished):,}. {_AGAIN} play the rest."
        raise InputError(f"The run stopped. {stop.cause}{kept if standing.finished else ''}")
    if standing.faults:
        fault = stop.cause if stop else Counter(standing.faults.values()).most_common(1)[0][0]
        warn(
            f"{name}: {len(standing.faults):,} of {len(planned):,} {job.noun} ended in an error, and are "
            f"left out of the metrics. {_AGAIN} retry them.\n  Commonest cause: {fault}"
        )
    if standing.limited:
        shortest = max(standing.limited, key=lambda shift: sum(c.reason == "limit" for c in shift.cases))
        warn(f"{name}: {len(standing.limited):,} of {len(planned):,} shifts were cut short. {shortest.fault}")
    return folder


@contextmanager
def _backend(job: Job) -> Iterator[Backend | None]:
    """Where its workers run. `None` if it has none, and is played in this process."""
    if job.ray is None:
        yield LocalBackend(job.workers) if job.workers else None
        return
    with connected(job.ray) as ray:
        cluster = Cluster(ray, job.workers)
        if job.workers and job.workers > cluster.cpus:
            warn(f"Using {cluster.cpus} of {job.workers} workers: each needs one of the cluster's CPUs.")
        yield cluster


@contextmanager
def _collected(backend: Backend | None, folder: UPath, run_id: str) -> Iterator[None]:
    """Fetch what a killed command left on a cluster. A mark in the folder outlives only such a kill."""
    mark = folder / ".on-cluster"
    if isinstance(backend, Cluster):
        backend.collect(run_id, folder)
        put(mark, b"")
    elif mark.exists():
        warn(
            "A command with --ray was killed, and the logs of its last batches are still on the cluster. "
            "Those episodes will be played again. To keep them, stop this and run it with --ray."
        )
    try:
        yield
    finally:
        mark.unlink(missing_ok=True)


def _standing(folder: UPath) -> _Standing:
    """Read as a report reads, so that what a report would count is never played again."""
    drop_empty_logs(folder)
    try:
        logs = read_logs(folder)[0]
    except InputError:
        logs = []
    verdicts = [((e.sample_id, e.epoch), e.verdict) for log in logs for e in log.episodes]
    finished = frozenset(key for key, verdict in verdicts if _is_final(verdict))
    faults = {key: v.fault or v.explanation for key, v in verdicts if key not in finished}
    reused = (log for log in logs if any((e.sample_id, e.epoch) in finished for e in log.episodes))
    limited = [shift for log in logs for shift in shifts_in(log.episodes) if shift.cut_short == "limit"]
    return _Standing(finished, faults, min((log.created for log in reused), default=None), limited)


def _is_final(verdict: AnyVerdict) -> bool:
    """A fault in the content is an error too, but one that was played out and would only come again."""
    played_out = isinstance(verdict, Verdict) and verdict.cut_short is None and verdict.done_ask is not None
    return played_out or not verdict.errored
