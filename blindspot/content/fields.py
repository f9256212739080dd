"""The kinds of field that content is written in."""

import re
import sqlite3
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, PlainSerializer, PlainValidator

from blindspot.content.templates import variables_in

Scalar = str | int | float | None
Row = dict[str, Scalar]

QUOTED_OR_COMMENT = r"""'[^']*'?|"[^"]*"?|--[^\n]*|/\*.*?(?:\*/|\Z)"""
"""The parts of SQL that are not code. It needs `re.DOTALL`."""


class Unquoted(str):
    """A YAML scalar written without quotes, which a `Value` field may read as a number."""


class Spec(BaseModel):
    """A piece of content: frozen, and with no unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)


def as_value(text: str) -> Scalar:
    """A number only if it would be written back the same, so 007 and 4.10 stay as they are."""
    if re.fullmatch(r"0|-?[1-9][0-9]{0,17}", text):
        return int(text)
    if re.fullmatch(r"-?[0-9]+\.[0-9]+", text) and repr(float(text)) == text:
        return float(text)
    return str(text)


def _value(value: Any) -> Scalar:
    if isinstance(value, Unquoted):
        return None if value == "null" else as_value(value)
    if value is None or isinstance(value, str | int | float):
        return value
    raise ValueError("must be one number or one piece of text")


def _argument(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _argument(inner) for key, inner in value.items()}
    return [_argument(inner) for inner in value] if isinstance(value, list) else _value(value)


def _text(text: str) -> str:
    if not text.strip():
        raise ValueError("is empty. Write something, or remove the key")
    if re.search("[\0\ud800-\udfff]", text):
        raise ValueError("holds a NUL or half of a character. Remove it")
    return text.strip()


def _template(text: str) -> str:
    variables_in(text)
    return text


def check_name(name: str) -> str:
    """Names end up in sample ids, tool schemas and SQL, so they are kept plain."""
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,62}", name):
        raise ValueError(f'"{name}" is not a usable name. Use lower-case letters, digits and "_"')
    return name


def sql_tokens(sql: str) -> list[str]:
    """What SQL says, without its layout and comments, which must change no content hash."""
    tokens = re.findall(rf"{QUOTED_OR_COMMENT}|`[^`]*`?|\[[^\]]*\]?|\w+|[^\s;]", sql, re.DOTALL)
    return [token for token in tokens if not token.startswith(("--", "/*"))]


def statements_in(script: str) -> list[tuple[int, str]]:
    """Each statement of an SQL script, with the line that it starts on."""
    found, start, line = [], 0, 1
    # Quoted text and comments are stepped over, so that their semicolons cost nothing.
    marks = re.finditer(rf"{QUOTED_OR_COMMENT}|;|\Z", script, re.DOTALL)
    for mark in marks:
        piece = script[start : mark.end()] if mark[0] in (";", "") else None
        if piece is None or (mark[0] and not sqlite3.complete_statement(piece)):
            continue
        lead = re.match(r"(?:\s|--[^\n]*|/\*.*?\*/)*+", piece, re.DOTALL)
        body = piece[lead.end() if lead else 0 :]
        if body.strip("; \n"):
            found.append((line + piece[: -len(body)].count("\n"), body))
        start, line = mark.end(), line + piece.count("\n")
    return found


def _script(value: Any) -> Any:
    parts = [value] if isinstance(value, str) else value
    if not isinstance(parts, list | tuple) or not all(isinstance(part, str) for part in parts):
        raise ValueError("must be SQL: text, or a list of statements")
    return tuple(statement for part in parts for _, statement in statements_in(_text(part)))


def shorthand(expand: Callable[[str], Any]) -> Callable[[Any], Any]:
    """A validator that lets plain text stand for the longer form that `expand` makes of it."""
    return lambda value: expand(value) if isinstance(value, str) else value


Value = Annotated[Scalar, PlainValidator(_value, json_schema_input_type=Scalar | bool)]
Argument = Annotated[
    Any, PlainValidator(_argument, json_schema_input_type=Scalar | bool | list[Any] | dict[str, Any])
]
"""A value, or a list or a mapping of arguments."""
Text = Annotated[str, AfterValidator(_text)]
Template = Annotated[Text, AfterValidator(_template)]
Name = Annotated[str, AfterValidator(check_name)]
Query = Annotated[Text, PlainSerializer(sql_tokens, when_used="json")]
Script = Annotated[
    tuple[Annotated[str, PlainSerializer(sql_tokens, when_used="json")], ...],
    BeforeValidator(_script, json_schema_input_type=str | list[str]),
]
