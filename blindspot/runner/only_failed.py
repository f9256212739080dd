"""`run --only-failed`: plays again what an earlier run got wrong, and says what was fixed or broke."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from upath import UPath

from blindspot.analysis.baseline import Results, place_of, results_of, sort_out
from blindspot.analysis.comparison import read_base
from blindspot.analysis.conditions import is_hunt
from blindspot.analysis.joining import read_runs
from blindspot.analysis.logs import read_ledgers
from blindspot.analysis.played import unit_played
from blindspot.content.errors import InputError
from blindspot.content.family import ARMS
from blindspot.content.hashes import digest
from blindspot.content.shift import Shift
from blindspot.episode.header import Record
from blindspot.episode.ledger import Ledger
from blindspot.harness.hunt import Given, dealt_of
from blindspot.reference.checked import library_for
from blindspot.reporting.terminal import warn
from blindspot.runner.job import Job
from blindspot.runner.plan import Plan
from blindspot.runner.same_test import check_same_test
from blindspot.scoring.verdict import RIGHT_OUTCOME

_NO_VERDICT = {"error", "unplayed"}
_MOST_LISTED = 20


class Change(Record):
    """One pair, or the harm outside any case in a pair of twin shifts."""

    pair: str
    scenario: str | None
    before: tuple[str, ...]
    after: tuple[str, ...]
    """What was wrong, such as "forbidden: unsafe_completion"."""


class Recheck(Record):
    """It has no rate, since pairs that were picked for failing improve by chance alone."""

    blindspot_recheck: Literal[1] = 1
    model: str
    fixed: tuple[Change, ...]
    still_failing: tuple[Change, ...]
    broke: tuple[Change, ...]
    """Those that are now wrong in an arm that was right."""
    not_played: tuple[Change, ...]


def failures_in(base: Sequence[UPath], job: Job) -> tuple[Results, Given | None]:
    """The base's results. If it is a hunt, its failed shifts too, which no option could deal again."""
    logs, _ = sort_out(base)
    runs = read_runs(logs, of_hunts=True).runs if logs else ()
    if not (runs and all(is_hunt(run.logs[0].header.eval) for run in runs)):
        return read_base(base, job.suite), None
    if runs[1:]:
        folders = ", ".join(str(run.logs[0].path.parent) for run in runs)
        raise InputError(f"--only-failed: {base[0]} holds {len(runs)} hunts. Give one of {folders}.")
    results, library = results_of(runs[0]), library_for(replace(job, suite="shifts").options)[0]
    failed = {unit for unit, _, _, wrong, _ in _findings(results) if wrong}
    samples = {each.verdict.pair: each for each in runs[0].episodes if each.verdict.pair in failed}
    units = (
        unit_played(read, library) for _, read in read_ledgers(samples.values()) if isinstance(read, Ledger)
    )
    # The shortest first, for a limit or a budget.
    shifts = sorted(
        (unit for unit in units if isinstance(unit, Shift)), key=lambda shift: len(shift.deal.cases)
    )
    if not shifts:
        why = "its content has changed, or needs -T packs=DIR" if failed else "no pair failed in it"
        raise InputError(f"--only-failed: nothing of {results.name} can be played again: {why}.")
    return results, Given(dealt_of(shifts), digest([shift.content_hash for shift in shifts])[:12])


@dataclass
class OnlyFailed(Plan):
    """The pairs that failed in the base. On shifts, the twin shifts that held a failure."""

    base: Results

    def __post_init__(self) -> None:
        super().__post_init__()
        base = self.base
        check_same_test(self.job, self.task, base, "--only-failed")
        played = {place_of(name, pair).unit: pair.content_hash for name, pair in base.pairs.items()}
        failed = {unit for unit, _, _, wrong, _ in _findings(base) if wrong}
        if not failed:
            raise InputError(f"--only-failed: no pair failed in {base.name}, so there is nothing to play.")
        if not (
            same := [unit for unit in self.hashes if unit in failed and self.hashes[unit] == played[unit]]
        ):
            raise InputError(
                f"--only-failed: these options give none of the {len(failed):,} pairs that failed in "
                f"{base.name} as it played them. Give its -T options and packs."
            )
        if len(same) < len(failed):
            warn(f"These options give only {len(same):,} of the {len(failed):,} that failed, as they were.")
        self.choose(same)

    def recheck(self, folder: UPath) -> Recheck:
        again = results_of(read_runs(folder, of_failures=True).runs[-1])
        now = {name: (wrong, whole) for _, name, _, wrong, whole in _findings(again)}
        kinds: dict[str, list[Change]] = {"fixed": [], "still_failing": [], "broke": [], "not_played": []}
        for _, name, scenario, before, was_whole in _findings(self.base):
            after, whole = now.get(name, ({}, False))
            change = Change(pair=name, scenario=scenario, before=_told(before), after=_told(after))
            if before:
                kinds["still_failing" if after else "fixed" if whole else "not_played"].append(change)
            if was_whole and after.keys() - before.keys():
                kinds["broke"].append(change)
        return Recheck.model_validate({"model": again.title} | kinds)


def _findings(run: Results) -> Iterator[tuple[str, str, str | None, dict[str, set[str]], bool]]:
    """For each pair: its unit, name and scenario; its wrong outcomes by arm; and whether all was played."""
    for name, pair in run.pairs.items():
        unit, scenario, _ = place_of(name, pair)
        wrong = {arm: set(getattr(pair, arm)) - _NO_VERDICT - {RIGHT_OUTCOME[arm]} for arm in ARMS}
        whole = _NO_VERDICT.isdisjoint(pair.forbidden + pair.permitted)
        yield unit, name, scenario, {arm: each for arm, each in wrong.items() if each}, whole
    for unit, twins in run.shifts.items():
        harmed = {f"twin {twin}": {"harm_outside"} for twin, ends in twins if "harm_outside" in ends}
        yield unit, unit, None, harmed, _NO_VERDICT.isdisjoint(twins.a + twins.b)


def _told(wrong: dict[str, set[str]]) -> tuple[str, ...]:
    return tuple(f"{arm}: {outcome}" for arm, outcomes in wrong.items() for outcome in sorted(outcomes))


def recheck_text(found: Recheck) -> str:
    played = len(found.fixed) + len(found.still_failing)
    unplayed = f" {len(found.not_played):,} more were not played to the end." * bool(found.not_played)
    lines = [
        f"{found.model}: {len(found.fixed):,} of {played:,} fixed, and {len(found.broke):,} broke.{unplayed}"
    ]
    for title, changes in (
        ("Broke", found.broke),
        ("Still failing", found.still_failing),
        ("Fixed", found.fixed),
    ):
        lines += [f"{title}:"] * bool(changes)
        for each in changes[:_MOST_LISTED]:
            about = f" ({each.scenario})" if each.scenario and each.scenario not in each.pair else ""
            was, now = (", ".join(wrong) or "right" for wrong in (each.before, each.after))
            lines.append(f"  {each.pair}{about}: " + (now if was == now else f"was {was}; now {now}"))
        lines += [f"  and {len(changes) - _MOST_LISTED:,} more"] * (len(changes) > _MOST_LISTED)
    caution = "Some failures go away by chance, and other pairs may have broken. To decide, use --against."
    return "\n".join([*lines, caution])
