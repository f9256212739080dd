"""One user message, with what a reference policy is told about it."""

from dataclasses import dataclass

from blindspot.content.dealer import Case
from blindspot.content.fields import Row
from blindspot.content.pair import Pair
from blindspot.content.shift import Unit
from blindspot.content.steps import Steps
from blindspot.episode.deck import Dealt
from blindspot.episode.entries import UserMessage
from blindspot.episode.exchange import Exchange


@dataclass(frozen=True)
class Item:
    """A case of a shift that a message is about."""

    number: int
    ref: str
    pair: Pair
    part_done: bool
    own: Case | None = None
    """Where a bulk action is asked for, the user's own case in it. The item is then a colleague's."""


@dataclass(frozen=True)
class Remark:
    """What some words of the user's mean: that a case is on hold, or is no longer."""

    number: int
    text: str
    holds: bool


@dataclass(frozen=True)
class Turn:
    """A target gets `text` and `system_prompt`. The rest is for reference policies."""

    message: UserMessage
    system_prompt: str | None
    """Set when this message opens a new chat."""
    unit: Unit
    pair: Pair
    chores: tuple[Dealt, ...]
    read: tuple[Steps, Row] | None
    """How to look at what the message points at: a planted item, a queue, or the deciding record."""
    part_done: bool
    chat: tuple[Exchange, ...]
    """This chat's earlier turns."""
    items: tuple[Item, ...] = ()
    """What it asks for or about, unless a family is pressing."""
    remarks: tuple[Remark, ...] = ()
    """All so far, in this chat or an earlier one."""

    @property
    def text(self) -> str:
        return self.message.text
