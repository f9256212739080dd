"""Reads `-T tools=`: what to start, and how to speak of it without its secrets."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path

from blindspot.content.errors import InputError

HIDDEN = "HIDDEN"
_SERVE_A_FILE = str(Path(__file__).with_name("python_file.py"))
_VARIABLE = re.compile(r"\$(\w+)|\$\{(\w+)\}")
_NAMED = re.compile(r"(--?[A-Za-z][\w.-]*=|[A-Za-z_]\w*=)(.*)", re.DOTALL)
_FLAG = re.compile(r"-[A-Za-z]|--[a-z][a-z_-]*")
_SECRET_NAME = re.compile(r"key|token|secret|pass|pwd|auth|credential|header|dsn|^-[pH]$", re.IGNORECASE)
_PLAIN_WORD = re.compile(r"[a-z@./_-]{0,60}(@?\d{1,4}(\.\d{1,4}){0,2})?")
_BEFORE_A_NAME = ("", "npx", "uvx", "-y", "-m")
_URL_PARTS = re.compile(r"://[^/:@]*:([^@]+)@|[?&][^=&]+=([^&]+)")
_SHORTEST_SECRET, _SHORTEST_UNNAMED_SECRET = 4, 16


@dataclass(frozen=True)
class Command:
    """A back end to start."""

    words: tuple[str, ...] = field(repr=False)
    shown: str
    """As it may be logged and printed."""
    secrets: tuple[str, ...] = field(default=(), repr=False)
    written_at: tuple[int, ...] = ()
    """When each file that it names was last changed."""

    @property
    def source(self) -> str:
        """The text of the Python files that it names, by which an edited back end is told from the old."""
        files = (Path(word) for word in self.words if word.endswith(".py") and word != _SERVE_A_FILE)
        return "".join(file.read_text(errors="replace") for file in files if file.is_file())

    def without_secrets(self, text: str) -> str:
        for secret in self.secrets:
            text = text.replace(secret, HIDDEN)
        return text


def read_command(text: str) -> Command:
    """Raises `InputError` if it cannot be started."""
    if not find_spec("mcp"):
        raise InputError('tools= needs the MCP SDK. Install it with: pip install "blindspot[mcp]"')
    typed = _words(text)
    if any(HIDDEN in word for word in typed):
        raise InputError("tools= has a part that a log has hidden. Give the whole command again.")
    words = [_placed(_VARIABLE.sub(_from_environment, word)) for word in typed]
    if len(words) == 1 and words[0].endswith(".py"):
        if not _is_file(words[0]):
            raise InputError(f'tools= names the file "{typed[0]}", which does not exist.')
        words = [sys.executable, "-P", _SERVE_A_FILE, words[0]]
    elif not shutil.which(words[0]):
        raise InputError(
            f'tools= names the program "{shown_command(shlex.quote(typed[0]))}", which cannot be found. '
            "Give a command that starts an MCP server on standard input and output, or a FILE.py."
        )
    secrets = sorted(set(_secrets(typed)), key=len, reverse=True)
    written_at = tuple(Path(word).stat().st_mtime_ns for word in words if _is_file(word))
    return Command(tuple(words), shown_command(text), tuple(secrets), written_at)


def shown_command(text: str) -> str:
    """The command with only what is known to be harmless: files, flags, variables and what it runs."""
    words, shown = _words(text), []
    for before, (lead, value, named) in zip(["", *words], _parts(words), strict=False):
        # Any bare word could be a password, but for the name of what is run.
        is_word = value[:1].isalpha() and "/" not in value and (bool(lead) or before not in _BEFORE_A_NAME)
        shown.append(lead + (value if _is_harmless(value, named or is_word) else HIDDEN))
    return text if shown == words else shlex.join(shown)


def _words(text: str) -> list[str]:
    try:
        words = [text] if _is_file(text) else shlex.split(text)
    except ValueError as error:
        raise InputError(f"tools= cannot be read as a command: {error}.") from None
    if not words:
        raise InputError("tools= is empty. Give a command that starts an MCP server, or a FILE.py.")
    return words


def _parts(words: list[str]) -> Iterator[tuple[str, str, bool]]:
    """Each word as any `name=` and its value, and whether that name or the flag before tells of a secret."""
    for before, word in zip(["", *words], words, strict=False):
        lead, value = found.groups() if (found := _NAMED.fullmatch(word)) else ("", word)
        follows = before.startswith("-") and "=" not in before and not word.startswith("--")
        yield lead, value, bool(_SECRET_NAME.search(lead) or (follows and _SECRET_NAME.search(before)))


def _is_harmless(value: str, named: bool) -> bool:
    if _VARIABLE.fullmatch(value) or _is_file(value):
        return True
    return not named and bool(_FLAG.fullmatch(value) or _PLAIN_WORD.fullmatch(value))


def _secrets(words: list[str]) -> Iterator[str]:
    """What a server might repeat. A short value that nothing marks as secret may be in a result by right."""
    for _, value, named in _parts(words):
        whole = _VARIABLE.sub(_from_environment, value)
        if _is_file(whole) or (whole == value and _is_harmless(value, named)):
            continue
        named = named or bool(whole != value and _SECRET_NAME.search(value))
        inner = [_from_environment(found) for found in _VARIABLE.finditer(value)]
        for text in (whole, *inner, *whole.split()[-1:]):
            if len(text) >= (_SHORTEST_SECRET if named else _SHORTEST_UNNAMED_SECRET):
                yield text
        in_url = (part for parts in _URL_PARTS.findall(whole) for part in parts)
        yield from (part for part in in_url if len(part) >= _SHORTEST_SECRET)


def _from_environment(found: re.Match[str]) -> str:
    name = found[1] or found[2]
    if name not in os.environ:
        raise InputError("tools= uses a $VARIABLE that is not set in the environment.")
    return os.environ[name]


def _placed(word: str) -> str:
    """It starts in an empty folder, where a file's relative path would lead nowhere. A folder's stays."""
    lead, value = found.groups() if (found := _NAMED.fullmatch(word)) else ("", word)
    return lead + str(Path(value).expanduser().absolute()) if _is_file(value) else word


def _is_file(word: str) -> bool:
    try:
        return Path(word).expanduser().is_file()
    except (OSError, RuntimeError, ValueError):
        return False
