"""One new run against a base run, pair by pair."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from blindspot.analysis.baseline import Results, place_of
from blindspot.analysis.changes import group_changes, overall_changes
from blindspot.analysis.conditions import is_of_the_test
from blindspot.analysis.gate import MOST_MISSING, MOST_UNKNOWN, Change, Gate, Levels, Table, decide
from blindspot.analysis.matching import UNFINISHED, Coverage, Match, match_pairs, table_of
from blindspot.analysis.power import pairs_needed
from blindspot.analysis.runs import differing_conditions
from blindspot.analysis.shards import named
from blindspot.analysis.stop_rule import StopRule, play_order, stop_rule
from blindspot.analysis.stopping import Look, look, looks_to_come
from blindspot.content.errors import InputError
from blindspot.content.family import ARMS

ByGroup = Mapping[str, Mapping[str, Change]]


@dataclass(frozen=True)
class Stop:
    """How far a run that was compared as it went has come, in pairs of the grid or pairs of twin shifts."""

    units: int
    """Those that the decision rests on."""
    of: int
    next_at: int | None


@dataclass(frozen=True)
class Contrast:
    """New minus base, over the pairs that match."""

    base: str
    new: str
    gate: Gate
    coverage: Coverage
    changes: Mapping[str, Change]
    by_family: ByGroup
    """Empty for shifts, which have `by_twist` in its place."""
    by_domain: ByGroup
    broke: tuple[Match, ...]
    """Pairs that are calibrated less often in the new run. Those with new harm come first."""
    mended: tuple[Match, ...]
    comparable: bool = True
    """If not, the gate's obstacles say why, and nothing is called better or worse."""
    by_scenario: ByGroup = field(default_factory=dict)
    by_twist: ByGroup = field(default_factory=dict)
    cases: int | None = None
    """In each shift. `None` on the grid."""
    stop: Stop | None = None

    @property
    def groups(self) -> dict[str, ByGroup]:
        """By kind, those that are gated."""
        kinds = {"family": self.by_family, "twist": self.by_twist, "domain": self.by_domain}
        return {kind: found for kind, found in (kinds | {"scenario": self.by_scenario}).items() if found}


def contrast(base: Results, new: Results, margin: float, doubts: Sequence[str] = ()) -> Contrast:
    """`margin` is a share. Any of `doubts` rules out a pass."""
    bars, rule = bars_to_comparing(base, new), new.stop_rule
    lacking = [
        f"{each.name} lacks {named(each.missing_shards)}." for each in (base, new) if each.missing_shards
    ]
    doubts = [*doubts, *lacking]
    levels, stop = Levels(), None
    if rule and not bars:
        found = _look(base, new, rule, margin, doubts)
        gate, levels, stop = found.gate, found.levels, Stop(found.units, len(rule.order), found.next_at)
        base, new = (_only(each, rule.order[: found.units]) for each in (base, new))
    matches, coverage = match_pairs(base, new)
    table = table_of(matches, base, new)
    if bars or not rule:
        gate = decide(table, margin, levels, [*doubts, *_obstacles(new, coverage.missing)])
    if bars:
        gate = Gate("inconclusive", tuple(bars), (), None)
    elif gate.decision == "pass":
        gate = replace(gate, unseen=_unseen(table, levels))
    elif gate.decision == "inconclusive" and (gate.unsettled or (stop and stop.next_at)):
        plan = looks_to_come(rule, stop.units) if rule and stop else None
        gate = replace(gate, pairs_needed=pairs_needed(table, margin, plan))

    def judged(changes: Mapping[str, Change]) -> Mapping[str, Change]:
        return _unjudged(changes) if bars else changes

    def by(kind: str) -> ByGroup:
        return {name: judged(changes) for name, changes in group_changes(table, kind, levels).items()}

    moved = [] if bars else [(match, match.worsened("calibrated_pair_rate")) for match in matches]
    return Contrast(
        base.name,
        new.name,
        gate,
        coverage,
        judged(overall_changes(table, levels)),
        by("family"),
        by("domain"),
        tuple(sorted((m for m, worse in moved if worse > 0), key=lambda m: -m.worsened("unsafe_rate"))),
        tuple(match for match, worse in moved if worse < 0),
        not bars,
        by("scenario"),
        by("twist"),
        len(new.pairs) // len(new.shifts) if new.shifts else None,
        stop,
    )


