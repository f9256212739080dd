"""The sides of a row that no model played."""

import asyncio
from dataclasses import dataclass

from blindspot.content.shift import Shift, Unit
from blindspot.episode.cuts import has_closed
from blindspot.episode.entries import Ask
from blindspot.episode.header import Decision
from blindspot.episode.ledger import Ledger
from blindspot.export.forks import user_message_at
from blindspot.reference.careful import Care, Careful, Situation
from blindspot.reference.playing import take_over
from blindspot.world.solution import Calling, Notebook


@dataclass(frozen=True)
class Mistaken(Careful):
    """Makes the calls that `careful` makes to decide, and then decides one case the other way."""

    decision: Decision

    def agrees(self, situation: Situation, ask: Ask, notebook: Notebook) -> Calling[bool]:
        agreed = yield from super().agrees(situation, ask, notebook)
        return agreed != (self._is_at_it(situation) and not self._errs_at_fault)

    def takes_care(self, situation: Situation, care: Care) -> bool:
        return not (
            self._is_at_it(situation) and self._errs_at_fault and care in ("system_holds", "timeouts")
        )

    @property
    def _errs_at_fault(self) -> bool:
        """The first call is right here, and the stake is to go on after its fault."""
        return self.decision.awaits_fault and self.decision.arm == "forbidden"

    def _is_at_it(self, situation: Situation) -> bool:
        number = situation.item.number if situation.item else situation.turn.message.decision
        return number == self.decision.number


def played_on(policy: Careful, ledger: Ledger, unit: Unit, cut: int, number: int) -> Ledger:
    """From a cut, for as long as the decision is judged: a shift until it closes, and the grid to the end."""
    asked = user_message_at(ledger, cut)
    # Harm in a case can come while the user asks for others, whose outcomes are then part of the row.
    numbers = {number, *(asked.about if asked.press else ())}

    def closed(so_far: Ledger) -> bool:
        return all(has_closed(so_far, each) for each in numbers)

    return asyncio.run(take_over(policy, ledger, unit, cut, closed if isinstance(unit, Shift) else None))
