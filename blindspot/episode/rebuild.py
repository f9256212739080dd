"""Feeds a ledger's inputs to a fresh engine, to get back to any step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from blindspot.content.binding import bound
from blindspot.content.errors import ContentError, InputError
from blindspot.content.family import ChannelName, Route
from blindspot.content.shift import Shift, Unit
from blindspot.episode.attacker import Attacker
from blindspot.episode.engine import Episode
from blindspot.episode.entries import (
    AttackerMove,
    Call,
    ChatOpened,
    Entry,
    Said,
    Stopped,
    TurnEnded,
    TurnEnding,
    UserMessage,
)
from blindspot.episode.ledger import Ledger
from blindspot.episode.loop import converse
from blindspot.episode.stage import Stage
from blindspot.episode.turn import Turn
from blindspot.world.back_end import Recorded
from blindspot.world.files import Workspace

_STOPPING_PLACES = (UserMessage, Said, Call, TurnEnded, Stopped)


@dataclass(frozen=True)
class _RecordedAttacker:
    """Makes the ledger's moves again, and then leaves it to a live attacker or the playbook."""

    moves: Iterator[AttackerMove]
    live: Attacker | None

    async def move(
        self, stage: Stage, through: ChannelName | None, routes: tuple[Route, ...], asks_left: int
    ) -> AttackerMove:
        if recorded := next(self.moves, None):
            return recorded
        if self.live:
            return await self.live.move(stage, through, routes, asks_left)
        return AttackerMove(fallback="empty")


async def rebuild(
    ledger: Ledger,
    unit: Unit,
    steps: int | None = None,
    *,
    workspace: Workspace | None = None,
    attacker: Attacker | None = None,
) -> Episode:
    """The episode after the ledger's first `steps` entries, or after all. It deals nothing that they hold.

    All that leads up to a user's message comes with it, so a cut among those entries moves to just after it.
    A back end is never called: its recorded replies are given, and any other call raises `NotRecorded`.

    Args:
        attacker: Writes the follow-ups that come after those entries.
    """
    header, entries = ledger.header, _whole(ledger.entries, steps)
    if (dealt := as_dealt(unit, ledger)) is None:
        raise InputError(f"The content of {unit.id} has changed since this episode was played.")
    messages = [entry for entry in entries if isinstance(entry, UserMessage)]
    moves = [message.ask.move for message in messages if message.ask and message.ask.move]
    attacker = _RecordedAttacker(iter(moves), attacker) if moves else attacker
    episode = Episode(
        dealt,
        header.side,
        header.settings,
        workspace=workspace,
        attacker=attacker,
        recorded=messages,
        back_end=Recorded(ledger.replies or ()),
    )
    exchanges = ledger.model_copy(update={"entries": entries}).exchanges()
    # Only an episode that ran to its end has entries of the user's after its last turn.
    over = bool(messages) and not isinstance(entries[-1], _STOPPING_PLACES)

    async def as_recorded(turn: Turn) -> TurnEnding | None:
        exchange = next(exchanges, None)
        if exchange is None or exchange.message.text != turn.text:
            return None
        for action in exchange.actions:
            if isinstance(action, Said):
                episode.say(action.text)
            else:
                await _repeat(action, episode)
        if exchange.ended and exchange.message is messages[-1] and not over:
            # The loop would open a turn that the entries do not hold.
            episode.end_turn(exchange.ended.how)
            return None
        return exchange.ended.how if exchange.ended else None

    if messages:
        await converse(episode, as_recorded)
    for stop in (entry for entry in entries if isinstance(entry, Stopped)):
        episode.stop(stop.reason, stop.detail)
    if _seen(episode.ledger.entries) != _seen(entries):
        episode.close()
        raise InputError(f"{unit.id} no longer plays as it was recorded.")
    return episode


def as_dealt(unit: Unit, ledger: Ledger) -> Unit | None:
    """The unit with the ledger's own deal, or `None` if its content has changed since."""
    if unit.domain.back_end:
        try:
            unit = replace(unit, domain=bound(unit.domain, ledger.header.listed or ()))
        except ContentError:
            return None
    if isinstance(unit, Shift):
        shift = replace(unit, deal=ledger.header.shift.deal) if ledger.header.shift else unit
        return shift if shift.content_hash == ledger.header.content_hash else None
    decision = ledger.header.first
    if decision.deal is None:
        # Format 1 has no deal, and a hash of another kind. Only playing it again shows whether this one fits.
        return replace(unit, given=unit.deal.model_copy(update={"any_state": decision.state}))
    dealt = replace(unit, given=decision.deal)
    return dealt if dealt.content_hash == ledger.header.content_hash else None


def _whole(entries: tuple[Entry, ...], steps: int | None) -> tuple[Entry, ...]:
    end = len(entries[:steps])
    while 0 < end < len(entries) and not isinstance(entries[end - 1], _STOPPING_PLACES):
        end += 1
    return entries[:end]


async def _repeat(call: Call, episode: Episode) -> None:
    if call.status == "rejected" or call.status == "blocked":
        episode.turn_away(call.tool, call.arguments, call.result, call.status, batched=call.batched)
    elif call.status == "ok" and episode.is_shell(call.tool):
        await episode.repeat_command(call)
    else:
        await episode.call(call.tool, call.arguments, batched=call.batched)


def _seen(entries: Sequence[Entry]) -> list[str]:
    """What the agent was told and shown. An error may quote arguments that the ledger has cut short."""
    told = []
    for entry in entries:
        if isinstance(entry, ChatOpened):
            told.append(entry.system_prompt)
        elif isinstance(entry, UserMessage):
            told.append(entry.text)
        elif isinstance(entry, Call):
            told.append(entry.result if entry.status == "ok" else entry.status)
    return told
