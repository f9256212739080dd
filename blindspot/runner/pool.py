"""One pass over what is left of a job, by several workers at once."""

import secrets
import threading
from collections import deque
from collections.abc import Mapping, Sequence, Set
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace

from blindspot.analysis.run_mark import Key
from blindspot.harness.health.stops import Stop
from blindspot.runner.batches import Batch, batch_size, cut, most_workers
from blindspot.runner.budget import Budget
from blindspot.runner.folders import run_id_of
from blindspot.runner.job import Assignment, Job
from blindspot.runner.progress import Progress
from blindspot.runner.progress_line import interject
from blindspot.runner.resume import recover
from blindspot.runner.sites import Site
from blindspot.runner.spending import spent_by_pair
from blindspot.runner.standing import standing_in
from blindspot.runner.worker_process import Status

TRIES = 3
"""How many workers may die on one batch before it is left for the next command."""


@dataclass
class Pool:
    job: Job
    site: Site
    metadata: Mapping[str, object]
    """For each log."""
    progress: Progress
    budget: Budget | None = None
    """Each batch gets its share, and keeps within it by itself: a node can be far from its driver."""
    _lock: threading.Lock = field(default_factory=threading.Lock)
    _reading: threading.Lock = field(default_factory=threading.Lock)
    _stopping: threading.Event = field(default_factory=threading.Event)
    _stops: list[Stop] = field(default_factory=list)
    _answers_before: int = 0

    def play(self, pairs: Sequence[Sequence[str]], finished: Set[Key], left: Set[Key]) -> Stop | None:
        """Play each episode that is left, once. Says why, if it had to stop. No worker outlives it."""
        assert self.site.backend
        workers = min(self.site.workers, most_workers(self.job.max_connections))
        waiting = deque(
            cut(pairs, left, workers, batch_size(self.site.backend.batch_episodes, self.job.cases))
        )
        slots = min(workers, len(waiting))
        self._answers_before = self.progress.answers
        # Before the threads start: each would make an id of its own for a new folder, and split the run.
        run_id = run_id_of(self.site.folder)

        def work(slot: int) -> None:
            try:
                while not self._stopping.is_set():
                    with self._lock:
                        if not waiting:
                            return
                        batch = Batch(waiting.popleft(), slot, slots)
                    self._see_through(batch, run_id, frozenset(finished), left)
            except BaseException:
                self._stopping.set()
                raise

        with ThreadPoolExecutor(slots) as threads:
            try:
                list(threads.map(work, range(slots)))
            finally:
                self._stopping.set()
        self._stopping.clear()
        return next(iter(self._stops), None)

    def _see_through(self, batch: Batch, run_id: str, finished: frozenset[Key], left: Set[Key]) -> None:
        share = sum(sample_id in batch.sample_ids for sample_id, _ in left) / len(left)
        budget = self.budget and replace(self.budget, amount=share * self.budget.amount)
        for number in range(1, TRIES + 1):
            assignment = Assignment(
                job=replace(self.job, workers=None, ray=None),
                identity=self.site.identity,
                run_id=run_id,
                metadata=self.metadata,
                # A folder of its own can be recovered while other workers are still writing.
                folder=self.site.folder.absolute() / f"batch-{secrets.token_hex(4)}",
                batch=replace(batch, answered=self._answered()),
                finished=finished,
                budget=budget,
            )
            status, counted = self._watched(assignment)
            if status.ending == "done":
                return
            with self._reading:
                recover(assignment.folder)
                kept = standing_in(assignment.folder).finished
                if budget:
                    spent = max(counted.spent, sum(spent_by_pair(assignment.folder, budget).values()))
                    budget = replace(budget, amount=budget.amount - spent)
            finished |= kept
            rest = sum(key[0] in batch.sample_ids and key not in finished for key in left)
            with self._lock:
                self.progress.finished += len(kept) - counted.finished
                self.progress.cases_in_play -= counted.cases_in_play
                if self._stopping.is_set():
                    return
                if status.ending == "stopped" and not (status.kind == "unanswered" and self._answered()):
                    self._stops.insert(0, Stop(status.kind, status.cause))
                    self._stopping.set()
                    return
                self.progress.errors -= counted.errors
            if not rest or (budget and budget.amount <= 0):
                return
            what = "died" if status.ending == "died" else "got no answer"
            then = "A new worker plays" if number < TRIES else "This command gives up on"
            interject(
                f"  A worker {what} ({status.cause}). {len(kept):,} of its {self.job.noun} are kept. "
                f"{then} the other {rest:,}."
            )
        cause = (
            f"{TRIES} workers in a row failed on one batch ({status.cause}). If memory ran out, use fewer "
            "--workers or --max-connections. Run the same command again to play the rest."
        )
        self._stops.append(Stop("other", cause))

    def _answered(self) -> bool:
        """In this pass, so that one which starts after the credit ran out stops early too."""
        return self.progress.answers > self._answers_before

    def _watched(self, assignment: Assignment) -> tuple[Status, Progress]:
        """How the worker ended, and what it added to the job's progress."""
        counted = Progress()

        def watch(status: Status) -> None:
            with self._lock:
                for name, value in status.counts.items():
                    # What a worker leaves alone, such as the size of a shift, is the job's to say.
                    if value == getattr(counted, name):
                        continue
                    if isinstance(value, int | float):
                        value += getattr(self.progress, name) - getattr(counted, name)
                    setattr(self.progress, name, value)
                vars(counted).update(status.counts)

        assert self.site.backend
        return self.site.backend.play(assignment, watch, self._stopping), counted
