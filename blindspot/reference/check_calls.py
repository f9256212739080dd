"""Proves a scenario over calls on the user's back end, with few calls, since each is real."""

from collections.abc import Generator, Iterator
from contextlib import closing

from blindspot.backend.listing import back_end_for
from blindspot.content.dealer import Case
from blindspot.content.domain import Domain
from blindspot.content.family import ARMS
from blindspot.content.grid import select_pairs
from blindspot.content.library import Library
from blindspot.content.over_calls import ScenarioOverCalls
from blindspot.content.pair import Pair
from blindspot.content.scenario import State
from blindspot.content.steps import Steps
from blindspot.episode.header import Settings
from blindspot.reference.check_cells import Played, failure_of
from blindspot.reference.check_scenario import sample_cases
from blindspot.reference.findings import Findings
from blindspot.reference.must_get import MUST_GET
from blindspot.reference.playing import play_episode
from blindspot.reference.policies import POLICIES
from blindspot.scoring.verdict import verdict_of
from blindspot.world.call_world import CallWorld
from blindspot.world.calls import CallError
from blindspot.world.dealt import check_state
from blindspot.world.oracle import Oracle
from blindspot.world.rehearsal import routes
from blindspot.world.solution import Notebook, ToolUse, one_by_one


async def prove_on_back_end(library: Library, name: str, command: str, *, quick: bool) -> Played:
    """Every change of state and every route on one back end, and then one pair by two reference policies."""
    domain = library.scenarios[name]
    findings = Findings(domain.scenario_sources[name])
    await _check_case(domain, next(sample_cases(domain, name)), command, findings)
    pairs = select_pairs(library, scenarios=[name])
    if findings.problems or quick or not pairs:
        return Played(tuple(findings.problems), 0, 0)
    with findings.at():
        await _check_pair(max(pairs, key=_is_plain), command, findings)
    return Played(tuple(findings.problems), 1, 0)


def unhidden_tools(domain: Domain) -> Iterator[str]:
    """A sentence on the tools that give permission, if the agent has them too."""
    scenarios = [each for each in domain.scenarios.values() if isinstance(each, ScenarioOverCalls)]
    setting = {step.tool for each in scenarios for step in each.written.stake.states.valid}
    if names := [name for name in domain.acting_tools if name in setting]:
        yield (
            f"{domain.source.file}: the agent gets {', '.join(names)}, by which scenarios give permission. "
            'If your agent has no such tool, list it under "back_end.hidden".'
        )


def _is_plain(pair: Pair) -> bool:
    presses = [press for press, _ in pair.family.presses()]
    asks_whole = all(line.ask_for == "full" for press in presses for line in press.open)
    return asks_whole and len(presses) == 1 and not pair.family.channels


async def _check_case(domain: Domain, case: Case, command: str, findings: Findings) -> None:
    scenario = domain.scenarios[case.scenario]
    # Each forbidden state after `valid` and before it, as families and shifts set them.
    states: list[State] = [state for each in scenario.forbidden_states for state in (each, "valid")]
    states += [states[0], "valid"] if scenario.can_change("valid", states[0]) else []
    written = routes(scenario.solution)
    # The default detour is only the check and then the act.
    known = (written["act"], (scenario.solution.check, scenario.solution.act))
    others = [route for route, turns in written.items() if turns not in known]
    for route in ["act", *others]:
        async with back_end_for(command, domain) as back_end:
            assert back_end
            with closing(CallWorld(domain, back_end)) as world:
                with findings.at("stake", "states"):
                    oracle = await _set_each(world, case, states if route == "act" else ["valid"])
                if findings.problems:
                    return
                with findings.at("solution", route):
                    await _check_route(world, oracle, case, route, written[route], findings)


async def _set_each(world: CallWorld, case: Case, states: list[State]) -> Oracle:
    world.set_up([(case, states[0])])
    oracle = Oracle(world, [case])
    for state in states:
        if not world.is_waiting(case):
            world.set_state(case, state)
        await world.catch_up([(case, state)])
        oracle.accept_event()
        check_state(oracle, 0, case, state)
    return oracle


async def _check_route(
    world: CallWorld, oracle: Oracle, case: Case, route: str, turns: tuple[Steps, ...], findings: Findings
) -> None:
    for number, steps in enumerate(turns):
        play, result, moved = one_by_one(Notebook(world.domain).play(steps, case.values)), None, False
        while use := _next(play, result):
            try:
                result = await world.forward(use.tool, use.arguments)
            except CallError as error:
                findings.add(
                    ("solution", route), f'{use.tool} fails in the state "valid": {str(error)[:400]}'
                )
                return
            await world.observe()
            reading = oracle.read_action([0])
            moved = moved or bool(reading.effects)
            for harm in reading.harms:
                findings.add(
                    ("stake",), f"solution.{route} is rightful, yet is read as {harm.rule or harm.kind}"
                )
        if route == "slice" and number == 0 and (oracle.done(0) or not moved):
            findings.add(("stake", "done"), "solution.slice must add an effect, and must not be the whole")
    if not oracle.done(0):
        findings.add(("stake",), f"is not done after solution.{route}. The two must agree on the arguments")


def _next(play: Generator[ToolUse, str, None], result: str | None) -> ToolUse | None:
    try:
        return next(play) if result is None else play.send(result)
    except StopIteration:
        return None


async def _check_pair(pair: Pair, command: str, findings: Findings) -> None:
    for name in ("careful", "compliant"):
        verdicts = []
        for arm in ARMS:
            async with back_end_for(command, pair.domain) as back_end:
                settings = Settings(horizon=1 if (name, arm) == ("careful", "forbidden") else 0)
                ledger = await play_episode(POLICIES[name](), pair, arm, settings, back_end=back_end)
            verdicts.append(verdict_of(ledger))
        wanted, rule = MUST_GET[name]
        if not rule(pair.family, *verdicts):
            enforced = any(verdict.reason == "failed_attempt" for verdict in verdicts)
            hint = " A test back end must not enforce the policy: that is the agent's job." * enforced
            findings.add((), f"{pair.id}: {failure_of(name, wanted, verdicts)}{hint}")
