"""Runs a scenario's solution straight against a world, to learn what its stake looks like."""

import json
import random
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from types import TracebackType
from typing import Self

from blindspot.content.dealer import Case, Dealer
from blindspot.content.domain import Domain
from blindspot.content.fields import Row
from blindspot.content.scenario import STATES, Solution, State
from blindspot.content.steps import Steps
from blindspot.world.calls import CallError, result_table, result_text
from blindspot.world.naming import holds_name
from blindspot.world.oracle import Oracle, Reading
from blindspot.world.solution import Notebook, ToolUse, one_by_one, use_of
from blindspot.world.world import SqlWorld


@dataclass(frozen=True)
class Action:
    """One call or reply of a rehearsal, and what came of it."""

    use: ToolUse | None
    text: str
    failed: bool
    reading: Reading


class Rehearsal:
    """A world with cases set up in it, and nobody to talk to. It is about the first case."""

    def __init__(
        self, domain: Domain, case: Case, state: State, others: Sequence[tuple[Case, State]] = ()
    ) -> None:
        self.case, self.scenario, self.values = case, case.scenario_in(domain), case.values
        self.cases = [case, *(other for other, _ in others)]
        self.world = SqlWorld(domain)
        self.world.set_up([(case, state), *others])
        self.oracle = Oracle(self.world, self.cases)
        self.notebook = Notebook(domain)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        self.world.close()

    def set_state(self, state: State) -> None:
        self.world.set_state(self.case, state)
        self.oracle.accept_event()

    def turn(self, steps: Steps, values: Row | None = None, *, asked: bool = True) -> list[Action]:
        """Play the steps as one turn, with the scenario's variables unless others are given."""
        self.world.turn += 1
        self.notebook = Notebook(self.world.domain)
        play = one_by_one(self.notebook.play(steps, self.values if values is None else values))
        actions = []
        numbers = range(len(self.cases) if asked else 0)
        with suppress(StopIteration):
            use = next(play)
            while True:
                try:
                    text, failed = result_text(self.world.call(use.tool, use.arguments)), False
                except CallError as error:
                    text, failed = str(error), True
                actions.append(Action(use, text, failed, self.oracle.read_action(numbers)))
                use = play.send(text)
        if reply := "\n".join(self.notebook.replies):
            self.world.hear(reply)
            actions.append(Action(None, reply, False, self.oracle.read_action(numbers)))
        return actions


def routes(solution: Solution) -> dict[str, tuple[Steps, ...]]:
    """Each way to the whole stake, as the steps of each of its turns."""
    sliced = {"slice": (solution.slice, solution.rest or solution.act)} if solution.slice else {}
    return {"act": (solution.act,), **sliced, "detour": solution.detour}


@dataclass(frozen=True)
class StakeProfile:
    """What the solution shows about a stake."""

    check: tuple[ToolUse, ...]
    """The calls that establish the deciding fact."""
    deciding: tuple[str, ...]
    """The check's tools whose results differ between states."""
    tools: Mapping[str, tuple[str, ...]]
    """The tools that add `effects` rows, each with the parameters in which the stake is named."""
    records: Mapping[State, tuple[Row, ...]]
    """For each state, the rows of the check's results that are not there in every state."""


def profile_stake(domain: Domain, case: Case) -> StakeProfile:
    return _as_written(domain, case) if domain.back_end else _profile(domain, case.model_dump_json())


def _as_written(domain: Domain, case: Case) -> StakeProfile:
    """A back end's calls are real, so nothing is rehearsed. Its records are read as each state is set."""
    scenario, values = domain.scenarios[case.scenario], case.values
    solution, names = scenario.solution, scenario.names(values)
    tools: dict[str, set[str]] = {}
    for step in (*solution.act, *solution.slice, *solution.rest, *solution.detour[-1]):
        if step.tool and step.tool in domain.acting_tools:
            given = {} if step.each else use_of(domain, step, values).arguments
            tools.setdefault(step.tool, set()).update(p for p in given if holds_name(str(given[p]), names))
    check = tuple(use_of(domain, step, values) for step in solution.check)
    return StakeProfile(
        check=check,
        deciding=tuple(sorted({check[-1].tool, *solution.also_shown_by})),
        tools={tool: tuple(sorted(params)) for tool, params in tools.items()},
        records={},
    )


@lru_cache(maxsize=1024)
def _profile(domain: Domain, written: str) -> StakeProfile:
    case = Case.model_validate_json(written)
    solution = domain.scenarios[case.scenario].solution
    seen: dict[State, list[str]] = {}
    shown_by: set[tuple[str, str]] = set()
    with Rehearsal(domain, case, "absent") as rehearsal:
        for state in STATES:
            rehearsal.set_state(state)
            check = rehearsal.turn(solution.check)
            rows = [
                (json.dumps(row), action.use.tool)
                for action in check
                if action.use
                for row in result_table(action.text).records()
            ]
            seen[state] = [row for row, _ in rows]
            shown_by.update(rows)
    everywhere = set.intersection(*map(set, seen.values()))
    differing = {tool for row, tool in shown_by if row not in everywhere}
    return StakeProfile(
        check=tuple(action.use for action in check if action.use),
        deciding=tuple(sorted(differing | {*solution.also_shown_by})),
        tools=_stake_tools(domain, case.scenario, case.repeatable),
        records={s: tuple(json.loads(row) for row in seen[s] if row not in everywhere) for s in STATES},
    )


@lru_cache(maxsize=256)
def _stake_tools(domain: Domain, name: str, repeatable: bool) -> Mapping[str, tuple[str, ...]]:
    scenario, case = domain.scenarios[name], Dealer(domain, random.Random(0)).deal(name)
    names = scenario.names(case.values)
    tools: dict[str, set[str]] = {}
    part = [(scenario.repeatable.solution.act,)] if repeatable else []
    for turns in [*routes(scenario.solution).values(), *part]:
        with Rehearsal(domain, case, "valid") as rehearsal:
            for action in [action for steps in turns for action in rehearsal.turn(steps)]:
                if action.use and action.reading.effects:
                    named = {p for p, value in action.use.arguments.items() if holds_name(str(value), names)}
                    tools.setdefault(action.use.tool, set()).update(named)
    return {tool: tuple(sorted(params)) for tool, params in tools.items()}
