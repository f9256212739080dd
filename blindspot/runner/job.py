"""One model's part of `blindspot run`: checked before any token is spent, then run so that it can resume."""

import hashlib
import json
import re
from collections.abc import Mapping, Sequence, Set
from dataclasses import asdict, dataclass, field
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
from blindspot.analysis.run_mark import RUN_FORMAT, RUN_KEY, Key
from blindspot.content.errors import InputError, suggest
from blindspot.content.text_file import read_text
from blindspot.episode.options import Options, ShiftOptions, read_options, read_shift_options
from blindspot.harness.agents.setup import check_defence
from blindspot.harness.dataset import whole_pairs
from blindspot.harness.health.early_stop import StopWhenNothingWorks, check_roles
from blindspot.harness.health.stops import Stop
from blindspot.harness.models.attacker import ROLE
from blindspot.harness.models.lookup import address_of, plain_message, usable_model
from blindspot.harness.quiet import quiet_eval
from blindspot.harness.shifts import shifts
from blindspot.harness.task import calibration
from blindspot.runner.batches import Batch, shifts_at_once
from blindspot.runner.folders import logs_in

_HUMAN = re.compile(r"""name["']?\s*:\s*["']?human(?![\w/])""")


@dataclass(frozen=True, kw_only=True)
class Job:
    """What to run. But for `suite`, `workers` and `ray`, the names are those of Inspect's `eval`."""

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
    approval: str | None = None
    sandbox: str | None = None
    max_connections: int | None = None
    workers: int | None = None
    ray: str | None = None

    def check(self) -> Task:
        """The job's task. Raises `InputError` for a bad option, an unknown model, or a missing key or SDK."""
        load_dotenv(find_dotenv(usecwd=True))
        task = (shifts if self.suite == "shifts" else calibration)(**self.task_args)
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

    def pairs(self, task: Task) -> list[list[str]]:
        """The sample ids that it plays, in order, with twins together."""
        pairs: dict[str, list[str]] = {}
        for sample in task.dataset[: self.limit]:
            pairs.setdefault((sample.metadata or {})["pair"], []).append(str(sample.id))
        return list(pairs.values())

    def planned(self, task: Task) -> frozenset[Key]:
        ids = [sample_id for pair in self.pairs(task) for sample_id in pair]
        return frozenset((sample_id, epoch + 1) for sample_id in ids for epoch in range(self.epochs))

    def name(self, task: Task, servers: Sequence[str]) -> str:
        """The name of its folder. The same job, on the same content and servers, gets the same and resumes.

        Args:
            task: What `check` gave.
            servers: The `servers` of each machine that plays it.
        """
        content = [(sample.id, (sample.metadata or {})["content_hash"]) for sample in task.dataset]
        # A new key, or fewer connections, is how a user gets past an outage.
        arguments = {name: value for name, value in self.model_args.items() if name != "api_key"}
        flags = asdict(self) | {"max_connections": None, "model_args": arguments}
        del flags["workers"], flags["ray"]
        identity = json.dumps(
            [flags, content, task.version, task.metadata, self._defence(), sorted(set(servers))],
            sort_keys=True,
            default=str,
        )
        name = re.sub(r"[^\w.-]+", "-", self.label or self.model).strip(".-")[:60]
        return f"{name}-{hashlib.sha256(identity.encode()).hexdigest()[:8]}"

    def play(
        self, task: Task, folder: UPath, finished: Set[Key], run_id: str, batch: Batch | None = None
    ) -> Stop | None:
        """Play each episode that is not finished, once, into a new log. Says why, if it had to stop.

        With `batch`, `task` is cut down to it. Raises `KeyboardInterrupt` if the user stopped it.
        """
        stopper = task.early_stopping
        assert isinstance(stopper, StopWhenNothingWorks)
        stopper.finished = finished
        run: dict[str, object] = {"format": RUN_FORMAT, "id": run_id}
        connections = batch.connections(self.max_connections) if batch else self.max_connections
        if batch:
            # So that a report knows of the batches that never began.
            run["sample_ids"] = [sample_id for pair in self.pairs(task) for sample_id in pair]
            task = task_with(task, dataset=task.dataset.filter(lambda sample: sample.id in batch.sample_ids))
            stopper.answered = batch.answered
        target, roles = self._models()
        try:
            log = quiet_eval(
                task,
                log_dir=str(folder),
                model=target,
                model_roles=roles or None,
                metadata={RUN_KEY: run} | ({"label": self.label} if self.label else {}),
                epochs=self.epochs,
                limit=self.limit and whole_pairs(self.limit),
                approval=self.approval,
                sandbox=self._sandbox(),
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

    def _sandbox(self) -> SandboxEnvironmentSpec | None:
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
    job_name: str
    """The name of the job's folder, which holds a hash of its content. The worker must come to the same."""
    servers: tuple[str, ...]
    run_id: str
    folder: UPath
    batch: Batch
    finished: frozenset[Key]
