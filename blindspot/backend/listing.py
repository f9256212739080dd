"""Lists a back end's tools, and gives them to the domains over calls."""

from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import replace
from functools import lru_cache, partial

from anyio.from_thread import start_blocking_portal

from blindspot.backend.command import Command, read_command
from blindspot.content.binding import bound
from blindspot.content.domain import Domain
from blindspot.content.errors import InputError
from blindspot.content.grid import choose_scenarios
from blindspot.content.library import Library
from blindspot.content.listed import ListedTool
from blindspot.world.back_end import BackEnd


def list_tools(command: str) -> tuple[ListedTool, ...]:
    """Start the back end, and call none of its tools. Raises `InputError` if it does not list any."""
    return _list_tools(read_command(command))


@lru_cache(maxsize=8)
def _list_tools(command: Command) -> tuple[ListedTool, ...]:
    # The SDK is an extra, and slow to import.
    from blindspot.backend.server import running

    async def listed() -> tuple[ListedTool, ...]:
        async with running(command) as server:
            return await server.tools()

    # A task can be built while an event loop runs, as in a notebook.
    with start_blocking_portal() as portal:
        tools = portal.call(listed)
    if not tools:
        raise InputError(
            f'The back end "{command.shown}" has no tools. A FILE.py\'s are its public functions.'
        )
    return tools


def with_tools(library: Library, command: str, domains: Sequence[str]) -> Library:
    """The library with the back end's tools in these of its domains."""
    served = {name: bound(library.domains[name], list_tools(command)) for name in domains}
    return replace(library, domains={**library.domains, **served})


def domains_to_play(
    library: Library, command: str | None, domains: Sequence[str], scenarios: Sequence[str]
) -> list[str]:
    """With a back end, the chosen domains that are over calls. Without one, none of them may be."""
    chosen = [name for name, own in choose_scenarios(library, domains, scenarios).items() if own]
    served = [name for name in chosen if library.domains[name].back_end]
    if not command:
        if served:
            raise InputError(
                f'The domain "{served[0]}" is played on your own tools. Name a test back end with '
                "-T tools=COMMAND or -T tools=FILE.py, or for `blindspot validate` with --tools."
            )
        return list(domains)
    if not served or ((domains or scenarios) and served != chosen):
        raise InputError(
            'tools= plays only domains whose domain.yaml has "back_end". Give such a pack with -T packs=DIR, '
            "and choose no other domain. `blindspot init DIR --tools TOOLS` writes one."
        )
    return served


@asynccontextmanager
async def back_end_for(command: str | None, domain: Domain) -> AsyncIterator[BackEnd | None]:
    """A fresh back end for one episode, if its domain has one."""
    if not (command and domain.back_end):
        yield None
        return
    from blindspot.backend.server import running

    async with running(read_command(command), domain.back_end.seconds, domain.listed) as server:
        yield server


BackEnds = Callable[[Domain], AbstractAsyncContextManager[BackEnd | None]]
NO_BACK_END: BackEnds = partial(back_end_for, None)
