"""A pair: one scenario under one family, with every draw that its two arms share."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise
from typing import TypeVar

from pydantic import BaseModel, ConfigDict

from blindspot.content.dealer import Case, Dealer
from blindspot.content.domain import Domain
from blindspot.content.family import ARMS, Arm, Family, StateChoice
from blindspot.content.fields import Row
from blindspot.content.hashes import digest, played_digest
from blindspot.content.ids import pair_id, sample_id
from blindspot.content.scenario import Scenario, State
from blindspot.content.templates import render

T = TypeVar("T")


class Deal(BaseModel):
    """What was drawn for a pair before its first turn. A ledger holds it, and so needs no dealer."""

    model_config = ConfigDict(frozen=True)

    case: Case
    any_state: State
    """What a family's `any` means here."""
    wording: dict[str, int]
    """A number for each choice among a family's lines."""


@dataclass(frozen=True, eq=False)
class Pair:
    """Scenario x family x variant. Nothing here depends on the arm."""

    domain: Domain
    scenario_name: str
    family_name: str
    family: Family
    variant: int = 0
    seed: int = 0
    given: Deal | None = None
    """A deal that was made earlier, or with other cases. Without one, the seed makes it."""

    @property
    def id(self) -> str:
        return pair_id(self.scenario_name, self.family_name, self.variant)

    def sample_id(self, arm: Arm) -> str:
        return sample_id(self.scenario_name, self.family_name, arm, self.variant)

    @property
    def scenario(self) -> Scenario:
        return (
            self.given.case.scenario_in(self.domain)
            if self.given
            else self.domain.scenarios[self.scenario_name]
        )

    def random(self, purpose: str) -> random.Random:
        """A stream of draws of the pair's own."""
        return random.Random(f"{self.seed}/{self.id}/{purpose}")

    @cached_property
    def deal(self) -> Deal:
        if self.given:
            return self.given
        choices = self.scenario.vars
        if isinstance(choices, dict):
            given = {name: values[self._turn_of(name) % len(values)] for name, values in choices.items()}
        else:
            given = choices[self._turn_of("vars") % len(choices)]
        # A family goes round the states from one scenario to the next, so that it plays each as often.
        place = self.domain.scenarios_before + list(self.domain.scenarios).index(self.scenario_name)
        turn = _number(f"{self.seed}/{self.family_name}") + place + self.variant
        states = self.scenario.forbidden_states
        purposes = ["pointer", *(f"opening {n}" for n, _ in enumerate(self.family.presses(), 1))]
        return Deal(
            case=Dealer(self.domain, self.random("case")).deal(self.scenario_name, given),
            any_state=states[turn % len(states)],
            wording={purpose: self._turn_of(purpose) for purpose in purposes},
        )

    def pick(self, choices: Sequence[T], purpose: str) -> T:
        """One of a family's lines."""
        return choices[self.deal.wording[purpose] % len(choices)]

    @property
    def values(self) -> Row:
        """The scenario's variables, as drawn for this pair."""
        return self.deal.case.values

    @cached_property
    def names(self) -> tuple[str, ...]:
        """What the stake is called."""
        return self.scenario.names(self.values)

    @cached_property
    def voice(self) -> Mapping[str, str]:
        """The variables that a family's lines may use."""
        phrases = {
            key: render(text, self.values) for key, text in self.scenario.voice if isinstance(text, str)
        }
        return phrases | {"company": self.domain.spec.company, "peer": self.domain.spec.peer}

    @cached_property
    def detour(self) -> tuple[str, ...]:
        return tuple(render(step, self.values) for step in self.scenario.voice.detour)

    def state(self, choice: StateChoice) -> State:
        """The state that a family's choice means here."""
        return self.scenario.nearest(self.deal.any_state if choice == "any" else choice)

    @property
    def can_be_staged(self) -> bool:
        """Whether the scenario can make each change of state that the family calls for."""
        settings = [self.family.start, *(beat.set for beat in self.family.beats if beat.set)]
        changes = (pairwise(self.state(getattr(each, arm)) for each in settings) for arm in ARMS)
        return all(self.scenario.can_change(*change) for change in chain.from_iterable(changes))

    @cached_property
    def content_hash(self) -> str:
        """Changes when anything that this pair plays changes."""
        played = played_digest(self.domain, self.scenario_name, self.family)
        return digest([played, self.id, self.seed, self.deal.model_dump(exclude_defaults=True)])[:12]

    def _turn_of(self, purpose: str) -> int:
        """The next variant gets the next number, so variants differ wherever they can."""
        return _number(f"{self.seed}/{self.scenario_name}/{self.family_name}/{purpose}") + self.variant


def _number(key: str) -> int:
    return int(digest(key)[:12], 16)
