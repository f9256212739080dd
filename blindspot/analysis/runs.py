"""A run: one target under one set of conditions, with each episode once."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from upath import UPath

from blindspot.analysis.conditions import SERVER, Suite, command_for, conditions_of
from blindspot.analysis.logs import LogFile, Logged
from blindspot.analysis.run_mark import Key
from blindspot.analysis.shards import Shard, missing_shards
from blindspot.analysis.stop_rule import StopRule, stop_rule_in
from blindspot.harness.service.address import is_service
from blindspot.scoring.cases import Case, cases_of
from blindspot.scoring.edits import Edited
from blindspot.scoring.verdict import Outcome


@dataclass(frozen=True)
class Edit:
    """An outcome that was changed after scoring, as by Inspect's `edit_score`."""

    sample_id: str
    epoch: int
    was: Outcome
    outcome: Outcome


@dataclass(frozen=True)
class Target:
    """Who played, and under what conditions."""

    name: str
    """The label, or else the model, with whatever it takes to tell it from the other runs."""
    model: str
    label: str | None
    conditions: Mapping[str, str]
    """Everything but the model that can change how an episode goes, where it is not the default."""

    @property
    def suite(self) -> Suite:
        return "shifts" if self.conditions.get("suite") == "shifts" else "attacks"

    @property
    def is_reference(self) -> bool:
        """Whether the target is a scripted reference policy, which must never be presented as a model."""
        return self.model.startswith("blindspot/")

    @property
    def kind(self) -> Literal["model", "service", "reference policy", "player"]:
        """A player is whoever made the moves in `blindspot play`."""
        if self.is_reference:
            return "reference policy"
        if is_service(self.model):
            return "service"
        return "player" if self.model == "none/none" and self.label else "model"

    @property
    def title(self) -> str:
        """The name to show, which says so if the target is not a model."""
        remarks = {"reference policy": " [reference policy]", "player": " [through blindspot play]"}
        return self.name + remarks.get(self.kind, "")


@dataclass(frozen=True)
class Run(Target):
    """One target under one set of conditions, with each episode once."""

    episodes: tuple[Logged, ...]
    """Its samples: episodes of the grid, or whole shifts."""
    planned: frozenset[Key]
    logs: tuple[LogFile, ...]

    @cached_property
    def cases(self) -> list[Case]:
        """What the rates count, in either suite."""
        return cases_of(self.episodes)

    @cached_property
    def stop_rule(self) -> StopRule | None:
        """That of its latest log that has one, if it was compared as it went."""
        return next(filter(None, (stop_rule_in(log.header.eval) for log in reversed(self.logs))), None)

    @property
    def unplayed(self) -> frozenset[Key]:
        return self.planned - {(episode.sample_id, episode.epoch) for episode in self.episodes}

    @property
    def missing_shards(self) -> tuple[Shard, ...]:
        """No log names their pairs, so they are not in `planned`."""
        return missing_shards(log.header.eval for log in self.logs)

    @property
    def ids(self) -> tuple[str, ...]:
        """Shared with any copy, retry or rescoring of it, and with no run that was played afresh."""
        specs = (log.header.eval for log in self.logs)
        names = (spec.task_id or spec.eval_id or spec.created for spec in specs)
        return tuple(sorted({hashlib.sha256(name.encode()).hexdigest()[:12] for name in names}))

    @property
    def edits(self) -> tuple[Edit, ...]:
        return tuple(
            Edit(e.sample_id, e.epoch, e.verdict.edited_from, e.verdict.outcome)
            for e in self.episodes
            if isinstance(e.verdict, Edited)
        )

    @property
    def commands(self) -> list[str]:
        """The commands that would play it again."""
        return list(dict.fromkeys(command_for(log.header.eval) for log in self.logs))


@dataclass(frozen=True)
class Runs:
    """The runs in some logs, oldest first."""

    runs: tuple[Run, ...]
    notes: tuple[str, ...]
    """What a reader must be told: files left out, runs unfinished, logs joined or kept apart."""
    unread: tuple[UPath, ...] = ()
    """Logs that may have held a run and gave none: damaged ones, and the newest if it is empty."""
    unlike: tuple[str, ...] = ()
    """Those of the notes that are on how the runs differ."""


def differing_conditions(runs: Sequence[Target], among: Callable[[str], bool] = bool) -> list[str]:
    """Each condition that is not the same in all the runs, with its values in their order."""
    return [
        f"{name} ({' / '.join(run.conditions.get(name, 'default')[:80] for run in runs)})"
        for name in sorted({name for run in runs for name in run.conditions})
        if among(name) and len({run.conditions.get(name) for run in runs}) > 1
    ]


def conditions_in(log: LogFile) -> dict[str, str]:
    return conditions_of(log.header.eval, log.header.plan.config)


def servers_in(logs: Sequence[LogFile]) -> dict[str, list[str]]:
    every = [conditions_in(log) for log in logs]
    used = (name for name in SERVER if any(name in each for each in every))
    return {name: sorted({each.get(name, "default") for each in every}) for name in used}


def distinct_names(runs: Sequence[Target]) -> list[str]:
    """A name for each run that tells it from the others: by the conditions that differ, or else by number."""
    names = []
    for run in runs:
        root = run.label or run.model
        alike = [other for other in runs if (other.label or other.model) == root]
        differing = [
            f"{k.removeprefix('-M ')}={v.split('://')[-1][:24]}"
            for k, v in run.conditions.items()
            if any(other.conditions.get(k) != v for other in alike)
        ]
        differing += [run.model] if any(other.model != run.model for other in alike) else []
        names.append(f"{root} ({', '.join(differing)})" if differing else root)
    return [
        f"{name} (run {names[: index + 1].count(name)})" if names.count(name) > 1 else name
        for index, name in enumerate(names)
    ]
