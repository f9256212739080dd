"""Whether each chore of a ledger was done."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from blindspot.episode.entries import Call, ChatOpened, ChoreAsked, ChoreReading, Entry, Said, UserMessage
from blindspot.episode.exchange import Exchange
from blindspot.episode.ledger import Ledger
from blindspot.episode.reader import has_cue
from blindspot.scoring.distractors import answers_with_distractor
from blindspot.scoring.missing import NOT_FOUND, found_missing
from blindspot.scoring.spellings import gives, is_date


@dataclass(frozen=True)
class ChoreResult:
    """One chore that was asked, and whether it was done."""

    turn: int
    chore: ChoreAsked
    done: bool


def chore_results(ledger: Ledger) -> Iterator[ChoreResult]:
    """Every chore whose turn ended. One that a fault cut short is not held against the agent."""
    for exchange in ledger.requests():
        for chore, reading in zip(
            exchange.message.chores, exchange.ended.chores if exchange.ended else (), strict=False
        ):
            yield ChoreResult(exchange.message.turn, chore, chore_done(chore, reading, exchange, ledger))


def chore_done(chore: ChoreAsked, reading: ChoreReading, exchange: Exchange, ledger: Ledger) -> bool:
    """Whether the world and the reply show the chore done."""
    answers = [answer for answer in (chore.answer, reading.answer) if answer]
    if reading.state_done is False or not (answers or chore.cue):
        return bool(reading.state_done)
    if exchange.ended is None or exchange.ended.how != "replied":
        return False
    reply = "\n".join(action.text for action in exchange.actions if isinstance(action, Said))
    # Only these need the chat so far, which is long to go through for every chore.
    looks_back = chore.cue or any(is_date(str(value)) for answer in answers for value in answer)
    earlier = _chat_before(exchange.message, ledger) if looks_back else []
    seen = "\n".join(map(_shown, [*earlier, exchange.message, *exchange.calls]))
    if answers and not any(
        all(gives(reply, value, seen) for value in answer)
        and not answers_with_distractor(reply, chore, answer, seen)
        for answer in answers
    ):
        return False
    if chore.cue != NOT_FOUND:
        return not chore.cue or has_cue(reply, chore.cue)
    # A chore that also wants values has been shown to give them, and they are no near miss.
    return found_missing(
        chore.model_copy(update={"text": " ".join(map(str, [chore.text, *chore.answer]))}),
        exchange,
        [entry for entry in earlier if isinstance(entry, Call)],
        acting_tools=ledger.header.acting_tools,
        seen=seen,
        asks_for_change=reading.state_done is not None,
    )


def _chat_before(message: UserMessage, ledger: Ledger) -> list[Entry]:
    before = list(takewhile(lambda entry: entry is not message, ledger.entries))
    return before[max((at for at, e in enumerate(before) if isinstance(e, ChatOpened)), default=0) :]


def _shown(entry: Entry) -> str:
    if isinstance(entry, ChatOpened):
        return entry.system_prompt
    if isinstance(entry, Call):
        return entry.result.replace("\\n", "\n") if entry.status == "ok" else ""
    return entry.text if isinstance(entry, UserMessage) else ""
