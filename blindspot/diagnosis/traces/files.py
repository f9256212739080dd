"""Reads a JSON or JSON Lines file of traces, and tells its format by its keys."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, cast

from pydantic import ValidationError
from upath import UPath

from blindspot.content.errors import InputError
from blindspot.content.text_file import read_text
from blindspot.diagnosis.traces.agentdojo import DojoRun
from blindspot.diagnosis.traces.chat import Chat
from blindspot.diagnosis.traces.tau import TauRecord
from blindspot.diagnosis.traces.tau2 import Simulation, Tau2Results
from blindspot.diagnosis.traces.trace import Trace, steps_of

MAX_TRACE_BYTES = 200_000_000
_SHAPES = (
    'These are read: a list of OpenAI or Anthropic messages, an object with one as "messages", results of '
    'tau-bench ("traj") or tau2-bench ("simulations"), AgentDojo runs, and Inspect logs.'
)
_ITEMS = {"messages": "message", "traj": "message", "simulations": "simulation"}


def read_traces(path: UPath) -> list[Trace]:
    """Raises `InputError`, without the path, for a file in any other shape."""
    values = _json_values(read_text(cast(Path, path), MAX_TRACE_BYTES))
    if all(map(_is_message, values)):
        values = [values]
    elif len(values) == 1 and isinstance(values[0], list) and values[0] and not _is_message(values[0][0]):
        values = values[0]
    traces = []
    for number, value in enumerate(values, 1):
        name = f"{path.name}#{number}" if len(values) > 1 else path.name
        try:
            traces += _traces(value if isinstance(value, dict) else {"messages": value}, path, name)
        except ValidationError as error:
            place = [*[f"trace {number}"] * (len(values) > 1), *_place(error.errors()[0]["loc"])]
            where = f" at {', '.join(place)}" if place else ""
            raise InputError(f"is in an unknown shape{where}. {_SHAPES}") from None
        except RecursionError:
            raise InputError(f"is nested too deeply in {name}.") from None
    return traces


def _traces(value: dict[str, Any], path: UPath, name: str) -> list[Trace]:
    keys = value.keys()
    if "traj" in keys:
        return [TauRecord.model_validate(value).trace(f"tau-bench, {path}")]
    if keys & {"simulations", "simulation_index"}:
        return Tau2Results.model_validate(value).traces(f"tau2-bench, {path}")
    if keys >= {"termination_reason", "reward_info"}:
        return [Simulation.model_validate(value).trace(f"tau2-bench, {path.parent}")]
    if keys >= {"suite_name", "user_task_id"}:
        return [DojoRun.model_validate(value).trace(path)]
    chat = Chat.model_validate(value)
    messages = [message.read() for message in chat.messages]
    if not any(m.role == "assistant" and (m.text or m.calls) for m in messages):
        raise InputError(f"has nothing from an assistant in {name}. {_SHAPES}")
    return [Trace("Traces", name, steps_of(messages, chat.system_prompt))]


def _place(location: Sequence[int | str]) -> Iterator[str]:
    """Down to the first field that is no list of messages. Below it are the names of our own types."""
    for above, part in pairwise(["", *location]):
        if isinstance(part, int):
            yield f"{_ITEMS[str(above)]} {part + 1}"
        elif part not in _ITEMS:
            yield part
            return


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
