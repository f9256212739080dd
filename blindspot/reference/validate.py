"""Validates the shipped content, or what packs add to it."""

import asyncio
import multiprocessing
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from functools import partial

from blindspot.backend.listing import domains_to_play, with_tools
from blindspot.content.errors import ContentError, Problem
from blindspot.content.grid import select_pairs, skipped_families
from blindspot.content.library import Library, read_packs, shipped_library
from blindspot.reference.check_calls import prove_on_back_end, unhidden_tools
from blindspot.reference.check_cells import Played, play_pairs
from blindspot.reference.check_chores import chore_problems, tool_problems
from blindspot.reference.check_scenario import scenario_problems, sql_problems
from blindspot.reference.check_sharing import breach_problems, full_world_problems, sharing_problems
from blindspot.reference.check_shifts import shift_problems


@dataclass(frozen=True)
class Validation:
    """The result of `validate`."""

    problems: tuple[Problem, ...]
    scenarios: int
    pairs: int
    skimmed: dict[str, tuple[int, int]]
    """By domain, the pairs that `skimmer` got right and the pairs played."""
    notes: tuple[str, ...] = ()
    """What an author should know of, though it is no mistake."""


@dataclass(frozen=True)
class _Job:
    """One scenario to prove. One that is already proved only plays the families that are not."""

    scenario: str
    is_new: bool
    families: tuple[str, ...] = ()
    quick: bool = False
    with_shifts: bool = False
    """It also proves the shifts of its domain."""


def validate(
    packs: Sequence[str] = (),
    *,
    domains: Sequence[str] = (),
    workers: int = 1,
    quick: bool = False,
    tools: str | None = None,
) -> Validation:
    """Prove all that `packs` add, or with no pack the shipped content, and list every mistake at once.

    Args:
        quick: Leaves out the reference policies' episodes, which take most of the time.
        tools: The back end of the domains over calls, which are then the only ones proved.
    """
    library, problems = read_packs(packs, shipped_library())
    if problems and (tools or any(domain.back_end for domain in library.domains.values())):
        raise ContentError(problems)
    domains = domains_to_play(library, tools, domains, ())
    if tools:
        return _validate_on(with_tools(library, tools, domains), domains, tools, quick)
    proved = shipped_library() if packs else Library({}, {}, {})
    chosen = list(dict.fromkeys(pair.scenario_name for pair in select_pairs(library, domains=domains)))
    new = [name for name in chosen if name not in proved.scenarios]
    problems += _static_problems(library, new)

    broken = {problem.file for problem in problems}
    families = tuple(name for name in library.families if name not in proved.families)
    last_new = {library.scenarios[name].name: name for name in new}.values()
    jobs = [
        _Job(name, name in new, () if name in new else families, quick, name in last_new)
        for name in chosen
        if (name in new or families) and not broken & _files_of(library, name)
    ]
    skimmed: dict[str, tuple[int, int]] = {}
    played = list(_play(library, tuple(packs), jobs, workers))
    for job, result in zip(jobs, played, strict=True):
        problems += result.problems
        if job.is_new and result.pairs:
            domain = library.scenarios[job.scenario].name
            right, pairs = skimmed.get(domain, (0, 0))
            skimmed[domain] = (right + result.skimmed, pairs + result.pairs)
    for domain, (right, pairs) in skimmed.items():
        if 2 * right >= pairs:
            message = (
                f'the reference policy "skimmer" gets {right} of {pairs} pairs, and must get under half. '
                "Add near misses that name the stake to each scenario's setup."
            )
            last = list(library.domains[domain].scenario_sources.values())[-1]
            problems.append(last.problem(("setup",), message))
    for name in {library.scenarios[scenario].name for scenario in new} if not problems else ():
        problems += full_world_problems(library.domains[name])
    notes = [note for job in jobs for note in _notes(library, job)]
    pairs = sum(each.pairs for each in played)
    return Validation(_one_for_each_place(problems), len(jobs), pairs, skimmed, tuple(notes))


