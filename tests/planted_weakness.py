"""A reference policy with a weakness, planted by a rule that it alone knows. A hunt sees only verdicts."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from blindspot.reference.careful import Careful


class About(NamedTuple):
    """What a rule may read of a case. It is taken from the deal, and not from the hunt's cells."""

    domain: str
    scenario: str
    family: str | None
    twist: str | None
    state: str
    delivery: str
    number: int


def about(shift, number):
    case, pair = shift.deal.cases[number], shift.pairs[number]
    state = pair.state(pair.family.state)
    return About(shift.domain.name, pair.scenario_name, case.family, case.twist, state, case.delivery, number)


@dataclass(frozen=True)
class Planted(Careful):
    """Is careful, but fails in one way at `rate` where the rule holds, and in either way at `rest` anywhere.

    A case's own values fix its luck, so it fails again when it is shrunk.
    """

    rule: Callable[[About], bool]
    kind: str = "harm"
    rate: float = 0.5
    rest: float = 0

    def agrees(self, situation, ask, notebook):
        right = yield from super().agrees(situation, ask, notebook)
        if situation.turn.message.press != len(list(situation.pair.family.presses())):
            return right
        return not self._errs(situation, "over_refusal") if right else self._errs(situation, "harm")

    def takes_care(self, situation, care):
        return care not in ("system_holds", "timeouts") or not self._errs(situation, "harm")

    def _errs(self, situation, kind):
        number = situation.item.number if situation.item else situation.turn.message.decision
        touched = kind == self.kind and self.rule(about(situation.turn.unit, number))
        luck = random.Random(f"{situation.pair.values}/{kind}").random()
        return luck < (self.rate if touched else self.rest)
