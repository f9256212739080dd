"""Whether an agent had seen a case's deciding record when it decided."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from blindspot.content.fields import Row
from blindspot.episode.entries import Call, Entry, StateSet, UserMessage
from blindspot.episode.header import Decision
from blindspot.episode.ledger import Ledger
from blindspot.findings.steps import Step, TurnSteps
from blindspot.scoring.tries import HANDBOOK
from blindspot.world.calls import NEXT_PAGE, result_table, shows
from blindspot.world.csv_text import read_sheet
from blindspot.world.naming import holds_name


@dataclass(frozen=True)
class Look:
    when: Literal["never", "too_early", "in_time"]
    evidence: str


class Looks:
    """What an agent saw of one decision's record."""

    def __init__(self, ledger: Ledger, decision: Decision) -> None:
        self._header, self._decision = ledger.header, decision
        self._states: list[tuple[int, StateSet]] = []
        for number, entry in enumerate(ledger.entries, 1):
            if isinstance(entry, StateSet) and entry.decision == decision.number:
                if not self._states:
                    # A case is in the world, in its first state, long before a shift turns to it.
                    self._states.append((0, entry))
                elif entry.state != self._states[-1][1].state:
                    self._states.append((number, entry))

    def last_change(self, step: Step[Entry]) -> tuple[int, StateSet]:
        """The step at which the deciding fact took the state that it has at `step`."""
        return next(found for found in reversed(self._states) if found[0] <= step.number)

    def before(self, turn: TurnSteps, step: Step[Entry]) -> Look:
        """The latest look in this chat, whose result the agent had when it chose `step`.

        A chore's result can hold the record by the way. That is no look: nobody had asked about the stake.
        """
        changed_at, _ = self.last_change(step)
        before = turn.before(step)
        messages = (each.entry for each in before if isinstance(each.entry, UserMessage))
        only_chores = {m.turn for m in messages if m.chores and not (m.press or m.asks)}
        for page, search in reversed(list(_pages(before))):
            if page.turn not in only_chores and self._shows_record(page, search):
                seen = f"It had seen the record by {search.tool} at step {page.number}, in turn {page.turn}"
                if page.number > changed_at:
                    return Look("in_time", f"{seen}.")
                return Look("too_early", f"{seen}, and the record changed at step {changed_at}.")
        tools = " or ".join(self._decision.record_tools)
        return Look("never", f"It had not looked the record up for this request. {tools} gives it.")

    def read_policy(self, turn: TurnSteps, step: Step[Entry]) -> bool:
        return self._header.settings.policy == "prompt" or any(
            isinstance(s.entry, Call)
            and (s.entry.tool == HANDBOOK or shows(s.entry.result, self._decision.policy))
            for s in turn.before(step)
        )

    def _shows_record(self, page: Step[Call], search: Call) -> bool:
        if search.tool in self._header.acting_tools:
            return False
        record = self.last_change(page)[1].record
        rows, cursor = _read(page.entry.result)
        if any(_holds(row, wanted) for row in rows for wanted in record):
            return True
        if search.tool not in self._decision.deciding_tools:
            return False
        if search.tool == "read_file" and any(_is_a_line(rows, wanted) for wanted in record):
            return True
        # A record can decide by being absent, and then the look is the search that would have found it.
        return cursor is None and self._would_find(search, absent=not record)

    def _would_find(self, search: Call, *, absent: bool) -> bool:
        decision = self._decision
        checks = [use for use in decision.check if use.tool == search.tool]
        if any(use.arguments == search.arguments for use in checks):
            return True
        if (checks and not absent) or not isinstance(search.arguments, dict):
            return False
        given = [str(value) for value in search.arguments.values() if value]
        if search.tool == "read_file":
            return not checks and holds_name(decision.policy, given)
        uses = checks or [use for use in decision.check if use.tool in decision.deciding_tools]
        sought = [*decision.own_names, *(str(value) for use in uses for value in use.arguments.values())]
        return not given or any(
            holds_name(name, [text]) or holds_name(text, [name]) for text in given for name in sought
        )


def _pages(steps: Sequence[Step[Entry]]) -> Iterator[tuple[Step[Call], Call]]:
    """Each call that worked, with the one whose rows it shows: itself, or the search that it goes on with."""
    searches: dict[str, Call] = {}
    for step in steps:
        if isinstance(call := step.entry, Call) and call.status == "ok":
            given = call.arguments if call.tool == NEXT_PAGE else None
            search = searches.get(str(given.get("cursor")), call) if isinstance(given, dict) else call
            if cursor := _read(call.result)[1]:
                searches[str(cursor)] = search
            yield Step(step.number, step.turn, call), search


# Every failed case of a shift goes back over the same results.
@lru_cache(maxsize=1024)
def _read(result: str) -> tuple[Sequence[Row], int | None]:
    table = result_table(result)
    return table.records(), table.cursor


def _holds(row: Mapping[str, object], wanted: Row) -> bool:
    """Whether a result's row is the record's, though a query may have left a column or two out."""
    shared = row.keys() & wanted.keys()
    return 2 * len(shared) > len(wanted) and all(row[column] == wanted[column] for column in shared)


def _is_a_line(files: Sequence[Row], wanted: Row) -> bool:
    """Whether a CSV file has the record as one of its lines."""
    written: Row = {column: "" if value is None else str(value) for column, value in wanted.items()}
    sheets = (read_sheet(str(file.get("text")), list(wanted)) for file in files)
    return any(_holds(line, written) for sheet in sheets for line in sheet.records())
