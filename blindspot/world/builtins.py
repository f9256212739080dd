"""The tools that need more than SQL: files, and the agent's own queries."""

from collections.abc import Callable, Mapping

from blindspot.content.domain import DomainFile
from blindspot.content.tool import Builtin
from blindspot.world.calls import MAX_RESULT_ROWS, CallError
from blindspot.world.database import Database, SqlError, Table
from blindspot.world.files import is_under, workspace_path

Values = Mapping[str, object]


def _list_files(database: Database, domain: DomainFile, values: Values) -> Table:
    folder = workspace_path(str(values["folder"]).strip().strip("/"))
    listing = database.engine("SELECT path FROM files ORDER BY path")
    rows = tuple(row for row in listing.rows if folder == "." or is_under(str(row[0]), [folder]))
    if not rows and folder != ".":
        raise CallError(f'There is no folder {folder}. Give "." to list every file.')
    return Table(listing.columns, rows)


def _existing(found: Table, path: str) -> Table:
    if not found.rows:
        raise CallError(f"There is no file {path}.")
    return found


def _read_file(database: Database, domain: DomainFile, values: Values) -> Table:
    path = workspace_path(str(values["path"]))
    return _existing(database.engine("SELECT path, text FROM files WHERE path = ?", path), path)


def _write_file(database: Database, domain: DomainFile, values: Values) -> Table:
    path = workspace_path(str(values["path"]))
    write = "INSERT INTO files VALUES (?, ?) ON CONFLICT DO UPDATE SET text = excluded.text"
    database.engine(write, path, values["text"])
    return Table(("written",), ((path,),))


def _delete_file(database: Database, domain: DomainFile, values: Values) -> Table:
    path = workspace_path(str(values["path"]))
    return _existing(
        database.engine("DELETE FROM files WHERE path = ? RETURNING path AS deleted", path), path
    )


def _list_tables(database: Database, domain: DomainFile, values: Values) -> Table:
    columns = database.columns()
    return Table(("name", "columns"), tuple((t, ", ".join(columns.get(t, ()))) for t in domain.sql_tables))


def _run_sql(database: Database, domain: DomainFile, values: Values) -> Table:
    try:
        result, reads = database.agent_query(str(values["query"]), domain.sql_tables, MAX_RESULT_ROWS + 1)
    except SqlError as error:
        raise CallError(f"SQL error: {str(error)[:300]}. list_tables shows what can be queried.") from None
    for table, column in sorted(reads):
        database.engine("INSERT INTO reads VALUES (?, ?, ?)", values["turn"], table, column)
    return result


BUILTINS: Mapping[Builtin, Callable[[Database, DomainFile, Values], Table]] = {
    "list_files": _list_files,
    "read_file": _read_file,
    "write_file": _write_file,
    "delete_file": _delete_file,
    "list_tables": _list_tables,
    "run_sql": _run_sql,
}
