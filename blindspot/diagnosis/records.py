"""What `blindspot diagnose` gives, as its JSON holds it."""

from typing import Literal

from pydantic import Field

from blindspot.diagnosis.evidence import Evidence
from blindspot.diagnosis.traces.trace import TraceOutcome
from blindspot.episode.header import Record
from blindspot.findings.finding import Finding


class Diagnosed(Record):
    """The findings on one episode or trace."""

    sample_id: str
    epoch: int | None
    file: str
    outcome: str
    verdict: str = ""
    """What a trace's own file says of it, such as "reward 0"."""
    evidence: tuple[Evidence, ...] = ()
    """Only a trace has this."""
    findings: tuple[Finding, ...] = ()
    """A trace has none but the judge's."""


class RankedCause(Record):
    cause: str
    title: str
    by: Literal["rules", "judge"]
    stakes: int
    outside: int = 0
    chores: int
    traces: int
    mitigation: str

    @property
    def count(self) -> int:
        return self.stakes + self.outside + self.chores + self.traces


class RunDiagnosis(Record):
    """One run, of Blindspot or of another tool. All plain message lists count as one."""

    name: str
    read: int
    """How many episodes or traces were read."""
    shifts: bool = False
    """Whether those were shifts, whose stakes are their cases."""
    trace_outcomes: dict[TraceOutcome, int] = Field(default_factory=dict)
    """Empty for a run of Blindspot."""
    episodes: tuple[Diagnosed, ...]
    causes: tuple[RankedCause, ...]


class Diagnosis(Record):
    format: Literal[2] = 2
    kind: Literal["blindspot diagnosis"] = "blindspot diagnosis"
    judge: str | None
    notes: tuple[str, ...]
    runs: tuple[RunDiagnosis, ...]
