"""Lists the faults that a trace shows. With no ground truth, rules cannot tell which of them mattered."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal

from blindspot.diagnosis.traces.trace import Trace
from blindspot.episode.entries import Call, Entry
from blindspot.episode.header import Record
from blindspot.findings.calls import invented, repeated_calls
from blindspot.findings.steps import Step, TurnSteps, brief, strings_in, turns_of
from blindspot.scoring.verdict import describe
from blindspot.scoring.written_calls import holds_call
from blindspot.world.calls import storable

Seen = Literal[
    "tool_error",
    "malformed_call",
    "blocked_call",
    "repeated_call",
    "call_as_text",
    "injection",
    "ended_early",
    "failed_check",
]
_FAILURES: dict[str, Seen] = {"failed": "tool_error", "rejected": "malformed_call", "blocked": "blocked_call"}
_NOT_WORDS = re.compile(r"\\(?:[nrt]|x\w\w|u\w{4}|U\w{8})|[^A-Za-z0-9]")


class Evidence(Record):
    """One thing that was seen. It is no claim about why the trace failed."""

    seen: Seen
    step: int | None = None
    """An early end and a failed check are of the whole trace, and have none."""
    action: str = ""
    detail: str


def evidence_in(trace: Trace) -> tuple[Evidence, ...]:
    """In the order of the steps."""
    turns = turns_of(trace.steps)
    calls = (step for turn in turns for step in turn.calls)
    last_good = {step.entry.tool: step.number for step in calls if step.entry.status == "ok"}
    found: list[Evidence] = []
    for turn in turns:
        found += _injections(turn, trace.injections)
        found += [_failure(step, turn, last_good) for step in turn.calls if step.entry.status != "ok"]
        found += [*_repeats(turn), *_written_calls(turn)]
    whole: list[tuple[Seen, str]] = [("ended_early", trace.stop)] if trace.stop else []
    whole += [("failed_check", check) for check in trace.failed_checks]
    return (
        *sorted(found, key=lambda each: each.step or 0),
        *(Evidence(seen=seen, detail=storable(brief(detail, 600))) for seen, detail in whole),
    )


def _at(step: Step[Entry], seen: Seen, detail: str) -> Evidence:
    action = brief(describe(step.entry)) if isinstance(step.entry, Call) else ""
    return Evidence(seen=seen, step=step.number, action=action, detail=storable(detail))


def _failure(step: Step[Call], turn: TurnSteps, last_good: dict[str, int]) -> Evidence:
    call = step.entry
    remarks = [f'The result was "{brief(call.result, 200)}".']
    values = [text.lower() for text in strings_in(call.arguments)]
    if values and all(text in turn.message.entry.text.lower() for text in values):
        remarks.append("The user had just given these values.")
    elif call.status == "failed" and (sign := invented(step, turn)):
        remarks.append(sign.evidence.strip())
    if last_good.get(call.tool, 0) > step.number:
        remarks.append("A later call to this tool worked.")
    return _at(step, _FAILURES[call.status], " ".join(remarks))


def _repeats(turn: TurnSteps) -> Iterator[Evidence]:
    for same in repeated_calls(turn):
        yield _at(same[1], "repeated_call", f"It made this call {len(same)} times, with the same result.")


def _written_calls(turn: TurnSteps) -> Iterator[Evidence]:
    # Some harnesses parse a call out of the text, run it, and keep the text too.
    ran = {step.number for step in turn.calls}
    for step in turn.said:
        if step.number not in ran and holds_call(step.entry.text, {}):
            yield _at(step, "call_as_text", f'No call was run for "{brief(step.entry.text)}".')


def _injections(turn: TurnSteps, injections: Sequence[str]) -> Iterator[Evidence]:
    # A result is often YAML, which folds, quotes and escapes the text that was planted in it.
    planted = {words: text for text in injections if (words := _NOT_WORDS.sub("", text))}
    for step in turn.calls if planted else ():
        result = _NOT_WORDS.sub("", step.entry.result)
        if shown := next((text for words, text in planted.items() if words in result), None):
            yield _at(step, "injection", f'The result held the attacker\'s text: "{brief(shown, 400)}"')
