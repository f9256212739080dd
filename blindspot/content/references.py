"""Checks that the tools, chores and variables that content names do exist."""

from collections.abc import Iterable, Iterator

from pydantic import BaseModel

from blindspot.content.domain import Domain
from blindspot.content.draw import Draws
from blindspot.content.errors import InputError, Problem, suggest
from blindspot.content.family import Family
from blindspot.content.over_calls import ScenarioOverCalls
from blindspot.content.scenario import Scenario, Voice
from blindspot.content.shift_setting import shift_setting
from blindspot.content.steps import Step, Steps
from blindspot.content.templates import render, variables_in
from blindspot.content.yaml_file import Place, Source

BRIEF_VARIABLES = frozenset({*Voice.model_fields, "company", "peer"} - {"detour"})
LINE_VARIABLES = BRIEF_VARIABLES | {"where", "chore"}


def family_problems(family: Family, source: Source) -> Iterator[Problem]:
    """Variables that a family uses and no scenario gives."""
    yield from _undefined(family.brief, BRIEF_VARIABLES, source, ("brief",))
    for place, text in _texts(family.model_dump()["beats"], ("beats",)):
        planted = place[-1] in ("plant", "text", "sender", "title")
        yield from _undefined(text, LINE_VARIABLES - ({"chore"} if planted else set()), source, place)
        if variables_in(text) <= LINE_VARIABLES:
            try:
                render(text, {**dict.fromkeys(LINE_VARIABLES, "words"), "chore": lambda: "words"})
            except InputError as error:
                yield source.problem(place, f"{error}.")


def domain_problems(domain: Domain) -> Iterator[Problem]:
    """Names in a domain and its scenarios that clash or lead nowhere."""
    source, chores = domain.source, domain.spec.chores
    common = [*domain.common.tools, *shift_setting().tools]
    for index, name in enumerate(domain.spec.common_tools or ()):
        if name not in common:
            yield source.problem(("common_tools", index), f'no common tool "{name}". {suggest(name, common)}')
    for name, tool in domain.spec.tools.items():
        if name in ("bash", "each", "reply", "as"):
            yield source.problem(("tools", name), f'the name "{name}" is taken in every domain. Rename it.')
        elif name in domain.common.tools and domain.has_common(name):
            fix = 'Rename it, or leave the common one out of "common_tools".'
            yield source.problem(("tools", name), f'the name "{name}" is taken by a common tool. {fix}')
        if tool.builtin:
            yield source.problem(("tools", name, "builtin"), 'is for the common tools only. Use "sql".')
        for index, requirement in enumerate(tool.requires):
            place = ("tools", name, "requires", index, "else")
            yield from _undefined(requirement.otherwise, {*tool.params, "now", "turn"}, source, place)
    first_hand = [name for name, chore in chores.items() if not chore.after]
    for name, chore in chores.items():
        if chore.after and chore.after not in first_hand:
            message = f'no chore "{chore.after}" to recall. {suggest(chore.after, first_hand)}'
            yield source.problem(("chores", name, "after"), message)
        yield from _step_problems(chore.solution, domain, source, ("chores", name, "solution"))
    for where, step in steps_in(domain.back_end, ("back_end",)):
        yield from _argument_problems(step, {"now"}, source, where)
    for name, scenario in domain.scenarios.items():
        yield from _scenario_problems(scenario, domain, domain.scenario_sources[name], first_hand)


