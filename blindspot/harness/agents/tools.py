"""The world's tools as Inspect tools. They are built once a domain, and find their episode when called."""

from contextlib import suppress
from functools import lru_cache
from typing import Any

from inspect_ai.tool import ToolDef, ToolError, ToolParams

from blindspot.content.domain import Domain
from blindspot.content.json_schema import strict_schema
from blindspot.content.tool import Tool
from blindspot.harness.agents.witness import witness
from blindspot.world.bash import BASH, BASH_TOOL
from blindspot.world.calls import CallError, json_arguments


@lru_cache(maxsize=64)
def world_tools(domain: Domain, shell: bool = False) -> tuple[ToolDef, ...]:
    tools = {**domain.tools, BASH: BASH_TOOL} if shell else domain.tools
    return tuple(_tool_def(name, tool) for name, tool in tools.items())


def _tool_def(name: str, tool: Tool) -> ToolDef:
    # Inspect passes arguments through unconverted only to a parameter called `kwargs`.
    async def execute(**kwargs: Any) -> str:
        # The ledger holds one form of a call, whether or not a strict schema made the model write its nulls.
        with suppress(CallError):
            kwargs = json_arguments(tool, kwargs)
        call = await witness.get().call(name, kwargs)
        if call.status != "ok":
            raise ToolError(call.result)
        return call.result

    parameters = ToolParams.model_validate(strict_schema(tool.params))
    # The world bounds its own results, and the ledger must hold just what the agent saw.
    return ToolDef(execute, name, tool.description, parameters, parallel=False, max_output=0)
