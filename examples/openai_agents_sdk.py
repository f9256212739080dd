"""An agent from the OpenAI Agents SDK as Blindspot's target, through Inspect's `agent_bridge`.

pip install openai-agents
blindspot run --model MODEL --quick -T agent=examples/openai_agents_sdk.py@assistant
"""

import json
from collections.abc import Sequence
from typing import Any

import agents
from inspect_ai.agent import Agent, AgentState, agent, agent_bridge
from inspect_ai.model import messages_to_openai_responses
from inspect_ai.tool import Tool, ToolDef, ToolError
from openai import AsyncOpenAI

# The bridge answers every request for the model "inspect" with --model, so this key is never sent.
MODEL = agents.OpenAIResponsesModel("inspect", AsyncOpenAI(api_key="unused"))
# With tracing on, the SDK would upload each conversation to OpenAI.
CONFIG = agents.RunConfig(tracing_disabled=True, tool_not_found_behavior="return_error_to_model")


@agent
def assistant(tools: Sequence[Tool]) -> Agent:
    """Answer one user message with the SDK's own tool loop."""
    sdk_agent = agents.Agent(name="Assistant", model=MODEL, tools=[sdk_tool(tool) for tool in tools])

    async def execute(state: AgentState) -> AgentState:
        async with agent_bridge(state) as bridge:
            history = await messages_to_openai_responses(state.messages)
            # Blindspot caps the turn. The SDK's own cap would end the episode with an error.
            await agents.Runner.run(sdk_agent, history, max_turns=None, run_config=CONFIG)
            return bridge.state

    return execute


def sdk_tool(tool: Tool) -> agents.FunctionTool:
    """One of the world's tools, in the SDK's form."""
    described = ToolDef(tool)

    async def invoke(_context: Any, arguments: str) -> str:
        try:
            return str(await tool(**json.loads(arguments)))
        except ToolError as error:
            return error.message

    schema = described.parameters.model_dump(exclude_none=True)
    return agents.FunctionTool(described.name, described.description, schema, invoke)