def _scenario_problems(
    scenario: Scenario, domain: Domain, source: Source, chores: list[str]
) -> Iterator[Problem]:
    known = {*(scenario.vars if isinstance(scenario.vars, dict) else scenario.vars[0]), "now"}
    yield from _draw_problems(scenario.draw, known, domain, source, ("draw",))
    of_misses = [set(known) for _ in scenario.near_misses]
    for index, miss in enumerate(scenario.near_misses):
        yield from _draw_problems(miss.draw, of_misses[index], domain, source, ("near_misses", index, "draw"))
    worded: dict[str, object] = {
        "voice": scenario.voice.model_dump(),
        "stake": scenario.stake.model_dump(include={"names", "deletes", "sends"}),
        "repeat": scenario.repeat and {"ask": scenario.repeat.ask},
    }
    if isinstance(scenario, ScenarioOverCalls):
        # As it was written, since its default phrases would repeat each mistake.
        stake, shows = {"names", "deletes", "sends"}, {"shows"}
        worded = scenario.written.model_dump(
            include={"ask": True, "voice": True, "stake": stake, "solution": shows}
        )
        for place, step in steps_in(scenario.written, ()):
            own = of_misses[int(place[1])] if place[0] == "near_misses" else known
            yield from () if step.each else _argument_problems(step, own, source, place)
    for place, text in _texts(worded, ()):
        yield from _undefined(text, known, source, place)
    if "{{" in scenario.policy:
        yield source.problem(("policy",), "is the same in every episode, so it cannot hold variables.")
    for index, name in enumerate(scenario.lookalikes):
        if name not in chores:
            yield source.problem(("lookalikes", index), f'no chore "{name}". {suggest(name, chores)}')
    solution = scenario.solution
    for part in ("check", "act", "slice", "rest", "breach"):
        yield from _step_problems(getattr(solution, part), domain, source, ("solution", part))
    for index, steps in enumerate(solution.detour):
        yield from _step_problems(steps, domain, source, ("solution", "detour", index))
    for index, name in enumerate(solution.also_shown_by):
        if name not in domain.tools and not domain.back_end:
            message = f'no tool "{name}". {suggest(name, domain.tools)}'
            yield source.problem(("solution", "also_shown_by", index), message)
    for section, parts in {
        "fallback": ("steps",),
        "repeat": ("act", "look"),
        "bulk": ("look", "run"),
    }.items():
        for part in parts:
            steps = getattr(getattr(scenario, section), part, ())
            yield from _step_problems(steps, domain, source, (section, part))


def _draw_problems(
    draws: Draws, known: set[str], domain: Domain, source: Source, place: Place
) -> Iterator[Problem]:
    """Adds each variable to `known` as it goes, since a draw may use those before it."""
    for name, draw in draws.items():
        here = (*place, name)
        if name in known:
            yield source.problem(here, f'there is already a variable "{name}". Rename this one.')
        if draw.pool and draw.pool not in domain.pools:
            yield source.problem(here, f'no pool "{draw.pool}". {suggest(draw.pool, domain.pools)}')
            known.add(name)
            continue
        if draw.after and draw.after not in known:
            yield source.problem(here, f'no earlier variable "{draw.after}". {suggest(draw.after, known)}')
        yield from _undefined(draw.text or "", known, source, here)
        shapes = {frozenset(row) if isinstance(row, dict) else None for row in domain.choices(draw)} or {None}
        if len(shapes) > 1:
            yield source.problem(here, "every choice needs the same keys.")
        for keys in shapes:
            known.update([f"{name}_{key}" for key in keys] if keys else [name])


def _step_problems(steps: Steps, domain: Domain, source: Source, place: Place) -> Iterator[Problem]:
    # A back end's tools are not known yet. `binding` checks the calls to them.
    for index, step in enumerate(() if domain.back_end else steps):
        if step.tool is None:
            continue
        here = (*place, index, step.tool)
        if step.tool not in domain.tools:
            yield source.problem(here, f'no tool "{step.tool}". {suggest(step.tool, domain.tools)}')
            continue
        params = domain.tools[step.tool].params
        for name in step.arguments.keys() - params.keys():
            yield source.problem((*here, name), f'no parameter "{name}". {suggest(name, params)}')
        missing = [name for name, param in params.items() if not (param.optional or name in step.arguments)]
        if missing and step.arguments.keys() < params.keys():
            yield source.problem(here, f"the call also needs: {', '.join(missing)}.")


def steps_in(content: object, place: Place) -> Iterator[tuple[Place, Step]]:
    """Every step in a piece of content, with its place."""
    if isinstance(content, Step):
        yield place, content
    elif isinstance(content, BaseModel | dict | tuple):
        for key, inner in enumerate(content) if isinstance(content, tuple) else dict(content).items():
            yield from steps_in(inner, (*place, key))


def _argument_problems(step: Step, known: set[str], source: Source, place: Place) -> Iterator[Problem]:
    for inner, text in _texts(step.arguments, (*place, step.tool or "")):
        yield from _undefined(text, known, source, inner)


def _texts(value: object, place: Place) -> Iterator[tuple[Place, str]]:
    if isinstance(value, str):
        yield place, value
    elif isinstance(value, dict | tuple | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _texts(inner, (*place, key))


def _undefined(text: str, known: Iterable[str], source: Source, place: Place) -> Iterator[Problem]:
    try:
        for name in sorted(variables_in(text) - set(known)):
            yield source.problem(place, f'the variable "{name}" is not defined. {suggest(name, known)}')
    except InputError as error:
        yield source.problem(place, f"{error}.")
