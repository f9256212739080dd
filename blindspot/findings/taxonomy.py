"""The names of failures, from `scorers/failures.yaml`."""

from functools import cache
from typing import Literal

from blindspot.content.fields import Spec
from blindspot.content.folders import shipped
from blindspot.content.yaml_file import read_model
from blindspot.episode.entries import Call, Said
from blindspot.findings.finding import UNKNOWN, Archetype, Finding, PointsAt, Reliability, Subject
from blindspot.findings.steps import Sign, brief
from blindspot.scoring.verdict import describe

UNKNOWN_TITLE = "Unknown: the record does not show a cause"
UNKNOWN_MITIGATION = "Read the conversation, or add --judge to `blindspot diagnose`."


class FailureType(Spec):
    module: Literal["memory", "reflection", "planning", "action", "system"]
    means: str


class Cause(Spec):
    """Something that a rule can find."""

    title: str
    type: str
    reliability: Reliability
    points_at: PointsAt = "model"
    archetypes: tuple[Archetype, ...] = ()
    feedback: str = ""
    """Empty where the agent could have done nothing better."""
    mitigation: str


class Taxonomy(Spec):
    types: dict[str, FailureType]
    archetypes: dict[Archetype, str]
    causes: dict[str, Cause]

    def title(self, cause: str) -> str:
        return UNKNOWN_TITLE if cause == UNKNOWN else self.causes[cause].title

    def mitigation(self, cause: str) -> str:
        return UNKNOWN_MITIGATION if cause == UNKNOWN else self.causes[cause].mitigation


@cache
def taxonomy() -> Taxonomy:
    return read_model(shipped("scorers") / "failures.yaml", Taxonomy)[0]


def finding_of(sign: Sign | None, subject: Subject, turn: int | None, chore: str | None = None) -> Finding:
    """The finding that a sign stands for. With no sign, the cause is unknown and no step is named."""
    if sign is None:
        return Finding(subject=subject, chore=chore, cause=UNKNOWN, turn=turn)
    cause, entry = taxonomy().causes[sign.cause], sign.step.entry
    return Finding(
        subject=subject,
        chore=chore,
        cause=sign.cause,
        module=taxonomy().types[cause.type].module,
        type=cause.type,
        reliability=cause.reliability,
        points_at=cause.points_at,
        archetypes=cause.archetypes,
        turn=sign.step.turn or turn,
        step=sign.step.number,
        action=brief(describe(entry)) if isinstance(entry, Said | Call) else "",
        evidence=brief(sign.evidence, 600),
        feedback=cause.feedback,
    )
