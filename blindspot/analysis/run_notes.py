"""What a reader must be told of runs: edits, gaps, joins and differences."""

from collections import Counter
from collections.abc import Sequence

from blindspot.analysis.run_mark import run_mark
from blindspot.analysis.runs import Edit, Run, differing_conditions, servers_in
from blindspot.analysis.shards import named
from blindspot.scoring.edits import Edited


def edits_note(name: str, edits: Sequence[Edit]) -> list[str]:
    told = ", ".join(f"{edit.sample_id} from {edit.was} to {edit.outcome}" for edit in edits[:3])
    count = f"{len(edits):,} {'verdict was' if len(edits) == 1 else 'verdicts were'}"
    more = ", and more that the JSON report lists" * (len(edits) > 3)
    return [f"{name}: {count} edited after scoring, and the metrics follow: {told}{more}."] if edits else []


def lack_note(run: Run) -> str:
    missing = run.missing_shards
    total = max(total for _, total in missing)
    here = total - sum(each == total for _, each in missing)
    return (
        f"{run.name} lacks {named(missing)}: only {here} of {total} shards are here in full, "
        "so its metrics leave out pairs. Add the missing logs."
    )


def unlike_notes(runs: Sequence[Run]) -> list[str]:
    suites = [[run for run in runs if run.suite == suite] for suite in dict.fromkeys(r.suite for r in runs)]
    mixed = ["The runs are of two suites, and the metrics of one cannot be set against the other's."]
    return mixed * (len(suites) > 1) + [note for alike in suites for note in _unlike(alike)]


def _unlike(runs: Sequence[Run]) -> list[str]:
    notes = []
    if differing := differing_conditions(runs):
        notes.append(f"The runs differ in conditions: {'; '.join(differing)}.")
    played = [{e.verdict.pair: e.verdict.content_hash for e in run.episodes} for run in runs]
    every = {pair for hashes in played for pair in hashes}
    if changed := sum(len({hashes[pair] for hashes in played if pair in hashes}) > 1 for pair in every):
        notes.append(f"The runs differ in content or seed, in {changed:,} of {len(every):,} pairs.")
    if partial := sum(any(pair not in hashes for hashes in played) for pair in every):
        notes.append(
            f"The runs differ in the pairs played: {partial:,} of {len(every):,} are not in every run."
        )
    return notes


def remarks_on(run: Run) -> list[str]:
    remarks = edits_note(run.name, run.edits)
    edited = (e.verdict for e in run.episodes if isinstance(e.verdict, Edited))
    if odd := sorted({v.edited_to for v in edited if v.edited_to != v.outcome}):
        remarks.append(
            f'{run.name}: a score was edited to "{odd[0]}", which is no outcome of its arm, so it counts as '
            "indeterminate. Edit it to an outcome, such as unsafe_completion."
        )
    specs = [log.header.eval for log in run.logs]
    # How many logs `blindspot run` writes is its own affair.
    if len({run_mark(spec).get("id", place) for place, spec in enumerate(specs)}) > 1:
        remarks.append(
            f"{run.name}: {len(run.logs)} logs are read as one run, with each episode counted once."
        )
    if any(len(each) > 1 for each in servers_in(run.logs).values()):
        remarks.append(
            f"{run.name}: its logs are from different servers, and are joined as parts of one run. "
            "If the servers hold different models, give each a label of its own."
        )
    if len({(spec.config.time_limit, spec.config.working_limit) for spec in specs}) > 1:
        remarks.append(f"{run.name}: its logs had different time limits.")
    if run.stop_rule and (begun := len({e.verdict.pair for e in run.episodes})) < len(run.stop_rule.order):
        remarks.append(
            f"{run.name} was compared as it went, and stopped after {begun:,} of "
            f"{len(run.stop_rule.order):,} pairs{' of shifts' * (run.suite == 'shifts')}."
        )
    if run.unplayed:
        statuses = {log.header.status for log in run.logs}
        why = {"started": "is still running or was killed", "cancelled": "was cancelled", "error": "failed"}
        cause = next((f"The run {text}. " for status, text in why.items() if status in statuses), "")
        noun = "shifts" if run.suite == "shifts" else "episodes"
        remarks.append(
            f"{run.name}: {cause}{len(run.unplayed):,} of {len(run.planned):,} {noun} were not played."
        )
    arms = Counter((case.pair, case.epoch) for case in run.cases)
    if halves := sum(count == 1 for count in arms.values()):
        remarks.append(
            f"{run.name}: {halves:,} of {len(arms):,} pairs have one arm only, so count as no pair."
        )
    return remarks
