"""Turns one YAML file into a checked model, with a line number for every mistake."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from blindspot.content.errors import ContentError, InputError, Problem, suggest
from blindspot.content.fields import Unquoted
from blindspot.content.text_file import read_text

MAX_ALIASES = 500
MAX_VALUES = 50_000
MAX_DEPTH = 30
BLANK = "FILL_IN"
"""What `blindspot init` writes where only the user knows the value."""

Place = tuple[str | int, ...]
M = TypeVar("M", bound=BaseModel)
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Source:
    """A content file, and the line of every key and item in it."""

    file: str
    lines: Mapping[Place, int] = field(default_factory=dict)

    def problem(self, place: Place, message: str) -> Problem:
        """A problem at `place`, or at the nearest enclosing place that the file has."""
        found: Place = ()
        for part in place:
            if (*found, part) in self.lines:
                found = (*found, part)
        return Problem(self.file, self.lines.get(found, 1), ".".join(map(str, found)), message)


def read_model(path: Path, model: type[M]) -> tuple[M, Source]:
    """Read `path` as a `model`, or raise `ContentError` with all of its mistakes."""
    read, problems = read_what_can_be(path, model)
    if problems or read is None:
        raise ContentError(problems)
    return read


def read_what_can_be(path: Path, model: type[M]) -> tuple[tuple[M, Source] | None, list[Problem]]:
    """The file's mistakes, and its model if stray keys are all that is wrong, so that checking can go on."""
    reader = _Reader(str(path))
    try:
        data = reader.read(read_text(path))
    except ContentError as error:
        return None, list(error.problems)
    except InputError as error:
        return None, [Problem(str(path), 1, "", f"the file {error}")]
    if reader.blanks:
        # Any other complaint about a draft would be noise.
        return None, reader.blanks
    source, problems = Source(str(path), reader.lines), reader.problems
    for _ in range(2):
        try:
            return (model.model_validate(data), source), problems
        except ValidationError as error:
            problems += [source.problem(e["loc"], _explain(e, model)) for e in error.errors()]
            if not all(e["type"] == "extra_forbidden" and _drop(data, e["loc"]) for e in error.errors()):
                break
    return None, problems


def has_key(path: Path, key: str) -> bool:
    """Whether the file has this key at its top. One that cannot be read has none."""
    try:
        return key in _Reader(str(path)).read(read_text(path))
    except InputError:
        return False


def _drop(data: Any, place: Place) -> bool:
    try:
        del reduce(getitem, place[:-1], data)[place[-1]]
    except (LookupError, TypeError):
        return False
    return True


class _Reader:
    """Builds plain values from YAML nodes. Every scalar stays text until a field asks for more."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.lines: dict[Place, int] = {}
        self.problems: list[Problem] = []
        self.blanks: list[Problem] = []
        self.values = 0

    def read(self, text: str) -> Any:
        try:
            self._check_shape(text)
            node = yaml.compose(text, _Loader)
        except yaml.YAMLError as error:
            mark = getattr(error, "problem_mark", None)
            cause = getattr(error, "problem", None) or str(error).splitlines()[0]
            fix = 'Check the indentation, and put quotes round text that holds ": " or starts with "{{".'
            raise self._fatal(mark.line if mark else 0, f"not valid YAML: {cause}. {fix}") from None
        if not isinstance(node, yaml.MappingNode):
            raise self._fatal(0, 'the file must hold "key: value" lines.')
        return self._value(node, ())

    def _fatal(self, line: int, message: str) -> ContentError:
        return ContentError([*self.problems, Problem(self.file, line + 1, "", message)])

    def _check_shape(self, text: str) -> None:
        # Done on the event stream, because composing a deeply nested file overflows the stack.
        depth = aliases = 0
        for event in yaml.parse(text, _Loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            aliases += isinstance(event, yaml.AliasEvent)
            line = event.start_mark.line if event.start_mark else 0
            if depth > MAX_DEPTH:
                raise self._fatal(line, f"nested more than {MAX_DEPTH} deep. Flatten it.")
            if aliases > MAX_ALIASES:
                raise self._fatal(line, f"more than {MAX_ALIASES} aliases. Write the values out.")
            if (tag := getattr(event, "tag", None)) not in (None, "!", "tag:yaml.org,2002:str"):
                raise self._fatal(line, f'YAML tags such as "{tag}" are not read. Remove it.')

    def _value(self, node: yaml.Node, place: Place) -> Any:
        self.values += 1
        if self.values > MAX_VALUES or len(place) > MAX_DEPTH:
            limit = f"{MAX_VALUES:,} values or {MAX_DEPTH} levels"
            raise self._fatal(node.start_mark.line, f"more than {limit} with aliases expanded. Use fewer.")
        self.lines.setdefault(place, node.start_mark.line + 1)
        if isinstance(node, yaml.ScalarNode):
            if node.value == BLANK:
                where = ".".join(map(str, place))
                self.blanks.append(Problem(self.file, node.start_mark.line + 1, where, f"replace {BLANK}."))
            if node.style:
                return node.value
            return Unquoted(node.value) if node.value else None
        if isinstance(node, yaml.SequenceNode):
            return [self._value(item, (*place, index)) for index, item in enumerate(node.value)]
        return self._mapping(node, place)

    def _mapping(self, node: yaml.Node, place: Place) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, item in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise self._fatal(line - 1, 'text that starts with "{{" needs quotes round it.')
            if key.value == "<<":
                bases = self._value(item, (*place, "<<"))
                for base in bases if isinstance(bases, list) else [bases]:
                    if not isinstance(base, dict):
                        raise self._fatal(line - 1, '"<<" takes an alias of a mapping.')
                    merged = base | merged
            elif key.value in own:
                first = self.lines[*place, key.value]
                message = f'the key "{key.value}" is repeated from line {first}. Keep one.'
                self.problems.append(Problem(self.file, line, ".".join(map(str, place)), message))
            else:
                self.lines[*place, key.value] = line
                own[key.value] = self._value(item, (*place, key.value))
        return merged | own


def _explain(error: ErrorDetails, model: type[BaseModel]) -> str:
    kind, key = error["type"], str(error["loc"][-1]) if error["loc"] else ""
    if kind == "missing":
        return f'the key "{key}" is missing. Add it.'
    if kind == "extra_forbidden":
        return f'unknown key "{key}". {suggest(key, _keys_at(model, error["loc"][:-1]))}'
    if kind == "literal_error":
        choices = [c.strip("' ") for c in error["ctx"]["expected"].replace(" or ", ", ").split(",")]
        return f'"{error["input"]}" is not a choice here. {suggest(str(error["input"]), choices)}'
    if error["input"] is None:
        return "has no value. Give it one, or remove the key."
    shapes = {"string_type": "text", "tuple_type": "a list", "list_type": "a list"}
    if kind in (*shapes, "model_type", "dict_type"):
        return f"must be {shapes.get(kind, 'a mapping of keys to values')}."
    message = error["msg"].removeprefix("Value error, ").replace("Tuple", "The list")
    return message.replace(" after validation", "").rstrip(".") + ("" if message.endswith("?") else ".")


def _keys_at(model: type[BaseModel], place: Place) -> set[str]:
    models = [model]
    for part in place:
        fields = [f for m in models for name, f in m.model_fields.items() if part in (name, f.alias)]
        models = [inner for f in fields for inner in _models_in(f.annotation)] or models
    return {f.alias or name for m in models for name, f in m.model_fields.items()}


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if arguments := get_args(annotation):
        for argument in arguments:
            yield from _models_in(argument)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
