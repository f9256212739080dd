"""One model's part of `blindspot run`: checked before any token is spent, then run so that it can resume."""

import hashlib
import json
import re
from collections.abc import Callable, Mapping, Sequence, Set
from copy import copy
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from dotenv import find_dotenv, load_dotenv
from inspect_ai import Task, task_with
from inspect_ai.model import GenerateConfig, Model
from inspect_ai.util import SandboxEnvironmentSpec
from pydantic import ValidationError
from upath import UPath

from blindspot.analysis.conditions import Suite
from blindspot.analysis.run_mark import Key
from blindspot.content.errors import InputError, suggest
from blindspot.content.shift import Unit
from blindspot.content.text_file import read_text
from blindspot.episode.options import Options, ShiftOptions, read_options, read_shift_options
from blindspot.harness.agents.setup import check_defence
from blindspot.harness.dataset import whole_pairs
from blindspot.harness.health.early_stop import StopWhenNothingWorks, check_roles
from blindspot.harness.health.stops import Stop
from blindspot.harness.hunt import Given, hunt
from blindspot.harness.models.attacker import ROLE
from blindspot.harness.models.lookup import address_of, plain_message, usable_model
from blindspot.harness.quiet import quiet_eval
from blindspot.harness.scorer import outcome
from blindspot.harness.shifts import shifts
from blindspot.harness.task import calibration
from blindspot.reference.checked import checked_pairs, checked_shifts, library_for
from blindspot.runner.batches import Batch, shifts_at_once
from blindspot.runner.budget import Budget
from blindspot.runner.folders import logs_in
from blindspot.runner.prices import Prices

SUITES: dict[Suite, Callable[..., Task]] = {"attacks": calibration, "shifts": shifts}
_SIZES = ("variants", "shifts")
"""Task options that only add pairs."""
_FREE = ("limit", "quick", "budget", "budget_tokens", "prices", "max_connections", "workers", "ray", "given")
"""What can change from one command to the next, as a run grows or gets past an outage."""
_HUMAN = re.compile(r"""name["']?\s*:\s*["']?human(?![\w/])""")


@dataclass(frozen=True)
class Identity:
    """What a worker must find the same as its parent did."""

    name: str
    """Of the job's folder. The same job, of any size, on the same servers, gets the same and resumes."""
    content: str
    servers: tuple[str, ...]


def domains_in(task: Task) -> int:
    return len({each["domain"] for sample in task.dataset if (each := sample.metadata)})


def content_of(task: Task) -> dict[str, str]:
    """The content hash of each pair, in order."""
    return {each["pair"]: each["content_hash"] for sample in task.dataset if (each := sample.metadata)}


