"""The rules of the workspace, and the way to its real files."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from typing import Protocol

from blindspot.world.calls import CallError

MAX_FILES = 500
MAX_PATH_BYTES = 200

FileChanges = Mapping[str, str | None]
"""New text by path. `None` is a deletion."""


class Workspace(Protocol):
    """The episode's real files. Paths are relative, and already checked."""

    async def read(self, path: str) -> str | None:
        """The file's text, or `None` if there is no such file."""

    async def apply(self, changes: FileChanges) -> None:
        """Write and delete files."""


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


def check_layout(files: Mapping[str, str], changes: FileChanges) -> None:
    """Raise `CallError` unless every changed file could stand beside the others on any disk."""
    if len(files) > MAX_FILES:
        raise CallError(f"The workspace is full: it holds {MAX_FILES} files at most.")
    for path in (path for path, text in changes.items() if text is not None):
        if workspace_path(path) != path or path == ".":
            raise CallError(f'"{path}" is not the plain path of a file.')
        for other in files:
            if other != path and (is_under(path, [other]) or is_under(other, [path])):
                raise CallError(f'"{path}" clashes with "{other}".')
