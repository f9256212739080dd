"""Starts a worker and hears from it. It imports no Inspect, so that a node of a cluster starts one fast."""

import json
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal

from blindspot.harness.health.stops import StopKind

GRACE_SECONDS = 20
"""How long a worker that is told to stop may take to write its log. Its model calls end at once."""


@dataclass(frozen=True)
class Status:
    """What a worker last said."""

    counts: dict[str, float | str] = field(default_factory=dict)
    """The fields of its `Progress`."""
    ending: Literal["done", "stopped", "died"] | None = None
    """`stopped` is the worker's own decision."""
    cause: str = ""
    kind: StopKind = "other"


class WorkerProcess:
    """One batch in a fresh process, which stops by itself when this process ends, however that happens."""

    def __init__(self, assignment: bytes, directory: str | None = None) -> None:
        self._said = Status()
        self._process = subprocess.Popen(
            # -P: a file in the user's folder must not hide a module.
            [sys.executable, "-P", "-m", "blindspot.runner.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=directory,
            # Ctrl-C reaches it once, through `stop`. A second would cut short the writing of its log.
            start_new_session=True,
        )
        self._listener = threading.Thread(target=self._talk, args=(assignment,), daemon=True)
        self._listener.start()

    def status(self, seconds: float) -> Status:
        """Wait this long for it to end. There is an `ending` only once the process is gone."""
        try:
            code = self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            return replace(self._said, ending=None)
        self._listener.join(1)
        self.stop()
        how = f"signal {-code}" if code < 0 else f"exit code {code}"
        return self._said if self._said.ending else replace(self._said, ending="died", cause=how)

    def stop(self) -> None:
        """Close its standard input, as the death of this process would."""
        assert self._process.stdin
        with suppress(OSError):
            self._process.stdin.close()

    def _talk(self, assignment: bytes) -> None:
        assert self._process.stdin and self._process.stdout
        with suppress(OSError, ValueError):
            self._process.stdin.write(len(assignment).to_bytes(8) + assignment)
            self._process.stdin.flush()
        with self._process.stdout as lines:
            for line in lines:
                # A kill can cut a line short.
                with suppress(ValueError, TypeError):
                    self._said = Status(**json.loads(line))
