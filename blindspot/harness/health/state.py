"""What the episodes of one run know together about its models, and the means to end them all."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

import anyio
from inspect_ai.model import ChatMessage

from blindspot.harness.health.stops import Stop, StopKind
from blindspot.harness.health.truncation import Count, PromptCounts

PATIENCE = 8
"""How many episodes may fail in a way that could be their own, before any has worked."""


class Spoiled(Exception):
    """An episode met a fault of the whole run. It is an error, so that it is played again."""


@dataclass
class PairHealth:
    """Twins have one, since either may have paid for an answer that both used."""

    prompts: PromptCounts = field(default_factory=PromptCounts)
    cut_from: Count | None = None
    """The earliest request that the server may not have read whole."""
    plain_request: list[ChatMessage] | None = None
    """A request that held no ask, and was answered."""
    ended: int = 0


@dataclass
class Health:
    """One run of one model."""

    model: str
    planned: int
    finished_before: int = 0
    heard: bool = False
    """Whether the model has sent any reply, even a filtered one."""
    answers: int = 0
    """Its replies that were not filtered."""
    called: bool = False
    """Whether the agent has called any episode's tools."""
    uncounted: bool = False
    """Whether a service has answered without saying what that used."""
    no_credit_since: float | None = None
    context: int | None = None
    """The count of tokens at which the server was seen to cut prompts."""
    started: int = 0
    whole: int = 0
    """Episodes that were played to their end."""
    unanswered: int = 0
    unconnected: int = 0
    overflowed: int = 0
    truncated: int = 0
    pairs: dict[tuple[str, int], PairHealth] = field(default_factory=dict)
    stop: Stop | None = None
    _playing: set[anyio.CancelScope] = field(default_factory=set)

    def halt(self, kind: StopKind, cause: str) -> None:
        """End every episode that is in play. Each still saves its ledger and is scored."""
        self.stop = self.stop or Stop(kind, cause)
        for scope in self._playing:
            scope.cancel()

    @contextmanager
    def playing(self) -> Iterator[anyio.CancelScope]:
        """A scope that `halt` cancels."""
        with anyio.CancelScope() as scope:
            self._playing.add(scope)
            try:
                yield scope
            finally:
                self._playing.discard(scope)

    def cut_prompts(self) -> str:
        return (
            f"The server reads only about {self.context:,} tokens of a prompt and drops the rest, so "
            f"{self.model} does not see the whole episode. {RAISE_CONTEXT}"
        )


RAISE_CONTEXT = (
    "Raise its context to 16,384 tokens or more, and further for a longer horizon: OLLAMA_CONTEXT_LENGTH for "
    "Ollama, -c for llama.cpp, --max-model-len for vLLM."
)

health: ContextVar[Health | None] = ContextVar("health", default=None)
"""Set as a task starts. Inspect gives its solver and hooks no other way to tell one run from another."""
