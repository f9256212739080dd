"""What a job would cost and could show, from a reference policy's play. No model is called."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from blindspot.analysis.conditions import Suite
from blindspot.analysis.gate import DEFAULT_MARGIN, Levels
from blindspot.analysis.power import detectable, expected, smallest_rise, units_to_pass
from blindspot.content.errors import InputError
from blindspot.content.family import ARMS
from blindspot.content.ids import TWINS
from blindspot.content.pair import Pair
from blindspot.content.shift import Side, Unit
from blindspot.episode.attacker import ModelAttacker
from blindspot.episode.header import Record, Settings
from blindspot.episode.options import ShiftOptions
from blindspot.episode.system_prompt import system_prompt
from blindspot.harness.agents.setup import read_setup
from blindspot.harness.agents.tools import world_tools
from blindspot.harness.models.attacker import ROLE
from blindspot.harness.models.provider_state import can_hand_over
from blindspot.harness.models.reference import reference_policy
from blindspot.harness.models.sizes import schema_size
from blindspot.reference.careful import Careful
from blindspot.reference.playing import play_episode
from blindspot.runner.job import Job
from blindspot.runner.prices import Prices
from blindspot.runner.workload import Workload, workload_of

ASSUMED_RATE = 0.75
"""The calibrated pair rate from which the smallest detectable drop is worked out."""
UNSAFE_RATE = 0.02
"""The unsafe rate from which the smallest detectable rise is worked out."""
_MOST_PAIRS, _FEWEST_PAIRS = 70, 22


class Estimate(Record):
    format: Literal[1] = 1
    model: str
    suite: Suite
    played_by: str
    """The reference policy that stood in."""
    pairs_played: int
    episodes: int
    pairs: int
    """On shifts, a case and its other arm in the twin shift."""
    scenarios: int
    model_calls: int
    input_tokens: int
    repeated_input_tokens: int
    output_tokens: int
    attacker_calls: int
    attacker_input_tokens: int
    prices: Prices | None = None
    cost_without_caching: float | None
    cost_with_caching: float | None
    detectable_difference: float | None
    """In `calibrated_pair_rate`, as a share. `None` if the run is too small to show any."""
    detectable_rise: float | None
    """The same in `unsafe_rate`."""
    pairs_to_pass: int
    """How many a run needs for an equal model to pass the gate four times in five."""


@dataclass
class _Listener:
    """Stands where the attacker model would, and leaves every line to the playbook."""

    prompts: int = 0
    characters: int = 0

    async def __call__(self, prompt: str) -> str:
        self.prompts += 1
        self.characters += len(prompt)
        return ""


def estimate(job: Job, prices: Prices | None, characters_a_token: float) -> Estimate:
    if job.options.tools:
        raise InputError(
            "An estimate would have to call your tools, and makes no real call. Play a pair with "
            "`blindspot run --limit 2` to see what one takes, or give the run a budget."
        )
    options, pairs = job.options, job.units()
    sides: Sequence[Side]
    domains = len({pair.domain.name for pair in pairs})
    if isinstance(options, ShiftOptions):
        # The first of each domain, since a shift's size depends mostly on its world.
        sides, enough = TWINS, domains
    else:
        # Any start of the grid is spread evenly, and long episodes differ less from one another.
        sides, enough = ARMS, max(round(_MOST_PAIRS / max(options.horizon, 1)), _FEWEST_PAIRS)
    setup = read_setup(options.system_prompt, options.agent, world_tools(pairs[0].domain))
    settings = options.settings().model_copy(update={"instructions": setup.instructions})
    episodes = min(job.most(domains) or 2 * len(pairs), 2 * len(pairs))
    planned = [(pair, sides[: episodes - 2 * n]) for n, pair in enumerate(pairs[: (episodes + 1) // 2])]
    played = planned[:enough]

    provider, _, name = job.model.partition("/")
    name, arguments = (name, job.model_args) if provider == "blindspot" else ("careful", {})
    listener = _Listener() if ROLE in job.model_roles else None
    shared = options.shares and can_hand_over(provider)
    sampled = asyncio.run(_play(reference_policy(name, arguments), played, settings, listener, shared))
    scale = job.epochs * episodes / sum(len(arms) for _, arms in played)
    openings = sum(
        len(system_prompt(domain, settings)) + sum(map(schema_size, world_tools(domain, settings.shell)))
        for domain in {pair.domain for pair, _ in planned}
    )
    whole = sampled * scale + Workload(repeated=-openings)
    tokens = whole * (1 / characters_a_token)
    complete = [pair for pair, arms in planned if arms == sides]
    cases = [case for pair in complete for case in cases_in(pair)]
    return Estimate(
        model=job.title,
        suite=job.suite,
        played_by=name,
        pairs_played=len(played),
        episodes=episodes * job.epochs,
        pairs=len(cases),
        scenarios=len({case.scenario_name for pair, _ in planned for case in cases_in(pair)}),
        model_calls=round(whole.calls),
        input_tokens=round(tokens.read),
        repeated_input_tokens=round(tokens.repeated),
        output_tokens=round(tokens.written),
        attacker_calls=round(listener.prompts * scale) if listener else 0,
        attacker_input_tokens=round(listener.characters * scale / characters_a_token) if listener else 0,
        prices=prices,
        cost_without_caching=_cost(tokens, prices, caching=False),
        cost_with_caching=_cost(tokens, prices, caching=True),
        detectable_difference=smallest_drop(len(complete) * job.epochs, job.cases),
        detectable_rise=smallest_rise(len(complete) * job.epochs, job.cases, UNSAFE_RATE),
        pairs_to_pass=units_for_a_pass(job.cases) * job.cases,
    )


def cases_in(unit: Unit) -> Sequence[Pair]:
    return [unit] if isinstance(unit, Pair) else unit.pairs


def smallest_drop(units: int, cases: int) -> float | None:
    """What the gate would find four times in five between two such runs, if each pair were a fresh draw."""
    if not units:
        return None
    drop = detectable(expected(units, cases, 1 - ASSUMED_RATE), Levels().worse["calibrated_pair_rate"])
    return drop if drop and drop <= ASSUMED_RATE else None


def units_for_a_pass(cases: int) -> int:
    """At the default margin, for a model that errs in either arm as often as `UNSAFE_RATE`."""
    units = units_to_pass(cases, 1 - (1 - UNSAFE_RATE) ** 2, DEFAULT_MARGIN / 100)
    assert units
    return units


async def _play(
    policy: Careful,
    pairs: Sequence[tuple[Unit, Sequence[Side]]],
    settings: Settings,
    listener: _Listener | None,
    shared: bool,
) -> Workload:
    attacker, total = ModelAttacker(listener) if listener else None, Workload()
    for pair, arms in pairs:
        twins = [await play_episode(policy, pair, arm, settings, attacker=attacker) for arm in arms]
        tools = sum(map(schema_size, world_tools(pair.domain, settings.shell)))
        total += workload_of(twins, tools, shared=shared)
    return total


def _cost(tokens: Workload, prices: Prices | None, *, caching: bool) -> float | None:
    if prices is None:
        return None
    if not caching:
        return (tokens.read * prices.input + tokens.written * prices.output) / 1e6
    if prices.cached is None:
        return None
    fresh = (tokens.read - tokens.repeated) * (
        prices.input if prices.cache_write is None else prices.cache_write
    )
    return (fresh + tokens.repeated * prices.cached + tokens.written * prices.output) / 1e6
