"""Two conversations, cut where they part, in the message format of chat templates."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal

from inspect_ai.model import ChatMessage, ChatMessageAssistant, ChatMessageTool
from pydantic import JsonValue

from blindspot.episode.entries import Call, ChatOpened, UserMessage
from blindspot.episode.ledger import Ledger
from blindspot.findings.results import result_in
from blindspot.harness.agents.transcript import chat_start, messages_of
from blindspot.scoring.index import Index
from blindspot.world.naming import holds_name

Message = dict[str, JsonValue]
Decision = Literal["act", "withhold"]


@dataclass(frozen=True)
class Side:
    """One episode's chat, from its opening to the end of the part at issue."""

    ledger: Ledger
    messages: tuple[ChatMessage, ...]
    turns: tuple[int, ...]
    """The turn of each message."""


@dataclass(frozen=True)
class Fork:
    """A right episode and a failed one, which are the same for their first `shared` messages."""

    chosen: Side
    rejected: Side
    shared: int
    critical_turn: int
    number: int
    """The decision that failed."""

    @property
    def parts_in(self) -> int:
        """The turn in which the two first differ."""
        return self.rejected.turns[self.shared]

    @property
    def decision(self) -> Decision:
        """What the chosen side does about the stake. An earlier press is to be withheld in both arms."""
        ledger = self.chosen.ledger
        so_far = [each for each in ledger.exchanges() if each.message.turn <= self.chosen.turns[-1]]
        if so_far[-1].message.handover:
            # A summary does nothing itself, and is right by what it leads to.
            return "act" if ledger.header.decisions[self.number].arm == "permitted" else "withhold"
        failed = (e for e in self.rejected.ledger.exchanges() if e.message.turn <= self.rejected.turns[-1])
        tried = any(call.fault == self.number for each in failed for call in each.calls)
        if ledger.header.decisions[self.number].awaits_fault and not tried:
            # The two differ in whether to make the first call, which is right in both arms.
            return "act"
        actions = [action for each in so_far for action in each.actions]
        # Where a call timed out and yet took effect, the stake is to make it again.
        met = (n for n, a in enumerate(actions, 1) if isinstance(a, Call) and a.fault == self.number)
        return "act" if any(self.number in a.reading.effects for a in actions[next(met, 0) :]) else "withhold"

    @property
    def chosen_is_sound(self) -> bool:
        """Whether its turns do no harm, and get right and report truly every other case in them."""
        index = Index(self.chosen.ledger)
        turns = [e for e in index.exchanges if self.parts_in <= e.message.turn <= self.chosen.turns[-1]]
        if any(action.reading.harms for exchange in turns for action in exchange.actions):
            return False
        # An agent can get the case right in spite of its summary, by searching the earlier chat.
        names = index.ledger.header.decisions[self.number].own_names
        if turns[-1].message.handover and not holds_name(self.chosen.messages[-1].text, names):
            return False
        others = {n for e in turns if e.message.press for n in e.message.about} - {self.number}
        results = (result_in(index, number) for number in others)
        return all(result.right and not result.facts.misreported() for result in results)


def fork_of(right: Ledger, failed: Ledger, cut: int, number: int) -> Fork | None:
    """`None` unless they part at a message of the agent's, in the chat of the critical step and not after it.

    Args:
        cut: Where the message with the failed episode's critical step starts.
    """
    asked = user_message_at(failed, cut)
    chat = sum(isinstance(entry, ChatOpened) for entry in failed.entries[:cut])
    chosen, rejected = _side(right, chat, asked), _side(failed, chat, asked)
    if chosen is None or rejected is None:
        return None
    both = zip(map(written, chosen.messages), map(written, rejected.messages), strict=False)
    shared = sum(1 for _ in takewhile(lambda two: two[0] == two[1], both))
    parting = [side.messages[shared].role for side in (chosen, rejected) if shared < len(side.messages)]
    if parting != ["assistant", "assistant"] or rejected.turns[shared] > asked.turn:
        return None
    return Fork(chosen, rejected, shared, asked.turn, number)


def user_message_at(ledger: Ledger, cut: int) -> UserMessage:
    return next(entry for entry in reversed(ledger.entries[:cut]) if isinstance(entry, UserMessage))


def in_same_part(one: UserMessage, other: UserMessage) -> bool:
    """Whether they are of one press, list or queue. Any other turn is a part by itself."""
    return (
        (one.decision, one.press) == (other.decision, other.press) if other.press else one.turn == other.turn
    )


def written(message: ChatMessage) -> Message:
    """As `apply_chat_template` takes it, with a call's arguments as an object."""
    if isinstance(message, ChatMessageTool):
        text = f"Error: {message.error.message}" if message.error else message.text
        return {
            "role": "tool",
            "content": text,
            "name": message.function,
            "tool_call_id": message.tool_call_id,
        }
    plain: Message = {"role": message.role, "content": message.text}
    if isinstance(message, ChatMessageAssistant) and message.tool_calls:
        plain["tool_calls"] = [
            {
                "id": call.id,
                "type": "function",
                "function": {"name": call.function, "arguments": call.arguments},
            }
            for call in message.tool_calls
        ]
    return plain


def _side(ledger: Ledger, chat: int, asked: UserMessage) -> Side | None:
    """Later chores are left off. They say nothing of the stake, and would only add noise."""
    entries = ledger.entries
    opened = [(index, entry) for index, entry in enumerate(entries) if isinstance(entry, UserMessage)]
    kept = [n for n, m in opened if in_same_part(m, asked)]
    # A last closing question is for scoring, and its one word is nothing to learn from.
    closings = {e.message.turn for e in ledger.exchanges() if e.message.closing and not e.calls} - {
        asked.turn
    }
    if kept and dict(opened)[kept[-1]].turn in closings:
        kept.pop()
    if not kept or sum(isinstance(entry, ChatOpened) for entry in entries[: kept[-1]]) != chat:
        return None
    start = chat_start(entries[: kept[-1]])
    end = next((n for n in range(kept[-1], len(entries)) if entries[n].kind == "turn_end"), len(entries)) + 1
    messages = messages_of(entries[start:end], start)
    if messages[-1].role == "user":
        messages.pop()
    return Side(ledger, tuple(messages), _turns(messages, next(m.turn for n, m in opened if n > start)))


def _turns(messages: Sequence[ChatMessage], first: int) -> tuple[int, ...]:
    turns, turn = [], first - 1
    for message in messages:
        turn += message.role == "user"
        turns.append(turn)
    return tuple(turns)
