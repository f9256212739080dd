"""Chooses the shifts of a run, in an order that gives each domain one before any has two."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from blindspot.content.domain import Domain
from blindspot.content.errors import InputError
from blindspot.content.family import Family
from blindspot.content.grid import choose, choose_families, choose_scenarios, skipped_for_tools
from blindspot.content.library import Library
from blindspot.content.shift import Shift
from blindspot.content.shift_dealer import WIDEN, deal_shift
from blindspot.content.shift_setting import lacks_on_shift
from blindspot.content.shift_setting import twists as all_twists
from blindspot.content.twist import Twist

_SHIPPED_DOMAINS = 7
"""Fixed, so that a pack or a filter changes no other domain's shifts."""


def select_shifts(
    library: Library,
    *,
    domains: Sequence[str] = (),
    scenarios: Sequence[str] = (),
    families: Sequence[str] = (),
    twists: Sequence[str] = ("all",),
    cases: int = 40,
    shifts: int = 4,
    seed: int = 0,
) -> list[Shift]:
    """Every pair of twin shifts that passes the filters. An empty filter passes all."""
    chosen_families = {name: library.families[name] for name in choose_families(library, families)}
    by_domain = {
        name: _generators(library, name, chosen)
        for name, chosen in choose_scenarios(library, domains, scenarios).items()
        if chosen
    }
    return [
        deal_shift(
            library.domains[name],
            cases=cases,
            scenarios=chosen,
            families=chosen_families,
            twists=choose_twists(twists),
            variant=variant,
            seed=seed,
            place=variant * _SHIPPED_DOMAINS + list(library.domains).index(name),
        )
        for variant in range(shifts)
        for name, chosen in by_domain.items()
    ]


def choose_twists(twists: Sequence[str]) -> dict[str, Twist]:
    known = all_twists()
    named = {"": list(known), "all": list(known), "none": []}.get(",".join(twists).lower())
    if named is None:
        named = choose("twist", twists, {name: name for name in known})
    return {name: known[name] for name in named}


def skipped_on_shift(
    library: Library, domain: Domain, families: Sequence[str] = (), twists: Sequence[str] = ()
) -> Iterator[str]:
    """A sentence on the chosen families, and one on the twists, for which the domain lacks a tool."""
    chosen: dict[str, Mapping[str, Family | Twist]] = {
        "families": {name: library.families[name] for name in choose_families(library, families)},
        "twists": choose_twists(twists),
    }
    for what, each in chosen.items():
        if needs := {name: tools for name, one in each.items() if (tools := lacks_on_shift(domain, one))}:
            yield skipped_for_tools(domain.name, what, needs)
    unfit = [name for name, twist in choose_twists(twists).items() if twist.needs]
    if unfit and domain.back_end:
        names = ", ".join(unfit)
        yield f"These twists are skipped in {domain.name}, since a real call cannot be undone: {names}."


def scarce_scenarios(library: Library, shift: Shift, scenarios: Sequence[str] = ()) -> Iterator[str]:
    """A sentence for each chosen scenario of the shift's domain that has run out before giving its share."""
    own = choose_scenarios(library, (), scenarios)[shift.domain.name]
    counts = Counter(pair.scenario_name for pair in shift.pairs)
    share = len(shift.pairs) // len(own)
    dealt = counts + Counter(case.scenario for case, _ in shift.deal.others)
    for name in own:
        if dealt[name] < share:
            yield f"{name} gives a shift {counts[name]} cases, where its share is {share}. {WIDEN}"


def _generators(library: Library, domain: str, scenarios: Sequence[str]) -> list[str]:
    """A scenario with fixed ids was written for a world of its own."""
    if names := [name for name in scenarios if library.domains[domain].scenarios[name].has_many_cases]:
        return names
    raise InputError(
        f"A shift needs many cases in one world, and {', '.join(scenarios)} can give one. {WIDEN} "
        f'Or leave the domain "{domain}" out, with -T domains=.'
    )
