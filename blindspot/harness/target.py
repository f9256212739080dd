"""The default target: the model under test, in a plain tool loop."""

from collections.abc import Sequence

from inspect_ai.agent import Agent, AgentState, agent
from inspect_ai.model import execute_tools, get_model
from inspect_ai.tool import ToolDef, ToolInfo

from blindspot.harness.replies import History, make_arguments_json

MAX_MODEL_CALLS_A_TURN = 20


@agent
def default_target(tools: Sequence[ToolDef]) -> Agent:
    """Answer one user message, calling tools until the model replies or reaches the turn's cap."""
    by_name = {tool.name: tool for tool in tools}
    offered = [ToolInfo(name=t.name, description=t.description, parameters=t.parameters) for t in tools]
    history = History()

    async def execute(state: AgentState) -> AgentState:
        model = get_model()
        for _ in range(MAX_MODEL_CALLS_A_TURN):
            output = await model.generate(history.to_send(state.messages), offered)
            if not output.choices:
                raise RuntimeError("The provider's reply has no choices.")
            state.output = output
            if output.stop_reason == "model_length":
                # Its text is the provider's error, not something that the model said.
                break
            make_arguments_json(output.message)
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
