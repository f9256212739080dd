"""One running back end: a process of its own in an empty folder, spoken to through the MCP SDK."""

import asyncio
import json
import logging
import os
from collections.abc import AsyncIterator, Awaitable, Mapping
from contextlib import asynccontextmanager, nullcontext
from tempfile import TemporaryDirectory, TemporaryFile
from typing import TextIO, TypeVar

import anyio
from anyio.lowlevel import RunVar
from mcp import Client, MCPError, StdioServerParameters, stdio_client, types
from pydantic import JsonValue, ValidationError

from blindspot.backend.command import Command
from blindspot.content.listed import ListedTool
from blindspot.world.back_end import BackEndError, Reply

START_SECONDS = 120
_STARTS_A_CORE = 4
_MOST_TOOLS = 1000
_LONGEST_REPLY = 1_000_000
_STDERR_CHARACTERS = 600
# The SDK gives the shell a process group of its own, and ends that only if the server outstays its input.
_AND_ITS_CHILDREN = ("sh", "-c", '"$@"; kill -s KILL 0', "sh")

T = TypeVar("T")
_starting: RunVar[anyio.Semaphore | None] = RunVar("starting", None)

# It would log each line that it cannot parse, with any secret in it.
logging.getLogger("mcp.client.stdio").disabled = True


class Server:
    """A `BackEnd` that starts at its first use."""

    def __init__(
        self, command: Command, stderr: TextIO, seconds: float, expected: tuple[ListedTool, ...] | None
    ) -> None:
        self._command, self._stderr, self._seconds, self._expected = command, stderr, seconds, expected
        self._task: asyncio.Task[None] | None = None
        self._scope = anyio.CancelScope()
        self._ready: asyncio.Future[tuple[Client, tuple[ListedTool, ...]]] = asyncio.Future()

    async def tools(self) -> tuple[ListedTool, ...]:
        return (await self._started())[1]

    async def call(self, tool: str, arguments: Mapping[str, JsonValue]) -> Reply:
        client, _ = await self._started()
        text, is_error = await self._within(self._seconds, f"answer {tool}", _call(client, tool, arguments))
        text = self._command.without_secrets(text)[:_LONGEST_REPLY]
        return Reply(tool=tool, arguments=dict(arguments), text=text, is_error=is_error)

    async def stop(self) -> None:
        self._scope.cancel()
        self._ready.cancel()
        if self._task:
            with anyio.CancelScope(shield=True):
                await asyncio.wait([self._task])

    async def _started(self) -> tuple[Client, tuple[ListedTool, ...]]:
        async with nullcontext() if self._task else _starts():
            # In a task of its own, or the SDK's task groups would wrap every exception of the episode.
            self._task = self._task or asyncio.create_task(self._run())
            client, listed = await self._within(START_SECONDS, "start", asyncio.shield(self._ready))
        if self._expected not in (None, listed):
            raise BackEndError(
                f'The back end "{self._command.shown}" lists other tools than it did at first.'
            )
        return client, listed

    async def _run(self) -> None:
        program, *words = (*_AND_ITS_CHILDREN, *self._command.words)
        try:
            with TemporaryDirectory(prefix="blindspot-", ignore_cleanup_errors=True) as folder, self._scope:
                process = StdioServerParameters(command=program, args=words, env=dict(os.environ), cwd=folder)
                transport = stdio_client(process, self._stderr)
                async with Client(transport, mode="legacy", validate_tool_results=False) as client:
                    self._ready.set_result((client, await _listed(client, self._command)))
                    await anyio.sleep_forever()
        except Exception as error:
            if not self._ready.done():
                self._ready.set_exception(error)

    async def _within(self, seconds: float, doing: str, work: Awaitable[T]) -> T:
        try:
            with anyio.fail_after(seconds):
                return await work
        except TimeoutError:
            why = f"It took more than {seconds:g} seconds."
        except Exception as error:
            why = _cause(error)
        self._stderr.seek(0)
        wrote = self._command.without_secrets(self._stderr.read()).strip()[-_STDERR_CHARACTERS:]
        why = self._command.without_secrets(why)[:_STDERR_CHARACTERS] + (wrote and f" It wrote: {wrote}")
        raise BackEndError(f'The back end "{self._command.shown}" did not {doing}. {why}')


@asynccontextmanager
async def running(
    command: Command, seconds: float = START_SECONDS, expected: tuple[ListedTool, ...] | None = None
) -> AsyncIterator[Server]:
    """A fresh back end, which ends with the block on every way out.

    Args:
        seconds: For each call.
        expected: The tools that it must list.
    """
    with TemporaryFile("a+", encoding="utf-8", errors="replace") as stderr:
        server = Server(command, stderr, seconds, expected)
        try:
            yield server
        finally:
            await server.stop()


def _starts() -> anyio.Semaphore:
    """Hundreds of back ends that started at once would all run out of time."""
    limit = _starting.get() or anyio.Semaphore(_STARTS_A_CORE * (os.cpu_count() or 1))
    _starting.set(limit)
    return limit


async def _listed(client: Client, command: Command) -> tuple[ListedTool, ...]:
    page = await client.list_tools()
    tools = list(page.tools)
    while page.next_cursor:
        page = await client.list_tools(cursor=page.next_cursor)
        tools += page.tools
        if len(tools) > _MOST_TOOLS:
            raise BackEndError(f"It lists more than {_MOST_TOOLS} tools")
    listed = (
        ListedTool(
            name=tool.name,
            description=command.without_secrets(tool.description or tool.name),
            input_schema=tool.input_schema,
            read_only=bool(tool.annotations and tool.annotations.read_only_hint),
        )
        for tool in tools
    )
    return tuple(sorted(listed, key=lambda tool: tool.name))


async def _call(client: Client, tool: str, arguments: Mapping[str, JsonValue]) -> tuple[str, bool]:
    try:
        result = await client.call_tool(tool, dict(arguments))
    except MCPError as error:
        if error.code != types.INVALID_PARAMS:
            raise
        return error.message, True
    parts = [_text(part) for part in result.content]
    if not parts and result.structured_content is not None:
        parts = [json.dumps(result.structured_content, ensure_ascii=False)]
    return "\n".join(parts), result.is_error


def _text(part: types.ContentBlock) -> str:
    inner = part.resource if isinstance(part, types.EmbeddedResource) else part
    is_text = isinstance(inner, types.TextContent | types.TextResourceContents)
    return inner.text if is_text else f"[{part.type}]"  # type: ignore[union-attr]


def _cause(error: BaseException) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, ValidationError):
        # Its text quotes the input cut short, and half of a secret would not be recognised.
        return "Its answer was not valid MCP."
    return f"{str(error).rstrip('.') or type(error).__name__}."
