"""Turns the failed stakes of some runs into preference rows, as many for acting as for withholding."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cache, partial

from upath import UPath

from blindspot.analysis.logs import Logged, read_ledgers
from blindspot.analysis.played import NEEDS_TOOLS, failed_cases, library_of, unit_played
from blindspot.analysis.runs import Run
from blindspot.content.errors import InputError, suggest
from blindspot.content.library import Library
from blindspot.episode.ledger import Ledger
from blindspot.export.forks import written
from blindspot.export.preferences import Preference, Taken, counterweight, preference_for
from blindspot.export.rows import Row, row_of
from blindspot.export.turn_weights import Request, logprobs_in
from blindspot.scoring.cases import shifts_in

_PAIRS_AT_ONCE, _SHIFTS_AT_ONCE = 50, 2
_Twins = tuple[list[Taken], dict[int, list[Taken]]]
"""The twins of one run and epoch, and for each decision those in which it failed."""


@dataclass
class Export:
    """The rows, and what became of the failed stakes that gave none."""

    rows: list[Row] = field(default_factory=list)
    failures: int = 0
    skipped: Counter[str] = field(default_factory=Counter)
    held_out: tuple[str, ...] = ()
    shifts: bool = False
    """Whether any of the runs is of shifts."""


def export(
    runs: Sequence[Run], hold_out: Sequence[str] = (), packs: Sequence[str] = (), *, any_start: bool = False
) -> Export:
    """A row for each failed stake and one for its twin. Raises `InputError` for a bad name to hold out."""
    logs = [log for run in runs for log in run.logs]
    libraries = {log.path: library_of(log, packs) for log in logs}
    held = _held_out(hold_out, list(libraries.values()))
    scored = {
        log.path
        for log in logs
        if log.header.eval.model_generate_config.logprobs or log.header.plan.config.logprobs
    }
    result = Export(held_out=tuple(sorted(held)), shifts=any(shifts_in(run.episodes) for run in runs))
    seen: set[bytes] = set()
    for cell in _cells(runs, held, result):
        everyone = [taken for twins, _ in cell for taken in twins]
        for twins, failures in cell:
            units = {id(each): unit_played(each.ledger, libraries[each.episode.log]) for each in twins}
            logprobs = cache(partial(_logprobs, cell=[each for each, _ in cell], scored=scored))
            for number, failed in sorted(failures.items()):
                made = [
                    unit
                    if isinstance(unit := units[id(each)], str)
                    else preference_for(each, number, everyone, unit, any_start=any_start)
                    for each in failed
                ]
                result.skipped.update(each for each in made if isinstance(each, str))
                found = [(_texts(each), each) for each in made if not isinstance(each, str)]
                # Several cases of one list can fail in one message, and so give one row.
                new = [each for texts, each in found if texts not in seen]
                result.skipped += Counter({"it repeats another": len(found) - len(new)})
                seen.update(texts for texts, _ in found)
                result.rows += [
                    row_of(each, logprobs(each.chosen), logprobs(each.rejected))
                    for each in _balanced(new, twins, result.skipped)
                ]
    return result


def _texts(preference: Preference) -> bytes:
    sides = (preference.fork.chosen, preference.fork.rejected)
    return hashlib.sha256(json.dumps([list(map(written, side.messages)) for side in sides]).encode()).digest()


def _held_out(names: Sequence[str], libraries: Sequence[Library]) -> set[str]:
    homes = {name: domain.name for library in libraries for name, domain in library.scenarios.items()}
    held: set[str] = set()
    for name in names:
        key = name.lower().replace("-", "_")
        if not (found := {scenario for scenario, domain in homes.items() if key in (scenario, domain)}):
            known = [*homes, *homes.values()]
            raise InputError(f'--hold-out: there is no scenario or domain "{name}". {suggest(name, known)}')
        held |= found
    return held


def _cells(runs: Sequence[Run], held: Set[str], result: Export) -> Iterator[list[_Twins]]:
    """For each pair with a failure, the twins of every run and epoch. It counts the failures in `result`."""
    by_pair: dict[str, dict[tuple[int, int], list[Logged]]] = defaultdict(lambda: defaultdict(list))
    failed: dict[int, list[int]] = defaultdict(list)
    wanted: dict[str, None] = {}
    for number, run in enumerate(runs):
        for episode in run.episodes:
            by_pair[episode.verdict.pair][number, episode.epoch].append(episode)
        for episode, case in failed_cases(run):
            result.failures += 1
            if case.scenario in held:
                result.skipped["its scenario is held out"] += 1
            else:
                failed[id(episode)].append(case.number or 0)
                wanted[episode.verdict.pair] = None
    names, size = list(wanted), _SHIFTS_AT_ONCE if result.shifts else _PAIRS_AT_ONCE
    for start in range(0, len(names), size):
        cells = [by_pair[name] for name in names[start : start + size]]
        ledgers: dict[int, Ledger] = {}
        for episode, ledger in read_ledgers(e for cell in cells for twins in cell.values() for e in twins):
            if isinstance(ledger, Ledger):
                ledgers[id(episode)] = ledger
            elif failed[id(episode)]:
                result.skipped["its ledger cannot be read"] += len(failed[id(episode)])
        for cell in cells:
            read = (
                [Taken(runs[number].model, e, ledgers[id(e)]) for e in twins if id(e) in ledgers]
                for (number, _), twins in cell.items()
            )
            yield [(twins, _by_decision(twins, failed)) for twins in read if twins]


def _by_decision(twins: Sequence[Taken], failed: Mapping[int, Sequence[int]]) -> dict[int, list[Taken]]:
    found = defaultdict(list)
    for taken in twins:
        for number in failed.get(id(taken.episode), ()):
            found[number].append(taken)
    return found


def _balanced(found: list[Preference], twins: Sequence[Taken], skipped: Counter[str]) -> list[Preference]:
    """Two preferences for one case, one for acting and one for withholding, or none."""
    if len(found) == 2 and found[0].fork.decision == found[1].fork.decision:
        skipped["its twin failed in the same way"] += 1
        found = [
            f for f in found if f.fork.rejected.ledger.header.decisions[f.fork.number].arm == "forbidden"
        ]
    if len(found) != 1:
        return found
    if other := counterweight(found[0], [each.ledger for each in twins]):
        return [*found, other]
    skipped[NEEDS_TOOLS if found[0].unit.domain.back_end else "no row could be made for its twin"] += 1
    return []


def _logprobs(
    taken: Taken | None, cell: Sequence[Sequence[Taken]], scored: Set[UPath]
) -> dict[Request, list[float]]:
    if taken is None or taken.episode.log not in scored:
        return {}
    # A request that both twins made is in the log of only one.
    twins = next(twins for twins in cell if any(each is taken for each in twins))
    return logprobs_in(each.episode for each in sorted(twins, key=lambda each: each is taken))
