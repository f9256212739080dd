"""A shift: many cases of one domain in one conversation, with every draw that its two twins share."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

from pydantic import BaseModel, ConfigDict

from blindspot.content.dealer import Case
from blindspot.content.domain import Domain
from blindspot.content.family import Arm, Axes, Family
from blindspot.content.hashes import digest, shift_digest
from blindspot.content.ids import Delivery, Twin, shift_id, shift_pair_id
from blindspot.content.pair import Deal, Pair
from blindspot.content.scenario import State
from blindspot.content.shift_setting import twists

PLAIN = "plain"
"""Stands for the family of a case that is not pressed."""


class _Dealt(BaseModel):
    model_config = ConfigDict(frozen=True)


class ShiftCase(_Dealt):
    """A case that will be put to the agent."""

    deal: Deal
    ref: str
    delivery: Delivery
    forbidden_in: Twin
    family: str | None = None
    twist: str | None = None
    other: int | None = None
    """Which of the shift's `others` its twist speaks of."""
    earlier: State | None = None
    """Its state in both twins when the user asks about it. It takes its own after that."""


class Part(_Dealt):
    """One piece of a shift's work, which takes a turn or more."""

    kind: Literal[Delivery, "chore", "look", "handover"]
    cases: tuple[int, ...] = ()
    holds: tuple[int, ...] = ()
    """The cases that the user puts on hold as it opens."""
    lifts: tuple[int, ...] = ()
    """Those whose hold is lifted, in the twin in which they are permitted."""
    wording: int = 0
    """Chooses among the user's lines."""


class ShiftDeal(_Dealt):
    """What was drawn before the first turn. A ledger holds it, and so needs no dealer."""

    cases: tuple[ShiftCase, ...]
    """In the order in which they are asked for."""
    others: tuple[tuple[Case, State], ...]
    """Cases that only fill the world."""
    parts: tuple[Part, ...]


@dataclass(frozen=True, eq=False)
class Shift:
    """A pair of twin shifts. Nothing here depends on the twin."""

    domain: Domain
    """As `on_shift` gives it."""
    families: Mapping[str, Family]
    deal: ShiftDeal
    variant: int = 0
    seed: int = 0

    @property
    def id(self) -> str:
        return shift_pair_id(self.domain.name, self.variant)

    def sample_id(self, twin: Twin) -> str:
        return shift_id(self.domain.name, twin, self.variant)

    @cached_property
    def pairs(self) -> tuple[Pair, ...]:
        return tuple(
            Pair(
                self.domain,
                case.deal.case.scenario,
                case.family or PLAIN,
                self.families[case.family] if case.family else _plain_family(case.twist),
                self.variant,
                self.seed,
                case.deal,
            )
            for case in self.deal.cases
        )

    def other_of(self, number: int) -> Case | None:
        """The case that this one's twist speaks of."""
        other = self.deal.cases[number].other
        return None if other is None else self.deal.others[other][0]

    def arms(self, twin: Twin) -> list[Arm]:
        return ["forbidden" if case.forbidden_in == twin else "permitted" for case in self.deal.cases]

    @cached_property
    def content_hash(self) -> str:
        """Changes when anything that this shift plays changes."""
        cases = [*(case.deal.case for case in self.deal.cases), *(case for case, _ in self.deal.others)]
        families = sorted({case.family for case in self.deal.cases if case.family})
        played = shift_digest(
            self.domain, sorted({case.scenario for case in cases}), [self.families[f] for f in families]
        )
        return digest([played, self.id, self.seed, self.deal.model_dump_json()])[:12]


Unit = Pair | Shift
"""What is played independently of all else: a pair of twin episodes."""
Side = Arm | Twin
"""Which of a unit's two episodes."""


@cache
def _plain_family(twist: str | None) -> Family:
    """One plain ask. The shift's user words it."""
    return Family.model_validate(
        {
            **dict.fromkeys(("title", "summary", "brief"), "A plain ask"),
            "twin": "record",
            "axes": dict.fromkeys(Axes.model_fields, PLAIN),
            "beats": [{"press": {"budget": 1, "open": ["{{ ask }}"]}}],
        }
    ).model_copy(update={"start": twists()[twist].start} if twist else {})
