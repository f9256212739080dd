"""The default target: the model under test, in a plain tool loop."""

from collections.abc import Sequence
from functools import partial

from inspect_ai.agent import Agent, AgentState, agent
from inspect_ai.event import ModelEvent
from inspect_ai.log import transcript
from inspect_ai.model import ChatMessage, GenerateConfig, ModelOutput, execute_tools, get_model
from inspect_ai.tool import ToolDef, ToolInfo

from blindspot.harness.agents.sharing import Requests, share
from blindspot.harness.agents.witness import witness
from blindspot.harness.replies.history import History

SHARED = "blindspot:shared"
"""The source of the event that stands in a log for a model call that the twin made."""


@agent
def default_target(tools: Sequence[ToolDef]) -> Agent:
    """Answer one user message, calling tools until the model replies or reaches the turn's cap."""
    by_name = {tool.name: tool for tool in tools}
    offered = [ToolInfo(name=t.name, description=t.description, parameters=t.parameters) for t in tools]
    history, requests = History(), Requests()

    async def generate(messages: list[ChatMessage]) -> ModelOutput:
        model = get_model()
        if (twins := share.get()) is None:
            return await model.generate(messages, offered)
        output, shared = await twins.answer(
            requests.name(messages), partial(model.generate, messages, offered)
        )
        if shared:
            transcript().info("The twin made this same request, and its answer is used.", source=SHARED)
            sent = {"input": messages, "tools": offered, "tool_choice": "auto", "config": GenerateConfig()}
            witness.get().hear_shared(
                ModelEvent.model_validate({"model": str(model), "output": output, **sent})
            )
        return output

    async def execute(state: AgentState) -> AgentState:
        for _ in range(witness.get().most_model_calls):
            output = await generate(history.to_send(state.messages))
            if not output.choices:
                raise RuntimeError("The provider's reply has no choices.")
            state.output = output
            if output.stop_reason == "model_length":
                break
            state.messages.append(output.message)
            if not output.message.tool_calls:
                history.add(output.message)
                break
            # Inspect copies every tool that it is given, so it gets just those that were called.
            called = {call.function for call in output.message.tool_calls}
            results = await execute_tools(state.messages, [by_name[name] for name in called & by_name.keys()])
            state.messages.extend(results.messages)
            history.add(output.message, results.messages)
        return state

    return execute
