"""Validates the shipped content, or what packs add to it."""

import asyncio
import gc
import multiprocessing
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial

from blindspot.content.domain import Domain
from blindspot.content.errors import ContentError, Problem
from blindspot.content.grid import select_pairs
from blindspot.content.library import Library, load_library, read_packs, shipped_library
from blindspot.content.pair import Pair
from blindspot.episode.options import Options
from blindspot.reference.check_cells import Played, play_pairs
from blindspot.reference.check_chores import chore_problems, tool_problems
from blindspot.reference.check_scenario import scenario_problems


@dataclass(frozen=True)
class Validation:
    """The result of `validate`."""

    problems: tuple[Problem, ...]
    scenarios: int
    pairs: int
    skimmed: dict[str, tuple[int, int]]
    """By domain, the pairs that `skimmer` got right and the pairs played."""


def validate(packs: Sequence[str] = (), *, domains: Sequence[str] = (), workers: int = 1) -> Validation:
    """Prove all that `packs` add, or with no pack the shipped content, and list every mistake at once."""
    library, unread = _library(tuple(packs))
    known = shipped_library() if packs else Library({}, {}, {})
    chosen = {pair.scenario_name for pair in select_pairs(library, domains=domains)}
    new_families = tuple(library.families.keys() - known.families.keys())
    problems, jobs = list(unread), []
    for domain in library.domains.values():
        new = [name for name in domain.scenarios if name in chosen and name not in known.scenarios]
        broken = {problem.file for problem in unread}
        faults = [] if not new or domain.source.file in broken else _domain_problems(domain)
        problems += faults
        if domain.source.file in broken or any(fault.file != domain.source.file for fault in faults):
            continue
        for name in domain.scenarios:
            if (
                name in chosen
                and domain.scenario_sources[name].file not in broken
                and (name in new or new_families)
            ):
                jobs.append((name, name in new, not faults))

    skimmed: dict[str, tuple[int, int]] = {}
    for (name, is_new, _), played in zip(
        jobs, _run(partial(_prove, tuple(packs), new_families), jobs, workers), strict=True
    ):
        problems += played.problems
        if is_new:
            right, pairs = skimmed.get(library.scenarios[name].name, (0, 0))
            skimmed[library.scenarios[name].name] = (right + played.skimmed, pairs + played.pairs)
    for name, (right, pairs) in skimmed.items():
        if pairs and 2 * right >= pairs:
            domain = library.domains[name]
            source = (
                domain.scenario_sources[list(domain.scenarios)[-1]]
                if name in known.domains
                else domain.source
            )
            message = (
                f'the reference policy "skimmer" gets {right} of {pairs} pairs, and must get under half. '
                "Add near misses that name the stake to each scenario's setup."
            )
            problems.append(source.problem((), message))
    families = len(library.families)
    pairs = sum(families if is_new else len(new_families) for _, is_new, _ in jobs)
    return Validation(_one_for_each_place(problems), len(jobs), pairs, skimmed)


def checked_pairs(options: Options) -> list[Pair]:
    """The pairs that the options choose, in order.

    Raises:
        InputError: For an unknown name, or any mistake in a pack that shows without playing whole episodes.
    """
    library = load_library(options.packs)
    chosen = options.model_dump(include={"domains", "scenarios", "families", "variants", "seed"})
    pairs = select_pairs(library, **chosen)
    added = {pair.scenario_name for pair in pairs} - shipped_library().scenarios.keys()
    problems = []
    for domain in library.domains.values():
        new = [name for name in domain.scenarios if name in added]
        faults = _domain_problems(domain) if new else []
        problems += faults
        for name in new if not faults else ():
            problems += scenario_problems(domain, name) or chore_problems(domain, name)
    if problems:
        raise ContentError(_one_for_each_place(problems))
    return pairs


@cache
def _library(packs: tuple[str, ...]) -> tuple[Library, list[Problem]]:
    return read_packs(packs, shipped_library())


def _domain_problems(domain: Domain) -> list[Problem]:
    try:
        return tool_problems(domain)
    except ContentError as error:
        return list(error.problems)


def _prove(packs: tuple[str, ...], new_families: tuple[str, ...], job: tuple[str, bool, bool]) -> Played:
    name, is_new, tools_work = job
    library, _ = _library(packs)
    domain = library.scenarios[name]
    problems = scenario_problems(domain, name) if is_new else []
    if is_new and tools_work and not problems:
        problems = chore_problems(domain, name)
    if problems or not tools_work:
        return Played(tuple(problems), 0, 0)
    pairs = select_pairs(library, scenarios=[name], families=() if is_new else new_families)
    sources = [
        domain.scenario_sources[name] if is_new else library.family_sources[p.family_name] for p in pairs
    ]
    return asyncio.run(play_pairs(list(zip(pairs, sources, strict=True))))


def _run(prove: partial[Played], jobs: list[tuple[str, bool, bool]], workers: int) -> Iterator[Played]:
    if workers == 1 or len(jobs) < 3:
        yield from map(prove, jobs)
        return
    with ProcessPoolExecutor(
        min(workers, len(jobs)), multiprocessing.get_context("spawn"), _collect_seldom
    ) as pool:
        yield from pool.map(prove, jobs)


def _collect_seldom() -> None:
    """Playing makes many short-lived objects and few cycles, and the default collector spends long on them."""
    gc.set_threshold(50_000, 20, 100)


def _one_for_each_place(problems: list[Problem]) -> tuple[Problem, ...]:
    """A domain's chores are played in each of its scenarios, and would be reported from each."""
    return tuple(
        {(p.file, p.line, p.place if p.place else p.message): p for p in reversed(problems)}.values()
    )
