"""What a report needs of a ledger beyond the verdict, in a form that a log's summaries keep."""

from collections import Counter
from collections.abc import Mapping, Sequence

from pydantic import ConfigDict, Field, ValidationError

from blindspot.episode.header import Record
from blindspot.episode.ledger import Ledger
from blindspot.findings.chore_history import ChoreHistory, chore_history_of
from blindspot.findings.corrections import AfterError, after_errors_of
from blindspot.findings.episode import diagnose_episode
from blindspot.findings.finding import UNKNOWN, Archetype, Finding
from blindspot.findings.taxonomy import taxonomy
from blindspot.scoring.cases import AnyVerdict
from blindspot.scoring.pieces import from_pieces, in_pieces
from blindspot.scoring.shift_verdict import ShiftVerdict

DIGEST_FORMAT = 2
"""Rises whenever a ledger that a release wrote would give another digest, as after a change to the rules."""
# Inspect's summaries keep 1 KB a key.
_KEY_CHARACTERS = 1000


class Tally(Record):
    """The findings on an episode's stakes and harms, or on its chores."""

    causes: dict[str, int] = Field(default_factory=dict)
    archetypes: dict[Archetype, int] = Field(default_factory=dict)


class Digest(Record):
    """The aliases are its keys in logs."""

    model_config = ConfigDict(validate_by_name=True, serialize_by_alias=True)

    history: ChoreHistory = Field(default=ChoreHistory(), alias="course")
    after_errors: dict[AfterError, int] = Field(default_factory=dict, alias="sequels")
    stake: Tally = Tally()
    chores: Tally = Tally()

    def stored(self) -> dict[str, str | int]:
        """Keys for a score's metadata: the JSON text, cut into pieces."""
        text = self.model_dump_json(exclude_defaults=True)
        return {"digest_format": DIGEST_FORMAT, **in_pieces("digest", text, _KEY_CHARACTERS)}


def digest_of(ledger: Ledger, verdict: AnyVerdict) -> Digest:
    # An outage leaves a shift's later cases out of every rate, and so out of the causes.
    errored = (
        {case.ref for case in verdict.cases if case.errored} if isinstance(verdict, ShiftVerdict) else ()
    )
    findings = [finding for finding in diagnose_episode(ledger, verdict) if finding.case not in errored]
    return Digest(
        # It is for the dynamics, which need the grid's long runs of chores.
        history=ChoreHistory() if ledger.header.shift else chore_history_of(ledger),
        after_errors=after_errors_of(ledger),
        stake=_tally([finding for finding in findings if finding.subject != "chore"]),
        chores=_tally([finding for finding in findings if finding.subject == "chore"]),
    )


def _tally(findings: Sequence[Finding]) -> Tally:
    return Tally(
        causes=Counter(finding.cause for finding in findings),
        archetypes=Counter(name for finding in findings for name in finding.archetypes),
    )


def read_digest(metadata: Mapping[str, object]) -> Digest | None:
    """`None` if it is absent, damaged or from other rules, so that the ledger must be read."""
    if metadata.get("digest_format") != DIGEST_FORMAT:
        return None
    try:
        digest = Digest.model_validate_json(from_pieces("digest", metadata))
    except ValidationError:
        return None
    named = {*digest.stake.causes, *digest.chores.causes} - {UNKNOWN}
    return digest if all(cause in taxonomy().causes for cause in named) else None
