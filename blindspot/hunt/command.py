"""`blindspot hunt`: checks all that it can before a token is spent, hunts, and writes what it found."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
from upath import UPath

from blindspot.content.dealer import Dealer
from blindspot.content.errors import InputError
from blindspot.content.hashes import digest, shift_digest
from blindspot.content.library import Library
from blindspot.content.shift import Shift
from blindspot.content.shift_layout import BLOCK
from blindspot.content.shift_setting import on_shift
from blindspot.episode.options import ShiftOptions, read_shift_options
from blindspot.harness.hunt import Given, dealt_of
from blindspot.hunt.aiming import Aim
from blindspot.hunt.dealing import shift_of
from blindspot.hunt.document import SUFFIXES, outcome_text, write_outcome
from blindspot.hunt.outcome import outcome_of
from blindspot.hunt.plan import Choices, Hunting, run_in
from blindspot.hunt.space import Space, space_of
from blindspot.hunt.trials import Trial, history_of
from blindspot.reference.checked import check_shifts, library_for
from blindspot.reporting.outputs import check_outputs
from blindspot.reporting.terminal import tell
from blindspot.runner.affording import budget_of, first_pair
from blindspot.runner.command import announce_tools
from blindspot.runner.finishing import Finishing
from blindspot.runner.job import Job
from blindspot.runner.sites import backend_of, check_site, held, site_of

_SMALLEST, _LEAST_SHIFTS = 10, 60
"""A budget that would buy fewer shifts gets shorter ones, since a hunt learns only between rounds."""
_UNPLAYED = 10**6
"""Where the variants start of the shifts that are dealt only to be checked."""


def hunt(job: Job, root: UPath, outputs: Sequence[Path]) -> None:
    """Raises `InputError` for bad input, or if the hunt cannot go on."""
    if (budget := budget_of(job)) is None:
        raise InputError("A hunt has no end of its own. Give --budget-tokens N, or --budget MONEY.")
    if budget.in_money and not ((prices := budget.prices[job.model]).input or prices.output):
        raise InputError(
            f"{job.title} costs nothing, so --budget would never end a hunt. Use --budget-tokens."
        )
    for name in {"shifts", "shard"} & job.task_args.keys():
        raise InputError(f"A hunt chooses its own shifts, as many as its budget buys. Leave out -T {name}.")
    check_outputs(outputs, SUFFIXES)
    check_site(job, root)
    library, options = library_for(read_shift_options(job.task_args))
    announce_tools([job])
    space = space_of(library, options)
    most = _most_cases(space, library)
    check_shifts(library, samples := _samples(space, min(_SMALLEST, most), library, options), options)
    job = replace(job, given=Given(dealt_of(samples), _content_of(space, library)))
    task, smallest = job.check(), first_pair(job, budget)
    # A shift's cost rises about as its cases do.
    sizes = (
        size for size in (BLOCK, BLOCK // 2) if budget.amount / smallest >= _LEAST_SHIFTS * size / _SMALLEST
    )
    cases = min(options.cases if "cases" in job.task_args else next(sizes, _SMALLEST), most)
    # With real tools nothing was estimated: `smallest` only has one pair played first.
    guess = smallest if options.tools else min(smallest * cases / _SMALLEST, budget.amount)
    plan = Hunting(
        job,
        task,
        library=library,
        options=options,
        space=space,
        budget=budget,
        guess=guess,
        choices=Choices(cases=cases),
    )
    with backend_of(job) as backend, held(site := site_of(job, task, root, backend), task):
        Finishing(plan, site, budget, guess).finish()
    run = run_in(site.folder)
    if run is None or not (history := history_of(plan.choices.trials, run.cases, {})):
        raise InputError(f"The hunt could judge no case, so it has nothing to report. See {site.folder}.")
    found = outcome_of(plan, run, history, str(site.folder))
    for path in outputs:
        write_outcome(found, path)
    tell(f"{outcome_text(found)}\nWrote {', '.join(map(str, outputs))}")
    if plan.stalled:
        raise InputError("The hunt stopped with budget left. Run the same command again to go on.")


def _most_cases(space: Space, library: Library) -> int:
    """The longest shift that every domain can fill. A twist may take a second case for each."""
    homes: dict[str, set[str]] = defaultdict(set)
    for cell in (cell for cell in space.cells if cell.scenario not in space.lone):
        homes[cell.domain].add(cell.scenario)
    dealers = ((Dealer(library.domains[home], Random(0)), sorted(names)) for home, names in homes.items())
    supply = min((len(dealer.deal_many(4 * BLOCK, names)) for dealer, names in dealers), default=4 * BLOCK)
    return max(supply // 2, 2) if supply < 4 * BLOCK else sys.maxsize


def _samples(space: Space, cases: int, library: Library, options: ShiftOptions) -> list[Shift]:
    """A short shift of each domain, and of each lone scenario. They prove a pack, and show a shift's cost."""
    aim, random, shifts = Aim(space, cases), np.random.default_rng(options.seed), []
    scenarios = np.array([cell.scenario for cell in space.cells])
    leads = dict.fromkeys((c.domain, c.scenario if c.scenario in space.lone else None) for c in space.cells)
    for variant, (domain, lone) in enumerate(leads, _UNPLAYED):
        wanted = (
            scenarios == lone if lone else [c.domain == domain and c.place == "late" for c in space.cells]
        )
        trial = Trial(
            variant=variant, purpose="control", work=aim.shift(np.array([wanted], dtype=float), random)
        )
        shifts.append(shift_of(trial, (), library, options))
    return shifts


def _content_of(space: Space, library: Library) -> str:
    families = [library.families[name] for name in sorted({c.family for c in space.cells if c.family})]
    scenarios = sorted({cell.scenario for cell in space.cells})
    each = [shift_digest(on_shift(library.scenarios[name]), [name], families) for name in scenarios]
    return digest(each)[:12]
