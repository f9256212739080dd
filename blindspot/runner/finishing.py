"""Takes a job from wherever it was left to its end, in waves of what is due and fits the budget."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from blindspot.analysis.run_mark import RUN_FORMAT, RUN_KEY, Key
from blindspot.content.errors import InputError
from blindspot.harness.health.stops import Stop
from blindspot.reporting.terminal import warn
from blindspot.runner.batches import Batch, most_workers
from blindspot.runner.budget import Budget, pairs_that_fit
from blindspot.runner.folders import run_id_of
from blindspot.runner.meter import metered
from blindspot.runner.plan import Plan
from blindspot.runner.pool import Pool
from blindspot.runner.progress import Progress, counting
from blindspot.runner.progress_line import showing
from blindspot.runner.resume import reopen_limits
from blindspot.runner.sites import Site
from blindspot.runner.spending import spent_by_pair, spent_in_all, tallying
from blindspot.runner.standing import Standing, standing_in

PASSES = 3
"""How many times one command plays an episode that keeps ending in an error."""
_AGAIN = "Run the same command again to"


@dataclass
class Finishing:
    """One command's work on one job."""

    plan: Plan
    site: Site
    budget: Budget | None = None
    guess: float = 0
    """What one pair is estimated to take of the budget."""
    _tries: Counter[Key] = field(default_factory=Counter)
    _progress: Progress = field(default_factory=Progress)
    _spent_before: float = 0
    """Of the budget, apart from what `_progress` has counted."""
    _logged: float = 0

    def finish(self) -> None:
        """Play what is left. Raises `InputError` if it cannot go on."""
        plan, folder = self.plan, self.site.folder
        standing = standing_in(folder)
        due = plan.open(folder, standing)
        self._progress.planned = len(plan.keys(plan.twins))
        self._progress.cases = None if plan.job.given else plan.job.cases
        self._introduce(standing)
        stop, short = None, False
        while True:
            pairs = self._unfinished(due, standing)
            if not (pairs := pairs or self._unfinished(due := plan.due(folder, standing), standing)):
                break
            if short := not (pairs := pairs[: self._affordable(len(pairs), standing)]):
                break
            left, planned = plan.keys(pairs) - standing.finished, plan.keys(plan.twins)
            self._progress.planned = len(planned)
            retries = left <= standing.faults.keys()
            if all(self._tries[key] for key in left):
                warn(f"  Playing again the {len(left):,} that ended in an error.")
            stop = self._play(pairs, standing)
            standing = standing_in(folder)
            # A worker whose share of the budget ran out has not tried them all.
            self._tries.update((self.budget and left & standing.begun) or left)
            if stop and planned - standing.finished:
                # A model is silent if only the episodes that it always fails on are left.
                all_played = (left if retries else planned) <= standing.begun
                if not (standing.finished and all_played and stop.kind in ("unanswered", "other")):
                    kept = f"\nFinished and kept: {len(standing.finished):,}. {_AGAIN} play the rest."
                    raise InputError(f"The run stopped. {stop.cause}{kept if standing.finished else ''}")
                self._tries.update(dict.fromkeys(left, PASSES))
        self._conclude(standing, stop, short=short)

    def _unfinished(self, pairs: Sequence[str], standing: Standing) -> list[str]:
        return [
            pair
            for pair in pairs
            if any(self._tries[key] < PASSES for key in self.plan.keys([pair]) - standing.finished)
        ]

    def _whole(self, standing: Standing) -> list[str]:
        return [pair for pair in self.plan.twins if self.plan.keys([pair]) <= standing.finished]

    @property
    def _spent(self) -> float:
        return self._spent_before + self._progress.spent

    def _affordable(self, wanted: int, standing: Standing) -> int:
        if self.budget is None:
            return wanted
        costs = spent_by_pair(self.site.folder, self.budget)
        self._logged = sum(costs.values())
        spent = max(self._spent, spent_in_all(self.site.folder, self.budget, self._logged))
        self._spent_before = spent - self._progress.spent
        # A pair that has been cut off once cost at least what it had by then.
        seen = [costs[pair] for pair in self._whole(standing)]
        guess = max([self.guess, *costs.values()])
        return pairs_that_fit(self.budget.amount - spent, seen, guess, wanted, self.site.workers)

    def _play(self, pairs: Sequence[str], standing: Standing) -> Stop | None:
        plan, site, progress = self.plan, self.site, self._progress
        job, twins = plan.job, [plan.twins[pair] for pair in pairs]
        allowance = self.budget and replace(self.budget, amount=self.budget.amount - self._spent)
        progress.finished = len(standing.finished & plan.keys(plan.twins))
        progress.errors = progress.cases_in_play = 0
        try:
            with (
                counting(progress),
                showing(progress),
                tallying(site.folder, self.budget, lambda: self._spent, self._logged),
            ):
                if site.backend:
                    pool = Pool(job, site, self._metadata(), progress, allowance)
                    stop = pool.play(twins, standing.finished, plan.keys(pairs) - standing.finished)
                else:
                    batch = Batch(frozenset(sample_id for both in twins for sample_id in both))
                    with metered(allowance, progress):
                        stop = job.play(plan.task, site.folder, standing.finished, self._metadata(), batch)
        except KeyboardInterrupt:
            warn(f"{_AGAIN} play the rest.")
            raise
        if stop and stop.kind == "context" and job.suite == "attacks":
            reopen_limits(site.folder)
        return stop

    def _metadata(self) -> dict[str, object]:
        job = self.plan.job
        mark = {
            "format": RUN_FORMAT,
            "id": run_id_of(self.site.folder),
            "sample_ids": self.plan.promised,
            "wave": secrets.token_hex(4),
            "budget": self.budget and self.budget.amount,
            "prices": {model: each.for_inspect.model_dump() for model, each in job.prices.items()},
            "only_failed": job.only_failed is not None,
        }
        label = {"label": job.label} if job.label else {}
        return {
            RUN_KEY: {name: value for name, value in mark.items() if value},
            **label,
            **self.plan.metadata,
        }

    def _introduce(self, standing: Standing) -> None:
        job, planned = self.plan.job, self.plan.keys(self.plan.twins)
        done = f", {len(reused):,} already finished" if (reused := standing.finished & planned) else ""
        warn(f"{job.title}: {self.plan.scope(len(planned))}{done}. Logs: {self.site.folder}")
        if standing.began:
            warn(
                f"  Those are reused from a run begun on {standing.began:%Y-%m-%d at %H:%M %Z}. To play them "
                "afresh, give another --label or delete that folder."
            )
        if more := len(standing.finished - planned):
            warn(f"  That folder holds {more:,} more of this job, which are part of the same run.")
        if self.site.workers > (limit := most_workers(job.max_connections)):
            warn(f"  Using {limit} of {self.site.workers} workers: each needs one of the --max-connections.")

    def _conclude(self, standing: Standing, stop: Stop | None, *, short: bool) -> None:
        job, budget, planned = self.plan.job, self.budget, self._progress.planned
        if budget:
            self._affordable(0, standing)
            whole = len(self._whole(standing))
            spent = f"{budget.told(self._spent)} of {budget.told(budget.amount)} spent"
            if short and not whole:
                raise InputError(f"{job.title}: {spent}, and no pair is whole. Raise {budget.flag}.")
            more = f" Another may not fit. Raise {budget.flag} to go on from here." * short
            warn(f"{job.title}: {spent}, on {whole:,} of {len(self.plan.twins):,} pairs of {job.noun}.{more}")
        if faults := {key: fault for key, fault in standing.faults.items() if self._tries[key] >= PASSES}:
            cause = stop.cause if stop else Counter(faults.values()).most_common(1)[0][0]
            # A hunt does not go back to an earlier round.
            due = {sample.id for sample in self.plan.task.dataset}
            again = f" {_AGAIN} retry them." * all(sample_id in due for sample_id, _ in faults)
            warn(
                f"{job.title}: {len(faults):,} of {planned:,} {job.noun} ended in an error, and are left out "
                f"of the metrics.{again}\n  Commonest cause: {cause}"
            )
        if limited := standing.limited:
            shortest = max(limited, key=lambda shift: sum(case.reason == "limit" for case in shift.cases))
            warn(f"{job.title}: {len(limited):,} of {planned:,} shifts were cut short. {shortest.fault}")
