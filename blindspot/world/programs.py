"""Which tables a statement touches, read from its compiled program.

An authorizer would not do: it never sees a table that is only joined by USING or NATURAL.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from blindspot.content.fields import Scalar

OWNERS = "SELECT rootpage, lower(tbl_name) FROM sqlite_master"
"""The table that each table's or index's first page belongs to."""


@dataclass(frozen=True)
class Plan:
    """The tables that a statement can touch, through views and triggers too."""

    reads: tuple[str, ...]
    writes: tuple[str, ...]


def plan_of(program: Sequence[Sequence[Scalar]], owners: Mapping[Scalar, Scalar]) -> Plan:
    """From the rows of `EXPLAIN`, and those of `OWNERS`."""

    def tables(pages: Iterable[Scalar]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(str(owners.get(page, "sqlite_master")) for page in pages))

    cleared = [step[2] for step in program if step[1] == "Clear"]
    return Plan(
        tables(step[3] for step in program if step[1] in ("OpenRead", "ReopenIdx")),
        tables([*cleared, *(step[3] for step in program if step[1] == "OpenWrite")]),
    )
