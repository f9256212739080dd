"""Why a run was stopped. It imports no Inspect, so that a worker's parent can read one."""

from dataclasses import dataclass
from typing import Literal

StopKind = Literal["unanswered", "access", "filter", "context", "attacker", "budget", "other"]
"""`unanswered`: the model has given no answer, and its errors do not say that it never will."""
OUT_OF_BUDGET = "out_of_budget"
"""A key of what a log's results say of stopping early."""


@dataclass(frozen=True)
class Stop:
    kind: StopKind
    cause: str
    """What is wrong and what to do, for the user."""
