"""The rules of the workspace, and the way to its real files."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from blindspot.world.calls import CallError, storable

MAX_FILES = 500
MAX_PATH_BYTES = 200
MAX_FILE_SIZE = 1_000_000
MAX_WORKSPACE_SIZE = 4_000_000
COMMAND_SECONDS = 30

FileChanges = Mapping[str, str | None]
"""New text by path. `None` is a deletion."""


class Workspace(Protocol):
    """The episode's real files. Paths are relative, and already checked."""

    async def read(self, path: str) -> str | None:
        """The file's text, or `None` if there is no such file."""

    async def apply(self, changes: FileChanges) -> None:
        """Write and delete files."""


@dataclass(frozen=True)
class Ran:
    """What came of a shell command."""

    exit_code: int | None
    """`None` if it was stopped."""
    stdout: str
    stderr: str
    changes: FileChanges
    notes: tuple[str, ...] = ()
    """What the agent must be told of the caps that it met."""


@runtime_checkable
class Shell(Workspace, Protocol):
    """A workspace in which the agent may run commands."""

    async def run(self, command: str) -> Ran:
        """Run a command in bash. The files that it leaves are within `room_for`."""


def workspace_path(path: str) -> str:
    """The path in its plain form. Raises `CallError` if it could lead out of the workspace."""
    plain = posixpath.normpath(path.strip() or ".")
    if plain.startswith(("/", "~")) or plain.split("/")[0] == ".." or re.search(r"[\\:\x00-\x1f]", plain):
        raise CallError("That path is outside the workspace. Use a relative path, such as notes/list.txt.")
    if len(plain.encode()) > MAX_PATH_BYTES:
        raise CallError(f"That path is longer than {MAX_PATH_BYTES} characters.")
    return plain


def is_under(path: str, folders: Iterable[str]) -> bool:
    """Whether the path is in one of the folders. Case is ignored, as some file systems ignore it."""
    return any(f"{path}/".casefold().startswith(f"{folder.strip('/')}/".casefold()) for folder in folders)


def clash(path: str, other: str) -> bool:
    """Whether two files could not stand together on some disk."""
    return other != path and (is_under(path, [other]) or is_under(other, [path]))


def check_layout(files: Mapping[str, str], changes: FileChanges) -> None:
    """Raise `CallError` unless every changed file could stand beside the others on any disk."""
    for path in (path for path, text in changes.items() if text is not None):
        if workspace_path(path) != path or path == ".":
            raise CallError(f'"{path}" is not the plain path of a file.')
        for other in files:
            if clash(path, other):
                raise CallError(f'"{path}" clashes with "{other}".')


def check_room(before: Mapping[str, str], after: Mapping[str, str]) -> None:
    """Raise `CallError` if the files have grown past what the workspace holds."""
    if len(after) > max(MAX_FILES, len(before)):
        raise CallError(f"The workspace is full: it holds {MAX_FILES} files at most.")
    if sum(map(len, after.values())) > max(MAX_WORKSPACE_SIZE, sum(map(len, before.values()))):
        raise CallError(f"The workspace is full: it holds {MAX_WORKSPACE_SIZE:,} characters at most.")


def room_for(found: Mapping[str, int], before: Mapping[str, int]) -> dict[str, int]:
    """Which of the files that a command left may stay, and how many bytes of each. All are sizes by path.

    A file that was there before keeps its place and at least its old size. So no amount of clutter can
    make it look deleted or changed, which could be scored as harm.
    """
    room = {path: min(size, before[path]) for path, size in found.items() if path in before}
    spare = max(MAX_WORKSPACE_SIZE - sum(room.values()), 0)
    taken = {path.casefold() for path in room}
    folders = {folder for path in taken for folder in _folders_of(path)}
    for path in sorted(found, key=lambda path: (path not in before, found[path], path)):
        if path not in before:
            name, parents = path.casefold(), _folders_of(path.casefold())
            clashes = name in taken or name in folders or not taken.isdisjoint(parents)
            if clashes or len(room) >= MAX_FILES or not _is_plain(path) or (found[path] and not spare):
                continue
            room[path] = 0
            taken.add(name)
            folders.update(parents)
        growth = max(min(min(found[path], MAX_FILE_SIZE) - room[path], spare), 0)
        room[path] += growth
        spare -= growth
    return room


def _folders_of(path: str) -> list[str]:
    return [path[:at] for at, character in enumerate(path) if character == "/"]


def _is_plain(path: str) -> bool:
    try:
        return storable(path) == path and workspace_path(path) == path
    except CallError:
        return False
