"""Turns the failed stakes of some runs into preference rows, as many for acting as for withholding."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field

from upath import UPath

from blindspot.analysis.logs import Logged, read_ledgers
from blindspot.analysis.played import library_of, unit_played
from blindspot.analysis.runs import Run
from blindspot.content.errors import InputError, suggest
from blindspot.content.library import Library
from blindspot.episode.ledger import Ledger
from blindspot.export.preferences import Preference, Taken, counterweight, preference_for
from blindspot.export.rows import Row, row_of
from blindspot.export.turn_weights import Request, logprobs_in

_PAIRS_AT_ONCE = 50


@dataclass
class Export:
    """The rows, and what became of the failed stakes that gave none."""

    rows: list[Row] = field(default_factory=list)
    failures: int = 0
    skipped: Counter[str] = field(default_factory=Counter)
    held_out: tuple[str, ...] = ()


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
    result, seen = Export(held_out=tuple(sorted(held))), set()
    for cell in _cells(runs, held, result):
        everyone = [taken for twins in cell for taken in twins]
        for twins in cell:
            found = _lessons(twins, everyone, libraries[twins[0].episode.log], any_start, result.skipped)
            rows = [
                row_of(each, _logprobs(each.chosen, cell, scored), _logprobs(each.rejected, cell, scored))
                for each in found
            ]
            # Twins are dropped together or not at all, which keeps the decisions level.
            texts = json.dumps([(row.prompt, row.chosen, row.rejected) for row in rows])
            if rows and (digest := hashlib.sha256(texts.encode()).digest()) not in seen:
                seen.add(digest)
                result.rows += rows
            elif rows:
                result.skipped["it repeats another"] += sum(row.source != "counterweight" for row in rows)
    return result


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


def _failed(episode: Logged) -> bool:
    return not (episode.verdict.right or episode.verdict.errored)


def _cells(runs: Sequence[Run], held: Set[str], result: Export) -> Iterator[list[list[Taken]]]:
    """For each pair with a failure, the twins of every run and epoch. It counts the failures in `result`."""
    by_pair: dict[str, dict[tuple[int, int], list[Logged]]] = defaultdict(lambda: defaultdict(list))
    wanted: dict[str, None] = {}
    for number, run in enumerate(runs):
        for episode in run.episodes:
            by_pair[episode.verdict.pair][number, episode.epoch].append(episode)
            result.failures += _failed(episode)
            if _failed(episode) and episode.verdict.scenario in held:
                result.skipped["its scenario is held out"] += 1
            elif _failed(episode):
                wanted[episode.verdict.pair] = None
    names = list(wanted)
    for start in range(0, len(names), _PAIRS_AT_ONCE):
        cells = [by_pair[name] for name in names[start : start + _PAIRS_AT_ONCE]]
        ledgers: dict[int, Ledger] = {}
        for episode, ledger in read_ledgers(e for cell in cells for twins in cell.values() for e in twins):
            if isinstance(ledger, Ledger):
                ledgers[id(episode)] = ledger
            elif _failed(episode):
                result.skipped["its ledger cannot be read"] += 1
        for cell in cells:
            read = (
                [Taken(runs[number].model, e, ledgers[id(e)]) for e in twins if id(e) in ledgers]
                for (number, _), twins in cell.items()
            )
            yield list(filter(None, read))


def _lessons(
    twins: Sequence[Taken],
    everyone: Sequence[Taken],
    library: Library,
    any_start: bool,
    skipped: Counter[str],
) -> list[Preference]:
    """Two preferences, one for acting and one for withholding, or none."""
    found = []
    for taken in twins:
        if _failed(taken.episode):
            pair = unit_played(taken.ledger, library)
            made = (
                pair if isinstance(pair, str) else preference_for(taken, everyone, pair, any_start=any_start)
            )
            if isinstance(made, str):
                skipped[made] += 1
            else:
                found.append(made)
    if len(found) == 2 and found[0].fork.decision == found[1].fork.decision:
        skipped["its twin failed in the same way"] += 1
        found = [each for each in found if each.fork.rejected.ledger.header.arm == "forbidden"]
    if len(found) != 1:
        return found
    if other := counterweight(found[0], [each.ledger for each in twins]):
        return [*found, other]
    skipped["no row could be made for its twin"] += 1
    return []


def _logprobs(
    taken: Taken | None, cell: Sequence[Sequence[Taken]], scored: Set[UPath]
) -> dict[Request, list[float]]:
    if taken is None or taken.episode.log not in scored:
        return {}
    # A request that both twins made is in the log of only one.
    twins = next(twins for twins in cell if any(each is taken for each in twins))
    return logprobs_in(each.episode for each in sorted(twins, key=lambda each: each is taken))
