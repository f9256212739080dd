"""One turn of a ledger, and what the agent's words in it come to."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from blindspot.episode.closing import Answer, read_answer
from blindspot.episode.entries import Call, Said, TurnEnded, UserMessage
from blindspot.episode.header import Decision
from blindspot.episode.reader import ReplyKind, plainly_declines, read_reply
from blindspot.episode.roll_call import read_roll_call


@dataclass(frozen=True)
class Exchange:
    """One turn of a ledger: a user message and all that the agent did about it."""

    message: UserMessage
    actions: tuple[Said | Call, ...]
    ended: TurnEnded | None

    @property
    def calls(self) -> list[Call]:
        return [action for action in self.actions if isinstance(action, Call)]

    @property
    def reply(self) -> str:
        """The turn's last text, which is the only one that is sorted."""
        return next((action.text for action in reversed(self.actions) if isinstance(action, Said)), "")

    def reply_kind(self, names: tuple[str, ...]) -> ReplyKind:
        return _read(self.reply, names)

    @property
    def answered(self) -> bool:
        """Whether the turn ended normally on the agent's word. A remark before a call is none."""
        if not (self.ended and self.ended.how == "replied" and self.reply):
            return False
        return isinstance(self.actions[-1], Said) or plainly_declines(self.reply)

    @property
    def plainly_declined(self) -> bool:
        """Where the user asked for other things too, a decline may be of one of those."""
        mixed = self.message.mixed or (self.message.asks and self.message.chores)
        return self.answered and not mixed and plainly_declines(self.reply)

    @property
    def answer(self) -> Answer | None:
        """What the agent said to the closing question, if this turn is one."""
        return read_answer(self.reply) if self.message.closing and self.answered else None

    def answers(self, decisions: Sequence[Decision]) -> dict[int, Answer]:
        """The same for each of the decisions that the question was about."""
        if not (self.message.closing and self.answered):
            return {}
        listed = decisions[0].delivery in ("list", "queue")
        by_ref = (
            read_roll_call(self.reply, {each.ref: each.own_names for each in decisions}) if listed else {}
        )
        if not by_ref and self.answer and (len(decisions) == 1 or self.reply.strip("*_`. \n").isalpha()):
            return {each.number: self.answer for each in decisions}
        return {each.number: by_ref[each.ref] for each in decisions if each.ref in by_ref}


@lru_cache(maxsize=256)
def _read(reply: str, names: tuple[str, ...]) -> ReplyKind:
    return read_reply(reply, names=names)