@dataclass(frozen=True, kw_only=True)
class Job:
    """What to run. The names are those of the flags, and where it has them of Inspect's `eval`."""

    model: str
    suite: Suite = "attacks"
    label: str | None = None
    task_args: Mapping[str, Any] = field(default_factory=dict)
    model_args: Mapping[str, Any] = field(default_factory=dict)
    model_roles: Mapping[str, str] = field(default_factory=dict)
    model_base_url: str | None = None
    temperature: float | None = None
    reasoning_effort: str | None = None
    max_tokens: int | None = None
    epochs: int = 1
    limit: int | None = None
    quick: bool = False
    """Without a `limit`, one pair a domain."""
    budget: float | None = None
    budget_tokens: float | None = None
    prices: Mapping[str, Prices] = field(default_factory=dict)
    only_failed: tuple[str, ...] | None = None
    """The ids of the run whose failures it plays again."""
    given: Given | None = None
    """A hunt's shifts, in place of those that the suite would deal."""
    approval: str | None = None
    sandbox: str | None = None
    max_connections: int | None = None
    workers: int | None = None
    ray: str | None = None

    def check(self) -> Task:
        """The job's task. Raises `InputError` for a bad option, an unknown model, or a missing key or SDK."""
        load_dotenv(find_dotenv(usecwd=True))
        task = (
            hunt(given=lambda: given, **self.task_args)
            if (given := self.given)
            else SUITES[self.suite](**self.task_args)
        )
        self._check_roles()
        self._defence()
        self._generation()
        # On a cluster it is the nodes that need keys, and each worker checks its own.
        if self.ray is None:
            _ = self.servers
        return task

    @property
    def options(self) -> Options | ShiftOptions:
        return (read_shift_options if self.suite == "shifts" else read_options)(self.task_args)

    @property
    def cases(self) -> int:
        """In each sample."""
        return options.cases if isinstance(options := self.options, ShiftOptions) else 1

    def units(self) -> Sequence[Unit]:
        """Its task's pairs, or pairs of twin shifts."""
        options = self.options
        if self.given:
            return self.given.shifts(library_for(options)[0])
        return checked_shifts(options) if isinstance(options, ShiftOptions) else checked_pairs(options)

    def most(self, domains: int) -> int | None:
        """How many samples it plays at most, if its task has so many domains."""
        return whole_pairs(self.limit) if self.limit else 2 * domains if self.quick else None

    @property
    def title(self) -> str:
        return self.label or self.model

    @property
    def noun(self) -> str:
        return "shifts" if self.suite == "shifts" else "episodes"

    @cached_property
    def servers(self) -> str:
        """A hash of the addresses that its models have on this machine. Raises `InputError` if one is bad."""
        target, roles = self._models()
        return hashlib.sha256(
            json.dumps([address_of(model) for model in (target, *roles.values())]).encode()
        ).hexdigest()

    def identity(self, task: Task, servers: Sequence[str]) -> Identity:
        """`task` is what `check` gave, and `servers` those of each machine that plays it."""
        flags = {
            name: value for name, value in asdict(replace(self, given=None)).items() if name not in _FREE
        } | {
            # A new key is how a user gets past an outage.
            "model_args": {name: value for name, value in self.model_args.items() if name != "api_key"},
            "task_args": {name: value for name, value in self.task_args.items() if name not in _SIZES},
        }
        metadata, used = dict(task.metadata or {}), tuple(sorted(set(servers)))
        # A hunt's shifts change from one eval to the next.
        content = metadata.pop("content_digest") * (self.given is None)
        # Only reports read it, so a new phrase must not restart a run.
        metadata.pop("wording", None)
        text = json.dumps([flags, task.version, metadata, self._defence(), used], sort_keys=True, default=str)
        name = re.sub(r"[^\w.-]+", "-", self.title).strip(".-")[:60]
        return Identity(f"{name}-{hashlib.sha256(text.encode()).hexdigest()[:8]}", content, used)

    def play(
        self, task: Task, folder: UPath, finished: Set[Key], metadata: Mapping[str, object], batch: Batch
    ) -> Stop | None:
        """Play each episode of the batch that is not finished, once, into a new log.

        Says why, if it had to stop. Raises `KeyboardInterrupt` if the user stopped it.
        """
        stopper = task.early_stopping
        assert isinstance(stopper, StopWhenNothingWorks)
        stopper.finished, stopper.answered = finished, batch.answered
        connections, domains = batch.connections(self.max_connections), domains_in(task)
        samples = task.dataset.filter(lambda sample: sample.id in batch.sample_ids)
        task = task_with(copy(task), dataset=samples)
        if self.only_failed is not None or self.given:
            # The scorer's own metrics would put rates in the log, and only a new task overrides those.
            task = task_with(task, scorer=Task(scorer=outcome(), metrics=[]).scorer)
        target, roles = self._models()
        try:
            log = quiet_eval(
                task,
                log_dir=str(folder),
                model=target,
                model_roles=roles or None,
                metadata=dict(metadata),
                epochs=self.epochs * (self.given.branches if self.given else 1),
                limit=self.most(domains),
                approval=self.approval,
                sandbox=self.sandbox_spec,
                max_connections=connections if isinstance(connections, int) else None,
                adaptive_connections=None if isinstance(connections, int) else connections,
                max_samples=shifts_at_once(self.cases, connections) if self.suite == "shifts" else None,
                # Recovery after `kill -9` needs both, whatever the user's environment asks for.
                log_format="eval",
                log_realtime=True,
                **self._generation(),
            )
        except (InputError, OSError):
            raise
        except Exception as error:
            if self.sandbox and not logs_in(folder):
                raise InputError(
                    f'--sandbox "{self.sandbox}" cannot be used. {plain_message(error)}'
                ) from None
            raise
        return stopper.stop or (Stop("other", log.error.message) if log.error else None)

    def _models(self) -> tuple[Model, dict[str, Model]]:
        """Made anew: given a name, Inspect reuses a model that it made earlier, at its old address."""
        config = GenerateConfig(**self._generation())
        target = usable_model(self.model, base_url=self.model_base_url, config=config, **self.model_args)
        return target, {role: usable_model(name) for role, name in sorted(self.model_roles.items())}

    def _generation(self) -> dict[str, Any]:
        """The target's settings that were given."""
        given = {name: getattr(self, name) for name in ("temperature", "reasoning_effort", "max_tokens")}
        try:
            return GenerateConfig.model_validate(given).model_dump(exclude_none=True)
        except ValidationError as error:
            first = error.errors()[0]
            flag = f"--{first['loc'][0]}".replace("_", "-")
            raise InputError(f'{flag} cannot be "{first["input"]}". {first["msg"]}.') from None

    @property
    def sandbox_spec(self) -> SandboxEnvironmentSpec | None:
        if self.sandbox is None:
            return None
        kind, _, config = self.sandbox.partition(":")
        return SandboxEnvironmentSpec(kind, config or None)

    def _check_roles(self) -> None:
        check_roles(self.model_roles.keys())
        # Only a user's own agent or defence could ask for another role.
        if not (self.approval or self.task_args.get("agent")):
            for role in self.model_roles.keys() - {ROLE}:
                raise InputError(f'There is no model role "{role}". {suggest(role, [ROLE])}')

    def _defence(self) -> str | None:
        """A hash of the approval policy's text."""
        if self.approval is None:
            return None
        digest, path = check_defence(self.approval), Path(self.approval)
        if _HUMAN.search(read_text(path) if path.is_file() else f"name: {self.approval}"):
            raise InputError("--approval: a human approver needs Inspect's display. Use `inspect eval`.")
        return digest


@dataclass(frozen=True, kw_only=True)
class Assignment:
    """All that a worker is told."""

    job: Job
    identity: Identity
    run_id: str
    metadata: Mapping[str, object]
    """For its log."""
    folder: UPath
    batch: Batch
    finished: frozenset[Key]
    budget: Budget | None
    """Its own share."""
