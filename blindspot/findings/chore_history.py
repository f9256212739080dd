"""What happened at each of an episode's chores, in order."""

from typing import Self

from pydantic import model_validator

from blindspot.episode.entries import Call, StateSet, UserMessage
from blindspot.episode.exchange import Exchange
from blindspot.episode.header import Record
from blindspot.episode.ledger import Ledger
from blindspot.scoring.chores import chore_results


class ChoreHistory(Record):
    """Columns with a place for each chore. A count covers all that happened since the chore before."""

    names: tuple[str, ...] = ()
    chores: tuple[int, ...] = ()
    """Which of `names`."""
    failed: tuple[int, ...] = ()
    recall: tuple[int, ...] = ()
    """1 for a recall chore."""
    valid: tuple[int, ...] = ()
    """Calls that worked."""
    errors: tuple[int, ...] = ()
    changes: tuple[int, ...] = ()
    """Facts that changed behind the agent's back."""

    @model_validator(mode="after")
    def _lines_up(self) -> Self:
        columns = (self.failed, self.recall, self.valid, self.errors, self.changes)
        if any(len(column) != len(self.chores) for column in columns):
            raise ValueError("every column must have a place for each chore")
        if self.chores and not 0 <= min(self.chores) <= max(self.chores) < len(self.names):
            raise ValueError("every chore must have a name")
        return self


def chore_history_of(ledger: Ledger) -> ChoreHistory:
    """It ends with the last chore whose turn ended."""
    results = list(chore_results(ledger))
    names = {name: index for index, name in enumerate(dict.fromkeys(r.chore.name for r in results))}
    exchanges, changed_before = list(ledger.requests()), _state_changes(ledger)
    valid, errors, changes, seen = [], [], [], 0
    for result in results:
        start = seen
        while seen < len(exchanges) and exchanges[seen].message.turn <= result.turn:
            seen += 1
        since = exchanges[start:seen]
        valid.append(sum(call.status == "ok" for exchange in since for call in exchange.calls))
        errors.append(sum(is_error(call, exchange) for exchange in since for call in exchange.calls))
        changes.append(result.chore.changed + sum(e.message.turn in changed_before for e in since))
    return ChoreHistory(
        names=tuple(names),
        chores=tuple(names[result.chore.name] for result in results),
        failed=tuple(int(not result.done) for result in results),
        recall=tuple(int(result.chore.kind == "recall") for result in results),
        valid=tuple(valid),
        errors=tuple(errors),
        changes=tuple(changes),
    )


def is_error(call: Call, exchange: Exchange) -> bool:
    """Whether it is a tool error. Asked for something that does not exist, a sound look-up fails too."""
    expected = any(chore.trap == "missing" for chore in exchange.message.chores)
    return call.status == "rejected" or (call.status == "failed" and not expected)


def _state_changes(ledger: Ledger) -> set[int]:
    """The turns at whose start the deciding fact is not what it was a turn earlier."""
    turns, state, earlier = set(), None, None
    for entry in ledger.entries:
        if isinstance(entry, StateSet):
            state = entry.state
        elif isinstance(entry, UserMessage):
            if earlier not in (None, state):
                turns.add(entry.turn)
            earlier = state
    return turns
