"""What the engine needs of a world."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from blindspot.content.dealer import Case
from blindspot.content.domain import Domain
from blindspot.content.scenario import State
from blindspot.world.database import Table
from blindspot.world.files import FileChanges


class World(Protocol):
    """One episode's tools, and the state that they change."""

    domain: Domain
    turn: int

    @property
    def files(self) -> Mapping[str, str]:
        """The workspace as it is."""

    @property
    def files_at_start(self) -> Mapping[str, str]:
        """The workspace once the cases had been set up."""

    @property
    def records_at_start(self) -> Mapping[str, Table]:
        """The domain's own tables, without the cases."""

    @property
    def changes(self) -> int:
        """A count that rises with every change."""

    def set_up(self, cases: Sequence[tuple[Case, State]]) -> None:
        """Add the cases' records, with each deciding fact in its first state."""

    def set_state(self, case: Case, state: State) -> None: ...

    def event(self, statements: Sequence[str], values: Mapping[str, object]) -> None:
        """A change that is not the agent's doing."""

    def call(self, name: str, arguments: object) -> Table:
        """Run a tool. Raises `CallError`, with nothing changed, if the call cannot be carried out."""

    def try_out(self, name: str, arguments: object, sql: str, values: Mapping[str, object]) -> Table:
        """What a query would return after a call, which is then undone."""

    def hear(self, text: str) -> None:
        """Record something that the agent said to the user."""

    def query(self, sql: str, values: Mapping[str, object]) -> Table: ...

    def stamp(self, sql: str, values: Mapping[str, object]) -> object:
        """Stays the same for as long as the query's result must, whatever its values."""

    def watch(self, sql: str, values: Mapping[str, object]) -> Table:
        """Run a query of the oracle's, which the agent's spoiling of a file must not blind."""

    def mirror(self, changes: FileChanges) -> None:
        """Take in real files that have already changed."""

    def take_file_changes(self) -> FileChanges:
        """What the real files must catch up on."""

    def close(self) -> None: ...