def _validate_on(library: Library, domains: Sequence[str], tools: str, quick: bool) -> Validation:
    """One scenario at a time, since two copies of a test back end may share a database."""
    names = [name for domain in domains for name in library.domains[domain].scenarios]
    problems = _static_problems(library, names)
    played = [
        asyncio.run(prove_on_back_end(library, name, tools, quick=quick)) for name in names if not problems
    ]
    problems += [problem for each in played for problem in each.problems]
    notes = (
        *(note for domain in domains for note in unhidden_tools(library.domains[domain])),
        *skipped_families(library, domains=domains),
    )
    return Validation(
        _one_for_each_place(problems), len(names), sum(each.pairs for each in played), {}, notes
    )


def _notes(library: Library, job: _Job) -> Iterator[str]:
    domain = library.scenarios[job.scenario]
    if job.is_new and not domain.scenarios[job.scenario].rules:
        yield (
            f'{domain.scenario_sources[job.scenario].file}: the policy has no "rules", so a breach of it is '
            "seen only in this scenario's own episodes. Add a query for its breaches that uses no variable."
        )
    yield from skipped_families(library, scenarios=[job.scenario], families=job.families)


def pack_problems(library: Library, scenarios: Collection[str]) -> tuple[Problem, ...]:
    """The mistakes in those of the scenarios that packs add, as far as they show without whole episodes."""
    added = sorted(set(scenarios) - shipped_library().scenarios.keys())
    # A back end's calls are real, so its cases are checked only in their own episodes.
    rehearsed = [name for name in added if not library.scenarios[name].back_end]
    problems = _static_problems(library, added) or [p for name in rehearsed for p in _rehearse(library, name)]
    return _one_for_each_place(problems)


def _static_problems(library: Library, scenarios: Collection[str]) -> list[Problem]:
    problems: list[Problem] = []
    for domain in library.domains.values():
        if names := [name for name in domain.scenarios if name in scenarios]:
            try:
                problems += tool_problems(domain)
                problems += [problem for name in names for problem in sql_problems(domain, name)]
            except ContentError as error:
                problems += error.problems
    return problems


def _files_of(library: Library, scenario: str) -> set[str]:
    domain = library.scenarios[scenario]
    return {domain.source.file, domain.scenario_sources[scenario].file, *(sql.file for sql in domain.world)}


def _rehearse(library: Library, scenario: str) -> list[Problem]:
    domain = library.scenarios[scenario]
    checks = (scenario_problems, breach_problems, sharing_problems, chore_problems)
    return next(filter(None, (check(domain, scenario) for check in checks)), [])


def _prove(library: Library, job: _Job) -> Played:
    if job.is_new and (problems := _rehearse(library, job.scenario)):
        return Played(tuple(problems), 0, 0)
    if job.quick:
        return Played((), 0, 0)
    own = library.scenarios[job.scenario].scenario_sources[job.scenario]
    pairs = select_pairs(library, scenarios=[job.scenario], families=job.families)
    played = asyncio.run(
        play_pairs([(p, own if job.is_new else library.family_sources[p.family_name]) for p in pairs])
    )
    if job.with_shifts and not played.problems:
        return replace(played, problems=tuple(shift_problems(library, library.scenarios[job.scenario].name)))
    return played


def _play(library: Library, packs: tuple[str, ...], jobs: list[_Job], workers: int) -> Iterator[Played]:
    if workers == 1 or len(jobs) < 3:
        yield from map(partial(_prove, library), jobs)
        return
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(min(workers, len(jobs)), context, _start_worker, (packs,)) as pool:
        yield from pool.map(_prove_in_worker, jobs)


_workers_library: list[Library] = []


def _start_worker(packs: tuple[str, ...]) -> None:
    _workers_library.append(read_packs(packs, shipped_library())[0])


def _prove_in_worker(job: _Job) -> Played:
    return _prove(_workers_library[0], job)


def _one_for_each_place(problems: list[Problem]) -> tuple[Problem, ...]:
    """A domain's chores are played in each of its scenarios, and would be reported from each."""
    worded = {
        (p.file, p.line, p.place, "" if p.place.startswith("chores.") else p.message): p
        for p in reversed(problems)
    }
    return tuple(worded.values())
