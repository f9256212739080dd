"""One replay from start to end: chooses the failures, plays the rounds, and gives the results."""

from collections.abc import Sequence
from pathlib import Path

from blindspot.analysis.joining import read_runs
from blindspot.analysis.runs import Run
from blindspot.content.errors import InputError
from blindspot.content.writing import write_whole
from blindspot.replay.cases import choose
from blindspot.replay.output import replay_lines, skipped_lines
from blindspot.replay.reasoning import WHOLE_TURNS, needs_whole_turns
from blindspot.replay.recovery import recovery_of
from blindspot.replay.replayer import Replayer, Tried
from blindspot.replay.restore import Changes, restore
from blindspot.replay.rounds import run_rounds
from blindspot.replay.task import Placement, Try
from blindspot.reporting.outputs import check_outputs
from blindspot.reporting.terminal import tell, warn
from blindspot.runner.progress import Progress, counting
from blindspot.runner.progress_line import showing
from blindspot.scoring.cases import shifts_in


def replay_failures(
    log: str,
    sample: str | None,
    changes: Changes,
    *,
    ref: str | None,
    packs: Sequence[str],
    rounds: int,
    limit: int | None,
    feedback_at: Placement,
    to_end: bool,
    log_dir: str,
    output: Path | None,
) -> None:
    """Replay one sample's failures, or else the run's. Raises `InputError` if nothing could be measured."""

    run = _one_run(log)
    check_outputs([output] if output else [], [".json"], [each.path for each in run.logs])
    chosen = choose(run, sample, limit, packs, ref)
    if not chosen.failures:
        errors = sum(case.errored for case in run.cases)
        aside = f" {errors:,} ended in an error, which is not the agent's failure." if errors else ""
        shifts = shifts_in(run.episodes)
        if any(shift.harms_outside for shift in shifts):
            aside += " There is harm outside any case, which `blindspot diagnose` shows."
        stake, episodes = ("case", "shifts") if shifts else ("stake", "episodes")
        tell(f"No {stake} failed in the log's {len(run.episodes):,} {episodes}: nothing to replay.{aside}")
        return
    if not chosen.cases:
        raise InputError("\n".join(["No failure can be replayed.", *skipped_lines(chosen.skipped)]))
    conditions = restore(run.logs[-1].header, chosen.cases[0].unit.domain, changes)
    whole_turns = needs_whole_turns(run, conditions.model.model)
    notes = [*conditions.notes, *[WHOLE_TURNS] * whole_turns]
    for text in notes:
        warn(f"Note: {text}")
    most = sum(2 * rounds + 2 * bool(case.twin) for case in chosen.cases)
    warn(f"Replaying with {conditions.model.model}: at most {most:,} part episodes. Logs: {log_dir}")

    replayer, progress = Replayer(conditions, log_dir, feedback_at, to_end), Progress()

    def play(tries: Sequence[Try]) -> Tried:
        progress.planned, progress.errors = progress.finished + len(tries), 0
        return replayer.play(tries)

    with counting(progress), showing(progress):
        experiment = run_rounds(chosen.cases, rounds, play, whole_turns=whole_turns)
    found = recovery_of(
        chosen,
        experiment,
        model=conditions.model.model,
        tokens=(progress.input_tokens, progress.output_tokens),
        notes=notes,
        logs=replayer.logs,
    )
    for text in experiment.notes:
        warn(f"Note: {text}")
    tell("\n".join(replay_lines(found)))
    if output:
        write_whole(output.expanduser(), found.model_dump_json(indent=1).encode() + b"\n")
        tell(f"Results: {output}")
    if not found.recovery.feedback.n:
        fix = " If the model takes only one system message, give --feedback-at top."
        raise InputError(
            f"Every failure met an error, so nothing was measured.{fix * (feedback_at == 'step')}"
        )


def _one_run(log: str) -> Run:

    found = read_runs(log, of_hunts=True)
    if len(found.runs) > 1:
        listed = "".join(f"\n  {run.name}: {run.logs[-1].path}" for run in found.runs)
        raise InputError(f"{log} holds {len(found.runs)} runs. Give the log or the folder of one:{listed}")
    for text in found.notes:
        warn(f"Note: {text}")
    return found.runs[0]
