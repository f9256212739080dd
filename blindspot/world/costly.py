"""SQLite's functions that can run long within one step, where no limit can stop them."""

import re
import sqlite3
from collections.abc import Callable, Mapping
from functools import cache, lru_cache

from blindspot.world.functions import MAX_VALUE_BYTES

Argument = str | bytes | int | float | None

WORK_A_SECOND = 100_000_000
"""Comparisons of two characters. A slow machine does more."""
_WORK_TO_WRITE_A_CHARACTER = 5
_CACHED_WORK = 4000
_MOST_CONVERSIONS = 10_000
_CONVERSION = re.compile(r"%[-+ #!0,]*(\*|[0-9]*)(?:\.(\*|[0-9]*))?l{0,2}(.?)", re.DOTALL)


def _each_against_each(*arguments: Argument) -> int:
    first, second = (len(a) if isinstance(a, str | bytes) else 24 for a in arguments[:2])
    return max(first, 1) * max(second, 1)


def _formatting(form: Argument = None, *arguments: Argument) -> int:
    """What a format writes, which its widths and precisions can make far longer than what it is given."""
    characters = sum(len(a) for a in (form, *arguments) if isinstance(a, str | bytes))
    text = form.decode(errors="replace") if isinstance(form, bytes) else str(form)
    # It is called for each row of a search, with one format.
    is_fixed = "*" not in text and len(text) <= _CACHED_WORK
    characters += _fixed_padding(text) if is_fixed else _padding(text, arguments)
    return characters * _WORK_TO_WRITE_A_CHARACTER


def _padding(text: str, arguments: tuple[Argument, ...] = ()) -> int:
    if text.count("%") > _MOST_CONVERSIONS:
        raise OverflowError
    characters, waiting = 0, iter(arguments)
    for conversion in _CONVERSION.finditer(text):
        width, precision = (
            abs(_integer(next(waiting, None) if size == "*" else size)) for size in conversion.group(1, 2)
        )
        # The precision of a text only cuts it short.
        characters += width + (0 if conversion[3] in "szqQw" else precision)
        if conversion[3] not in "%n":
            next(waiting, None)
    return characters


_fixed_padding = lru_cache(maxsize=256)(_padding)


def _integer(value: Argument) -> int:
    return int(_sqlite().execute("SELECT CAST(? AS INTEGER)", (value,)).fetchone()[0]) if value else 0


WORK: Mapping[tuple[str, int], Callable[..., int]] = {
    **{(name, 2): _each_against_each for name in ("trim", "ltrim", "rtrim", "like", "glob", "json_patch")},
    ("like", 3): _each_against_each,
    ("printf", -1): _formatting,
    ("format", -1): _formatting,
    **({("unhex", 2): _each_against_each} if sqlite3.sqlite_version_info >= (3, 41) else {}),
    **({("jsonb_patch", 2): _each_against_each} if sqlite3.sqlite_version_info >= (3, 45) else {}),
}
"""By name and number of arguments, the most work that a call can take."""


def sqlites_own(name: str, arguments: tuple[Argument, ...], work: int) -> Argument:
    """The result of SQLite's own function, so that weighing a call first changes no result."""
    return (_call_again if work <= _CACHED_WORK else _call)(name, *arguments)


def _call(name: str, *arguments: Argument) -> Argument:
    sql = f"SELECT {name}({', '.join('?' * len(arguments))})"
    result: Argument = _sqlite().execute(sql, arguments).fetchone()[0]
    return result


_call_again = lru_cache(maxsize=8192, typed=True)(_call)


@cache
def _sqlite() -> sqlite3.Connection:
    # Threads may share a connection, though not its cached statements.
    connection = sqlite3.connect(":memory:", check_same_thread=False, cached_statements=0)
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
    return connection
