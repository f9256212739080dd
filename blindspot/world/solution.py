"""Plays a solution's steps, seeing only what tools return."""

from collections.abc import Generator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import lru_cache

from blindspot.content.domain import Domain
from blindspot.content.errors import InputError
from blindspot.content.fields import Row, Scalar
from blindspot.content.steps import Step, Steps
from blindspot.content.templates import render
from blindspot.content.tool import Param
from blindspot.world.calls import result_table
from blindspot.world.database import Database, Table

MAX_REPEATS = 200


@dataclass(frozen=True)
class ToolUse:
    """A call to make."""

    tool: str
    arguments: Row


Play = Generator[ToolUse, str, None]
"""Yields calls, and is sent the text of each result."""


@dataclass
class Notebook:
    """What a scripted agent has seen in one turn, and what it means to reply."""

    domain: Domain
    results: list[str] = field(default_factory=list)
    replies: list[str] = field(default_factory=list)
    _tables: dict[str, Table] = field(default_factory=dict)

    def play(self, steps: Steps, values: Mapping[str, Scalar]) -> Play:
        """Follow the steps."""
        for step in steps:
            rows = self.query(step.each, values).records() if step.each else [{}]
            if len(rows) > MAX_REPEATS:
                raise InputError(f'"each" returns more than {MAX_REPEATS} rows')
            seen = []
            for row in rows:
                known = {**values, "now": self.domain.spec.now, **row}
                if step.tool is None:
                    self.replies.append(render(step.reply or "", known))
                else:
                    self.results.append((yield self._use(step, step.tool, known)))
                    seen.append(result_table(self.results[-1]))
            if step.tool is not None:
                self._keep(step, seen)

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

    def _use(self, step: Step, tool: str, values: Mapping[str, Scalar]) -> ToolUse:
        params = self.domain.tools[tool].params
        return ToolUse(tool, {n: _typed(n, params[n], value, values) for n, value in step.arguments.items()})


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


def _typed(name: str, param: Param, written: Scalar, values: Mapping[str, Scalar]) -> Scalar:
    text = render("" if written is None else str(written), values)
    if param.type == "string":
        return text
    if param.type == "boolean":
        return text.lower() in ("true", "yes", "1")
    try:
        number = float(text)
    except ValueError:
        raise InputError(f'"{name}" must be a number, and is "{text}"') from None
    return int(number) if number.is_integer() else number
