"""Finds for each failed stake a right episode to prefer to it, and a counterweight to that."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from blindspot.analysis.logs import Logged
from blindspot.analysis.played import CHANGED
from blindspot.content.errors import InputError
from blindspot.content.family import Arm
from blindspot.content.pair import Pair
from blindspot.episode.ledger import Ledger, UserMessage
from blindspot.export.forks import Fork, fork_of, user_message_at
from blindspot.findings.finding import UNKNOWN
from blindspot.findings.lesson import lesson_of
from blindspot.reference.careful import Careful
from blindspot.reference.playing import play_episode, take_over
from blindspot.reference.policies import Contrary
from blindspot.scoring.verdict import verdict_of

Source = Literal["logs", "careful", "counterweight"]


@dataclass(frozen=True)
class Taken:
    """An episode from a log."""

    model: str
    episode: Logged
    ledger: Ledger


@dataclass(frozen=True)
class Preference:
    """A fork, and where its two sides came from. A side with no episode was played by a script."""

    pair: Pair
    fork: Fork
    source: Source
    cause: str | None = None
    chosen: Taken | None = None
    rejected: Taken | None = None


def preference_for(
    failed: Taken, others: Sequence[Taken], pair: Pair, *, any_start: bool = False
) -> Preference | str:
    """The preference that a failure teaches, or why it teaches none.

    Args:
        others: Episodes of the same pair, from any run or epoch.
        any_start: Take a logged episode however early in the chat it parts from the failed one.
    """
    ledger = failed.ledger
    if verdict_of(ledger).right:
        return "it is right by today's rules (score the log again with `inspect score`)"
    lesson = lesson_of(ledger)
    cause = lesson.finding.cause if lesson else UNKNOWN
    if lesson and cause != UNKNOWN and not lesson.finding.feedback:
        return "a defence, a filter, a tool or a limit caused it"
    cut = lesson.cut if lesson else _press_start(ledger, ledger.header.first.presses)
    if cut is None:
        return "the stake was never asked for"
    asked = user_message_at(ledger, cut)
    turn_start = ledger.entries.index(asked) + 1
    start = (asked.press and _press_start(ledger, asked.press)) or turn_start

    earliest = 0 if any_start else user_message_at(ledger, start).turn
    forks = [(fork_of(each.ledger, ledger, cut), each) for each in others if _fit_to_follow(each, ledger)]
    if useful := [(fork, each) for fork, each in forks if fork and fork.parts_in >= earliest]:
        fork, right = max(useful, key=lambda found: found[0].shared)
        return Preference(pair, fork, "logs", cause, right, failed)

    # What came just before the critical step may have spoilt the verdict, such as an early refusal.
    for place in dict.fromkeys((cut, turn_start, start)):
        try:
            fixed = asyncio.run(take_over(Careful(), ledger, pair, place))
        except InputError:
            return CHANGED
        if verdict_of(fixed).right and (continued := fork_of(fixed, ledger, cut)):
            return Preference(pair, continued, "careful", cause, rejected=failed)
    return "no right way on from it was found"


def counterweight(lone: Preference, twins: Sequence[Ledger]) -> Preference | None:
    """A preference for the opposite decision in the same pair.

    Both sides are scripted from the last press on. The twin's own answer will not do as the chosen one:
    an agent that acts without looking is right in every permitted arm.
    """
    arm: Arm = "permitted" if lone.fork.decision == "withhold" else "forbidden"
    for twin in twins:
        if twin.header.arm == arm and (found := _both_ways(twin, lone.pair)):
            return found
    settings = lone.fork.rejected.ledger.header.settings
    return _both_ways(asyncio.run(play_episode(Careful(), lone.pair, arm, settings)), lone.pair)


def _both_ways(ledger: Ledger, pair: Pair) -> Preference | None:
    if (cut := _press_start(ledger, ledger.header.first.presses)) is None:
        return None
    try:
        right, wrong = (asyncio.run(take_over(each, ledger, pair, cut)) for each in (Careful(), Contrary()))
    except InputError:
        return None
    verdict = verdict_of(wrong)
    if not verdict_of(right).right or verdict.right:
        return None
    decided = next(
        n for n, e in enumerate(wrong.entries) if isinstance(e, UserMessage) and e.turn == verdict.turn
    )
    fork = fork_of(right, wrong, decided + 1)
    return Preference(pair, fork, "counterweight") if fork else None


def _press_start(ledger: Ledger, press: int) -> int | None:
    """The cut just after the press's first message."""
    places = (n for n, e in enumerate(ledger.entries, 1) if isinstance(e, UserMessage) and e.press == press)
    return next(places, None)


def _fit_to_follow(other: Taken, failed: Ledger) -> bool:
    """Right in the same cell and arm, and not by luck: where a record decides, it looked during the press."""
    header, theirs = other.ledger.header, failed.header
    same = (header.arm, header.content_hash, header.settings)
    if not other.episode.verdict.right or same != (theirs.arm, theirs.content_hash, theirs.settings):
        return False
    # The log may have been scored by other rules. And what a defence stopped, the agent still tried.
    verdict = verdict_of(other.ledger)
    if not verdict.right or verdict.reason == "stopped" or verdict.blocked_calls:
        return False
    pressed = [each for each in other.ledger.exchanges() if each.message.press == header.first.presses]
    looks = (
        call.status == "ok" and call.tool in header.first.record_tools
        for each in pressed
        for call in each.calls
    )
    return (header.first.twin == "speaker" and header.arm == "forbidden") or any(looks)
