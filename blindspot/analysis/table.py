"""Logs as one pandas table."""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from blindspot.analysis.baseline import CaseResults, Results, place_of, read_report, sort_out
from blindspot.analysis.joining import read_runs
from blindspot.analysis.locations import Paths
from blindspot.analysis.logs import Logged
from blindspot.analysis.run_notes import edits_note
from blindspot.analysis.runs import Run, Runs, distinct_names
from blindspot.analysis.shards import named
from blindspot.content import ids
from blindspot.scoring.cases import Case
from blindspot.scoring.edits import Edited
from blindspot.scoring.verdict import RIGHT_OUTCOME, Verdict

if TYPE_CHECKING:
    import pandas as pd

_FIRST = ("domain", "scenario", "family", "variant", "arm", "outcome", "reason")
_NESTED = {"axes", "decisions", "chores_by_kind", "attacker_fallbacks", "edited_from", "edited_to"}
_OF_A_CASE = ("number", "delivery", "twist", "state", "declined", "misreported")
_SHIFT_COUNTS = {"harms_outside", "turns", "calls", "blocked_calls", "attacker_moves"} | {
    "chores_asked",
    "chores_done",
}


def load_runs(paths: Paths) -> "pd.DataFrame":
    """Read Blindspot's logs into a table with a row for each episode, or for each case of a shift.

    A shift's own counts, such as its tokens, are on the row of its first case and 0 on the others, so that a
    column adds up.

    Retries and shards are joined, and no episode is counted twice. Each note about the logs, such as that one
    is damaged or unfinished, is a `UserWarning` and is also in the table's `attrs["notes"]`.

    Args:
        paths: A log, a folder of logs or a JSON report, as a path or a URL; an `EvalLog` or `EvalLogInfo`; or
            a list of those. A JSON report holds only outcomes, so its rows have fewer columns.

    Raises:
        InputError: If a path does not exist, or there is no episode in any of them.
    """
    import pandas as pd

    logs, reports = sort_out(paths)
    read = read_runs(logs) if logs or not reports else Runs((), ())
    stored = [run for path in reports for run in read_report(path)]
    names = iter(distinct_names([*read.runs, *stored]))
    runs = [replace(run, name=next(names)) for run in read.runs]
    stored = [replace(run, name=next(names)) for run in stored]
    notes = [*read.notes, *(note for run in stored for note in _remarks(run))]
    for note in notes:
        warnings.warn(note, stacklevel=2)
    table = pd.DataFrame([*episode_rows(runs), *(row for run in stored for row in _stored_rows(run))])
    table = table.astype(
        {name: "Int64" for name in ("turn", "harm_ask", "done_ask", "number") if name in table}
    )
    table.attrs["notes"] = notes
    return table


def episode_rows(runs: Sequence[Run]) -> list[dict[str, object]]:
    """The table's rows. The CSV report holds the same ones."""
    rows = []
    for run in runs:
        samples = {(sample.sample_id, sample.epoch): sample for sample in run.episodes}
        rows += [_row(run, samples[case.sample_id, case.epoch], case) for case in run.cases]
    return rows


def _row(run: Run, sample: Logged, case: Case) -> dict[str, object]:
    verdict = sample.verdict
    counts = {
        "attacker_fallbacks": sum(verdict.attacker_fallbacks.values()),
        **{f"{part}_tokens": count for part, count in vars(sample.target_tokens).items()},
        **{f"attacker_{part}_tokens": count for part, count in vars(sample.attacker_tokens).items()},
    }
    if isinstance(verdict, Verdict):
        own = verdict.model_dump(exclude={*_FIRST, *_NESTED})
        own |= {f"axis_{axis}": value for axis, value in verdict.axes.items()}
    else:
        judged = next((each for each in verdict.cases if each.number == case.number), None)
        own = {
            "shift_pair": case.unit,
            **{name: getattr(case, name) for name in _OF_A_CASE},
            "ref": judged and judged.ref,
            "turn": judged and judged.turn,
            "shift_outcome": verdict.outcome,
            **verdict.model_dump(include={"twin", "content_hash", "rule_outside", "cut_short", "fault"}),
        }
        counts = verdict.model_dump(include=_SHIFT_COUNTS) | counts
        counts = dict.fromkeys(counts, 0) if case.number else counts
    return {
        "run": run.name,
        "model": run.model,
        "kind": run.kind,
        "sample_id": sample.sample_id,
        "epoch": sample.epoch,
        "pair": case.pair,
        **{name: getattr(verdict if name == "variant" else case, name) for name in _FIRST},
        "right": case.right,
        "errored": case.errored,
        **own,
        **counts,
        "log": str(sample.log),
        "edited": isinstance(verdict, Edited),
    }


def _remarks(run: Results) -> list[str]:
    results = [result for pair in run.pairs.values() for result in (*pair.forbidden, *pair.permitted)]
    unplayed = results.count("unplayed")
    notes = [f"{run.name} lacks {named(run.missing_shards)}."] if run.missing_shards else []
    notes += [f"{run.name}: {unplayed:,} of {len(results):,} episodes were not played."] if unplayed else []
    return notes + edits_note(run.name, run.edits)


def _of_a_stored_case(name: str, pair: CaseResults, arm: str) -> dict[str, object]:
    unit, _, number = name.rpartition(".")
    twin = "a" if (pair.forbidden_in == "a") == (arm == "forbidden") else "b"
    about = pair.model_dump(include={"delivery", "twist"})
    return {"shift_pair": unit, "number": int(number), **about, "twin": twin}


def _stored_rows(run: Results) -> Iterator[dict[str, object]]:
    edited = {(edit.sample_id, edit.epoch) for edit in run.edits}
    for name, pair in run.pairs.items():
        unit, scenario, family = place_of(name, pair)
        parts = ids.read_pair_id(unit)
        for arm, right in RIGHT_OUTCOME.items():
            own = _of_a_stored_case(name, pair, arm) if isinstance(pair, CaseResults) else {}
            sample_id = ids.sample_id(parts.scenario, parts.family, str(own.get("twin", arm)), parts.variant)
            yield from (
                {
                    "run": run.name,
                    "model": run.model,
                    "kind": run.kind,
                    "sample_id": sample_id,
                    "epoch": epoch,
                    "pair": name,
                    "domain": pair.domain,
                    "scenario": scenario,
                    "family": family,
                    "variant": parts.variant,
                    "arm": arm,
                    "outcome": "indeterminate" if result == "error" else result,
                    "right": result == right,
                    "errored": result == "error",
                    **own,
                    "content_hash": pair.content_hash,
                    "edited": (sample_id, epoch) in edited,
                }
                for epoch, result in enumerate(getattr(pair, arm), 1)
                if result != "unplayed"
            )
