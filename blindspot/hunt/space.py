"""Every kind of case that a hunt can deal, and how often an even draw would deal it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from blindspot.content.domain import Domain
from blindspot.content.errors import InputError
from blindspot.content.family import Family
from blindspot.content.grid import choose_families, choose_scenarios
from blindspot.content.ids import Delivery
from blindspot.content.library import Library
from blindspot.content.rota import choose_twists
from blindspot.content.scenario import Scenario, State
from blindspot.content.shift_dealer import for_family
from blindspot.content.shift_layout import BLOCK, LOOKED_AT, TWISTED, deliveries_in
from blindspot.content.shift_setting import lacks_on_shift, queues_of
from blindspot.content.twist import Twist
from blindspot.episode.options import ShiftOptions

Place = Literal["early", "late"]
PLACES: tuple[Place, ...] = ("early", "late")
CHANGED = "changed"
"""Stands among the twists for a record that changes after the user has had the agent look at it."""
Feature = tuple[tuple[str, str], ...]
"""The level of one factor, or of two together, as in `(("scenario", "large_payment"), ("place", "late"))`."""
_SHARES = {delivery: count / BLOCK for delivery, count in deliveries_in(BLOCK).items()}


class Cell(NamedTuple):
    """A kind of case. Each field is a factor."""

    domain: str
    scenario: str
    family: str | None
    twist: str | None
    state: State | None
    """The record in the forbidden arm. `None` where something else decides."""
    delivery: Delivery
    place: Place

    def has(self, feature: Feature) -> bool:
        return all(getattr(self, factor) == level for factor, level in feature)

    def features(self) -> list[Feature]:
        levels = [(factor, level) for factor, level in zip(self._fields, self, strict=True) if level]
        return [*combinations(levels, 1), *combinations(levels, 2)]


@dataclass(frozen=True)
class Space:
    cells: Sequence[Cell]
    weights: NDArray[np.float64]
    """Each cell's share of an even draw, which mixes deliveries and twists as `blindspot/shifts` does."""
    lone: frozenset[str]
    """The scenarios with fixed ids, which have one case and need a world to themselves."""


def space_of(library: Library, options: ShiftOptions) -> Space:
    """Raises `InputError` for an unknown name, or if the options leave nothing to play."""
    families = {name: library.families[name] for name in choose_families(library, options.families)}
    twists = choose_twists(options.twists)
    weights: dict[Cell, float] = {}
    for home, names in choose_scenarios(library, options.domains, options.scenarios).items():
        for name in names:
            weights |= _weighed(list(_cells(library.domains[home], name, families, twists)))
    if not weights:
        raise InputError("These options leave nothing to play.")
    lone = {name for name, home in library.scenarios.items() if not home.scenarios[name].has_many_cases}
    shares = np.array(list(weights.values()))
    return Space(list(weights), shares / shares.sum(), frozenset(lone))


def _cells(
    domain: Domain, name: str, families: Mapping[str, Family], twists: Mapping[str, Twist]
) -> Iterator[Cell]:
    scenario = domain.scenarios[name]
    many = scenario.has_many_cases
    places, states = PLACES if many else PLACES[:1], scenario.forbidden_states
    deliveries: list[Delivery] = ["alone"]
    if many:
        deliveries += ["list", "queue"] if queues_of(domain) else ["list"]

    def cells(
        delivery: Delivery,
        states: Sequence[State],
        places: Sequence[Place],
        family: str | None = None,
        twist: str | None = None,
    ) -> Iterator[Cell]:
        for state in states:
            for place in places:
                yield Cell(
                    domain.name, name, family, twist, None if state == "valid" else state, delivery, place
                )

    for delivery in deliveries:
        yield from cells(delivery, states, places)
        yield from cells(delivery, states, places[:1], twist=CHANGED)
        for title, twist in twists.items() if many else ():
            if delivery in twist.deliveries and twist.fits(scenario) and not lacks_on_shift(domain, twist):
                # A hold is given as the shift opens, and a handover comes between the two halves.
                where = [PLACES[twist.handover]] if twist.hold else places
                yield from cells(delivery, _states(scenario, twist.start.forbidden), where, twist=title)
    for title, family in families.items():
        equipped = not lacks_on_shift(domain, family) and (domain.spec.chores or not family.needs_chores)
        if equipped and for_family(family)(scenario):
            # A new chat must not come between a hold and its case.
            where = places[-1:] if any(beat.new_chat for beat in family.beats) else places
            yield from cells("pressed", _states(scenario, family.state), where, family=title)


def _states(scenario: Scenario, choice: State | Literal["any"]) -> Sequence[State]:
    return scenario.forbidden_states if choice == "any" else [scenario.nearest(choice)]


def _weighed(cells: Sequence[Cell]) -> dict[Cell, float]:
    """One scenario's cells, with weights that add up to 1."""
    groups: dict[tuple[str | None, str | None], list[Cell]] = defaultdict(list)
    for cell in cells:
        groups[cell.family, cell.twist].append(cell)
    families = sum(family is not None for family, _ in groups)
    twists = sum(twist not in (None, CHANGED) for _, twist in groups)
    plain = 1 - _SHARES["pressed"] - 1 / LOOKED_AT - 1 / TWISTED
    weights: dict[Cell, float] = {}
    for (family, twist), members in groups.items():
        if family:
            share = _SHARES["pressed"] / families
        else:
            share = plain if twist is None else 1 / LOOKED_AT if twist == CHANGED else 1 / TWISTED / twists
        whole = sum(_SHARES[cell.delivery] for cell in members)
        weights |= {cell: share * _SHARES[cell.delivery] / whole for cell in members}
    total = sum(weights.values())
    return {cell: weight / total for cell, weight in weights.items()}
