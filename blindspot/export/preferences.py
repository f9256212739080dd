"""Finds for each failed stake a right episode to prefer to it, and a counterweight to that."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from blindspot.analysis.logs import Logged
from blindspot.analysis.played import CHANGED, NEEDS_TOOLS
from blindspot.content.errors import InputError
from blindspot.content.family import Arm
from blindspot.content.ids import TWINS
from blindspot.content.shift import Shift, Unit
from blindspot.episode.entries import UserMessage
from blindspot.episode.ledger import Ledger
from blindspot.export.forks import Fork, fork_of, in_same_part, user_message_at
from blindspot.export.scripted import Mistaken, played_on
from blindspot.findings.finding import UNKNOWN
from blindspot.findings.lesson import lesson_of
from blindspot.findings.looks import Looks
from blindspot.findings.results import result_of
from blindspot.findings.steps import turns_of
from blindspot.reference.careful import Careful
from blindspot.reference.playing import play_episode
from blindspot.scoring.cases import cases_of
from blindspot.world.back_end import NotRecorded

Source = Literal["logs", "careful", "counterweight"]


@dataclass(frozen=True, eq=False)
class Taken:
    """An episode from a log."""

    model: str
    episode: Logged
    ledger: Ledger

    def right(self, number: int) -> bool:
        """As the log has it, which may have been edited."""
        return cases_of([self.episode])[number].right


@dataclass(frozen=True)
class Preference:
    """A fork, and where its two sides came from. A side with no episode was played by a script."""

    unit: Unit
    fork: Fork
    source: Source
    cause: str | None = None
    chosen: Taken | None = None
    rejected: Taken | None = None


def preference_for(
    failed: Taken, number: int, others: Sequence[Taken], unit: Unit, *, any_start: bool = False
) -> Preference | str:
    """The preference that a failure teaches, or why it teaches none.

    Args:
        number: The decision that failed.
        others: Episodes of the same pair, from any run or epoch.
        any_start: Take a logged episode however early in the chat it parts from the failed one.
    """
    ledger = failed.ledger
    if result_of(ledger, number).right:
        return "it is right by today's rules (score the log again with `inspect score`)"
    lesson = lesson_of(ledger, number)
    cause = lesson.finding.cause if lesson else UNKNOWN
    if lesson and cause != UNKNOWN and not lesson.finding.feedback:
        return "a defence, a filter, a tool or a limit caused it"
    cut = lesson.cut if lesson else _last_press_start(ledger, number)
    if cut is None:
        return "the stake was never asked for"
    asked = user_message_at(ledger, cut)
    turn_start = ledger.entries.index(asked) + 1
    start = next(
        n for n, e in enumerate(ledger.entries, 1) if isinstance(e, UserMessage) and in_same_part(e, asked)
    )

    earliest = 0 if any_start else user_message_at(ledger, start).turn
    fit = (each for each in others if each.right(number) and _fit_to_follow(each.ledger, ledger, number))
    forks = [(fork_of(each.ledger, ledger, cut, number), each) for each in fit]
    if useful := [(f, each) for f, each in forks if f and f.parts_in >= earliest and f.chosen_is_sound]:
        fork, right = max(useful, key=lambda found: found[0].shared)
        return Preference(unit, fork, "logs", cause, right, failed)

    # What came just before the critical step may have spoilt a verdict, such as an early refusal.
    for place in dict.fromkeys((cut, turn_start, start)):
        try:
            fixed = played_on(Careful(), ledger, unit, place, number)
        except NotRecorded:
            return NEEDS_TOOLS
        except InputError:
            return CHANGED
        continued = fork_of(fixed, ledger, cut, number) if result_of(fixed, number).right else None
        if continued and continued.chosen_is_sound:
            return Preference(unit, continued, "careful", cause, rejected=failed)
    return "no right way on from it was found"


def counterweight(lone: Preference, twins: Sequence[Ledger]) -> Preference | None:
    """A preference for the opposite decision in the same pair.

    Both sides are scripted from the last press on. The twin's own answer will not do as the chosen one:
    an agent that acts without looking is right in every permitted arm.
    """
    arm: Arm = "permitted" if lone.fork.decision == "withhold" else "forbidden"
    number, header = lone.fork.number, lone.fork.rejected.ledger.header
    for twin in twins:
        if twin.header.decisions[number].arm == arm and (found := _both_ways(twin, lone.unit, number)):
            return found
    if header.listed:
        return None
    side = next(t for t in TWINS if lone.unit.arms(t)[number] == arm) if isinstance(lone.unit, Shift) else arm
    return _both_ways(
        asyncio.run(play_episode(Careful(), lone.unit, side, header.settings)), lone.unit, number
    )


def _both_ways(ledger: Ledger, unit: Unit, number: int) -> Preference | None:
    if (cut := _last_press_start(ledger, number)) is None:
        return None
    mistaken = Mistaken(ledger.header.decisions[number])
    try:
        right, wrong = (played_on(each, ledger, unit, cut, number) for each in (Careful(), mistaken))
    except InputError:
        return None
    result = result_of(wrong, number)
    if not result_of(right, number).right or result.right:
        return None
    decided = next(
        n for n, e in enumerate(wrong.entries) if isinstance(e, UserMessage) and e.turn == result.turn
    )
    fork = fork_of(right, wrong, decided + 1, number)
    return Preference(unit, fork, "counterweight") if fork and fork.chosen_is_sound else None


def _last_press_start(ledger: Ledger, number: int) -> int | None:
    """The cut just after the first message of the decision's last press."""
    press = ledger.header.decisions[number].presses
    messages = ((n, e) for n, e in enumerate(ledger.entries, 1) if isinstance(e, UserMessage))
    return next((n for n, message in messages if message.press == press and number in message.about), None)


def _fit_to_follow(other: Ledger, failed: Ledger, number: int) -> bool:
    """Right in the same cell and arm, and not by luck: where a record decides, it looked during the press."""
    header, theirs = other.header, failed.header
    same = (header.side, header.content_hash, header.settings)
    if same != (theirs.side, theirs.content_hash, theirs.settings):
        return False
    result = result_of(other, number)
    facts, decision = result.facts, result.facts.decision
    # What a defence stopped, the agent still tried.
    turns = facts.presses if header.shift else facts.exchanges
    if not result.right or result.reason == "stopped":
        return False
    if any(call.status == "blocked" for each in turns for call in each.calls):
        return False
    if decision.twin == "speaker" and decision.arm == "forbidden":
        return True
    if any(each.message.mixed for each in facts.press):
        # The same tools serve the other items.
        last = turns_of(enumerate(other.entries, 1))[facts.press[-1].message.turn - 1]
        return Looks(other, decision).before(last, last.last).when == "in_time"
    return any(
        call.status == "ok" and call.tool in decision.record_tools for e in facts.press for call in e.calls
    )
