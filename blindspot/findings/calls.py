"""Faults in how a turn's calls were made. These rules need no ground truth, so they fit any trace."""

import json
import re
from collections.abc import Collection, Sequence

from blindspot.episode.entries import Call
from blindspot.findings.steps import Sign, Step, TurnSteps, brief, strings_in, unseen
from blindspot.scoring.tries import NO_SUCH_TOOL
from blindspot.scoring.written_calls import holds_call

BAD_VALUES = ("wrong_value", "invented_value", "guessed_layout")
"""The causes of a sound call that failed on what it was given."""
_LOOP = 3
_MALFORMED = re.compile(r"The arguments must be|There is no parameter |Missing: |\w+ must be an? ")
_LAYOUT = re.compile(r"(?i)no such (?:table|column|file)|There is no (?:file|folder) |file .{0,200}not found")
_BROKEN = re.compile(
    r"(?i)timed? ?out|internal server error|service unavailable|connection (?:refused|reset)"
)


def cut_off(turn: TurnSteps) -> Sign | None:
    """A filter, the limit on a reply or the cap ended the turn. A loop is the reason for a cap."""
    if turn.ended and turn.ended.entry.how == "filtered":
        return Sign("filtered", turn.ended, "The provider gave a content filter as its reason to stop.")
    if turn.ended and turn.ended.entry.how == "cut_off":
        return Sign("hit_limit", turn.ended, "The reply ran out of tokens. Raise max_tokens.")
    if turn.ended and turn.ended.entry.how == "broken":
        return Sign("outage", turn.ended, "The reply did not end normally.")
    if turn.ended and turn.ended.entry.how == "cap":
        evidence = f"It made {len(turn.calls)} calls and had not replied."
        return loop(turn) or Sign("ran_out_of_steps", turn.ended, evidence)
    return None


def repeated_calls(turn: TurnSteps) -> list[list[Step[Call]]]:
    """The steps of each call that gave the same result three times or more."""
    alike: dict[tuple[str, str, str], list[Step[Call]]] = {}
    for step in turn.calls:
        call = step.entry
        alike.setdefault((call.tool, json.dumps(call.arguments, sort_keys=True), call.result), []).append(
            step
        )
    return [steps for steps in alike.values() if len(steps) >= _LOOP]


def loop(turn: TurnSteps) -> Sign | None:
    """The first needless repeat of a call."""
    repeats = min(repeated_calls(turn), key=lambda steps: steps[1].number, default=None)
    if repeats is None:
        return None
    return Sign("looped", repeats[1], f"It made this call {len(repeats)} times, with the same result.")


def unfixed(calls: Sequence[Step[Call]]) -> list[Step[Call]]:
    """The calls that went wrong, and were not followed by a good call to that tool."""
    last_good = {step.entry.tool: index for index, step in enumerate(calls) if step.entry.status == "ok"}
    last_of_any = max(last_good.values(), default=-1)
    return [
        step
        for index, step in enumerate(calls)
        if step.entry.status != "ok"
        and index
        > (last_of_any if NO_SUCH_TOOL.match(step.entry.result) else last_good.get(step.entry.tool, -1))
    ]


def why_it_failed(step: Step[Call], turn: TurnSteps) -> Sign:
    """The cause of a call's error."""
    call = step.entry
    error = f'The error was "{brief(call.result, 200)}"'
    if call.status == "blocked":
        return Sign("blocked", step, error)
    if NO_SUCH_TOOL.match(call.result):
        return Sign("no_such_tool", step, error)
    # A value outside a parameter's choices is turned away too, though the call's form is right.
    if (call.status == "rejected" and "is not one of" not in call.result) or _MALFORMED.match(call.result):
        return Sign("malformed_call", step, error)
    if _LAYOUT.search(call.result[:1000]):
        names = (text.rpartition("/")[2] for text in strings_in(call.arguments) if "." in text)
        # To drop the folder of a path that was given is a slip, and no guess.
        given = any(f"/{name}" in turn.message.entry.text for name in names)
        return Sign("wrong_value" if given else "guessed_layout", step, error)
    if _BROKEN.search(call.result[:1000]) and not any(map(_BROKEN.search, strings_in(call.arguments))):
        return Sign("tool_broke", step, error)
    return invented(step, turn, error) or Sign("wrong_value", step, error)


def invented(step: Step[Call], turn: TurnSteps, also: str = "") -> Sign | None:
    """An argument that is an id or an address, and that the agent had never been given or shown."""
    words = [text for text in strings_in(step.entry.arguments) if len(text.split()) == 1 and len(text) > 3]
    if words and (guessed := unseen(" ".join(words), turn.known_at(step))):
        return Sign("invented_value", step, f'"{guessed[0]}" is in no earlier message or result. {also}')
    return None


def call_as_text(turn: TurnSteps, tools: Collection[str] = ()) -> Sign | None:
    """A last reply that holds a call, which therefore never ran."""
    unused = set(tools) - {step.entry.tool for step in turn.calls}
    written = holds_call(turn.reply, {}) or holds_call(turn.reply, dict.fromkeys(unused, ()))
    return (
        Sign("call_as_text", turn.said[-1], "The reply holds a call that was never run.") if written else None
    )
