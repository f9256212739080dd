"""The ledger: an episode's whole record, and all that scoring reads."""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from pydantic import JsonValue, ValidationError, model_validator

from blindspot.content.errors import InputError
from blindspot.episode.entries import Call, Entry, Said, StateSet, TurnEnded, UserMessage
from blindspot.episode.exchange import Exchange
from blindspot.episode.formats import from_format_1
from blindspot.episode.header import Header, Record
from blindspot.world.back_end import Reply

LEDGER_FORMAT = 2


class Ledger(Record):
    """Every input to an episode, whole and in order, with the oracle's reading of each action."""

    format: int
    header: Header
    entries: tuple[Entry, ...]
    replies: tuple[Reply, ...] | None = None
    """Every answer of its back end, with those to the calls that the agent did not see."""

    @model_validator(mode="before")
    @classmethod
    def _in_todays_form(cls, stored: Any) -> Any:
        if not (isinstance(stored, dict) and stored.get("format") == 1):
            return stored
        try:
            return from_format_1(stored)
        except (LookupError, TypeError, AttributeError):
            raise ValueError("it is not laid out as format 1") from None

    def exchanges(self) -> Iterator[Exchange]:
        """The turns, in order. The last may not have ended."""
        message: UserMessage | None = None
        actions: list[Said | Call] = []
        for entry in self.entries:
            if isinstance(entry, UserMessage):
                message, actions = entry, []
            elif isinstance(entry, Said | Call):
                actions.append(entry)
            elif isinstance(entry, TurnEnded) and message:
                yield Exchange(message, tuple(actions), entry)
                message = None
        if message:
            yield Exchange(message, tuple(actions), None)

    def requests(self) -> Iterator[Exchange]:
        """The turns, with each that only carries on from another joined to it."""
        whole: Exchange | None = None
        for exchange in self.exchanges():
            if whole and exchange.message.carries_on(whole.message):
                # Chores are read only at the end of a turn that lists them.
                ended = exchange.ended if exchange.message.confirms else whole.ended
                whole = Exchange(whole.message, (*whole.actions, *exchange.actions), ended)
                continue
            if whole:
                yield whole
            whole = exchange
        if whole:
            yield whole

    def state_at(self, turn: int | None, decision: int = 0) -> StateSet | None:
        """The deciding fact during a turn, or at the end. `None` before its decision has opened."""
        before = takewhile(lambda e: not (isinstance(e, UserMessage) and e.turn == turn), self.entries)
        own = [entry for entry in before if isinstance(entry, StateSet) and entry.decision == decision]
        return own[-1] if own else None

    def stored(self) -> dict[str, JsonValue]:
        """The ledger as JSON values, for a log."""
        return self.model_dump(mode="json", exclude_none=True)


def read_ledger(stored: object) -> Ledger:
    """A ledger from a log. Raises `InputError` if it is damaged or from a later Blindspot."""
    number = stored.get("format") if isinstance(stored, dict) else None
    if isinstance(number, int) and number > LEDGER_FORMAT:
        raise InputError(
            f"The ledger has format {number}, and this Blindspot reads up to {LEDGER_FORMAT}. Upgrade it."
        )
    try:
        return Ledger.model_validate(stored)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(
            f"The ledger is damaged at {'.'.join(map(str, first['loc']))}: {first['msg']}."
        ) from None
