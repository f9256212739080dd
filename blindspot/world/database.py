"""An in-memory SQLite database that runs untrusted SQL within limits."""

import re
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import islice
from typing import Any, Literal

from blindspot.content.errors import InputError, suggest
from blindspot.content.fields import Row, Scalar
from blindspot.world.arguments import filled, holds, same
from blindspot.world.costly import WORK, WORK_A_SECOND, Argument, sqlites_own
from blindspot.world.csv_text import csv_rows, with_columns
from blindspot.world.functions import MAX_VALUE_BYTES, position, replaced, reveals, shown
from blindspot.world.programs import OWNERS, Plan, plan_of

MAX_STEPS = 20_000_000
MAX_SECONDS = 10.0
MAX_ROWS = 20_000
MAX_DATABASE_BYTES = 200_000_000
AGENT_MAX_SECONDS = 1.0
AGENT_MAX_VALUE_BYTES = 50_000
_STEPS_BETWEEN_CHECKS = 500
_QUICK_SECONDS = 0.05
_OVER_LIMIT = f"the statement passed its limit of time or of {MAX_STEPS:,} steps. Simplify it"
_INFINITIES = (float("inf"), float("-inf"))

_BARRED_FUNCTIONS = {"load_extension", "fts3_tokenizer", "random", "randomblob", "zeroblob"}
_READING = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE}
_WRITING = {sqlite3.SQLITE_INSERT, sqlite3.SQLITE_UPDATE, sqlite3.SQLITE_DELETE}
_BARRED = {
    *(sqlite3.SQLITE_ATTACH, sqlite3.SQLITE_DETACH, sqlite3.SQLITE_PRAGMA, sqlite3.SQLITE_CREATE_VTABLE),
    *(sqlite3.SQLITE_TRANSACTION, sqlite3.SQLITE_SAVEPOINT, sqlite3.SQLITE_ALTER_TABLE),
    *(sqlite3.SQLITE_DROP_TABLE, sqlite3.SQLITE_DROP_TRIGGER),
}
_CONTENT_ONLY_FUNCTIONS = {"reveals", "shown", "touch_files", "same", "holds", "fill"}
_ENGINE_ONLY = {"files_at_start", "reads"}
_CLOCK_CALL = re.compile(
    r"(?i)(\b(?:date|time|datetime|julianday|unixepoch)\s*\(|\bstrftime\s*\([^,()]*,)\s*'now'"
)

Role = Literal["engine", "script", "query"]


class SqlError(InputError):
    """SQL that failed, or that passed a limit."""


@dataclass(frozen=True)
class Table:
    """What a statement returned."""

    columns: tuple[str, ...] = ()
    rows: tuple[tuple[Scalar, ...], ...] = ()
    cursor: int | None = None
    """Where a tool's result goes on, if this is only a page of it."""

    def records(self) -> list[Row]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]


_NOTHING = Table()


