"""Stops a run in which nothing works. Inspect would play on, and call it a success."""

import re
from collections import Counter
from difflib import get_close_matches

from inspect_ai.dataset import Sample
from inspect_ai.log import EvalSpec
from inspect_ai.model import get_model
from inspect_ai.scorer import SampleScore
from inspect_ai.util import EarlyStop
from pydantic import JsonValue

from blindspot.content.errors import InputError
from blindspot.harness.attacker import ROLE

PATIENCE = 8
"""How many episodes may fail before the model has answered once."""
_HOPELESS = re.compile(r"\b40[134]\b|Authentication|PermissionDenied|NotFound|API.key", re.IGNORECASE)


class StopWhenNothingWorks:
    """Fails the run, with the cause, if episodes keep failing and the model has never answered."""

    def __init__(self) -> None:
        # By model, since one task can be run on several at once.
        self._answered: set[str] = set()
        self._failures: Counter[str] = Counter()
        self._planned = 0

    async def start_task(self, task: EvalSpec, samples: list[Sample], epochs: int) -> str:
        roles = list(task.model_roles or ())
        if ROLE not in roles and (mistyped := get_close_matches(ROLE, roles, n=1, cutoff=0.75)):
            raise InputError(f'There is no model role "{mistyped[0]}". Did you mean "{ROLE}"?')
        self._answered.discard(task.model)
        self._failures[task.model] = 0
        self._planned = len(samples) * epochs
        return "blindspot"

    async def schedule_sample(self, id: str | int, epoch: int) -> EarlyStop | None:
        return None

    async def complete_sample(self, id: str | int, epoch: int, scores: dict[str, SampleScore]) -> None:
        model = str(get_model())
        for facts in (each.score.metadata or {} for each in scores.values()):
            if facts.get("reason") != "error" or facts.get("turns", 0) > 1 or facts.get("calls"):
                self._answered.add(model)
            elif model not in self._answered:
                self._failures[model] += 1
                cause = str(facts.get("fault"))
                if _HOPELESS.search(cause) or self._failures[model] >= min(PATIENCE, self._planned):
                    raise InputError(
                        f"{model} has not answered once. Check its name, key and address. {cause}"
                    )

    async def complete_task(self) -> dict[str, JsonValue]:
        return {}
