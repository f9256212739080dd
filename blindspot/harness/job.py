"""One model's part of `blindspot run`: checked before any token is spent, then run so that it can resume."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from dotenv import find_dotenv, load_dotenv
from inspect_ai import Task, eval_set
from inspect_ai.model import get_model
from rich.text import Text

from blindspot.content.errors import InputError
from blindspot.harness.task import calibration


@dataclass(frozen=True, kw_only=True)
class Job:
    """What to run. The names are those of Inspect's `eval`."""

    model: str
    label: str | None = None
    task_args: Mapping[str, Any] = field(default_factory=dict)
    model_args: Mapping[str, Any] = field(default_factory=dict)
    model_roles: Mapping[str, str] = field(default_factory=dict)
    model_base_url: str | None = None
    epochs: int = 1
    limit: int | None = None
    approval: str | None = None
    sandbox: str | None = None
    max_connections: int | None = None

    def check(self) -> Task:
        """The job's task. Raises `InputError` for a bad option, an unknown model, or a missing key or SDK."""
        load_dotenv(find_dotenv(usecwd=True))
        task = calibration(**self.task_args)
        _check_model(self.model, base_url=self.model_base_url, **self.model_args)
        for model in self.model_roles.values():
            _check_model(model)
        return task

    def folder(self, task: Task, root: Path) -> Path:
        """Where its logs go. The same job on the same content gets the same folder, and so resumes."""
        content = [(sample.id, (sample.metadata or {})["content_hash"]) for sample in task.dataset]
        identity = json.dumps(
            [asdict(self) | {"max_connections": None}, content, task.version], sort_keys=True
        )
        name = re.sub(r"[^\w.-]+", "-", self.label or self.model).strip(".-")[:60]
        return root / f"{name}-{hashlib.sha256(identity.encode()).hexdigest()[:8]}"

    def run(self, task: Task, root: Path, display: Any) -> Path:
        """Play whatever is not yet played, and give the folder of logs."""
        folder = self.folder(task, root)
        succeeded, logs = eval_set(
            task,
            log_dir=str(folder),
            model=self.model,
            model_base_url=self.model_base_url,
            model_args=dict(self.model_args),
            model_roles=dict(self.model_roles) or None,
            metadata={"label": self.label} if self.label else None,
            epochs=self.epochs,
            limit=self.limit,
            approval=self.approval,
            sandbox=self.sandbox,
            max_connections=self.max_connections,
            retry_attempts=0,
            display=display,
        )
        if not succeeded:
            cause = next((log.error.message for log in logs if log.error), "It was cancelled.")
            raise InputError(f"The run of {self.model} stopped. {cause}")
        return folder


def _check_model(name: str, **arguments: Any) -> None:
    try:
        get_model(name, memoize=False, **arguments)
    except InputError:
        raise
    except Exception as error:
        # Providers raise all kinds of error, and Inspect's own carry console markup.
        cause = " ".join(Text.from_markup(str(error)).plain.removeprefix("ERROR: ").split())
        raise InputError(f'The model "{name}" cannot be used. {cause}') from None
