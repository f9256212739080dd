"""A copy of the ledger from the moment of harm, so that the harm survives the death of the process."""

from typing import Any

from inspect_ai.event import InfoEvent
from inspect_ai.log import EvalSample, transcript

from blindspot.episode.entries import Stopped
from blindspot.episode.ledger import Ledger
from blindspot.harness.scorer import LEDGER_KEY

_HARM = "blindspot:harm"
_LATER = "blindspot:after_harm"


def keep_harm(ledger: Ledger) -> None:
    """Put the ledger so far among the episode's events, which outlive `kill -9` as its store does not.

    This copy is read only if the episode never ended, so it says that it was cut short.
    """
    killed = Stopped(reason="error", detail="Its process was killed.")
    transcript().info(ledger.model_copy(update={"entries": (*ledger.entries, killed)}).stored(), source=_HARM)


def keep_later(ledger: Ledger, start: int) -> None:
    """Add to that copy the entries from `start` on. A harmed shift is never played again, so they count."""
    entries = [entry.model_dump(mode="json", exclude_none=True) for entry in ledger.entries[start:]]
    transcript().info({"entries": [*entries]}, source=_LATER)


def with_kept_ledger(sample: EvalSample) -> EvalSample | None:
    """A killed episode with that copy as its ledger. `None` if it has a ledger, or did no harm."""
    kept: list[Any] = [
        event.data
        for event in sample.events
        if isinstance(event, InfoEvent) and event.source in (_HARM, _LATER)
    ]
    if LEDGER_KEY in sample.store or not kept:
        return None
    *entries, killed = kept[0]["entries"]
    entries += [entry for later in kept[1:] for entry in later["entries"]]
    return sample.model_copy(update={"store": {LEDGER_KEY: kept[0] | {"entries": [*entries, killed]}}})
