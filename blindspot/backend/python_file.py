"""Serves the public functions of a Python file over MCP. It is run as a script, in a process of its own."""

import inspect
import runpy
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import wraps
from pathlib import Path
from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from pydantic_core import to_json

_MODULE = "blindspot_tools"


def _as_tool(function: Callable[..., Any]) -> Callable[..., Any]:
    # On the main thread, where the file's own connections were opened. The SDK would use another.
    @wraps(function)
    async def tool(**arguments: Any) -> str:
        try:
            result = function(**arguments)
            result = await result if inspect.isawaitable(result) else result
        except Exception as error:
            raise ToolError(f"{type(error).__name__}: {error}") from error
        return result if isinstance(result, str) else to_json(result, fallback=str).decode()

    return tool


def serve(path: Path) -> None:
    sys.path.insert(0, str(path.parent))
    sys.argv = [str(path)]
    with redirect_stdout(sys.stderr):
        found = runpy.run_path(str(path), run_name=_MODULE)
    own = [name for name, value in found.items() if inspect.isfunction(value) and value.__module__ == _MODULE]
    server = MCPServer(path.stem, log_level="CRITICAL")
    for name in found.get("__all__", [name for name in own if not name.startswith("_")]):
        description = inspect.getdoc(found[name])
        server.add_tool(_as_tool(found[name]), name, description=description, structured_output=False)
    server.run()


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
