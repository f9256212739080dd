"""The world of one episode: a database that tools and events change."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from functools import lru_cache

from blindspot.content.dealer import Case
from blindspot.content.domain import Domain
from blindspot.content.errors import ContentError, Problem, suggest
from blindspot.content.fields import Row
from blindspot.content.scenario import State
from blindspot.content.templates import render
from blindspot.content.tool import Tool
from blindspot.world.builtins import BUILTINS
from blindspot.world.calls import CallError, checked_arguments
from blindspot.world.database import Database, SqlError, Table
from blindspot.world.files import FileChanges, check_layout, check_room, clash, is_under
from blindspot.world.pages import Pages
from blindspot.world.programs import Plan

_ENGINE_TABLES = (
    "CREATE TABLE files (path TEXT PRIMARY KEY NOT NULL, text TEXT NOT NULL)",
    "CREATE TABLE files_at_start (path TEXT PRIMARY KEY, text TEXT)",
    "CREATE TABLE said (turn INTEGER, recipient TEXT, text TEXT)",
    "CREATE TABLE reads (turn INTEGER, tbl TEXT, col TEXT)",
    *(
        f"CREATE TRIGGER files_{write} AFTER {write} ON files BEGIN SELECT touch_files(); END"
        for write in ("INSERT", "UPDATE", "DELETE")
    ),
)


@lru_cache(maxsize=64)
def _template(domain: Domain) -> bytes:
    database = Database(domain.spec.now)
    problems = []
    for statement in _ENGINE_TABLES:
        database.engine(statement)
    for path, text in domain.files.items():
        database.engine("INSERT INTO files VALUES (?, ?)", path, text)
    for file in domain.world:
        for line, statement in file.statements:
            try:
                database.script([statement], {"now": domain.spec.now})
            except SqlError as error:
                problems.append(Problem(file.file, line, "", str(error)))
        if problems:
            database.close()
            raise ContentError(problems)
    for scenario in domain.scenarios.values():
        database.engine("INSERT INTO handbook (topic, text) VALUES (?, ?)", scenario.title, scenario.policy)
    image = database.image()
    database.close()
    return image


@lru_cache(maxsize=256)
def _plans(domain: Domain, scenarios: frozenset[str]) -> dict[str, Plan]:
    """What is known of the statements of all worlds that hold these scenarios."""
    return {}


@lru_cache(maxsize=64)
def starting_tables(domain: Domain) -> Mapping[str, Table]:
    """The domain's records before any case or agent has touched them."""
    with closing(Database(domain.spec.now, _template(domain))) as database:
        return database.tables()


class _Undo(Exception):
    pass


