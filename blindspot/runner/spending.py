"""What a job has spent, over all its commands."""

import hashlib
import json
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from inspect_ai.log import read_eval_log_sample_summaries
from upath import UPath

from blindspot.content.errors import InputError
from blindspot.content.ids import read_sample_id
from blindspot.runner.budget import Budget
from blindspot.runner.folders import logs_in, put

_SECONDS, _SECONDS_AT_A_URL = 0.1, 2


def spent_by_pair(folder: UPath, budget: Budget) -> dict[str, float]:
    """By the logs, over every epoch and every try."""
    spent: dict[tuple[str, str | None], float] = {}
    for path in logs_in(folder):
        # The reader of logs tells the user of a damaged one.
        with suppress(Exception):
            for each in read_eval_log_sample_summaries(str(path)):
                charges = (budget.charge(model, usage) for model, usage in each.model_usage.items())
                # A killed episode that had done harm is in two logs.
                spent[read_sample_id(str(each.id)).pair, each.uuid] = sum(filter(None, charges))
    by_pair: dict[str, float] = defaultdict(float)
    for (pair, _), amount in spent.items():
        by_pair[pair] += amount
    return by_pair


def spent_in_all(folder: UPath, budget: Budget, logged: float) -> float:
    """By the logs and the tally together.

    Only the tally has the calls that a kill or a lost node kept out of the logs. Only the logs have those of
    workers whose parent was killed, and of commands that had no budget.
    """
    try:
        tally = json.loads(_tally(folder, budget).read_bytes())
        return max(float(tally["spent"]), logged + float(tally["unlogged"]))
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        return logged


@contextmanager
def tallying(
    folder: UPath, budget: Budget | None, spent: Callable[[], float], logged: float
) -> Iterator[None]:
    """Keep the tally current. `logged` is what the logs hold so far."""
    if budget is None:
        yield
        return
    path, done, unlogged = _tally(folder, budget), threading.Event(), spent() - logged

    def write() -> None:
        written, last = None, False
        while not last:
            last = done.wait(_SECONDS_AT_A_URL if folder.protocol else _SECONDS)
            if (now := spent()) != written:
                # It is tried again, and a store that stays away stops the logs too.
                with suppress(InputError, OSError):
                    put(path, json.dumps({"format": 1, "spent": now, "unlogged": unlogged}).encode())
                    written = now

    writer = threading.Thread(target=write, daemon=True)
    writer.start()
    try:
        yield
    finally:
        done.set()
        writer.join()


def _tally(folder: UPath, budget: Budget) -> UPath:
    """One for each set of prices, so that a mistyped price can be put right."""
    prices = hashlib.sha256(repr(sorted(budget.prices.items())).encode()).hexdigest()[:8]
    return folder / f".spent-{prices if budget.in_money else 'tokens'}"
