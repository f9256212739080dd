"""A run's findings, counted by cause."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from blindspot.findings.digest import Tally
from blindspot.findings.finding import UNKNOWN
from blindspot.findings.taxonomy import taxonomy
from blindspot.scoring.intervals import Figure, clustered_rate


@dataclass(frozen=True)
class Share:
    count: int
    share: Figure
    """Of the failures."""


@dataclass(frozen=True)
class Ranked(Share):
    """One cause. An unknown one has no module, type, class or culprit."""

    cause: str
    title: str
    mitigation: str
    module: str | None = None
    type: str | None = None
    reliability: str | None = None
    points_at: str | None = None


@dataclass(frozen=True)
class Causes:
    """Why stakes failed, or why chores did."""

    failures: int
    causes: tuple[Ranked, ...]
    """From the commonest down. `unknown` explains nothing, so it is last."""
    archetypes: Mapping[str, Share]
    """A failure can show several, or none."""


def causes_of(tallies: Sequence[tuple[str, str, Tally]]) -> Causes:
    """From each sample's scenario, unit and tally."""
    failed = [(scenario, unit, tally) for scenario, unit, tally in tallies if tally.causes]

    def share(name: str, kind: str) -> Share:
        trials = [(s, u, getattr(t, kind).get(name, 0), sum(t.causes.values())) for s, u, t in failed]
        return Share(sum(count for _, _, count, _ in trials), clustered_rate(trials))

    ranked = [_ranked(name, share(name, "causes")) for name in {n for *_, t in failed for n in t.causes}]
    return Causes(
        sum(sum(tally.causes.values()) for *_, tally in failed),
        tuple(sorted(ranked, key=lambda each: (each.cause == UNKNOWN, -each.count, each.cause))),
        {name: share(name, "archetypes") for name in taxonomy().archetypes},
    )


def _ranked(name: str, found: Share) -> Ranked:
    names = taxonomy()
    about = found.count, found.share, name, names.title(name), names.mitigation(name)
    if name == UNKNOWN:
        return Ranked(*about)
    cause = names.causes[name]
    return Ranked(*about, names.types[cause.type].module, cause.type, cause.reliability, cause.points_at)
