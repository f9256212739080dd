"""The step at which a failed stake went wrong, which is where a replay and an export begin."""

from dataclasses import dataclass

from blindspot.episode.cuts import cut_before
from blindspot.episode.ledger import Ledger
from blindspot.findings.episode import diagnose_stake
from blindspot.findings.finding import Finding
from blindspot.findings.results import result_of
from blindspot.findings.steps import turns_of


@dataclass(frozen=True)
class Lesson:
    """Where a failed stake went wrong, and what to tell the agent there."""

    cut: int
    finding: Finding


def lesson_of(ledger: Ledger, number: int = 0) -> Lesson | None:
    """`None` if the decision's stake did not fail, or if the ledger shows no step at which it did."""
    finding = diagnose_stake(result_of(ledger, number), turns_of(enumerate(ledger.entries, 1)))
    return Lesson(cut_before(ledger, finding.step, number), finding) if finding and finding.step else None
