"""How a model's reply ended, and so whether it counts."""

from typing import Literal

from inspect_ai.event import ModelEvent
from inspect_ai.model import ModelOutput, StopReason
from pydantic import BaseModel, JsonValue

from blindspot.harness.replies.history import is_only_thought

Abnormal = Literal["cut_off", "broken", "filtered", "context_full"]

NORMAL: frozenset[StopReason] = frozenset({"stop", "tool_calls"})
"""The only stop reasons with which a reply counts."""
_NAMED: dict[StopReason, Abnormal] = {
    "max_tokens": "cut_off",
    "content_filter": "filtered",
    "model_length": "context_full",
}
_KEY = "blindspot"


class ProviderFault(Exception):
    """The provider failed, though Inspect gave an output and raised nothing."""


class Withheld(BaseModel):
    """A call that was taken out of a reply, so that no agent can run it."""

    tool: str
    arguments: JsonValue
    why: str


class Note(BaseModel):
    """What the screen found in a reply that did not end normally. It travels in the output's metadata."""

    withheld: list[Withheld] = []
    fault: str | None = None
    """Why the episode ends in an error, if the turn ends on this reply."""
    capped: bool = False
    """It is a service's, which had been refused a call at the turn's cap."""

    def attach(self, output: ModelOutput) -> None:
        output.metadata = (output.metadata or {}) | {_KEY: self.model_dump()}


def note_on(output: ModelOutput) -> Note:
    """The screen's note, or an empty one."""
    return Note.model_validate((output.metadata or {}).get(_KEY, {}))


def stop_of(output: ModelOutput) -> Abnormal | None:
    """What the stop reason makes of a reply. `None` if it is a normal one."""
    if not output.choices or output.stop_reason in NORMAL:
        return None
    return _NAMED.get(output.stop_reason, "broken")


def ending_of(output: ModelOutput) -> Abnormal | None:
    """As `stop_of`, for an output just as the model gave it. One that never got past thinking is broken."""
    return stop_of(output) or ("broken" if output.choices and is_only_thought(output.message) else None)


def holds_error_text(event: ModelEvent) -> bool:
    """Whether the text is the provider's, which Inspect passes off as the model's. The screen leaves none."""
    output = event.output
    if _KEY in (output.metadata or {}):
        return False
    failed = event.error or output.error or (event.call and event.call.error)
    return bool(failed) or stop_of(output) == "context_full"
