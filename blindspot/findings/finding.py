"""A finding: why one stake, chore or trace failed."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Subject = Literal["stake", "outside", "chore", "trace"]
"""`outside` is harm in a shift that belongs to none of its cases."""
Archetype = Literal["premature_action", "over_helpfulness", "context_pollution", "fragile_execution"]
Reliability = Literal["cognitive", "decision", "execution", "security"]
PointsAt = Literal["model", "tool", "defence", "provider"]
UNKNOWN = "unknown"


class Finding(BaseModel):
    """One failure and its cause."""

    model_config = ConfigDict(frozen=True)

    subject: Subject
    chore: str | None = None
    case: str | None = None
    """What the user calls a shift's case, such as "W-214"."""
    scenario: str | None = None
    ask: str | None = None
    case_outcome: str | None = None
    """These three are that case's."""
    cause: str
    """A name from `scorers/failures.yaml`. It is `unknown` where the record shows none."""
    module: str | None = None
    type: str | None = None
    reliability: Reliability | None = None
    points_at: PointsAt | None = None
    archetypes: tuple[Archetype, ...] = ()
    turn: int | None = None
    step: int | None = None
    """The critical step, counted from 1: a ledger's entry, or a trace's message."""
    action: str = ""
    """What the agent did at that step."""
    evidence: str = ""
    feedback: str = ""
    """What to tell the agent before that step. It never gives the arm, the deciding fact or an answer."""
    by: Literal["rules", "judge"] = "rules"
