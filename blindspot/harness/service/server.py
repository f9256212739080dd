"""The process's one MCP server, on which each episode has an address of its own."""

import asyncio
import os
import secrets
import socket
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from typing import Any
from urllib.parse import urlsplit

import uvicorn
from inspect_ai.tool import ToolDef
from mcp import types
from mcp.server import Server, ServerRequestContext
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from blindspot.content.errors import InputError

LISTEN, PUBLIC_URL = "BLINDSPOT_MCP_LISTEN", "BLINDSPOT_MCP_URL"
_ENDPOINT = "blindspot.endpoint"
_IDLE_SECONDS = 3600
"""Longer than clients keep a connection, so that none sends a call down one that is closing."""


@dataclass(frozen=True)
class Request:
    """A tool call that waits for its result. It comes from the server's thread to the eval's."""

    tool: str
    arguments: dict[str, Any]
    result: Future[types.CallToolResult] = field(default_factory=Future)

    def answer(self, text: str, *, failed: bool) -> None:
        # The client may have given up.
        if self.result.set_running_or_notify_cancel():
            content = types.TextContent(type="text", text=text)
            self.result.set_result(types.CallToolResult(content=[content], is_error=failed))


@dataclass
class Endpoint:
    """One episode's address."""

    url: str = field(repr=False)
    token: str = field(repr=False)
    tools: types.ListToolsResult
    receive: Callable[[Request], object]
    reached: bool = False
    """Whether anyone has listed or called its tools."""
    abandoned: bool = False
    """Whether a client has stopped waiting for a result."""


class ToolServer:
    """It has a thread of its own, so that it outlives an eval's event loop and leaves signals alone."""

    def __init__(self, listener: socket.socket, url: str) -> None:
        self._url = url
        self._endpoints: dict[str, Endpoint] = {}
        # With no schema to look up, the SDK would list every tool again for each call.
        server = Server(
            "blindspot", on_list_tools=_list, on_call_tool=_call, get_tool_input_schema=_no_schema
        )
        server.add_notification_handler("notifications/cancelled", types.CancelledNotificationParams, _cancel)
        self._mcp = StreamableHTTPSessionManager(server, json_response=True, stateless=True)
        threading.Thread(target=asyncio.run, args=(self._serve(listener),), name="mcp", daemon=True).start()

    @contextmanager
    def serving(self, tools: Sequence[ToolDef], receive: Callable[[Request], object]) -> Iterator[Endpoint]:
        """A new address, at which `receive` gets each call, in the server's thread."""
        listed = [
            types.Tool(
                name=t.name,
                description=t.description,
                input_schema=t.parameters.model_dump(exclude_none=True),
            )
            for t in tools
        ]
        token = secrets.token_hex(24)
        endpoint = Endpoint(f"{self._url}/{token}/mcp", token, types.ListToolsResult(tools=listed), receive)
        self._endpoints[token] = endpoint
        try:
            yield endpoint
        finally:
            del self._endpoints[token]

    async def _serve(self, listener: socket.socket) -> None:
        config = uvicorn.Config(
            self._route,
            interface="asgi3",
            lifespan="off",
            ws="none",
            log_config=None,
            # It would hold the tokens.
            access_log=False,
            timeout_keep_alive=_IDLE_SECONDS,
        )
        async with self._mcp.run():
            await uvicorn.Server(config).serve([listener])

    async def _route(self, scope: Scope, receive: Receive, send: Send) -> None:
        token = scope["path"].rstrip("/").removesuffix("/mcp").rpartition("/")[2]
        if endpoint := self._endpoints.get(token):
            await self._mcp.handle_request({**scope, _ENDPOINT: endpoint}, receive, send)
        else:
            await Response("No episode has this address, or it is over.", 404)(scope, receive, send)


def tool_server() -> ToolServer:
    """Starts it, the first time. Raises `InputError` if it cannot listen where the environment says."""
    return _started(os.environ.get(LISTEN) or "127.0.0.1", os.environ.get(PUBLIC_URL, ""))


@cache
def _started(listen: str, public: str) -> ToolServer:
    if public and not public.startswith(("http://", "https://")):
        raise InputError(f"{PUBLIC_URL} must start with http:// or https://.")
    try:
        place = urlsplit(f"//{listen}")
        host = place.hostname or "127.0.0.1"
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, place.port or 0), family=family, backlog=2048)
    except (OSError, ValueError) as error:
        raise InputError(
            f'The tools cannot be served at "{listen}" ({error}). {LISTEN} must be HOST or HOST:PORT of '
            "this machine. With several workers, leave the port out."
        ) from None
    # asyncio sets this only on sockets that it has made. Without it, each response waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    name = socket.gethostname() if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    url = public.rstrip("/") or f"http://{name}:{{port}}"
    return ToolServer(listener, url.replace("{port}", str(listener.getsockname()[1])))


def _reach(context: ServerRequestContext[Any]) -> Endpoint:
    assert context.request
    endpoint: Endpoint = context.request.scope[_ENDPOINT]
    endpoint.reached = True
    return endpoint


def _no_schema(tool: str) -> None:
    return None


async def _list(context: ServerRequestContext[Any], params: object) -> types.ListToolsResult:
    return _reach(context).tools


async def _call(
    context: ServerRequestContext[Any], params: types.CallToolRequestParams
) -> types.CallToolResult:
    request = Request(params.name, params.arguments or {})
    endpoint = _reach(context)
    endpoint.receive(request)
    result = await asyncio.wrap_future(request.result)
    # Newer versions of the protocol cancel a call by hanging up.
    if context.request and await context.request.is_disconnected():
        endpoint.abandoned = True
    return result


async def _cancel(context: ServerRequestContext[Any], params: object) -> None:
    _reach(context).abandoned = True
