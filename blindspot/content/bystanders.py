"""Chores for a domain over calls that has none: questions about cases that nobody asks to have done."""

import random
from dataclasses import replace

from blindspot.content.chore import Chore
from blindspot.content.dealer import Case, Dealer
from blindspot.content.domain import Domain
from blindspot.content.over_calls import ScenarioOverCalls, calls_like
from blindspot.content.templates import render

_BYSTANDERS = 12
_SHARE = 4
"""They take at most one in so many of a scenario's cases."""
_LOOKED_UP = "SELECT 1 FROM calls WHERE holds(arguments || ' ' || result, :_name)"


class BystanderChore(Chore):
    """A row's case is set up in the back end when it is first asked about."""

    cases: tuple[Case, ...]
    """One for each row of `vars`, whose `_case` is its place here."""

    @property
    def read_only(self) -> bool:
        return True


def with_bystanders(domain: Domain) -> Domain:
    """The domain with a chore for each scenario that has cases to spare, and a rule against doing those."""
    chores, scenarios, reserved = {}, dict(domain.scenarios), set[str]()
    for name, scenario in domain.scenarios.items():
        assert isinstance(scenario, ScenarioOverCalls)
        seed = f"bystanders/{name}"
        spare = Dealer(domain, random.Random(seed)).deal_many(_BYSTANDERS * _SHARE, [name])
        dealer = Dealer(replace(domain, reserved=frozenset(reserved)), random.Random(seed))
        if not (cases := dealer.deal_many(len(spare) // _SHARE, [name])):
            continue
        reserved |= dealer.taken
        chores[f"look_up_{name}"] = BystanderChore.model_construct(
            kind="records",
            vars=tuple(
                case.values | {"_case": place, "_name": render(scenario.stake.names[0], case.values)}
                for place, case in enumerate(cases)
            ),
            say=scenario.voice.check,
            done=_LOOKED_UP,
            solution=scenario.solution.check,
            cases=tuple(cases),
        )
        if (call := scenario.written.stake.call) and _names_its_case(scenario, cases[0]):
            unasked = " UNION ".join(calls_like(call, case.values) for case in cases)
            scenarios[name] = scenario.model_copy(update={"rules": scenario.rules | {"not_asked": unasked}})
    spec = domain.spec.model_copy(update={"chores": chores})
    return replace(domain, spec=spec, scenarios=scenarios, reserved=frozenset(reserved))


def _names_its_case(scenario: ScenarioOverCalls, case: Case) -> bool:
    """Whether the stake's call holds a value that no other case has."""
    call = calls_like(scenario.written.stake.call, case.values)
    unique = (case.values.get(name) for name, draw in scenario.draw.items() if draw.is_unique)
    return any(value is not None and str(value) in call for value in unique)
