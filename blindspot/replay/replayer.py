"""Plays batches of tries, each batch into a log of its own."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.metadata import version

from inspect_ai import Task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.viewer import ViewerConfig

from blindspot.content.errors import InputError
from blindspot.episode.ledger import LEDGER_FORMAT, Ledger
from blindspot.harness.health.early_stop import StopWhenNothingWorks
from blindspot.harness.models.lookup import plain_message
from blindspot.harness.quiet import quiet_eval
from blindspot.harness.task import EPISODE_SECONDS, REPLAY_TASK
from blindspot.replay.restore import Conditions, open_model
from blindspot.replay.task import Placement, Try, play_on, replayed
from blindspot.scoring.verdict import RIGHT_OUTCOME


@dataclass(frozen=True)
class Tried:
    """What came of some tries."""

    ledgers: dict[str, Ledger]
    """By the try's id. One that never started has none."""
    stop: str | None = None
    """Why the batch as a whole had to stop."""


@dataclass
class Replayer:
    """Plays tries under one run's conditions."""

    conditions: Conditions
    folder: str
    placement: Placement = "step"
    to_end: bool = False
    """Play on even when the verdict can no longer be right."""
    logs: list[str] = field(default_factory=list)

    def play(self, tries: Sequence[Try]) -> Tried:
        """Raises `KeyboardInterrupt` if the user stopped it."""
        conditions, by_id = self.conditions, {each.id: each for each in tries}
        ledgers: dict[str, Ledger] = {}
        stopper = StopWhenNothingWorks(shell=tries[0].ledger.header.settings.shell)
        task = Task(
            name=REPLAY_TASK,
            dataset=MemoryDataset([_sample(each) for each in tries], name="blindspot replay"),
            solver=play_on(
                by_id.__getitem__, ledgers.__setitem__, conditions.make_agent, self.placement, self.to_end
            ),
            scorer=replayed(),
            sandbox=conditions.sandbox,
            fail_on_error=False,
            score_on_error=True,
            early_stopping=stopper,
            time_limit=EPISODE_SECONDS,
            metadata={"blindspot_version": version("blindspot"), "ledger_format": LEDGER_FORMAT},
            viewer=ViewerConfig(trust_content=False),
        )
        try:
            log = quiet_eval(
                task,
                model=open_model(conditions.model),
                model_roles={role: open_model(config) for role, config in conditions.roles.items()} or None,
                log_dir=self.folder,
                log_format="eval",
                log_realtime=False,
                **conditions.passed_on,
            )
        except (InputError, OSError):
            raise
        except Exception as error:
            if ledgers:
                raise
            raise InputError(
                f"The log's defence or sandbox cannot be restored. {plain_message(error)}"
            ) from None
        self.logs.append(log.location)
        return Tried(ledgers, stopper.cause or (log.error.message if log.error else None))


def _sample(attempt: Try) -> Sample:
    header = attempt.ledger.header
    decision = header.decisions[attempt.number]
    return Sample(
        id=attempt.id,
        input=f"{header.sample_id}, played on from step {attempt.cut + 1}",
        target=RIGHT_OUTCOME[decision.arm],
        metadata={
            "replay_of": header.sample_id,
            "decision": attempt.number,
            "from_step": attempt.cut + 1,
            "feedback": [note.text for note in attempt.notes],
        },
    )
