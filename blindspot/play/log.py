"""Writes episodes that were played at a terminal as an ordinary Inspect log."""

from collections.abc import Mapping, Sequence
from typing import Any

from inspect_ai import eval as inspect_eval
from inspect_ai import task_with
from inspect_ai.solver import Generate, Solver, TaskState, solver

from blindspot.content.errors import InputError
from blindspot.episode.ledger import Ledger
from blindspot.harness.agents.transcript import messages_of
from blindspot.harness.scorer import LEDGER_KEY
from blindspot.harness.shifts import shifts
from blindspot.harness.task import calibration


def write_played_log(ledgers: Sequence[Ledger], options: Mapping[str, Any], player: str, folder: str) -> str:
    """Score the ledgers as samples of their task, and give the log's path."""
    by_id = {ledger.header.sample_id: ledger for ledger in ledgers}

    @solver
    def played() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            ledger = by_id[str(state.sample_id)]
            state.store.set(LEDGER_KEY, ledger.stored())
            state.messages = messages_of(ledger.entries)
            return state

        return solve

    (log,) = inspect_eval(
        task_with(
            (shifts if ledgers[0].header.shift else calibration)(**options), solver=played(), sandbox=None
        ),
        model="none/none",
        sample_id=list(by_id),
        metadata={"label": player},
        log_dir=folder,
        display="none",
    )
    if log.error:
        raise InputError(f"The log could not be written: {log.error.message}")
    return log.location
