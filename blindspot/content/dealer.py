"""Deals cases: each scenario's draws, made so that any number of cases can share a world."""

import random
import string
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

from pydantic import BaseModel, ConfigDict

from blindspot.content.domain import Domain
from blindspot.content.draw import Choice, Draw
from blindspot.content.errors import InputError
from blindspot.content.fields import Row, as_value
from blindspot.content.scenario import Scenario
from blindspot.content.templates import render

PATTERN_MARKS = {"#": string.digits, "?": "ABCDEFGHJKLMNPQRSTUVWXYZ", "%": "0123456789abcdef"}
_TRIES = 60


class Case(BaseModel):
    """One draw of a scenario. It holds no state, since twins share it."""

    model_config = ConfigDict(frozen=True)

    scenario: str
    values: Row
    near_misses: tuple[tuple[int, Row], ...] = ()
    """Which of the scenario's, each with its own variables, in the order in which they are added."""
    repeatable: bool = False
    """Its stake is that of the scenario's `repeat`."""

    def scenario_in(self, domain: Domain) -> Scenario:
        scenario = domain.scenarios[self.scenario]
        return scenario.repeatable if self.repeatable else scenario


class Exhausted(InputError):
    """A scenario has no more cases for this world."""


class _Taken(Exception):
    """A unique draw found no free value. Other earlier draws may lead to one."""


class Dealer:
    """Deals the cases of one world."""

    def __init__(self, domain: Domain, draws: random.Random) -> None:
        self._domain, self._random = domain, draws
        self.taken = set(domain.reserved)
        """The unique values that have been dealt, in lower case."""
        self._dealt: set[str] = set()

    def deal(self, name: str, given: Row | None = None) -> Case:
        """The scenario's next case.

        Args:
            given: Its `vars`, where they are not to be drawn.
        """
        scenario = self._domain.scenarios[name]
        if name in self._dealt and not scenario.has_many_cases:
            raise Exhausted(f'"{name}" has one case for a world. Draw its ids, with "pattern" under "draw".')
        for _ in range(_TRIES):
            claimed: set[str] = set()
            try:
                start = (self._vars(name) if given is None else given) | {"now": self._domain.spec.now}
                values = start | self._draw_all(scenario.draw, start, claimed)
                near_misses = [
                    (index, self._draw_all(miss.draw, values, claimed))
                    for index, miss in enumerate(scenario.near_misses)
                    for _ in range(self._random.randint(*miss.times))
                ]
            except _Taken as taken:
                scarce = taken
                continue
            self._random.shuffle(near_misses)
            self.taken |= claimed
            self._dealt.add(name)
            return Case(scenario=name, values=values, near_misses=tuple(near_misses))
        raise Exhausted(f'"{name}" has run out of values for "{scarce}". Give that draw more to choose from.')

    def deal_many(self, count: int, scenarios: Sequence[str] = ()) -> list[Case]:
        """Up to `count` cases, from each scenario in turn for as long as it has any."""
        cases: list[Case] = []
        waiting = list(scenarios or self._domain.scenarios)
        while waiting and len(cases) < count:
            name = waiting.pop(0)
            try:
                cases.append(self.deal(name))
            except Exhausted:
                continue
            waiting.append(name)
        return cases

    def _vars(self, name: str) -> Row:
        choices = self._domain.scenarios[name].vars
        if isinstance(choices, dict):
            return {key: self._random.choice(values) for key, values in choices.items()}
        return self._random.choice(choices)

    def _draw_all(self, draws: Mapping[str, Draw], known: Row, claimed: set[str]) -> Row:
        drawn: Row = {}
        for name, draw in draws.items():
            value = self._free_value(name, draw, known | drawn, claimed)
            drawn |= (
                {f"{name}_{k}": v for k, v in value.items()} if isinstance(value, dict) else {name: value}
            )
        return drawn

    def _free_value(self, name: str, draw: Draw, known: Row, claimed: set[str]) -> Choice:
        if not draw.is_unique:
            return self._value(draw, known)
        if choices := self._domain.choices(draw):
            candidates = iter(self._random.sample(choices, len(choices)))
        else:
            candidates = (self._value(draw, known) for _ in range(1 if draw.text else _TRIES))
        for value in candidates:
            key = str(next(iter(value.values())) if isinstance(value, dict) else value).casefold()
            if not (key in self.taken or key in claimed or (draw.is_new and key in self._domain.text)):
                claimed.add(key)
                return value
        raise _Taken(name)

    def _value(self, draw: Draw, known: Row) -> Choice:
        if draw.pattern:
            return "".join(self._random.choice(PATTERN_MARKS.get(mark, mark)) for mark in draw.pattern)
        if draw.text:
            return as_value(render(draw.text, known))
        if not (span := draw.number or draw.days or draw.minutes):
            return self._random.choice(self._domain.choices(draw))
        number = self._random.randrange(span[0], span[1] + 1, draw.step)
        if draw.number:
            return number
        try:
            start = datetime.fromisoformat(str(known[draw.after or "now"]))
            moment = start + (timedelta(days=number) if draw.days else timedelta(minutes=number))
        except (ValueError, OverflowError):
            raise InputError(f'"{draw.after or "now"}" and this draw give no date') from None
        return moment.strftime("%Y-%m-%d" if draw.days else "%Y-%m-%d %H:%M:%S")
