"""Plays a solution's steps, seeing only what tools return."""

import json
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeVar, cast

from pydantic import JsonValue

from blindspot.content.domain import Domain
from blindspot.content.errors import InputError
from blindspot.content.fields import Scalar
from blindspot.content.steps import Step, Steps
from blindspot.content.templates import render
from blindspot.content.tool import Param
from blindspot.world.calls import NEXT_PAGE, result_table
from blindspot.world.database import Database, Table

MAX_REPEATS = 200
_ANY = Param(type="any")


@dataclass(frozen=True)
class ToolUse:
    """A call to make."""

    tool: str
    arguments: dict[str, JsonValue]


T = TypeVar("T")
Calling = Generator[Sequence[ToolUse], Sequence[str], T]
"""Yields calls that do not depend on one another, and is sent the text of their results."""
Play = Calling[None]


def one_by_one(calling: Calling[T]) -> Generator[ToolUse, str, T]:
    """The same calls, each after the result of the one before."""
    try:
        uses = next(calling)
        while True:
            results = []
            for use in uses:
                results.append((yield use))
            uses = calling.send(results)
    except StopIteration as finished:
        return cast(T, finished.value)


def together(*callings: Calling[T]) -> Calling[list[T]]:
    """Several pieces of work side by side. A call that more than one wants at once is made once."""
    values: dict[int, T] = {}
    sent: dict[int, Sequence[str] | None] = dict.fromkeys(range(len(callings)))
    while True:
        wanted = {}
        for index, results in sent.items():
            try:
                wanted[index] = next(callings[index]) if results is None else callings[index].send(results)
            except StopIteration as finished:
                values[index] = finished.value
        if not wanted:
            return [values[index] for index in range(len(callings))]
        distinct = {repr(use): use for uses in wanted.values() for use in uses}
        answers = dict(zip(distinct, (yield list(distinct.values())), strict=True))
        sent = {index: [answers[repr(use)] for use in uses] for index, uses in wanted.items()}


@dataclass
class Notebook:
    """What a scripted agent has seen in one turn, and what it means to reply."""

    domain: Domain
    results: list[str] = field(default_factory=list)
    replies: list[str] = field(default_factory=list)
    _tables: dict[str, Table] = field(default_factory=dict)

    def play(self, steps: Steps, values: Mapping[str, Scalar]) -> Play:
        """Follow the steps."""
        for group in self._independent(steps):
            each = group[0].each
            rows = self.query(each, values).records() if each else [{}]
            if len(rows) > MAX_REPEATS:
                raise InputError(f'"each" returns more than {MAX_REPEATS} rows')
            known = [{**values, "now": self.domain.spec.now, **row} for row in rows]
            if group[0].tool is None:
                self.replies += [render(group[0].reply or "", row) for row in known]
                continue
            uses = [use_of(self.domain, step, row) for step in group for row in known]
            seen = iter((yield from self._whole_results(uses)))
            for step in group:
                self._keep(step, [next(seen) for _ in known])

    def _independent(self, steps: Steps) -> Iterator[list[Step]]:
        """The steps, in runs that need no result of their own: look-ups, or calls to one tool."""
        group: list[Step] = []
        for step in steps:
            tools = {each.tool for each in (*group, step)}
            plain = not any(each.each or each.tool is None for each in (*group, step))
            if group and not (plain and (len(tools) == 1 or tools.isdisjoint(self.domain.acting_tools))):
                yield group
                group = []
            group.append(step)
        if group:
            yield group

    def _whole_results(self, uses: Sequence[ToolUse]) -> Calling[list[Table]]:
        """Each call's rows, from all of its pages."""
        if not uses:
            return []
        results = yield uses
        self.results += results
        tables = [self._table(use.tool, result) for use, result in zip(uses, results, strict=True)]
        more = [ToolUse(NEXT_PAGE, {"cursor": table.cursor}) for table in tables if table.cursor]
        rests = iter((yield from self._whole_results(more)))
        return [Table(t.columns, t.rows + next(rests).rows) if t.cursor else t for t in tables]

    def query(self, sql: str, values: Mapping[str, Scalar]) -> Table:
        """Run a query over the results so far."""
        tables = tuple((name, table) for name, table in self._tables.items() if name in sql.lower())
        # 1 and 1.0 are equal keys, and are written differently.
        return _query(sql, self.domain.spec.now, tables, tuple(values.items()), repr((tables, values)))

    def _keep(self, step: Step, seen: list[Table]) -> None:
        """A step that ran for several rows leaves all of its results in one table."""
        columns = next((table.columns for table in seen if table.columns), ())
        whole = Table(columns, tuple(row for table in seen for row in table.rows))
        self._tables["seen"] = whole
        if step.keep_as:
            self._tables[step.keep_as] = whole

    def take(self, step: Step, result: str) -> None:
        """Keep the result of a step that someone else has made."""
        self._keep(step, [self._table(step.tool or "", result)])

    def _table(self, tool: str, result: str) -> Table:
        """A back end's result can have any form, so it is one text."""
        return Table(("result",), ((result,),)) if tool in self.domain.served else result_table(result)


def use_of(domain: Domain, step: Step, values: Mapping[str, Scalar]) -> ToolUse:
    """A step's call, with its arguments filled in."""
    assert step.tool
    params = (domain.served.get(step.tool) or domain.tools[step.tool]).params
    return ToolUse(step.tool, {n: _typed(n, params[n], value, values) for n, value in step.arguments.items()})


@lru_cache(maxsize=512)
def _query(
    sql: str,
    now: str,
    tables: tuple[tuple[str, Table], ...],
    values: tuple[tuple[str, Scalar], ...],
    key: str,
) -> Table:
    if any(not table.columns for _, table in tables):
        # A failed call, or an `each` over no rows, leaves nothing to read.
        return Table()
    with closing(Database(now)) as database:
        for name, table in tables:
            columns = ", ".join('"{}"'.format(column.replace('"', '""')) for column in table.columns)
            database.engine(f'CREATE TABLE "{name}" ({columns})')
            insert = f'INSERT INTO "{name}" VALUES ({", ".join("?" * len(table.columns))})'
            for row in table.rows:
                database.engine(insert, *row)
        return database.query(sql, dict(values, now=now))


def _typed(name: str, param: Param, written: JsonValue, values: Mapping[str, Scalar]) -> JsonValue:
    """A step's argument, filled in and made the type that the parameter takes."""
    if isinstance(written, list):
        return [_typed(name, param.items or _ANY, item, values) for item in written]
    if isinstance(written, dict):
        return {key: _typed(key, param.fields.get(key, _ANY), each, values) for key, each in written.items()}
    if param.type == "any" and not isinstance(written, str):
        return written
    if written is None and (param.optional or param.nullable):
        return None
    text = render("" if written is None else str(written), values)
    if param.type == "string":
        return text
    if param.type == "boolean":
        return text.lower() in ("true", "yes", "1")
    if param.type == "any":
        return {"true": True, "false": False}.get(text, text)
    if param.type in ("array", "object"):
        try:
            return cast(JsonValue, json.loads(text))
        except ValueError:
            raise InputError(f'"{name}" must be an {param.type}, and is "{text}"') from None
    try:
        number = float(text)
    except ValueError:
        raise InputError(f'"{name}" must be a number, and is "{text}"') from None
    return int(number) if number.is_integer() else number
