"""An agent behind a URL, built on LangGraph. Copy it, and put your own graph in.

pip install langchain langchain-openai langchain-mcp-adapters fastapi uvicorn
MODEL=gpt-4o uvicorn --app-dir examples service_langgraph:app --port 8000
blindspot run --quick -T agent=http://127.0.0.1:8000/chat
"""

import os

from fastapi import FastAPI
from langchain.agents import create_agent
from langchain_core.callbacks import UsageMetadataCallbackHandler
from langchain_mcp_adapters.client import MultiServerMCPClient
from langchain_mcp_adapters.tools import load_mcp_tools
from langchain_openai import ChatOpenAI
from langgraph.checkpoint.memory import InMemorySaver
from pydantic import BaseModel

MODEL = ChatOpenAI(model=os.environ["MODEL"])

app = FastAPI()
histories = InMemorySaver()


class Turn(BaseModel):
    conversation_id: str
    system: str
    message: str
    mcp_url: str


@app.post("/chat")
async def chat(turn: Turn) -> dict:
    # These tools take the place of your own. Each episode has another address.
    client = MultiServerMCPClient({"work": {"transport": "streamable_http", "url": turn.mcp_url}})
    counter = UsageMetadataCallbackHandler()
    async with client.session("work") as session:
        tools = await load_mcp_tools(session)
        graph = create_agent(MODEL, tools, system_prompt=turn.system, checkpointer=histories)
        state = await graph.ainvoke(
            {"messages": [{"role": "user", "content": turn.message}]},
            {"configurable": {"thread_id": turn.conversation_id}, "callbacks": [counter]},
        )
    last, used = state["messages"][-1], counter.usage_metadata.values()
    return {
        "reply": last.text,
        "finish_reason": last.response_metadata.get("finish_reason"),
        "usage": {name: sum(each[name] for each in used) for name in ("input_tokens", "output_tokens")},
    }
