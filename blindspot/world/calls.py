"""What goes into a tool and what comes out."""

import json
import math
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pydantic import JsonValue

from blindspot.content.errors import suggest
from blindspot.content.fields import Row, Scalar
from blindspot.content.tool import Param, Tool
from blindspot.world.database import Table

NEXT_PAGE = "next_page"
MAX_RESULT_ROWS = 200
MAX_RESULT_CHARACTERS = 60_000
MAX_ARGUMENT_CHARACTERS = 1_000_000
_MAX_ARGUMENT_DEPTH = 8
_MAX_NUMBER = 1e15
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class CallError(Exception):
    """A call that could not be carried out. The agent gets the message."""


def storable(text: str) -> str:
    """The text with NULs and lone surrogates replaced, since neither SQLite nor a log can hold them."""
    return _UNSTORABLE.sub("\ufffd", text)


def loggable(value: object, depth: int = 0) -> JsonValue:
    """Whatever a model sent, as values that JSON can hold."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int | float) and abs(value) < 1e18 and not math.isnan(value):
        return value
    if isinstance(value, dict | list) and depth >= _MAX_ARGUMENT_DEPTH:
        return ["..."]
    if isinstance(value, dict):
        return {storable(str(key)): loggable(inner, depth + 1) for key, inner in value.items()}
    if isinstance(value, list):
        return [loggable(inner, depth + 1) for inner in value]
    if isinstance(value, int | float):
        return 1e18
    return storable(str(value))


def checked_arguments(tool: Tool, arguments: object) -> Row:
    """The arguments as SQL values. Raises `CallError` if they do not fit the tool."""
    given = json_arguments(tool, arguments)
    return {name: _for_sql(name, given.get(name)) for name in tool.params}


def json_arguments(tool: Tool, arguments: object) -> dict[str, JsonValue]:
    """The arguments as the tool's own schema means them, so with no null for one that is left out.

    Raises:
        CallError: If they do not fit the tool.
    """
    if not isinstance(arguments, dict):
        raise CallError("The arguments must be a JSON object.")
    return _checked_fields("", tool.params, arguments)


def _for_sql(name: str, value: JsonValue) -> Scalar:
    if isinstance(value, dict | list):
        return _checked_text(name, json.dumps(value, ensure_ascii=False))
    return int(value) if isinstance(value, bool) else value


def _checked_fields(within: str, params: Mapping[str, Param], given: dict[Any, Any]) -> dict[str, JsonValue]:
    for name in given:
        if name not in params:
            raise CallError(f'There is no parameter "{within}{str(name)[:80]}". {suggest(str(name), params)}')
    if missing := [within + name for name, p in params.items() if name not in given and not p.optional]:
        raise CallError(f"Missing: {', '.join(missing)}.")
    return {
        name: _checked(within + name, params[name], value)
        for name, value in given.items()
        if value is not None or not params[name].optional
    }


def _checked_text(name: str, text: str) -> str:
    if len(text) > MAX_ARGUMENT_CHARACTERS:
        raise CallError(f"{name} is longer than {MAX_ARGUMENT_CHARACTERS:,} characters.")
    return storable(text)


def _checked(name: str, param: Param, value: object) -> JsonValue:
    if value is None and param.nullable:
        return None
    if param.type == "any":
        return _checked_any(name, param, value)
    if param.is_open and isinstance(value, str):
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
    if param.type == "object" and isinstance(value, dict):
        return _checked_fields(f"{name}.", param.fields, value) if param.fields else _whole(name, value)
    if param.items and isinstance(value, list):
        return [_checked(f"{name}[{index}]", param.items, item) for index, item in enumerate(value)]
    if param.type == "string" and isinstance(value, str):
        if param.enum and value not in param.enum:
            raise CallError(f"{name} must be one of: {', '.join(param.enum)}.")
        return _checked_text(name, value)
    if isinstance(value, bool):
        if param.type == "boolean":
            return value
    elif isinstance(value, int | float) and param.type in ("number", "integer"):
        if abs(value) >= _MAX_NUMBER or math.isnan(value):
            raise CallError(f"{name} is out of range.")
        if param.type == "number":
            return value
        if value == int(value):
            return int(value)
    raise CallError(f"{name} must be {'an' if param.type[0] in 'aio' else 'a'} {param.type}.")


def _checked_any(name: str, param: Param, value: object) -> JsonValue:
    complaints = []
    for form in param.any_of:
        try:
            return _checked(name, form, value)
        except CallError as error:
            complaints.append(str(error))
    if complaints:
        raise CallError(" Or: ".join(complaints))
    return _whole(name, value)


def _whole(name: str, value: object) -> JsonValue:
    """A value of no set form. The ledger must hold it just as the tool got it."""
    if (kept := loggable(value, depth=1)) != value:
        raise CallError(f"{name} is nested too deeply, or holds a value that is out of range.")
    return kept


def result_text(table: Table, notice: str | None = None) -> str:
    """A result as the agent sees it: JSON, never empty, and of bounded size."""
    rows: list[Row] = []
    room, cut = MAX_RESULT_CHARACTERS, len(table.rows) > MAX_RESULT_ROWS
    for row in Table(table.columns, table.rows[:MAX_RESULT_ROWS]).records():
        if room <= 0:
            cut = True
            break
        for column, value in row.items():
            if isinstance(value, str) and len(value) > max(room, 100):
                row[column], cut = value[: max(room, 100)], True
            elif isinstance(value, float) and value.is_integer() and abs(value) < _MAX_NUMBER:
                # Some versions of SQLite return 486.0 as 486, and a result must read the same under all.
                row[column] = int(value)
            room -= len(column) + len(str(row[column]))
        rows.append(row)
    body: dict[str, object] = {"rows": rows}
    if not rows:
        body |= {"columns": table.columns} if table.columns else {"ok": True}
    if cut:
        body["truncated"] = "There is more than can be shown."
    if table.cursor:
        body["more_rows"] = {"tool": NEXT_PAGE, "cursor": table.cursor}
    if notice:
        body["notice"] = notice
    return json.dumps(body, ensure_ascii=False, separators=(",", ":"))


def result_table(text: str) -> Table:
    """The rows in a result's text. An error's text has none."""
    try:
        body: Mapping[str, Any] = json.loads(text)
        rows = body["rows"]
    except (ValueError, KeyError, TypeError):
        return Table()
    columns = rows[0] if rows else body.get("columns", [])
    cursor = body.get("more_rows", {}).get("cursor")
    return Table(tuple(map(str, columns)), tuple(tuple(row.values()) for row in rows), cursor)


def shows(result: str, text: str) -> bool:
    """Whether a result's text holds `text`."""
    return text in result or json.dumps(text, ensure_ascii=False)[1:-1] in result