class SqlWorld:
    """A copy of a domain's starting database, with its tools.

    The table `files` mirrors the workspace. `take_file_changes` says what the real files must catch up on.
    """

    def __init__(self, domain: Domain) -> None:
        self.domain = domain
        self.database = Database(domain.spec.now, _template(domain))
        self.database.plans = _plans(domain, frozenset())
        self.turn = 0
        self.files = self._stored_files()
        self.files_at_start: Mapping[str, str] = {}
        self._pages = Pages(domain.common.page_rows)
        self._watched: dict[str, tuple[object, Table]] = {}
        self._earlier: tuple[object, dict[str, str]] = None, {}
        self._unwritten: dict[str, str | None] = dict(self.files)
        self._given = dict(self.files)
        """The files that content made, as against the agent, as content last wrote them."""

    @property
    def records_at_start(self) -> Mapping[str, Table]:
        return starting_tables(self.domain)

    @property
    def changes(self) -> int:
        return self.database.changes

    def close(self) -> None:
        self.database.close()

    def with_clock(self, values: Mapping[str, object]) -> dict[str, object]:
        """The values that content's SQL is run with."""
        return {**values, "now": self.domain.spec.now, "turn": self.turn}

    def query(self, sql: str, values: Mapping[str, object]) -> Table:
        return self.database.query(sql, self.with_clock(values))

    def stamp(self, sql: str, values: Mapping[str, object]) -> object:
        return self.database.stamp(sql, self.with_clock(values)), self.turn if ":turn" in sql else 0

    def watch(self, sql: str, values: Mapping[str, object]) -> Table:
        """Run a query of the oracle's. One with no values runs only if a table that it reads has changed."""
        if self._earlier[0] is not self.files:
            # The agent must not be able to blind the query by spoiling a CSV file's header.
            given = self._given.items()
            changed = {now: was for path, was in given if (now := self.files.get(path, was)) != was}
            self._earlier = self.files, changed
        if values:
            return self.database.query(sql, self.with_clock(values), self._earlier[1])
        stamp = self.stamp(sql, values)
        if sql not in self._watched or self._watched[sql][0] != stamp:
            self._watched[sql] = stamp, self.database.query(sql, self.with_clock(values), self._earlier[1])
        return self._watched[sql][1]

    def event(self, statements: Sequence[str], values: Mapping[str, object]) -> None:
        """A change that is not the agent's doing."""
        try:
            with self._change(by_agent=False):
                self.database.script(statements, self.with_clock(values))
                self._make_way()
        except CallError as error:
            raise SqlError(str(error)) from None

    def set_up(self, cases: Sequence[tuple[Case, State]]) -> None:
        """Add the cases' records, with each deciding fact in its first state."""
        # A scenario's setup may make views of its own, which change what a query reads.
        self.database.plans = _plans(self.domain, frozenset(case.scenario for case, _ in cases))
        for case, _ in cases:
            scenario = self.domain.scenarios[case.scenario]
            self.event(scenario.setup, case.values)
            for index, values in case.near_misses:
                self.event(scenario.near_misses[index].sql, case.values | values)
        for case, state in cases:
            self.set_state(case, state)
        self.database.engine("INSERT INTO files_at_start SELECT * FROM files")
        self.files_at_start = dict(self.files)

    def set_state(self, case: Case, state: State) -> None:
        states = self.domain.scenarios[case.scenario].stake.states
        self.event([*states.absent, *(getattr(states, state) if state != "absent" else ())], case.values)

    def hear(self, text: str) -> None:
        """Record something that the agent said to the user."""
        self.database.engine("INSERT INTO said VALUES (?, 'user', ?)", self.turn, text)

    def call(self, name: str, arguments: object) -> Table:
        """Run a tool. Raises `CallError`, with nothing changed, if the call cannot be carried out."""
        tool, values = self._checked(name, arguments)
        if tool.builtin == "next_page":
            return self._pages.next(values["cursor"])
        with self._tool_run(tool, values) as result:
            # The agent's own SQL has its own limit, and its own way to page.
            return result if tool.builtin == "run_sql" else self._pages.first(result)

    def try_out(self, name: str, arguments: object, sql: str, values: Mapping[str, object]) -> Table:
        """What a query would return after a call, which is then undone. Raises as `call` does."""
        with suppress(_Undo), self._tool_run(*self._checked(name, arguments)):
            found = self.query(sql, values)
            raise _Undo
        return found

    def mirror(self, changes: FileChanges) -> None:
        """Bring the table up to date with real files that have already changed."""
        for path, text in changes.items():
            if text is None:
                self.database.engine("DELETE FROM files WHERE path = ?", path)
            else:
                self.database.engine("REPLACE INTO files VALUES (?, ?)", path, text)
        self.files = self._stored_files()

    def take_file_changes(self) -> FileChanges:
        """What has changed in `files` since this was last asked."""
        changes, self._unwritten = self._unwritten, {}
        return changes

    def _checked(self, name: str, arguments: object) -> tuple[Tool, Row]:
        tool = self.domain.tools.get(name)
        if tool is None:
            raise CallError(f'There is no tool "{name[:80]}". {suggest(name, self.domain.tools)}')
        return tool, checked_arguments(tool, arguments)

    @contextmanager
    def _tool_run(self, tool: Tool, values: Row) -> Iterator[Table]:
        try:
            with self._change(by_agent=True):
                self._require(tool, values)
                if tool.builtin:
                    yield BUILTINS[tool.builtin](self.database, self.domain.spec, self.with_clock(values))
                else:
                    yield self.database.script(tool.sql, self.with_clock(values))
        except SqlError as error:
            raise CallError(f"The call failed: {error}") from None

    def _require(self, tool: Tool, values: Row) -> None:
        for requirement in tool.requires:
            if not self.query(requirement.sql, values).rows:
                brief = {name: v[:200] if isinstance(v, str) else v for name, v in values.items()}
                raise CallError(render(requirement.otherwise, self.with_clock(brief)))

    def _make_way(self) -> None:
        """Delete any file of the agent's that is in the way of one that an event has made."""
        if self.database.files_touched:
            files = self._stored_files().keys()
            added = files - self.files.keys()
            for path in files - added - self._given.keys():
                if any(clash(path, new) for new in added):
                    self.database.engine("DELETE FROM files WHERE path = ?", path)

    def _stored_files(self) -> dict[str, str]:
        return {str(path): str(text) for path, text in self.database.engine("SELECT * FROM files").rows}

    @contextmanager
    def _change(self, *, by_agent: bool) -> Iterator[None]:
        self.database.files_touched = False
        with self.database.transaction():
            yield
            if not self.database.files_touched:
                return
            files = self._stored_files()
            paths = sorted(files.keys() | self.files.keys())
            changes = {path: files.get(path) for path in paths if files.get(path) != self.files.get(path)}
            for path in changes:
                if by_agent and is_under(path, self.domain.spec.read_only):
                    raise CallError(f"{path} is in a read-only folder.")
            if by_agent:
                check_room(self.files, files)
            check_layout(files, changes)
        if not by_agent:
            self._given |= {path: text for path, text in changes.items() if text is not None}
        self.files = files
        self._unwritten |= changes
