"""Which of a job's pairs to play, and in what order."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from inspect_ai import Task
from upath import UPath

from blindspot.analysis.run_mark import Key
from blindspot.runner.job import Job, content_of, domains_in
from blindspot.runner.standing import Standing


@dataclass
class Plan:
    """All that the job's limit allows, in the task's order. Making one checks it, and spends nothing."""

    job: Job
    task: Task
    twins: dict[str, list[str]] = field(init=False)
    """The sample ids of each pair that may be played, in order."""
    hashes: dict[str, str] = field(init=False)
    """Of each of the task's pairs, whatever the limit."""

    def __post_init__(self) -> None:
        self.hashes = content_of(self.task)
        self.choose(self.hashes)

    def choose(self, order: Iterable[str]) -> None:
        """Play these pairs, as far as the job's limit allows."""
        ids: dict[str, list[str]] = {pair: [] for pair in order}
        for sample in self.task.dataset:
            ids.get((sample.metadata or {})["pair"], []).append(str(sample.id))
        most = self.job.most(domains_in(self.task))
        chosen = [(pair, each) for pair, twins in ids.items() for each in twins][:most]
        self.twins = {}
        for pair, sample_id in chosen:
            self.twins.setdefault(pair, []).append(sample_id)

    def keys(self, pairs: Iterable[str]) -> frozenset[Key]:
        epochs = range(1, self.job.epochs + 1)
        return frozenset((each, epoch) for pair in pairs for each in self.twins[pair] for epoch in epochs)

    def open(self, folder: UPath, standing: Standing) -> list[str]:
        """The pairs to finish first, given what earlier commands left."""
        return list(self.twins)

    def due(self, folder: UPath, standing: Standing) -> list[str]:
        """Once those are played, the pairs to have played next. If there are no new ones, the job is done."""
        return list(self.twins)

    @property
    def promised(self) -> list[str]:
        """The sample ids that each log names, so that a report knows of the pairs that never began."""
        return [sample_id for twins in self.twins.values() for sample_id in twins]

    def scope(self, planned: int) -> str:
        """What the user is told that it will play."""
        most = "up to " * bool(self.job.budget or self.job.budget_tokens or self.metadata)
        return f"{most}{planned:,} {self.job.noun}"

    @property
    def metadata(self) -> Mapping[str, object]:
        """For each log."""
        return {}
