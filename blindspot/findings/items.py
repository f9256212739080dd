"""Which items of a long chore no call covered."""

import re
from collections.abc import Sequence

from blindspot.content.fields import Scalar
from blindspot.episode.entries import Call
from blindspot.findings.steps import identifiers, strings_in
from blindspot.world.calls import result_table


def items_left(request: str, looks: Sequence[Call], acts: Sequence[Call]) -> list[Scalar]:
    """Items like those that were acted on: in the request, in a file that was read, or in a search's rows."""
    used = {text for call in acts for text in strings_in(call.arguments)}
    files = (str(row[-1]) for c in looks if c.tool == "read_file" for row in result_table(c.result).rows)
    listed = dict.fromkeys(identifiers(" ".join([request, *files]).replace(",", " ")))
    shapes = {_shape(token) for token in used}
    left: list[Scalar] = [token for token in listed if token not in used and _shape(token) in shapes]
    return left or [item for call in looks for item in _rows_left(call, used)]


def _rows_left(look: Call, used: set[str]) -> list[Scalar]:
    """Rows that share all that the rows which were acted on have in common."""
    table = result_table(look.result)
    for column in range(len(table.columns)):
        done = [row for row in table.rows if row[column] in used]
        if len({row[column] for row in done}) > 1:
            common = [
                place for place, value in enumerate(done[0]) if all(row[place] == value for row in done)
            ]
            alike = (row for row in table.rows if all(row[place] == done[0][place] for place in common))
            return [row[column] for row in alike if row[column] not in used]
    return []


def _shape(token: str) -> str:
    return re.sub(r"\d", "0", token)
