"""What of a model's reply counts as said, and what of it a provider will take back."""

import re
from collections.abc import Sequence
from typing import Any

from inspect_ai.model import ChatMessage, ChatMessageAssistant, ChatMessageTool, ModelName, get_model

from blindspot.world.calls import storable

MAX_CALLS_A_MESSAGE = 128
"""OpenAI lets a model write more, and then refuses the history."""
_SIGNING = ("anthropic", "google")
"""These sign a message's reasoning, so it must go back whole."""
RUNAWAY_CHARACTERS = 1_000_000
"""Text this long would fill the context window, so only its start goes back."""
_KEPT_CHARACTERS = 10_000

# Inspect takes out only the first closed block, and only for some providers.
_THOUGHT = re.compile(r"^[ \t]*<(think|thinking)(?: [^>]*)?>.*?(?:</\1>|\Z)", re.DOTALL | re.MULTILINE)
# Inspect's words for a Google reply with no candidates, and for a call that Google could not parse.
_STAND_IN = re.compile(r"\A\(no content\)\Z|I seem to have had trouble calling a function and .*", re.DOTALL)


def spoken(text: str) -> str:
    """The text without reasoning, and without words that Inspect put in the model's mouth."""
    text = _THOUGHT.sub("", text)
    if "<think" not in text:
        # Some chat templates write the opening tag themselves.
        text = text.split("</think>", 1)[-1]
    return _STAND_IN.sub("", text)


def make_arguments_json(message: ChatMessageAssistant) -> None:
    """Inspect reads plain-text arguments as YAML, and then fails on the dates and bytes that can give."""
    for call in message.tool_calls or ():
        call.arguments |= {k: _sendable(v) for k, v in call.arguments.items() if not isinstance(v, str)}


class History:
    """A chat as it is sent. The chat itself, and so the log and the oracle, keep what the model wrote."""

    def __init__(self) -> None:
        self._mended: dict[str | None, Sequence[ChatMessage]] = {}

    def add(self, message: ChatMessageAssistant, results: Sequence[ChatMessage] = ()) -> None:
        """Take note of a reply and its calls' results."""
        given = [message, *results]
        reply, *answers = mended = [_mended(each) for each in given]
        assert isinstance(reply, ChatMessageAssistant)
        if len(reply.tool_calls or ()) > MAX_CALLS_A_MESSAGE and ModelName(get_model()).api not in _SIGNING:
            mended = _split(reply, answers)
        elif all(new is old for new, old in zip(mended, given, strict=True)):
            return
        self._mended |= {each.id: () for each in results} | {message.id: mended}

    def to_send(self, messages: list[ChatMessage]) -> list[ChatMessage]:
        if not self._mended:
            return messages
        return [sent for message in messages for sent in self._mended.get(message.id, [message])]


def _mended(message: ChatMessage) -> ChatMessage:
    written = message.model_dump(exclude_none=True)
    fields = _sendable(written)
    if isinstance(message, ChatMessageAssistant) and not message.text.strip():
        # Anthropic refuses text that is all white space, and OpenAI reasoning that leads to nothing.
        parts = fields["content"] if message.tool_calls else ""
        fields["content"] = "" if isinstance(parts, str) else [p for p in parts if p["type"] != "text"] or ""
    for named in [fields] if isinstance(message, ChatMessageTool) else fields.get("tool_calls", ()):
        if "function" in named:
            named["function"] = re.sub(r"[^a-zA-Z0-9_-]", "_", named["function"])[:64] or "_"
    return message if fields == written else type(message).model_validate(fields)


def _sendable(value: Any) -> Any:
    if isinstance(value, dict):
        return {_sendable(str(key)): _sendable(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_sendable(inner) for inner in value]
    if value is None or isinstance(value, int | float):
        return value
    text = str(value)
    return storable(text if len(text) < RUNAWAY_CHARACTERS else f"{text[:_KEPT_CHARACTERS]} [cut]")


def _split(reply: ChatMessageAssistant, answers: Sequence[ChatMessage]) -> list[ChatMessage]:
    calls = reply.tool_calls or []
    messages: list[ChatMessage] = []
    for start in range(0, len(calls), MAX_CALLS_A_MESSAGE):
        end = start + MAX_CALLS_A_MESSAGE
        head = ChatMessageAssistant(content="") if start else reply
        messages += [head.model_copy(update={"tool_calls": calls[start:end]}), *answers[start:end]]
    return messages
