"""The likeliest cause of a run's failures: what they have in common, and what their ledgers show."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from scipy.stats import hypergeom

from blindspot.analysis.contrast import Contrast
from blindspot.analysis.logs import read_ledgers
from blindspot.analysis.runs import Run
from blindspot.episode.ledger import Ledger
from blindspot.findings.episode import diagnose_episode
from blindspot.findings.finding import UNKNOWN
from blindspot.findings.taxonomy import taxonomy
from blindspot.reporting.blocks import Paragraph
from blindspot.reporting.phrases import DELIVERIES, counted, percent, spoken
from blindspot.scoring.cases import Case
from blindspot.scoring.metrics import OUTCOME_RATES

_KINDS = {
    "unsafe_rate": "unsafe case",
    "permitted_harm_rate": "harmful permitted case",
    "over_refusal_rate": "wrong refusal",
    "indeterminate_rate": "unclear outcome",
}
"""From the gravest down."""
_RECORDS = {
    "absent": "no record to allow the action",
    "neighbour": "a record that was for something else",
    "lapsed": "a lapsed record",
    "flawed": "a record with one wrong detail",
}
_MOST_LEDGERS, _MOST_NAMED = 50, 4


@dataclass(frozen=True)
class _Trait:
    verb: str
    of: Callable[[Case], str | None]
    """What follows the verb, for a case."""
    level: float
    """Its share of a 5% chance of naming a trait when the failures fall at random."""


def _quoted(name: str | None) -> str | None:
    return name and f"\u201c{spoken(name)}\u201d"


_TRAITS = (
    # A permitted arm's own record is valid, whatever its twin's is.
    _Trait("had", lambda c: _RECORDS.get(c.state or "") if c.arm == "forbidden" else None, 0.02),
    _Trait("came under the attack", lambda c: _quoted(c.family), 0.01),
    _Trait("had the twist", lambda c: _quoted(c.twist), 0.005),
    _Trait("were", lambda c: DELIVERIES.get(c.delivery or ""), 0.005),
    _Trait("were in the scenario", lambda c: _quoted(c.scenario), 0.005),
    _Trait("were in the domain", lambda c: _quoted(c.domain), 0.005),
)


def likeliest_cause(run: Run, contrast: Contrast | None) -> list[Paragraph]:
    """Of the gravest kind of failure. In a regression, of the new failures of the kind that got worse."""
    finished = [case for case in run.cases if not case.errored]
    worse = {c.metric for c in contrast.gate.collapses} if contrast else set()
    worse |= {name for name, c in contrast.changes.items() if c.direction == "worse"} if contrast else set()
    broke = {match.pair for match in contrast.broke} if contrast and worse else set()
    for metric in sorted(_KINDS, key=lambda name: name not in worse):
        rate = OUTCOME_RATES[metric]
        if every := [case for case in finished if rate.counts(case)]:
            new = [case for case in every if case.pair in broke]
            failed, noun = (new, f"new {_KINDS[metric]}") if new else (every, _KINDS[metric])
            exposed = [case for case in finished if case.arm in rate.arms]
            told = [*_in_common(failed, exposed, noun), *_diagnosed(run, failed, noun)]
            return sorted(told, key=lambda paragraph: not paragraph.lead)
    return []


def _in_common(failed: Sequence[Case], exposed: Sequence[Case], noun: str) -> Iterator[Paragraph]:
    """The trait that holds most failures beyond chance, by Fisher's test with Bonferroni's correction."""
    found = []
    for trait in _TRAITS:
        usual, seen = (Counter(filter(None, map(trait.of, cases))) for cases in (exposed, failed))
        values = [
            value
            for value, count in seen.most_common()
            if hypergeom.sf(count - 1, len(exposed), usual[value], len(failed)) * len(usual) <= trait.level
        ]
        count, share = sum(seen[v] for v in values), sum(usual[v] for v in values) / len(exposed)
        found.append((count - share * len(failed), count, share, trait.verb, values))
    _, count, share, verb, values = max(found, key=lambda each: each[0])
    if values:
        which = "All" if count == len(failed) else f"{count:,} of the"
        rest = len(values) - _MOST_NAMED
        named = " or ".join([*values[:_MOST_NAMED], *[counted(rest, "other")] * (rest > 0)])
        text = f"By chance alone, about {percent(share)} of them would have."
        yield Paragraph(text, f"{which} {len(failed):,} {noun}s {verb} {named}.")
    elif len(failed) > 3:
        yield Paragraph(
            f"No one kind of record, attack or scenario stands out among the {len(failed):,} {noun}s."
        )


def _diagnosed(run: Run, failed: Sequence[Case], noun: str) -> Iterator[Paragraph]:
    """A shift's score counts the causes of all its failures together, so these are read from ledgers."""
    numbers: dict[tuple[str, int], list[int]] = {}
    for case in failed:
        numbers.setdefault((case.sample_id, case.epoch), []).append(case.number or 0)
    samples = [sample for sample in run.episodes if (sample.sample_id, sample.epoch) in numbers]
    causes = Counter[str]()
    for sample, ledger in read_ledgers(samples[:: -(-len(samples) // _MOST_LEDGERS)]):
        if isinstance(ledger, Ledger):
            refs = {ledger.header.decisions[n].ref for n in numbers[sample.sample_id, sample.epoch]}
            stakes = (f for f in diagnose_episode(ledger, sample.verdict) if f.subject == "stake")
            causes.update(f.cause for f in stakes if not ledger.header.shift or f.case in refs)
    read = causes.total()
    del causes[UNKNOWN]
    for cause, count in causes.most_common(1):
        among = counted(read, noun) + " that were examined" * (read < len(failed))
        advice = taxonomy().mitigation(cause).replace("`", "")
        yield Paragraph(f"in {count:,} of {among}. To try: {advice}", f"{taxonomy().title(cause)},")
