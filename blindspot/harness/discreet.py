"""Keeps the secrets in a task's options out of its logs."""

from collections.abc import Mapping
from typing import Any

from inspect_ai import Task


class DiscreetTask(Task):
    """A task whose options Inspect logs and displays only as `shown` has them.

    `@task` puts the arguments on the task that the function has returned, and has no hook to change them.
    """

    def __init__(self, *, shown: Mapping[str, str], **arguments: Any) -> None:
        super().__init__(**arguments)
        self._shown = shown

    def __setattr__(self, name: str, value: object) -> None:
        shown = vars(self).get("_shown")
        if shown and isinstance(value, dict) and name.startswith("__"):
            value = {key: shown.get(key, given) for key, given in value.items()}
        super().__setattr__(name, value)
