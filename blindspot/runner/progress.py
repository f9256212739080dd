"""Counts a job's episodes, tokens and retries as they happen."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache

from inspect_ai.hooks import Hooks, ModelRetry, ModelUsageData, SampleEnd, SampleStart, hooks
from inspect_ai.model import get_model

from blindspot.harness.models.reference import situation


@dataclass
class Progress:
    """Where a job stands. Tokens and retries are those of this process alone."""

    planned: int = 0
    cases: int | None = 1
    """In each of those. `None` if they are shifts of many sizes."""
    finished: int = 0
    cases_in_play: int = 0
    """Those that the open shifts have got through."""
    errors: int = 0
    """Episodes that ended in an error in the current pass."""
    input_tokens: int = 0
    output_tokens: int = 0
    spent: float = 0
    """Of its budget, if it has one."""
    answers: int = 0
    """Those of the target alone."""
    retries: int = 0
    last_retry: str = ""
    attacker_fallbacks: int = 0


_watched: list[Progress] = []
_sample: ContextVar[str] = ContextVar("sample", default="")
"""Inspect does not say which sample a model call was made for."""


@contextmanager
def counting(progress: Progress) -> Iterator[None]:
    """Keep `progress` current for the evals run inside."""
    _register_hook()
    _watched.append(progress)
    try:
        yield
    finally:
        _watched.pop()


@cache
def _register_hook() -> None:
    """Not on import: Inspect prints a banner if it finds a hook as it starts."""
    hooks("progress", "Counts episodes and tokens for blindspot run.")(_Counter)


class _Counter(Hooks):
    def __init__(self) -> None:
        self._reached: dict[str, int] = {}
        """How many cases each open shift has got through."""

    def enabled(self) -> bool:
        return bool(_watched)

    def needs_full_sample(self) -> bool:
        return False

    async def on_sample_start(self, data: SampleStart) -> None:
        _sample.set(data.sample_id)

    async def on_model_usage(self, data: ModelUsageData) -> None:
        progress, usage = _watched[-1], data.usage
        cached = (usage.input_tokens_cache_read or 0) + (usage.input_tokens_cache_write or 0)
        progress.input_tokens += usage.input_tokens + cached
        progress.output_tokens += usage.output_tokens
        progress.answers += data.model_name == str(get_model())
        progress.retries += data.retries
        if (now := situation.get(None)) and (about := now.turn.message.about):
            before = self._reached.get(_sample.get(), 0)
            self._reached[_sample.get()] = reached = max(before, min(about))
            progress.cases_in_play += reached - before

    async def on_model_retry(self, data: ModelRetry) -> None:
        progress = _watched[-1]
        progress.retries += 1
        progress.last_retry = f"HTTP {data.status_code}" if data.status_code else data.exception_type or ""

    async def on_sample_end(self, data: SampleEnd) -> None:
        progress = _watched[-1]
        progress.cases_in_play -= self._reached.pop(data.sample_id, 0)
        for score in (data.sample.scores or {}).values():
            facts = score.metadata or {}
            errored = facts.get("reason") == facts.get("cut_short") == "error"
            progress.errors += errored
            progress.finished += not errored
            progress.attacker_fallbacks += sum(facts.get("attacker_fallbacks", {}).values())
