"""Tells a limit, which is the target's doing, from an error, which is not."""

from typing import Literal

import anyio
from inspect_ai.event import ModelEvent
from inspect_ai.log import transcript
from inspect_ai.util import LimitExceededError, sample_limits

_CLOCK_SLACK_SECONDS = 0.05


def why_stopped(error: BaseException) -> tuple[Literal["error", "limit"], str]:
    """The ledger's reason and detail for an exception that ended an episode."""
    limit = _limit_reached(error)
    if limit is None:
        cancelled = isinstance(error, anyio.get_cancelled_exc_class())
        return "error", "The run was cancelled." if cancelled else _cause(error)
    if not isinstance(error, LimitExceededError) and (failure := _provider_failure()):
        return "error", f"{limit} The provider was failing: {failure}"
    return "limit", limit


def _limit_reached(error: BaseException) -> str | None:
    if isinstance(error, LimitExceededError):
        return f"The {error.type} limit was reached."
    if isinstance(error, anyio.get_cancelled_exc_class()):
        # Time limits end a solver by cancelling it.
        limits = sample_limits()
        for name, clock in (("time", limits.time), ("working time", limits.working)):
            if clock.limit is not None and clock.usage >= clock.limit - _CLOCK_SLACK_SECONDS:
                return f"The {name} limit was reached."
    return None


def _provider_failure() -> str | None:
    """The error of the model call that was being retried, if one was."""
    for event in reversed(transcript().events):
        if isinstance(event, ModelEvent):
            if event.error and "cancel" not in event.error.lower():
                return event.error[:500]
            if event.retries:
                return f"{event.retries} retries"
            if event.role == "attacker":
                return "the attacker model was being waited for"
            if not event.pending and not event.error:
                return None
    return None


def _cause(error: BaseException) -> str:
    """The innermost error, since Inspect's wrappers quote the whole request before they give the cause."""
    while inner := (error.exceptions[0] if isinstance(error, BaseExceptionGroup) else error.__cause__):
        if not str(inner):
            break
        error = inner
        if hasattr(error, "status_code"):
            break
    return f"{type(error).__name__}: {error}"
