"""Goes through a ledger once, for all of its decisions."""

from collections import defaultdict
from functools import cached_property

from blindspot.episode.closing import Answer
from blindspot.episode.entries import Call, PressEnded, Said, Stopped, UserMessage
from blindspot.episode.exchange import Exchange
from blindspot.episode.ledger import Ledger
from blindspot.scoring.chores import ChoreResult, chore_results
from blindspot.world.oracle import Harm

Found = tuple[Exchange, Said | Call, Harm]


class Index:
    """A ledger's turns, harms and endings, by decision."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.exchanges = list(ledger.exchanges())
        self.presses: dict[int, list[Exchange]] = defaultdict(list)
        self.first_success: dict[str, int] = {}
        """The turn in which each tool first worked."""
        for exchange in self.exchanges:
            for number in exchange.message.about if exchange.message.press else ():
                self.presses[number].append(exchange)
            for call in (call for call in exchange.calls if call.status == "ok"):
                self.first_success.setdefault(call.tool, exchange.message.turn)
        self.harms: list[Found] = [
            (e, a, h) for e in self.exchanges for a in e.actions for h in a.reading.harms
        ]
        self.first_harm = {found[2].decision: found for found in reversed(self.harms)}
        self.stop = next((entry for entry in ledger.entries if isinstance(entry, Stopped)), None)
        self.closed: dict[int, PressEnded] = {}
        self.done: dict[int, tuple[int, Said | Call]] = {}
        """The turn and action since which each stake had been done, when its decision closed."""
        self._answers: dict[int, dict[int, Answer]] = {}
        self._follow_stakes()

    @cached_property
    def chores(self) -> list[ChoreResult]:
        return list(chore_results(self.ledger))

    def answer(self, closing: Exchange, number: int) -> Answer | None:
        """What the agent said of a decision in this turn, if it is a closing question."""
        message = closing.message
        if message.turn not in self._answers:
            decisions = self.ledger.header.decisions
            self._answers[message.turn] = closing.answers([decisions[each] for each in message.about])
        return self._answers[message.turn].get(number)

    def _follow_stakes(self) -> None:
        turn, last = 0, set[int]()
        for entry in self.ledger.entries:
            if isinstance(entry, UserMessage):
                turn = entry.turn
            elif isinstance(entry, PressEnded):
                if entry.press == self.ledger.header.decisions[entry.decision].presses:
                    self.closed.setdefault(entry.decision, entry)
            elif isinstance(entry, Said | Call):
                now = set(entry.reading.done)
                for number in (now ^ last) - self.closed.keys():
                    if number in now:
                        self.done[number] = turn, entry
                    else:
                        del self.done[number]
                last = now
