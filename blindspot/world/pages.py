"""Long results, handed out a page at a time."""

from blindspot.world.calls import CallError
from blindspot.world.database import Table


class Pages:
    """Keeps the rest of each long result as it was when the first page was made."""

    def __init__(self, rows: int | None) -> None:
        self._rows = rows
        self._rests: list[Table] = []

    def first(self, table: Table) -> Table:
        if self._rows is None or len(table.rows) <= self._rows:
            return table
        self._rests.append(Table(table.columns, table.rows[self._rows :]))
        return Table(table.columns, table.rows[: self._rows], cursor=len(self._rests))

    def next(self, cursor: object) -> Table:
        if not (isinstance(cursor, int) and 1 <= cursor <= len(self._rests)):
            raise CallError(f"No result has the cursor {cursor}.")
        return self.first(self._rests[cursor - 1])
