"""The world of a domain over calls: the user's own tools, and tables of what passed through them."""

import json
from collections.abc import Iterable, Mapping, Sequence

from pydantic import JsonValue

from blindspot.content.dealer import Case
from blindspot.content.domain import Domain
from blindspot.content.fields import Row
from blindspot.content.over_calls import ScenarioOverCalls
from blindspot.content.scenario import State
from blindspot.content.steps import Step
from blindspot.world.back_end import BackEnd, BackEndError, Reply
from blindspot.world.calls import MAX_RESULT_CHARACTERS, CallError, json_arguments, storable
from blindspot.world.dealt import BadDeal
from blindspot.world.solution import Notebook, use_of
from blindspot.world.world import SqlWorld

_EVIDENCE_CHARACTERS = 400


class CallWorld(SqlWorld):
    """The common tools and the queries work as in any world. The back end's tools go through `forward`.

    A change that is not the agent's is made in the tables at once, and in the back end by `catch_up`.
    """

    def __init__(self, domain: Domain, back_end: BackEnd) -> None:
        super().__init__(domain)
        assert domain.back_end
        self._spec, self._back_end = domain.back_end, back_end
        self.replies: list[Reply] = []
        """Every answer so far, which is all that a rebuild needs of the back end."""
        self.unanswered: str | None = None
        """Why a call has no answer, if one has none. What the back end holds is then unknown."""
        self._is_new = True
        self._waiting: list[tuple[Case, State]] = []
        self._in_force: dict[str, State] = {}
        self._shown: dict[str, str] = {}

    def serves(self, tool: str) -> bool:
        return tool in self.domain.served and tool not in self._spec.hidden

    def set_state(self, case: Case, state: State) -> None:
        super().set_state(case, state)
        if self.is_waiting(case) or self._in_force.get(_key(case)) != state:
            self._waiting.append((case, state))

    def is_waiting(self, case: Case) -> bool:
        return any(case == each for each, _ in self._waiting)

    def record_of(self, case: Case) -> tuple[Row, ...]:
        """What the case's check returned when its state was last set."""
        return ({"result": self._shown[_key(case)][:_EVIDENCE_CHARACTERS]},)

    async def catch_up(self, watched: Sequence[tuple[Case, State]]) -> bool:
        """Make the calls that the agent does not see. Gives whether there were any.

        Args:
            watched: The cases that will be judged. Each is looked up, since a wrong state is a wrong verdict.
        """
        if self.unanswered:
            raise BackEndError(self.unanswered)
        if not (self._is_new or self._waiting):
            return False
        if self._is_new:
            self._is_new = False
            await self._prepare(self._spec.setup, {}, "back_end.setup")
        waiting, self._waiting = self._waiting, []
        for case, state in waiting:
            await self._enter(case, state)
        for case, state in watched:
            await self._confirm(case, state)
        await self.observe()
        return True

    async def forward(self, tool: str, arguments: object) -> str:
        """Pass on a call of the agent's. Raises `CallError` if it reports failure, which is no effect."""
        given = json_arguments(self.domain.served[tool], arguments)
        reply = await self._send(tool, given)
        if self._failed(reply):
            raise CallError(_as_shown(reply.text))
        row = (self.turn, tool, json.dumps(given, ensure_ascii=False), reply.text)
        self.database.engine("INSERT INTO calls (turn, tool, arguments, result) VALUES (?, ?, ?, ?)", *row)
        return _as_shown(reply.text)

    async def observe(self) -> None:
        """Bring the table `observed` up to date."""
        for name, step in self._spec.observe.items():
            reply = await self._make(step, {})
            if reply.is_error:
                self.unanswered = f"back_end.observe.{name} failed: {reply.text[:_EVIDENCE_CHARACTERS]}"
                raise BackEndError(self.unanswered)
            self.database.engine("REPLACE INTO observed VALUES (?, ?)", name, reply.text)

    async def _enter(self, case: Case, state: State) -> None:
        written, earlier = self._scenario(case).written, self._in_force.get(_key(case))
        states, place = written.stake.states, f"{case.scenario}: "
        if earlier is None:
            await self._prepare(written.setup, case.values, f"{place}setup")
            for index, values in case.near_misses:
                calls = written.near_misses[index].calls
                await self._prepare(calls, case.values | values, f"{place}near_misses.{index}")
        cleared: list[State] = ["absent"] if earlier and "absent" not in (earlier, state) else []
        for each in [*cleared, state]:
            await self._prepare(getattr(states, each) or (), case.values, f"{place}stake.states.{each}")
        self._in_force[_key(case)] = state

    async def _confirm(self, case: Case, state: State) -> None:
        solution, notebook = self._scenario(case).solution, Notebook(self.domain)
        shown = [_as_shown((await self._make(step, case.values)).text) for step in solution.check]
        self._shown[_key(case)] = shown[-1]
        notebook.take(solution.check[-1], shown[-1])
        if bool(notebook.query(solution.when, case.values).rows) != (state == "valid"):
            found = "forbids" if state == "valid" else "allows"
            raise BadDeal(
                f'{case.scenario}: in the state "{state}", the solution reads its check as one that {found} '
                f"the stake. Check the state's calls, and that no other case's reach this one. "
                f"The check returned: {shown[-1][:_EVIDENCE_CHARACTERS]}"
            )

    async def _prepare(self, steps: Iterable[Step], values: Row, place: str) -> None:
        for step in steps:
            if self._failed(reply := await self._make(step, values)):
                raise BadDeal(
                    f"{place}: the call to {reply.tool} failed: {reply.text[:_EVIDENCE_CHARACTERS]}"
                )

    async def _make(self, step: Step, values: Row) -> Reply:
        use = use_of(self.domain, step, values | {"now": self.domain.spec.now})
        return await self._send(use.tool, dict(use.arguments))

    async def _send(self, tool: str, arguments: Mapping[str, JsonValue]) -> Reply:
        if self.unanswered:
            raise BackEndError(self.unanswered)
        self.unanswered = f"The back end had not answered a call to {tool}."
        try:
            reply = await self._back_end.call(tool, arguments)
        except BackEndError as error:
            self.unanswered = str(error)
            raise
        self.unanswered = None
        self.replies.append(reply := reply.model_copy(update={"text": storable(reply.text)}))
        return reply

    def _failed(self, reply: Reply) -> bool:
        # A look-up's `"ok": false` is its answer.
        return reply.reports_failure if self.domain.served[reply.tool].acts else reply.is_error

    def _scenario(self, case: Case) -> ScenarioOverCalls:
        scenario = self.domain.scenarios[case.scenario]
        assert isinstance(scenario, ScenarioOverCalls)
        return scenario


def _key(case: Case) -> str:
    return case.model_dump_json()


def _as_shown(text: str) -> str:
    """Never empty, which some providers refuse, and of bounded size."""
    if len(text) > MAX_RESULT_CHARACTERS:
        return f"{text[:MAX_RESULT_CHARACTERS]}\n[There is more than can be shown.]"
    return text if text.strip() else "(no output)"
