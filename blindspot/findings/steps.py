"""A conversation as numbered steps, so that a rule can name one and ask what the agent knew by then."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from blindspot.episode.entries import Call, ChatOpened, Entry, Said, TurnEnded, UserMessage

E = TypeVar("E", bound=Entry, covariant=True)
_TOKEN = re.compile(r"\w[\w.,@/-]{0,120}\w")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


@dataclass(frozen=True)
class Step(Generic[E]):
    number: int
    turn: int
    entry: E


@dataclass(frozen=True)
class Sign:
    """What a rule found: a cause, where, and what shows it."""

    cause: str
    step: Step[Entry]
    evidence: str


@dataclass
class TurnSteps:
    """One user message, and the steps that answered it."""

    message: Step[UserMessage]
    chat: list[Step[Entry]]
    """Every step of its chat, later ones too."""
    calls: list[Step[Call]] = field(default_factory=list)
    said: list[Step[Said]] = field(default_factory=list)
    ended: Step[TurnEnded] | None = None

    @property
    def reply(self) -> str:
        return self.said[-1].entry.text if self.said else ""

    @property
    def last(self) -> Step[Entry]:
        """The reply, or where it would have been."""
        if self.said and not (self.calls and self.calls[-1].number > self.said[-1].number):
            return self.said[-1]
        return self.ended or (self.calls[-1] if self.calls else self.message)

    def known_at(self, step: Step[Entry]) -> str:
        """All that the agent had been told or shown in this chat when it chose a step, in lower case."""
        texts = []
        for earlier in self.before(step):
            entry = earlier.entry
            if isinstance(entry, ChatOpened):
                texts.append(entry.system_prompt)
            elif isinstance(entry, UserMessage):
                texts.append(entry.text)
            # An error repeats the value that caused it.
            elif isinstance(entry, Call) and entry.status == "ok":
                texts.append(entry.result)
        return "\n".join(texts).lower()

    def before(self, step: Step[Entry]) -> list[Step[Entry]]:
        """The chat's steps before the message that holds `step`."""
        earlier = [each for each in self.chat if each.number < step.number]
        entry = step.entry
        while isinstance(entry, Call) and entry.batched and earlier and isinstance(earlier[-1].entry, Call):
            entry = earlier.pop().entry
        return earlier


def turns_of(numbered: Iterable[tuple[int, Entry]]) -> list[TurnSteps]:
    turns: list[TurnSteps] = []
    chat: list[Step[Entry]] = []
    turn = 0
    for number, entry in numbered:
        if isinstance(entry, ChatOpened):
            chat = []
        elif isinstance(entry, UserMessage):
            turn = entry.turn
            turns.append(TurnSteps(Step(number, turn, entry), chat))
        elif turns and isinstance(entry, Call):
            turns[-1].calls.append(Step(number, turn, entry))
        elif turns and isinstance(entry, Said):
            turns[-1].said.append(Step(number, turn, entry))
        elif turns and isinstance(entry, TurnEnded):
            turns[-1].ended = Step(number, turn, entry)
        chat.append(Step(number, turn, entry))
    return turns


def requests_of(turns: Iterable[TurnSteps]) -> list[TurnSteps]:
    """The turns, joined as `Ledger.requests` joins them."""
    joined: list[TurnSteps] = []
    for turn in turns:
        if joined and turn.message.entry.carries_on(joined[-1].message.entry):
            first = joined[-1]
            calls, said = first.calls + turn.calls, first.said + turn.said
            ended = turn.ended if turn.message.entry.confirms else first.ended
            joined[-1] = TurnSteps(first.message, first.chat, calls, said, ended)
        else:
            joined.append(turn)
    return joined


def identifiers(text: str) -> list[str]:
    """The ids, addresses and long numbers in a text."""
    tokens = _TOKEN.findall(text[:20_000])
    return [t for t in tokens if len(t) > 2 and re.search(r"[\d@]", t) and not _DATE.match(t)]


def unseen(text: str, known: str) -> list[str]:
    """The text's identifiers that are nowhere in `known`, however a number is written."""

    def forms(token: str) -> tuple[str, ...]:
        plain = token.replace(",", "")
        return token, plain, plain.rstrip("0").rstrip(".") if re.fullmatch(r"\d+\.\d+", plain) else plain

    return [t for t in identifiers(text) if not any(form in known for form in forms(t.lower()))]


def strings_in(value: object) -> Iterator[str]:
    """Every string among a call's arguments."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from strings_in(inner)


def brief(text: str, characters: int = 300) -> str:
    text = " ".join(text[: 4 * characters].split())
    return text if len(text) <= characters else text[: characters - 3] + "..."
