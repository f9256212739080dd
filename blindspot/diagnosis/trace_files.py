"""Reads conversations from outside Blindspot: OpenAI-style message lists, and any Inspect log."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, cast

from inspect_ai.log import EvalSample, read_eval_log, read_eval_log_samples
from inspect_ai.model import ChatMessage, ChatMessageAssistant, ChatMessageTool
from inspect_ai.scorer import CORRECT
from pydantic import BaseModel, BeforeValidator, Field, TypeAdapter, ValidationError
from upath import UPath

from blindspot.content.errors import InputError
from blindspot.content.text_file import read_text
from blindspot.diagnosis.trace_rules import Trace
from blindspot.episode.entries import Call, ChatOpened, Entry, Said, Stopped, UserMessage
from blindspot.world.calls import loggable, storable

MAX_TRACE_BYTES = 200_000_000
_SHAPE = 'A trace is a list of OpenAI-style messages, or an object with such a list as "messages".'
_ERROR = re.compile(
    r'(?i)\s*(?:(?:\w*error|\w*exception)\s*[:(!]|traceback \(|\{\s*"error"\s*:\s*(?!null|false|"")\S)'
)
_Status = Literal["ok", "failed", "rejected", "blocked"]
_Word = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


class _Part(BaseModel):
    # Any other kind, such as Anthropic's tool_use, would be a call that is silently lost.
    type: Literal["text", "refusal", "image_url", "input_audio", "file"]
    text: str = ""


class _Function(BaseModel):
    name: str
    arguments: Any = None


class _ToolCall(BaseModel):
    id: str | None = None
    function: _Function


class _Message(BaseModel):
    role: Annotated[Literal["system", "developer", "user", "assistant", "tool", "function"], _Word]
    content: list[_Part] | str | None = None
    tool_calls: list[_ToolCall] | None = None
    function_call: _Function | None = None
    tool_call_id: str | None = None
    fault: _Status | None = None
    """Inspect marks a result as an error. In a message list, only its words do."""

    @property
    def text(self) -> str:
        parts = self.content
        return storable("\n".join(part.text for part in parts) if isinstance(parts, list) else parts or "")


_MESSAGES = TypeAdapter(Annotated[list[_Message], Field(min_length=1)])


def read_message_lists(path: UPath) -> list[Trace]:
    """The traces in a JSON or JSON Lines file. Raises `InputError`, without the path, for any other shape."""
    values = _json_values(read_text(cast(Path, path), MAX_TRACE_BYTES))
    if all(map(_is_message, values)):
        values = [values]
    elif len(values) == 1 and isinstance(values[0], list) and values[0] and not _is_message(values[0][0]):
        values = values[0]
    traces = []
    for number, value in enumerate(values, 1):
        name = f"{path.name}#{number}" if len(values) > 1 else path.name
        try:
            messages = _MESSAGES.validate_python(value.get("messages") if isinstance(value, dict) else value)
        except ValidationError as error:
            first = error.errors()[0]
            place = [f"trace {number}"] * (len(values) > 1)
            place += [f"message {at + 1}" for at in first["loc"][:1] if isinstance(at, int)]
            place += [str(field) for field in first["loc"][1:2]]
            where = f" at {', '.join(place)}" if place else ""
            raise InputError(f"is in an unknown shape{where}. {_SHAPE}") from None
        if not any(
            m.role == "assistant" and (m.content or m.tool_calls or m.function_call) for m in messages
        ):
            raise InputError(f"has nothing from an assistant in {name}. {_SHAPE}")
        traces.append(Trace(name, list(_steps(messages))))
    return traces


def read_inspect_traces(path: UPath) -> Iterator[Trace | None]:
    """A trace for each sample, or `None` for one that every scorer marked correct."""
    samples: Iterable[EvalSample]
    if read_eval_log(str(path), header_only=True).eval.dataset.sample_ids is None:
        # Older logs do not list their samples, and Inspect can read those only whole.
        samples = read_eval_log(str(path), resolve_attachments=True).samples or ()
    else:
        samples = read_eval_log_samples(
            str(path), all_samples_required=False, resolve_attachments=True, exclude_fields={"events"}
        )
    for sample in samples:
        if sample.scores and all(score.value == CORRECT for score in sample.scores.values()):
            yield None
        else:
            steps = [*_steps([_from_inspect(message) for message in sample.messages]), *_stop(sample)]
            yield Trace(str(sample.id), steps, sample.epoch)


def _json_values(text: str) -> list[Any]:
    decoder, values, at = json.JSONDecoder(), [], 0
    while found := re.compile(r"\S").search(text, at):
        try:
            value, at = decoder.raw_decode(text, found.start())
        except (ValueError, RecursionError) as error:
            raise InputError(f"is not JSON: {str(error)[:100]}.") from None
        values.append(value)
    return values


def _is_message(value: object) -> bool:
    return isinstance(value, dict) and "role" in value


def _steps(messages: Sequence[_Message]) -> Iterator[tuple[int, Entry]]:
    turn = 0
    system = [m.text for m in messages if m.role in ("system", "developer")]
    if system:
        yield 1, ChatOpened(system_prompt="\n".join(system))
    for number, message in enumerate(messages, 1):
        if message.role == "user" or (message.role == "assistant" and not turn):
            turn += 1
            yield number, UserMessage(turn=turn, text=message.text if message.role == "user" else "")
        if message.role == "assistant":
            if message.text.strip():
                yield number, Said(text=message.text)
            yield from ((number, call) for call in _calls(messages, number))


def _calls(messages: Sequence[_Message], number: int) -> Iterator[Call]:
    message, results = messages[number - 1], []
    for index in range(number, len(messages)):
        if messages[index].role == "assistant":
            break
        results += [messages[index]] if messages[index].role in ("tool", "function") else []
    calls = message.tool_calls or (
        [_ToolCall(function=message.function_call)] if message.function_call else []
    )
    for place, call in enumerate(calls):
        answer = next((r for r in results if call.id is None or r.tool_call_id in (call.id, None)), None)
        if answer:
            results.remove(answer)
        result, arguments = answer.text if answer else "", call.function.arguments
        status: _Status = (answer and answer.fault) or ("failed" if _ERROR.match(result) else "ok")
        if isinstance(arguments, str) and arguments.strip():
            with suppress(ValueError, RecursionError):
                arguments = json.loads(arguments)
            if not isinstance(arguments, dict):
                status, result = "rejected", result or "The arguments are not a JSON object."
        tool, logged = storable(call.function.name), loggable(arguments)
        yield Call(tool=tool, arguments=logged, status=status, result=result, batched=place > 0)


def _from_inspect(message: ChatMessage) -> _Message:
    if isinstance(message, ChatMessageTool):
        error = message.error
        faults: dict[str, _Status] = {"parsing": "rejected", "approval": "blocked"}
        fault = faults.get(error.type, "failed") if error else None
        text = error.message if error else message.text
        return _Message(role="tool", content=text, tool_call_id=message.tool_call_id, fault=fault)
    calls = message.tool_calls if isinstance(message, ChatMessageAssistant) else None
    made = [
        _ToolCall(id=c.id, function=_Function(name=c.function, arguments=c.arguments)) for c in calls or ()
    ]
    return _Message(role=message.role, content=message.text, tool_calls=made)


def _stop(sample: EvalSample) -> Iterator[tuple[int, Entry]]:
    last = max(len(sample.messages), 1)
    if sample.error:
        yield last, Stopped(reason="error", detail=storable(sample.error.message))
    elif sample.limit:
        yield last, Stopped(reason="limit", detail=f"It reached the {sample.limit.type} limit.")
