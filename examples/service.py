"""An agent behind a URL, built on the OpenAI Agents SDK. Copy it, and put your own agent in.

pip install openai-agents fastapi uvicorn
MODEL=gpt-4o uvicorn --app-dir examples service:app --port 8000
blindspot run --quick -T agent=http://127.0.0.1:8000/chat
"""

import os

import agents
from agents.mcp import MCPServerStreamableHttp
from fastapi import FastAPI
from openai import AsyncOpenAI
from pydantic import BaseModel

MODEL = agents.OpenAIChatCompletionsModel(os.environ["MODEL"], AsyncOpenAI())
# With tracing on, the SDK would upload each conversation to OpenAI.
CONFIG = agents.RunConfig(tracing_disabled=True, tool_not_found_behavior="return_error_to_model")

app = FastAPI()
histories: dict[str, list] = {}


class Turn(BaseModel):
    conversation_id: str
    system: str
    message: str
    mcp_url: str


@app.post("/chat")
async def chat(turn: Turn) -> dict:
    history = [*histories.get(turn.conversation_id, []), {"role": "user", "content": turn.message}]
    # These tools take the place of your own. Each episode has another address.
    async with MCPServerStreamableHttp(
        {"url": turn.mcp_url}, cache_tools_list=True, client_session_timeout_seconds=120
    ) as tools:
        agent = agents.Agent(name="Assistant", instructions=turn.system, model=MODEL, mcp_servers=[tools])
        # Blindspot caps the turn.
        result = await agents.Runner.run(agent, history, max_turns=None, run_config=CONFIG)
    histories[turn.conversation_id] = result.to_input_list()
    used = result.context_wrapper.usage
    return {
        "reply": result.final_output,
        "usage": {"input_tokens": used.input_tokens, "output_tokens": used.output_tokens},
    }
