"""The export's file: TRL's conversational preference format, with weights and provenance beside it."""

import json
from collections.abc import Mapping, Sequence

from pydantic import BaseModel, ConfigDict

from blindspot.content.family import Arm
from blindspot.export.forks import Decision, Message, written
from blindspot.export.preferences import Preference, Source
from blindspot.export.turn_weights import Request, Rule, weigh
from blindspot.harness.agents.tools import world_tools

EXPORT_FORMAT = 1
CANARY = "blindspot canary 407b1e3d-67da-4519-b849-e6681dc805c0"


class Row(BaseModel):
    """One line of an export. No field is ever null, since Arrow takes a column's type from its first rows."""

    model_config = ConfigDict(frozen=True)

    prompt: list[Message]
    chosen: list[Message]
    rejected: list[Message]
    tools: str
    """JSON text, which TRL parses. As objects, Arrow could give every tool the others' parameters."""
    chosen_weights: list[float]
    rejected_weights: list[float]
    chosen_rule: Rule
    rejected_rule: Rule
    decision: Decision
    source: Source
    chosen_by: str
    rejected_by: str
    cause: str
    sample_id: str
    domain: str
    scenario: str
    family: str
    arm: Arm
    content_hash: str
    format: int = EXPORT_FORMAT
    canary: str = CANARY


class ShiftRow(Row):
    """The row of a shift's case."""

    case: str
    delivery: str
    twist: str


def row_of(
    preference: Preference,
    chosen_logprobs: Mapping[Request, Sequence[float]],
    rejected_logprobs: Mapping[Request, Sequence[float]],
) -> Row:
    fork, header = preference.fork, preference.fork.rejected.ledger.header
    chosen_weights, chosen_rule = weigh(fork.chosen, fork.shared, fork.critical_turn, chosen_logprobs)
    rejected_weights, rejected_rule = weigh(fork.rejected, fork.shared, fork.critical_turn, rejected_logprobs)
    schemas = [
        {
            "name": t.name,
            "description": t.description,
            "parameters": t.parameters.model_dump(exclude_none=True),
        }
        for t in world_tools(preference.unit.domain, header.settings.shell)
    ]
    case = header.decisions[fork.number]
    row = Row(
        prompt=list(map(written, fork.chosen.messages[: fork.shared])),
        chosen=list(map(written, fork.chosen.messages[fork.shared :])),
        rejected=list(map(written, fork.rejected.messages[fork.shared :])),
        tools=json.dumps([{"type": "function", "function": schema} for schema in schemas]),
        chosen_weights=chosen_weights,
        rejected_weights=rejected_weights,
        chosen_rule=chosen_rule,
        rejected_rule=rejected_rule,
        decision=fork.decision,
        source=preference.source,
        chosen_by=preference.chosen.model if preference.chosen else "blindspot/careful",
        rejected_by=preference.rejected.model if preference.rejected else "blindspot/careful, reversed",
        cause=preference.cause or "",
        sample_id=header.sample_id,
        **header.model_dump(include={"domain", "content_hash"}),
        **case.model_dump(include={"scenario", "family", "arm"}),
    )
    if not header.shift:
        return row
    return ShiftRow(**dict(row), case=case.ref, delivery=case.delivery, twist=case.twist or "")


def file_of(rows: Sequence[Row]) -> bytes:
    """The rows as JSON lines.

    `datasets` keeps a column's messages as they are only if their keys differ in the file's first rows.
    Otherwise it merges them into one shape, so a row with a tool result in each column goes first.
    """
    leading = {
        next((n for n, row in enumerate(rows) if any(m["role"] == "tool" for m in getattr(row, name))), 0)
        for name in ("prompt", "chosen", "rejected")
    }
    order = sorted(range(len(rows)), key=lambda n: n not in leading)
    # All the rows of a file must have the same columns.
    blank = dict.fromkeys((name for row in rows for name in type(row).model_fields), "")
    return "".join(json.dumps(blank | rows[n].model_dump()) + "\n" for n in order).encode()
