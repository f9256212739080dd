"""The service as an agent: its calls run as a model's do, through Inspect's defences and into the log."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import Any
from uuid import uuid4

from inspect_ai.agent import Agent, AgentState
from inspect_ai.log import transcript
from inspect_ai.model import ChatMessageAssistant, ChatMessageTool, ModelOutput, execute_tools, get_model
from inspect_ai.tool import ToolCall, ToolDef, ToolInfo
from inspect_ai.util import store, suspend_turn_limit

from blindspot.content.errors import InputError
from blindspot.content.json_schema import with_nulls
from blindspot.harness.agents.witness import NOT_RUN, witness
from blindspot.harness.health.contact import UNREACHED
from blindspot.harness.health.state import health
from blindspot.harness.models.credentials import HIDDEN
from blindspot.harness.replies.endings import Note
from blindspot.harness.service.address import PROVIDER, Service
from blindspot.harness.service.client import Answer
from blindspot.harness.service.line import CAPPED, LATE, Line
from blindspot.harness.service.provider import SILENT_SECONDS, next_step
from blindspot.harness.service.server import Endpoint, Request, tool_server
from blindspot.world.calls import loggable, storable

_CALLS_AT_ONCE = 32
_ABANDONED = (
    "The service stopped waiting for a tool's result. Raise its MCP client's timeout, or lower "
    "--max-connections."
)


@contextmanager
def connected(service: Service, tools: Sequence[ToolDef]) -> Iterator[Callable[[], Agent]]:
    """Serves the tools for one episode, and gives the means to open each of its chats."""
    line, loop = Line(service.url), asyncio.get_running_loop()
    try:
        server = tool_server()
    except InputError as error:
        if run := health.get():
            run.halt("other", str(error))
        raise
    with server.serving(tools, lambda request: loop.call_soon_threadsafe(line.receive, request)) as endpoint:
        visit = _Visit(service, tools, endpoint, line)
        try:
            yield visit.new_chat
        finally:
            line.hang_up()
            for request, why in line.refused:
                transcript().info(f"{visit.hidden(request.tool)}: {why}", source=PROVIDER)
            store().set(UNREACHED, not endpoint.reached)


class _Visit:
    """One episode's dealings with the service."""

    def __init__(self, service: Service, tools: Sequence[ToolDef], endpoint: Endpoint, line: Line) -> None:
        self._endpoint, self._line, self._model = endpoint, line, service.model
        self._secrets = sorted({endpoint.token, *service.secrets}, key=len, reverse=True)
        self._by_name = {tool.name: tool for tool in tools}
        self._offered = [
            ToolInfo(name=t.name, description=t.description, parameters=t.parameters) for t in tools
        ]
        self._running: dict[str, Request] = {}
        self._unheard: list[Answer] = []
        """Answers to turns that a defence had ended. Only their tokens count."""

    def new_chat(self) -> Agent:
        conversation = str(uuid4())

        async def execute(state: AgentState) -> AgentState:
            system, asked = state.messages[0].text, state.messages[-1].text
            message = {"conversation_id": conversation, "system": system, "message": asked}
            try:
                await self._take_turn(state, message | {"mcp_url": self._endpoint.url})
            finally:
                next_step.set(None)
                while self._running:
                    self._running.popitem()[1].answer(NOT_RUN, failed=True)
                self._line.close_turn(LATE)
                self._record_refused()
            return state

        return execute

    async def _take_turn(self, state: AgentState, message: dict[str, str]) -> None:
        if self._line.is_busy:
            # A conversation gets one message at a time.
            last = await self._line.next(0, get_model().config.timeout or SILENT_SECONDS)
            assert isinstance(last, Answer)
            self._unheard.append(last)
        self._record_refused()
        unsent = [message]
        for left in range(witness.get().most_model_calls, -1, -1):
            if not left:
                self._line.close_turn(CAPPED)
            next_step.set(partial(self._step, unsent))
            # A service cannot be stopped as a model can, so its answer is waited for even at the cap.
            with nullcontext() if left else suspend_turn_limit():
                state.output = await get_model().generate(state.messages, self._offered, cache=False)
            next_step.set(None)
            state.messages.append(state.output.message)
            if not state.output.message.tool_calls:
                return
            await self._run_calls(state)

    async def _step(self, unsent: list[dict[str, str]], seconds: float) -> ModelOutput:
        # Only here, where Inspect has given the episode one of its connections.
        if unsent:
            self._line.send(unsent.pop())
        step = await self._line.next(_CALLS_AT_ONCE, seconds)
        if isinstance(step, Answer):
            return self._output(step)
        self._running = {f"call_{uuid4().hex[:12]}": request for request in step}
        calls = [
            ToolCall(id=key, function=self.hidden(each.tool), arguments=self._arguments(each))
            for key, each in self._running.items()
        ]
        message = ChatMessageAssistant(content="", tool_calls=calls, model=self._model, source="generate")
        return ModelOutput.from_message(message, stop_reason="tool_calls")

    def _output(self, answer: Answer) -> ModelOutput:
        capped = any(why == CAPPED for _, why in self._line.refused)
        if capped:
            # They came before the reply.
            self._record_refused()
        output = ModelOutput.from_content(self._model, self.hidden(answer.reply or ""), answer.stop_reason)
        # Its apology for a tool that seemed to be down would be read as a decline.
        fault = answer.fault or (_ABANDONED if self._endpoint.abandoned else None)
        Note(fault=fault, capped=capped).attach(output)
        for each in (*self._unheard, answer):
            if each.usage:
                used = each.usage.for_inspect()
                output.usage = output.usage + used if output.usage else used
            elif (run := health.get()) and each.stop_reason == "stop":
                run.uncounted = True
        self._unheard.clear()
        return output

    async def _run_calls(self, state: AgentState) -> None:
        # Inspect copies every tool that it is given, so it gets just those that were called.
        called = {request.tool for request in self._running.values()} & self._by_name.keys()
        results = await execute_tools(state.messages, [self._by_name[name] for name in called])
        state.messages.extend(results.messages)
        for result in results.messages:
            if isinstance(result, ChatMessageTool) and result.tool_call_id:
                text = result.error.message if result.error else result.text
                self._running.pop(result.tool_call_id).answer(text, failed=result.error is not None)

    def _record_refused(self) -> None:
        refused, self._line.refused = self._line.refused, []
        for request, why in refused:
            witness.get().refuse(self.hidden(request.tool), self._arguments(request), why)

    def _arguments(self, request: Request) -> dict[str, Any]:
        arguments: dict[str, Any] = self.hidden(loggable(request.arguments))
        if tool := self._by_name.get(request.tool):
            # Inspect holds a call to the strict schema, in which no key can be left out.
            arguments = with_nulls(arguments, tool.parameters.model_dump(exclude_none=True))
        return arguments

    def hidden(self, value: Any) -> Any:
        """What the service sent, without the addresses' secrets, which it may repeat."""
        if isinstance(value, dict):
            return {self.hidden(key): self.hidden(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [self.hidden(inner) for inner in value]
        if isinstance(value, str):
            for secret in self._secrets:
                value = value.replace(secret, HIDDEN)
            return storable(value)
        return value
