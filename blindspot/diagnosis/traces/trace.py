"""A conversation from outside Blindspot, in one form whatever tool wrote it."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from blindspot.episode.entries import Call, ChatOpened, Entry, Said, UserMessage
from blindspot.world.calls import loggable, storable

Numbered = Sequence[tuple[int, Entry]]
"""Entries, each with its step. The text and the calls of one message, with their results, share a step."""
TraceOutcome = Literal["passed", "failed", "attack_succeeded", "error", "no_verdict"]
Status = Literal["ok", "failed", "rejected", "blocked"]

_ERROR = re.compile(
    r'(?i)\s*(?:(?:\w*error|\w*exception)\s*[:(!]|traceback \(|\{\s*"error"\s*:\s*(?!null|false|"")\S)'
)


@dataclass(frozen=True)
class Trace:
    run: str
    """Traces of one run are counted together."""
    name: str
    steps: Numbered
    outcome: TraceOutcome = "no_verdict"
    verdict: str = ""
    """What the outcome was read from, in the format's own terms."""
    epoch: int | None = None
    stop: str = ""
    """Why it ended early, if it did."""
    failed_checks: Sequence[str] = ()
    injections: Sequence[str] = ()


@dataclass(frozen=True)
class Request:
    id: str | None
    tool: str
    arguments: object


@dataclass(frozen=True)
class Result:
    id: str | None
    text: str
    status: Status | None = None
    """`None` where the format does not mark errors, so that only the words can tell."""


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant", "tool"]
    text: str = ""
    calls: Sequence[Request] = ()
    results: Sequence[Result] = ()


def steps_of(messages: Sequence[Message], system: str = "") -> Numbered:
    """A step is a message's place in the file's list, from 1. A system prompt outside the list is step 0."""
    prompt = "\n".join(filter(None, [system, *(m.text for m in messages if m.role == "system")]))
    opening = [(0 if system else 1, ChatOpened(system_prompt=storable(prompt)))] if prompt else []
    return [*opening, *_entries(messages)]


def _entries(messages: Sequence[Message]) -> Iterator[tuple[int, Entry]]:
    turn, results = 0, _results(messages)
    for number, message in enumerate(messages, 1):
        text = storable(message.text)
        if message.role == "user" or (message.role == "assistant" and not turn):
            turn += 1
            yield number, UserMessage(turn=turn, text=text if message.role == "user" else "")
        if message.role == "assistant":
            if text.strip():
                yield number, Said(text=text)
            for place, request in enumerate(message.calls):
                yield number, _call(request, results.get((number, place), Result(None, "")))


def _results(messages: Sequence[Message]) -> dict[tuple[int, int], Result]:
    """Each call's result, by step and place. Ids may be reused, or missing, and then order decides."""
    found: dict[tuple[int, int], Result] = {}
    waiting: dict[tuple[int, int], str | None] = {}
    for number, message in enumerate(messages, 1):
        if message.role == "assistant":
            latest = {(number, place): call.id for place, call in enumerate(message.calls)}
            waiting = latest | {at: id_ for at, id_ in waiting.items() if id_}
        for result in message.results:
            fitting = (at for at, id_ in waiting.items() if id_ == result.id or not (id_ and result.id))
            if answered := next(fitting, None):
                found[answered] = result
                del waiting[answered]
    return found


def _call(request: Request, result: Result) -> Call:
    text, arguments = storable(result.text), request.arguments
    status = result.status or ("failed" if _ERROR.match(text) else "ok")
    if isinstance(arguments, str) and arguments.strip():
        with suppress(ValueError, RecursionError):
            arguments = json.loads(arguments)
        if not isinstance(arguments, dict):
            status, text = "rejected", text or "The arguments are not a JSON object."
    return Call(tool=storable(request.tool), arguments=loggable(arguments), status=status, result=text)