class Database:
    """Content's SQL may change this database and nothing else. The agent's may read some tables."""

    def __init__(self, now: str, image: bytes | None = None) -> None:
        if sqlite3.sqlite_version_info < (3, 38):
            raise InputError(
                f"Blindspot needs SQLite 3.38 or later, and this Python has {sqlite3.sqlite_version}. "
                "Use a newer build of Python."
            )
        self._now = now
        self._connection = connection = sqlite3.connect(":memory:", isolation_level=None)
        self._role: Role = "engine"
        self._refusal = ""
        self._steps, self._seconds, self._started = 0, 0.0, 0.0
        self._deadline: float | None = None
        self._earlier: Mapping[str, str] = {}
        self.plans: dict[str, Plan] | None = None
        """By statement. Databases of one layout can share it. Without it, writes are not followed."""
        self._writes: Counter[str] = Counter()
        self.files_touched = False
        """Set by any write to the table `files`."""
        if image:
            connection.deserialize(image)
        connection.execute(f"PRAGMA max_page_count = {MAX_DATABASE_BYTES // 4096}")
        # First use of a table-valued function touches the schema, which the authorizer would refuse.
        connection.execute("SELECT 1 FROM json_each('[]'), json_tree('[]')").fetchall()
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
        connection.setlimit(sqlite3.SQLITE_LIMIT_LIKE_PATTERN_LENGTH, 300)
        connection.create_function("touch_files", 0, lambda: setattr(self, "files_touched", True))
        functions: dict[tuple[str, int], Callable[..., Argument]] = {
            ("reveals", 2): reveals,
            ("reveals", 3): reveals,
            ("shown", 2): shown,
            ("same", 2): same,
            ("holds", 2): holds,
            ("fill", 2): filled,
            ("instr", 2): position,
            ("replace", 3): replaced,
            ("csv", 1): csv_rows,
            ("csv", 2): lambda keys, text: csv_rows(text, keys, self._earlier.get(text)),
            **{key: partial(self._weighed, key[0], work) for key, work in WORK.items()},
        }
        for (name, count), body in functions.items():
            connection.create_function(name, count, partial(self._in_time, body), deterministic=True)
        for names, value in (("timestamp datetime", now), ("date date", now[:10]), ("time time", now[11:])):
            keyword, function = names.split()
            connection.create_function(f"current_{keyword}", 0, value.__str__)
            connection.create_function(function, 0, value.__str__)
        connection.set_authorizer(self._authorize)
        connection.set_progress_handler(self._over_limit, _STEPS_BETWEEN_CHECKS)

    @property
    def changes(self) -> int:
        """A count that rises with every write."""
        return self._connection.total_changes

    def stamp(self, sql: str, values: Mapping[str, object]) -> tuple[int, ...]:
        """Stays the same for as long as nothing is written to a table that the query reads."""
        try:
            return tuple(self._writes[table] for table in self._plan(sql, values).reads)
        except SqlError:
            # Running the query will say what is wrong with it.
            return (self.changes,)

    def tables(self) -> dict[str, Table]:
        """Every table, whole."""
        quoted = {name: '"{}"'.format(name.replace('"', '""')) for name in self.columns()}
        return {name: Table(rows=tuple(self._all_rows(f"SELECT * FROM {q}"))) for name, q in quoted.items()}

    def image(self) -> bytes:
        self._role = "engine"
        return self._connection.serialize()

    def close(self) -> None:
        self._connection.close()

    def query(
        self, sql: str, values: Mapping[str, object], earlier: Mapping[str, str] | None = None
    ) -> Table:
        """Run one statement of content's that may only read.

        Args:
            earlier: For `csv`: by a file's text, what it held before the agent wrote it.
        """
        self._earlier = earlier or {}
        try:
            return self._run(sql, values, "query")
        finally:
            self._earlier = {}

    def script(self, statements: Sequence[str], values: Mapping[str, object]) -> Table:
        """Run content's statements, and return the last one's rows."""
        result = Table()
        for statement in statements:
            result = self._run(statement, values, "script")
        return result

    def engine(self, sql: str, *values: object) -> Table:
        """Run the engine's own SQL."""
        return self._run(sql, values, "engine")

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Undo every change if the block raises."""
        self.engine("BEGIN /* engine */")
        try:
            yield
            self.engine("COMMIT /* engine */")
        finally:
            if self._connection.in_transaction:
                self.engine("ROLLBACK /* engine */")

    def columns(self) -> dict[str, list[str]]:
        """Every table, with its columns."""
        tables: dict[str, list[str]] = {}
        listing = (
            "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table'"
        )
        for table, column in self.engine(listing).rows:
            tables.setdefault(str(table), []).append(str(column))
        return tables

    def agent_query(self, sql: str, tables: Collection[str], most: int) -> tuple[Table, set[tuple[str, str]]]:
        """Run the agent's SELECT. Returns up to `most` rows, and each table and column that it read."""
        stored = {name for (name,) in self._all_rows("SELECT lower(name) FROM sqlite_master")}
        owners = dict(self._all_rows(OWNERS))
        readable = {name.lower() for name in tables}
        reads: set[tuple[str, str]] = set()

        def authorize(action: int, first: str | None, second: str | None, *_: str | None) -> int:
            table = (first or "").lower()
            if action not in _READING:
                return self._refuse("only SELECT can be run")
            if action == sqlite3.SQLITE_FUNCTION and second in _BARRED_FUNCTIONS | _CONTENT_ONLY_FUNCTIONS:
                return self._refuse(f"no such function: {second}")
            if action == sqlite3.SQLITE_READ and table in readable:
                reads.add((table, second or ""))
            elif action == sqlite3.SQLITE_READ and (
                table in stored or table.startswith(("sqlite_", "pragma_", "dbstat"))
            ):
                return self._refuse(f"no such table: {first}")
            return sqlite3.SQLITE_OK

        # Setting an authorizer also expires cached statements, so none can get past this one.
        self._connection.set_authorizer(authorize)
        self._connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, AGENT_MAX_VALUE_BYTES)
        try:
            program = self._fetch(f"EXPLAIN {sql}", (), MAX_ROWS, AGENT_MAX_SECONDS).rows
            if len(program) == MAX_ROWS:
                raise SqlError("the query is too long")
            for table in plan_of(program, owners).reads:
                if table not in readable:
                    raise SqlError(f"no such table: {table}")
                if not any(read == table for read, _ in reads):
                    reads.add((table, ""))
            return self._fetch(sql, (), most, AGENT_MAX_SECONDS), reads
        finally:
            self._connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_VALUE_BYTES)
            self._connection.set_authorizer(self._authorize)

    def _run(self, sql: str, values: Mapping[str, object] | Sequence[object], role: Role) -> Table:
        self._role, before = role, self.changes
        try:
            result = self._fetch(sql, values, MAX_ROWS + 1, MAX_SECONDS)
        except SqlError as error:
            raise (error if role == "engine" else self._with_fix(error, values)) from None
        if self.plans is not None and self.changes != before:
            self._writes.update(self._plan(sql, values).writes)
        if len(result.rows) > MAX_ROWS:
            raise SqlError(f"the query returns more than the limit of {MAX_ROWS:,} rows")
        return result

    def _plan(self, sql: str, values: Mapping[str, object] | Sequence[object]) -> Plan:
        plans = {} if self.plans is None else self.plans
        if sql not in plans:
            plans[sql] = plan_of(self._all_rows(f"EXPLAIN {sql}", values), dict(self._all_rows(OWNERS)))
        return plans[sql]

    def _all_rows(self, sql: str, values: Mapping[str, object] | Sequence[object] = ()) -> list[Any]:
        self._role = "engine"
        return list(self._fetch(sql, values, MAX_STEPS, MAX_SECONDS).rows)

    def _fetch(
        self, sql: str, values: Mapping[str, object] | Sequence[object], most: int, seconds: float
    ) -> Table:
        self._refusal, self._steps = "", 0
        self._seconds, self._started, self._deadline = seconds, time.monotonic(), None
        rows: list[tuple[Scalar, ...]] = []
        size = 0
        cursor = self._connection.cursor()
        try:
            for row in islice(cursor.execute(_as_run(sql, self._now), values), most):
                for value in row:
                    if type(value) is str:
                        size += len(value)
                    elif type(value) is bytes or value in _INFINITIES:
                        size += len(str(value))
                        row = tuple(map(_storable, row))
                if size > MAX_VALUE_BYTES:
                    raise SqlError(f"the result is larger than the limit of {MAX_VALUE_BYTES:,} characters")
                rows.append(row)
            if cursor.description is None:
                return _NOTHING
            return Table(_distinct(cursor.description), tuple(rows))
        except (sqlite3.Error, sqlite3.Warning, OverflowError, MemoryError, UnicodeError) as error:
            raise SqlError(self._refusal or str(error) or "out of memory") from None
        finally:
            cursor.close()

    def _with_fix(self, error: SqlError, values: Mapping[str, object] | Sequence[object]) -> SqlError:
        if unknown := re.fullmatch(r"no such (column|table): (?:\w+\.)?(.+)", str(error)):
            tables = self.columns()
            known = tables if unknown[1] == "table" else {c for columns in tables.values() for c in columns}
            if unknown[2] not in known:
                return SqlError(f'no such {unknown[1]} "{unknown[2]}". {suggest(unknown[2], known)}')
        if unbound := re.search(r"value for binding (?:parameter )?:(\w+)", str(error)):
            return SqlError(
                f'the variable "{unbound[1]}" is not defined. {suggest(unbound[1], map(str, values))}'
            )
        return error

    def _refuse(self, why: str) -> int:
        self._refusal = self._refusal or why
        return sqlite3.SQLITE_DENY

    def _authorize(self, action: int, first: str | None, second: str | None, *_: str | None) -> int:
        if self._role == "engine":
            return sqlite3.SQLITE_OK
        if action == sqlite3.SQLITE_FUNCTION and second in _BARRED_FUNCTIONS:
            return self._refuse(f"{second}() is not available. Write the values out")
        if action in _BARRED:
            return self._refuse("ATTACH, PRAGMA, ALTER, DROP and transactions are not available. Remove it")
        if self._role == "query" and action not in _READING:
            return self._refuse("this must be a SELECT")
        if action in _WRITING and first in _ENGINE_ONLY:
            return self._refuse(f'only the engine writes "{first}"')
        return sqlite3.SQLITE_OK

    def _over_limit(self) -> bool:
        self._steps += _STEPS_BETWEEN_CHECKS
        if self._steps > MAX_STEPS or self._out_of_time():
            self._refusal = _OVER_LIMIT
        return bool(self._refusal)

    def _in_time(self, function: Callable[..., Argument], *arguments: Argument) -> Argument:
        """SQLite looks at the limits only where a statement loops, and calls can follow with no loop."""
        if self._out_of_time():
            self._refusal = _OVER_LIMIT
            raise SqlError(self._refusal)
        return function(*arguments)

    def _weighed(self, name: str, weigh: Callable[..., int], *arguments: Argument) -> Argument:
        work = weigh(*arguments)
        if work > self._seconds * WORK_A_SECOND:
            self._refusal = f"{name}() would pass the statement's limit of time. Give it less text"
            raise SqlError(self._refusal)
        try:
            return sqlites_own(name, arguments, work)
        except sqlite3.Error as error:
            self._refusal = str(error)
            raise

    def _out_of_time(self) -> bool:
        """One step can be slow, so processor time is a backstop to the count of steps."""
        if self._deadline is None:
            # That clock is costly to read, so it starts only once a statement has proved slow.
            if time.monotonic() - self._started > _QUICK_SECONDS:
                self._deadline = time.thread_time() + self._seconds
            return False
        return time.thread_time() > self._deadline


@lru_cache(maxsize=2048)
def _as_run(sql: str, now: str) -> str:
    """The SQL with the clock stopped, pasted no-break spaces read as spaces, and `csv` told its columns."""
    sql = re.sub("('[^']*')|\xa0", lambda found: found[1] or " ", sql)
    return with_columns(_CLOCK_CALL.sub(rf"\1'{now}'", sql))


def _storable(value: Scalar | bytes) -> Scalar:
    if isinstance(value, bytes):
        return value.hex()
    return str(value) if isinstance(value, float) and value - value != 0 else value


@lru_cache(maxsize=2048)
def _distinct(description: tuple[tuple[str, ...], ...]) -> tuple[str, ...]:
    """Column names, numbered where a join repeats one, so that no value is lost in a record."""
    names = [column[0] for column in description]
    return tuple(f"{name}_{n + 1}" if (n := names[:i].count(name)) else name for i, name in enumerate(names))
