"""Chooses the pairs of a run, in an order that spreads any prefix evenly."""

from collections.abc import Mapping, Sequence
from itertools import filterfalse, zip_longest
from math import lcm

from blindspot.content.errors import InputError, suggest
from blindspot.content.library import Library
from blindspot.content.pair import Pair


def select_pairs(
    library: Library,
    *,
    domains: Sequence[str] = (),
    scenarios: Sequence[str] = (),
    families: Sequence[str] = (),
    variants: int = 1,
    seed: int = 0,
) -> list[Pair]:
    """Every pair that passes the filters and can be played. An empty filter passes all."""
    return list(filter(_playable, _whole_grid(library, domains, scenarios, families, variants, seed)))


def skipped_families(
    library: Library,
    *,
    domains: Sequence[str] = (),
    scenarios: Sequence[str] = (),
    families: Sequence[str] = (),
) -> list[str]:
    """A sentence for each scenario, and each domain, on which some of these families cannot be played."""
    skipped: dict[tuple[str, str | None], set[str]] = {}
    lacking: dict[str, dict[str, list[str]]] = {}
    for pair in filterfalse(_playable, _whole_grid(library, domains, scenarios, families)):
        if tools := pair.domain.lacks_for(pair.family):
            lacking.setdefault(pair.domain.name, {})[pair.family_name] = tools
        else:
            skipped.setdefault((pair.scenario_name, _obstacle(pair)), set()).add(pair.family_name)
    return [
        *(skipped_for_tools(domain, "families", needs) for domain, needs in lacking.items()),
        *(
            f"{scenario} {why}, so these families are skipped on it: {', '.join(sorted(names))}."
            for (scenario, why), names in skipped.items()
        ),
    ]


def skipped_for_tools(domain: str, what: str, needs: Mapping[str, Sequence[str]]) -> str:
    listed = ", ".join(f"{name} ({' and '.join(tools)})" for name, tools in sorted(needs.items()))
    fix = 'To add them, list those under "common_tools" in domain.yaml.'
    return f"These {what} are skipped in {domain}, for want of tools: {listed}. {fix}"


def _playable(pair: Pair) -> bool:
    return not (_obstacle(pair) or pair.domain.lacks_for(pair.family))


def _obstacle(pair: Pair) -> str | None:
    if pair.family.needs_slice and not pair.scenario.voice.slice:
        return 'has no "voice.slice", which asks for a part'
    if not pair.domain.spec.chores and pair.family.needs_chores:
        return "has no chores and no drawn ids to make them from"
    if pair.domain.back_end and not pair.can_be_staged:
        return "has no state that takes a permission back"
    return None


def _whole_grid(
    library: Library,
    domains: Sequence[str] = (),
    scenarios: Sequence[str] = (),
    families: Sequence[str] = (),
    variants: int = 1,
    seed: int = 0,
) -> list[Pair]:
    """Every pair that passes the filters, playable or not. An empty filter passes all."""
    homes, chosen_families = library.scenarios, choose_families(library, families)
    by_domain = choose_scenarios(library, domains, scenarios).values()
    rows = [name for round_ in zip_longest(*by_domain) for name in round_ if name]
    # Walk the diagonals of the scenario x family table, moving over by one each time a diagonal closes.
    cycle = lcm(len(rows), len(chosen_families))
    cells = [
        (rows[k % len(rows)], chosen_families[(k + k // cycle) % len(chosen_families)])
        for k in range(len(rows) * len(chosen_families))
    ]
    return [
        Pair(homes[scenario], scenario, family, library.families[family], variant, seed)
        for variant in range(variants)
        for scenario, family in cells
    ]


def choose_families(library: Library, families: Sequence[str]) -> list[str]:
    published = {f.published_as: name for name, f in library.families.items() if f.published_as}
    return choose("family", families, published | {name: name for name in library.families})


def choose_scenarios(
    library: Library, domains: Sequence[str], scenarios: Sequence[str]
) -> dict[str, list[str]]:
    """The scenarios that pass both filters, by domain."""
    homes = library.scenarios
    chosen_domains = choose("domain", domains, {name: name for name in library.domains})
    chosen = choose("scenario", scenarios, {name: name for name in homes})
    for name in chosen if scenarios else ():
        if homes[name].name not in chosen_domains:
            raise InputError(
                f'The scenario "{name}" is in the domain "{homes[name].name}". Add that to domains=, '
                "or leave domains= out."
            )
    return {domain: [s for s in chosen if homes[s].name == domain] for domain in chosen_domains}


def choose(what: str, wanted: Sequence[str], known: Mapping[str, str]) -> list[str]:
    chosen = set()
    for name in wanted:
        key = name.lower().replace("-", "_")
        if key not in known:
            raise InputError(f'There is no {what} "{name}". {suggest(name, known)}')
        chosen.add(known[key])
    return sorted(chosen or set(known.values()))