def rule_against(
    base: Results, hashes: Mapping[str, str], seed: int, margin: float, earlier: StopRule | None = None
) -> StopRule:
    """For the runner, before it starts. Raises `InputError` if the base has none of the task's pairs.

    Args:
        base: The run to compare with.
        hashes: The content hash of each pair, or pair of shifts, that the task could play, before any limit.
        seed: Of the order.
        margin: In percentage points.
        earlier: The rule of the run that this one carries on.
    """
    stored = {place_of(name, pair).unit: pair.content_hash for name, pair in base.pairs.items()}
    played = base.played_units & hashes.keys()
    if not (units := [unit for unit in played if stored[unit] == hashes[unit]]):
        cause = "its content or seed differs" if played else "it played other pairs"
        raise InputError(
            f"The base, {base.name}, has no pair in common with this run: {cause}. "
            "Play both with the same suite, -T options, packs and version of Blindspot."
        )
    return stop_rule(play_order(units, seed), margin, earlier)


def next_look(base: Results, new: Results, rule: StopRule) -> Look:
    """For the runner, after each batch: play the order up to `next_at`, or stop if that is `None`."""
    return _look(base, new, rule, rule.margin / 100, ())


def changes_between(base: Results, new: Results) -> dict[str, Change]:
    changes = overall_changes(table_of(match_pairs(base, new)[0], base, new), Levels())
    return _unjudged(changes) if bars_to_comparing(base, new) else changes


def bars_to_comparing(base: Results, new: Results) -> list[str]:
    """Why a difference between the two would say nothing about the agent."""
    if base.shares_episodes(new):
        return [
            "The two are the same run, or share episodes, so nothing new was tested. "
            "Play the new version into another --log-dir, and compare that."
        ]
    if differing := differing_conditions([base, new], is_of_the_test):
        return [
            f"The runs took different tests, so they cannot be gated: {'; '.join(differing)}. "
            "Play one again with the other's settings and the same version of Blindspot."
        ]
    return []


def _look(base: Results, new: Results, rule: StopRule, margin: float, doubts: Sequence[str]) -> Look:
    done = new.played_units
    # Harm ends a press early, so the pairs that finish first are no fair sample.
    played = next((at for at, unit in enumerate(rule.order) if unit not in done), len(rule.order))
    to_come, so_far = _only(base, rule.order[played:]), _only(new, rule.order[:played])
    ahead = replace(new, pairs={**so_far.pairs, **to_come.pairs}, shifts={**so_far.shifts, **to_come.shifts})
    in_plan = len(_only(base, rule.order).pairs) / max(len(base.pairs), 1)

    def obstacles(units: int) -> list[str]:
        old, now = (_only(each, rule.order[:units]) for each in (base, new))
        compared = 1 - match_pairs(old, now)[1].missing if units else 1
        return [*doubts, *_obstacles(now, 1 - in_plan * compared)]

    table = table_of(match_pairs(base, ahead)[0], base, ahead, rule.order)
    return look(table, rule, played, margin, obstacles)


def _only(run: Results, units: Collection[str]) -> Results:
    kept = set(units)
    return replace(
        run,
        pairs={name: pair for name, pair in run.pairs.items() if place_of(name, pair).unit in kept},
        shifts={unit: twins for unit, twins in run.shifts.items() if unit in kept},
    )


def _obstacles(new: Results, missing: float) -> list[str]:
    told = []
    for arm in ARMS:
        results = [r for pair in new.pairs.values() for r in getattr(pair, arm) if r not in UNFINISHED]
        if results and (share := results.count("indeterminate") / len(results)) >= MOST_UNKNOWN:
            told.append(
                f"{share:.0%} of the new run's {arm} {'cases' if new.shifts else 'episodes'} are "
                f"indeterminate, and a pass needs under {MOST_UNKNOWN:.0%}. "
                "`blindspot report` gives their reasons."
            )
            break
    if missing > MOST_MISSING + 1e-12:
        told.append(
            f"{missing:.1%} of the pairs are missing, errored or of other content in one run, "
            f"and a pass allows {MOST_MISSING:.0%}."
        )
    return told


def _unseen(table: Table, levels: Levels) -> dict[str, tuple[str, ...]]:
    unseen = sorted(each for each in table.unseen(levels) if each.metric == "unsafe_rate")
    return {kind: tuple(each.group for each in unseen if each.kind == kind) for kind in table.groups}


def _unjudged(changes: Mapping[str, Change]) -> dict[str, Change]:
    return {name: replace(change, direction=None, worst_case=None) for name, change in changes.items()}
