"""Where a job is played: its folder, held against other commands, and its workers."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count

from inspect_ai import Task
from upath import UPath

from blindspot.analysis.logs import read_logs
from blindspot.content.errors import InputError
from blindspot.reporting.terminal import warn
from blindspot.runner.backends import Backend, LocalBackend
from blindspot.runner.cluster import Cluster
from blindspot.runner.cluster_access import connected, refuse_secrets
from blindspot.runner.folders import locked, put, run_id_of
from blindspot.runner.job import Identity, Job, content_of
from blindspot.runner.resume import recover

_CONTENT = ".content"


@dataclass(frozen=True)
class Site:
    folder: UPath
    identity: Identity
    backend: Backend | None
    """`None` if it is played in this process."""

    @property
    def workers(self) -> int:
        return self.backend.workers if self.backend else 1


def check_site(job: Job, root: UPath) -> None:
    if job.workers and job.ray is None and root.protocol == "memory":
        raise InputError(f"Workers cannot write to {root}, which is this process's memory. Give a folder.")
    if job.ray is not None:
        refuse_secrets(job)


@contextmanager
def backend_of(job: Job) -> Iterator[Backend | None]:
    if job.ray is None:
        yield LocalBackend(job.workers) if job.workers else None
        return
    with connected(job.ray) as ray:
        cluster = Cluster(ray, job.workers)
        if job.workers and job.workers > cluster.cpus:
            warn(f"Using {cluster.cpus} of {job.workers} workers: each needs one of the cluster's CPUs.")
        yield cluster


def site_of(job: Job, task: Task, root: UPath, backend: Backend | None) -> Site:
    """The job's first folder whose pairs have this content. Growth adds pairs, and an edit changes them."""
    identity = job.identity(task, backend.servers(job) if isinstance(backend, Cluster) else [job.servers])
    ours = content_of(task)
    folders = (root / (f"{identity.name}-{n}" if n > 1 else identity.name) for n in count(1))
    folder = next(f for f in folders if all(ours.get(k, v) == v for k, v in _content_in(f).items()))
    return Site(folder, identity, backend)


@contextmanager
def held(site: Site, task: Task) -> Iterator[None]:
    """Lock the folder, and bring into it what killed commands left elsewhere."""
    folder, mark = site.folder, site.folder / ".on-cluster"
    with locked(folder):
        run_id = run_id_of(folder)
        put(
            folder / _CONTENT,
            json.dumps({"format": 1, "pairs": {**_content_in(folder), **content_of(task)}}).encode(),
        )
        if isinstance(site.backend, Cluster):
            site.backend.collect(run_id, folder)
            # It outlives only a kill.
            put(mark, b"")
        elif mark.exists():
            warn(
                "A command with --ray was killed, and the logs of its last batches are still on the cluster. "
                "Those episodes will be played again. To keep them, stop this and run it with --ray."
            )
        try:
            recover(folder)
            yield
        finally:
            mark.unlink(missing_ok=True)


def _content_in(folder: UPath) -> Mapping[str, str]:
    """The hash of each pair that has been planned in it. Its logs stand in for a list that was lost."""
    with suppress(Exception):
        return dict(json.loads((folder / _CONTENT).read_bytes())["pairs"])
    with suppress(InputError):
        return {e.verdict.pair: e.verdict.content_hash for log in read_logs(folder)[0] for e in log.episodes}
    return {}
