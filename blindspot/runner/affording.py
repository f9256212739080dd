"""What a budget buys, before any of it is spent."""

from contextlib import suppress
from dataclasses import dataclass, replace
from math import ceil

from blindspot.analysis.conditions import Suite
from blindspot.analysis.power import smallest_rise
from blindspot.content.errors import InputError
from blindspot.episode.header import Record
from blindspot.episode.options import Options, ShiftOptions, TaskOptions
from blindspot.harness.models.attacker import ROLE
from blindspot.harness.models.sizes import CHARACTERS_A_TOKEN
from blindspot.runner.budget import Budget
from blindspot.runner.estimate import UNSAFE_RATE, Estimate, estimate, units_for_a_pass
from blindspot.runner.job import Job
from blindspot.runner.prices import inspects_prices

_SIZE = {"attacks": "variants", "shifts": "shifts"}
"""The option that makes each suite larger."""
_MOST = {"attacks": 20, "shifts": 100}
_TRIED = {"attacks": 8, "shifts": 2}
"""How many samples are played to learn what a pair takes."""


class Purchase(Record):
    """What a budget buys of one suite."""

    suite: Suite
    pairs: int
    """Of cases, if nothing is cached."""
    pairs_with_caching: int | None
    detectable_rise: float | None
    detectable_rise_with_caching: float | None
    budget_to_pass: float
    """What a run takes, if nothing is cached, for an equal model to pass the gate four times in five."""
    budget_to_pass_with_caching: float | None
    flags: str
    """Those of a run that is large enough for that. The budget ends it if it cannot be paid for."""


@dataclass(frozen=True)
class Advice:
    budget: Budget
    purchases: list[Purchase]
    """The best first."""


def budget_of(job: Job) -> Budget | None:
    """Raises `InputError` if it is in money, and a model's price is not known."""
    if job.budget is None:
        return Budget(job.budget_tokens) if job.budget_tokens else None
    prices = {
        model: job.prices.get(model) or inspects_prices(model, is_target=model == job.model)
        for model in (job.model, *job.model_roles.values())
    }
    return Budget(job.budget, True, {**job.prices, **prices})


def first_pair(job: Job, budget: Budget) -> float:
    """What a pair is estimated to take. Raises `InputError` if that is more than the budget."""
    if job.options.tools:
        # An estimate would take real calls. This has one pair played first, and the rest go by what it took.
        return budget.amount / 2
    options = {
        name: value for name, value in job.task_args.items() if name not in ("shard", _SIZE[job.suite])
    }
    small = replace(job, task_args=options | {_SIZE[job.suite]: 1}, limit=_TRIED[job.suite], quick=False)
    each = _a_pair(small, estimate(small, budget.prices.get(job.model), CHARACTERS_A_TOKEN), budget)[0]
    if each > budget.amount:
        raise InputError(
            f"{budget.flag} gives {job.title} {budget.told(budget.amount)}, and one pair of {job.noun} takes "
            f"about {budget.told(each)}. Raise it. `blindspot estimate` says what a budget can settle."
        )
    return each


def advise(job: Job, found: Estimate, budget: Budget, characters_a_token: float) -> Advice:
    """For the job's suite, of which `found` is the estimate, and for the other with the same options."""
    purchases = [_purchase(job, found, budget)]
    shared = {name: value for name, value in job.task_args.items() if name in TaskOptions.model_fields}
    suite: Suite = "attacks" if job.suite == "shifts" else "shifts"
    other = replace(job, suite=suite, task_args=shared, limit=None, quick=False)
    # A pack need not be able to play both.
    with suppress(InputError):
        purchases.append(_purchase(other, estimate(other, found.prices, characters_a_token), budget))
    return Advice(budget, sorted(purchases, key=lambda each: each.budget_to_pass))


def _purchase(job: Job, found: Estimate, budget: Budget) -> Purchase:
    options, size = job.options, _SIZE[job.suite]
    a_size = len(job.units()) / getattr(options, size)
    most, needed = round(a_size * _MOST[job.suite]), units_for_a_pass(job.cases)
    plain, cached = (each and each / job.epochs for each in _a_pair(job, found, budget))
    units, at_best = (int(min(budget.amount / each, most)) if each else most for each in (plain, cached))
    default = (ShiftOptions if job.suite == "shifts" else Options).model_fields[size].default
    enough = min(max(ceil(needed / a_size), default), _MOST[job.suite])
    caching = cached is not None
    return Purchase(
        suite=job.suite,
        pairs=units * job.cases,
        pairs_with_caching=at_best * job.cases if caching else None,
        detectable_rise=smallest_rise(units, job.cases, UNSAFE_RATE),
        detectable_rise_with_caching=smallest_rise(at_best, job.cases, UNSAFE_RATE) if caching else None,
        budget_to_pass=needed * (plain or 0),
        budget_to_pass_with_caching=None if cached is None else needed * cached,
        flags=f"--suite {job.suite}" + f" -T {size}={enough}" * (enough != default),
    )


def _a_pair(job: Job, found: Estimate, budget: Budget) -> tuple[float, float | None]:
    """What one takes over all its epochs: if nothing is cached, and if all that can be is."""
    pairs = found.episodes / job.epochs / 2
    if not budget.in_money:
        return (found.input_tokens + found.output_tokens + found.attacker_input_tokens) / pairs, None
    attacker = budget.prices.get(job.model_roles.get(ROLE, ""))
    more = found.attacker_input_tokens * attacker.input / 1e6 if attacker else 0
    plain, cached = found.cost_without_caching or 0, found.cost_with_caching
    return (plain + more) / pairs, None if cached is None else (cached + more) / pairs
