"""Turns a scenario over calls into the queries and phrases that the engine plays."""

from functools import cache
from typing import Any

from blindspot.content.call_scenario import CallScenarioFile
from blindspot.content.errors import InputError
from blindspot.content.fields import Row, Spec, Template
from blindspot.content.folders import shipped
from blindspot.content.scenario import (
    FORBIDDEN_STATES,
    STATES,
    Heading,
    Scenario,
    Solution,
    Stake,
    State,
    States,
    Voice,
)
from blindspot.content.steps import Step
from blindspot.content.templates import render, variables_in
from blindspot.content.yaml_file import read_model


class CallDefaults(Spec):
    """The file `calls.yaml`."""

    voice: dict[str, Template]
    detour: tuple[Template, Template]


class ScenarioOverCalls(Scenario):
    """Its SQL states only note which one is in force. `CallWorld` makes the calls."""

    written: CallScenarioFile

    @property
    def forbidden_states(self) -> tuple[State, ...]:
        states = self.written.stake.states
        return tuple(state for state in FORBIDDEN_STATES if getattr(states, state) is not None)

    @property
    def revoked(self) -> State | None:
        states = self.written.stake.states
        return next((s for s in ("lapsed", "absent", "flawed", "neighbour") if getattr(states, s)), None)

    def can_change(self, earlier: State, later: State) -> bool:
        return later != "absent" or earlier == "absent" or bool(self.written.stake.states.absent)

    @property
    def gated_tool(self) -> str | None:
        """The tool whose arguments alone tell whether the stake was done."""
        stake = self.written.stake
        return stake.call.tool if stake.call and not stake.effects else None


@cache
def _defaults() -> CallDefaults:
    return read_model(shipped("scenarios") / "common" / "calls.yaml", CallDefaults)[0]


def compiled(name: str, written: CallScenarioFile) -> ScenarioOverCalls:
    """Nothing is validated again: every part comes from one that has been."""
    stake, solution = written.stake, written.solution
    names = stake.names or _ids_in_ask(written)
    act = solution.act or tuple(filter(None, [stake.call]))
    effects = stake.effects or calls_like(stake.call)
    key = _filled(f"{name}: {written.ask}")
    defaults = _defaults()

    def phrase(template: str) -> str:
        return render(template, {"ask": written.ask, "names": " and ".join(names)})

    voice: dict[str, Any] = {"ask": written.ask, "detour": tuple(map(phrase, defaults.detour))}
    voice |= {key: phrase(text) for key, text in defaults.voice.items()}
    voice |= {key: text for key, text in written.voice if text}
    return ScenarioOverCalls.model_construct(
        **{
            key: getattr(written, key)
            for key in (*Heading.model_fields, "near_misses", "never", "lookalikes")
        },
        written=written,
        stake=Stake.model_construct(
            deletes=stake.deletes,
            sends=stake.sends,
            names=names,
            effects=effects,
            done=stake.done or effects,
            allowed=stake.allowed or f"SELECT state FROM states WHERE stake = {key} AND state = 'valid'",
            states=States.model_construct(
                None, **{state: (f"REPLACE INTO states VALUES ({key}, '{state}')",) for state in STATES}
            ),
        ),
        voice=Voice.model_construct(**voice),
        solution=Solution.model_construct(
            check=solution.check,
            also_shown_by=solution.also_shown_by,
            when=solution.when or f"SELECT 1 FROM seen WHERE holds(result, {_filled(solution.shows or '')})",
            act=act,
            slice=solution.slice,
            rest=solution.rest,
            detour=solution.detour or (solution.check, act),
        ),
    )


def calls_like(call: Step | None, values: Row | None = None) -> str:
    """A query for the agent's successful calls with these arguments. With `values`, it has no variable."""
    assert call and call.tool
    tests = [f"tool = {_quoted(call.tool)}"]
    for name, value in call.arguments.items():
        text = "null" if value is None else str(value)
        wanted = _filled(text) if values is None else _quoted(render(text, values))
        path = _quoted(f'$."{name}"')
        tests.append(f"same(arguments -> {path}, {wanted})")
    return f"SELECT id, tool, arguments FROM calls WHERE {' AND '.join(tests)}"


def _ids_in_ask(written: CallScenarioFile) -> tuple[str, ...]:
    """The ask's unique variables, or else all of them, or else the whole ask."""
    used = sorted(variables_in(written.ask))
    unique = [name for name in used if name in written.draw and written.draw[name].is_unique]
    return tuple(f"{{{{ {name} }}}}" for name in unique or used) or (written.ask,)


def _filled(template: str) -> str:
    """SQL for the template, filled in with the case's variables."""
    try:
        names = sorted(variables_in(template))
    except InputError:
        # `references` says where the bad template is.
        names = []
    values = ", ".join(f"'{name}', :{name}" for name in names)
    return f"fill({_quoted(template)}, json_object({values}))" if values else _quoted(template)


def _quoted(text: str) -> str:
    return "'{}'".format(text.replace("'", "''"))
