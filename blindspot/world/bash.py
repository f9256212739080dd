"""The `bash` tool: what the agent is offered, what it may change, and what it is shown."""

from collections.abc import Sequence

from blindspot.content.tool import Param, Tool
from blindspot.world.calls import storable
from blindspot.world.database import Table
from blindspot.world.files import COMMAND_SECONDS, Ran, is_under

BASH = "bash"
# It has no SQL, since a `Shell` carries it out, and so it cannot pass the checks on content's tools.
BASH_TOOL = Tool.model_construct(
    description=(
        "Run a bash command in the workspace, which holds the same files as the file tools. "
        f"Each command starts afresh, has {COMMAND_SECONDS} seconds, and has no network."
    ),
    params={"command": Param(type="string", description="The command line.")},
)
_STDOUT_CHARACTERS = 50_000
_STDERR_CHARACTERS = 5_000


def barred_changes(ran: Ran, read_only: Sequence[str]) -> list[str]:
    """The changed paths that are in a read-only folder, or that have taken the place of one's parent."""
    return [
        path
        for path in ran.changes
        if is_under(path, read_only) or any(is_under(folder, [path]) for folder in read_only)
    ]


def shown(ran: Ran, barred: Sequence[str]) -> Table:
    """The command's result, as one row."""
    notes = list(ran.notes)
    if barred:
        more = f" and {len(barred) - 1} more" if barred[1:] else ""
        notes.append(f"Undid the change to {barred[0]}{more}: the folder is read-only.")
    if len(ran.stdout) > _STDOUT_CHARACTERS or len(ran.stderr) > _STDERR_CHARACTERS:
        notes.append("There is more output than can be shown.")
    row: dict[str, str | int | None] = {
        "exit_code": ran.exit_code,
        "stdout": storable(ran.stdout[:_STDOUT_CHARACTERS]),
        "stderr": storable(ran.stderr[:_STDERR_CHARACTERS]),
    }
    if notes:
        row["note"] = storable(" ".join(notes))
    return Table(tuple(row), (tuple(row.values()),))
