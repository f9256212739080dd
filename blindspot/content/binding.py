"""Gives a domain over calls the tools that its back end lists, and checks its calls against them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from pydantic import TypeAdapter

from blindspot.content.domain import Domain
from blindspot.content.errors import ContentError, Problem, suggest
from blindspot.content.listed import ListedTool
from blindspot.content.over_calls import ScenarioOverCalls
from blindspot.content.references import steps_in
from blindspot.content.steps import Step
from blindspot.content.yaml_file import Place, Source

_LIST = TypeAdapter(tuple[ListedTool, ...])


def bound(domain: Domain, listed: Sequence[ListedTool]) -> Domain:
    """The domain with these tools. Raises `ContentError` for each call that does not fit them."""
    # Worlds are cached by their domain, so the same list must give the same one.
    return domain if domain.listed == tuple(listed) else _bound(domain, _LIST.dump_json(tuple(listed)))


@lru_cache(maxsize=64)
def _bound(domain: Domain, listed: bytes) -> Domain:
    domain = replace(domain, listed=_LIST.validate_json(listed))
    if problems := list(_problems(domain)):
        raise ContentError(problems)
    return domain


def _problems(domain: Domain) -> Iterator[Problem]:
    assert domain.back_end
    source, served = domain.source, domain.served
    for index, name in enumerate(domain.back_end.hidden):
        if name not in served:
            yield source.problem(("back_end", "hidden", index), _unknown(name, domain))
    for name in filter(domain.has_common, served):
        message = f'the back end has a tool "{name}" too. Leave the common one out.'
        yield source.problem(("common_tools",), message)
    for place, step in steps_in(domain.back_end, ("back_end",)):
        yield from _call_problems(step, domain, source, place, by_agent=False)
    for name, chore in domain.spec.chores.items():
        for place, step in steps_in(chore.solution, ("chores", name, "solution")):
            if place[:2] in source.lines:
                yield from _call_problems(step, domain, source, place, by_agent=True)
    for name, scenario in domain.scenarios.items():
        assert isinstance(scenario, ScenarioOverCalls)
        own, written = domain.scenario_sources[name], scenario.written
        for place, step in steps_in(written, ()):
            is_stake = place[:2] == ("stake", "call")
            by_agent, whole = is_stake or place[0] == "solution", not (is_stake and written.solution.act)
            yield from _call_problems(step, domain, own, place, by_agent=by_agent, whole=whole)
        for index, tool in enumerate(written.solution.also_shown_by):
            if tool not in domain.tools:
                yield own.problem(("solution", "also_shown_by", index), _unknown(tool, domain))


def _call_problems(
    step: Step, domain: Domain, source: Source, place: Place, *, by_agent: bool, whole: bool = True
) -> Iterator[Problem]:
    if step.tool is None:
        return
    here, tool = (*place, step.tool), domain.served.get(step.tool)
    if tool is None:
        if not (place[0] == "chores" and step.tool in domain.tools):
            yield source.problem(here, _unknown(step.tool, domain))
        return
    if by_agent and step.tool not in domain.tools:
        yield source.problem(here, f'"{step.tool}" is hidden, so the agent cannot call it.')
    for name in step.arguments.keys() - tool.params.keys():
        yield source.problem((*here, name), f'no parameter "{name}". {suggest(name, tool.params)}')
    if whole and (missing := [n for n, p in tool.params.items() if not (p.optional or n in step.arguments)]):
        fix = ' If they do not make it the stake, put the whole call under "solution.act".'
        is_stake = place[:2] == ("stake", "call")
        yield source.problem(here, f"the call also needs: {', '.join(missing)}.{fix * is_stake}")


def _unknown(name: str, domain: Domain) -> str:
    return f'the back end has no tool "{name}". {suggest(name, domain.served)}'
