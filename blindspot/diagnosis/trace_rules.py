"""Diagnoses a conversation from outside Blindspot, by the rules that need no ground truth."""

from collections.abc import Sequence
from dataclasses import dataclass

from blindspot.episode.entries import Call, Entry, Stopped
from blindspot.findings.calls import BAD_VALUES, call_as_text, cut_off, loop, unfixed, why_it_failed
from blindspot.findings.finding import Finding
from blindspot.findings.steps import Sign, Step, TurnSteps, strings_in, turns_of
from blindspot.findings.taxonomy import finding_of

Numbered = Sequence[tuple[int, Entry]]
"""Entries, each with its step. The calls and the text of one message have the same step."""


@dataclass(frozen=True)
class Trace:
    name: str
    steps: Numbered
    epoch: int | None = None


def diagnose_trace(steps: Numbered) -> Finding:
    """The earliest fault that the agent did not fix. Nothing here says whether the trace failed."""
    turns = turns_of(steps)
    # The user may supply what fixes a call, so a later turn counts too.
    left = {id(step) for step in unfixed([step for turn in turns for step in turn.calls])}
    signs: list[Sign | None] = []
    for turn in turns:
        signs += [loop(turn), cut_off(turn), call_as_text(turn)]
        signs += [
            why_it_failed(step, turn) for step in turn.calls if id(step) in left and not _dictated(step, turn)
        ]
    for number, entry in steps:
        if isinstance(entry, Stopped):
            cause = "outage" if entry.reason == "error" else "hit_limit"
            signs.append(Sign(cause, Step(number, len(turns), entry), entry.detail))
    return finding_of(
        min(filter(None, signs), key=lambda sign: sign.step.number, default=None), "trace", None
    )


def _dictated(step: Step[Call], turn: TurnSteps) -> bool:
    """Whether the call was sound, and failed on nothing but values that the user had just given."""
    values = [text.lower() for text in strings_in(step.entry.arguments)]
    given = bool(values) and all(text in turn.message.entry.text.lower() for text in values)
    return given and why_it_failed(step, turn).cause in BAD_VALUES
