"""A worker: plays the `Assignment` on its standard input, and writes `Status` lines to standard output."""

import json
import os
import pickle
import signal
import socket
import threading
import time
from contextlib import suppress
from dataclasses import asdict
from typing import TYPE_CHECKING, BinaryIO

from blindspot.content.errors import InputError
from blindspot.runner.worker_process import GRACE_SECONDS, Status

if TYPE_CHECKING:
    from blindspot.runner.job import Assignment
    from blindspot.runner.progress import Progress

_TICK_SECONDS = 0.5


def main() -> None:
    # The user's agent may print, or read. It gets other streams than the two that carry our talk.
    assignments, reports = os.fdopen(os.dup(0), "rb"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        size = int.from_bytes(assignments.read(8))
        if 0 < size == len(pickled := assignments.read(size)):
            threading.Thread(target=_stop_with_parent, args=(assignments,), daemon=True).start()
            _work(pickled, reports)


def _stop_with_parent(assignments: BinaryIO) -> None:
    os.read(assignments.fileno(), 1)
    os.kill(os.getpid(), signal.SIGINT)
    time.sleep(GRACE_SECONDS)
    os._exit(1)


def _work(pickled: bytes, reports: int) -> None:
    from blindspot.runner.progress import Progress

    progress, done = Progress(), threading.Event()

    def say(status: Status) -> None:
        with suppress(OSError):
            os.write(reports, json.dumps(asdict(status) | {"counts": asdict(progress)}).encode() + b"\n")

    def tick() -> None:
        while not done.wait(_TICK_SECONDS):
            say(Status())

    ticker = threading.Thread(target=tick, daemon=True)
    ticker.start()
    try:
        status = _play(pickle.loads(pickled), progress)
    except Exception as error:
        if os.environ.get("BLINDSPOT_DEBUG"):
            raise
        status = Status(ending="died", cause=f"{type(error).__name__}: {error}"[:500])
    finally:
        done.set()
        ticker.join()
    say(status)


def _play(assignment: "Assignment", progress: "Progress") -> Status:
    from blindspot.runner.folders import locked
    from blindspot.runner.meter import metered
    from blindspot.runner.progress import counting

    job, folder = assignment.job, assignment.folder.expanduser()
    try:
        task = job.check()
        wanted = assignment.identity
        if job.servers not in wanted.servers or job.identity(task, wanted.servers) != wanted:
            raise InputError(
                "Its content, packs, system prompt, agent, approval policy or models' addresses are not "
                "those that the run began with. Make them the same."
            )
    except InputError as error:
        return Status(ending="stopped", cause=f"A worker on {socket.gethostname()} cannot start. {error}")
    try:
        with locked(folder), counting(progress), metered(assignment.budget, progress):
            stop = job.play(task, folder, assignment.finished, assignment.metadata, assignment.batch)
    except InputError as error:
        return Status(ending="stopped", cause=str(error))
    return Status(ending="stopped", cause=stop.cause, kind=stop.kind) if stop else Status(ending="done")


if __name__ == "__main__":
    main()
