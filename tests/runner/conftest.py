import pickle
from dataclasses import asdict, replace

import pytest

from blindspot.runner import worker
from blindspot.runner.backends import LocalBackend
from blindspot.runner.progress import Progress


@pytest.fixture
def worker_in_this_process(monkeypatch):
    """Spares the start of a real one. Inspect allows one eval at a time, so give `--workers 1`."""

    def play(self, assignment, watch, stopping):
        progress = Progress()
        status = worker._play(pickle.loads(pickle.dumps(assignment)), progress)
        watch(status := replace(status, counts=asdict(progress)))
        return status

    monkeypatch.setattr(LocalBackend, "play", play)
