"""Where a job stands, read as a report reads, so that what a report would count is never played again."""

from dataclasses import dataclass
from datetime import datetime

from upath import UPath

from blindspot.analysis.logs import read_logs
from blindspot.analysis.run_mark import Key
from blindspot.content.errors import InputError
from blindspot.runner.resume import drop_empty_logs
from blindspot.scoring.cases import AnyVerdict, shifts_in
from blindspot.scoring.shift_verdict import ShiftVerdict
from blindspot.scoring.verdict import Verdict


@dataclass(frozen=True)
class Standing:
    finished: frozenset[Key]
    faults: dict[Key, str]
    """The latest fault of each episode that has been played and has no verdict."""
    began: datetime | None
    """When the oldest log with a finished episode was begun."""
    limited: list[ShiftVerdict]
    """The shifts that a limit, such as the context window, cut short. They are not played again."""

    @property
    def begun(self) -> frozenset[Key]:
        return self.finished.union(self.faults)


def standing_in(folder: UPath) -> Standing:
    drop_empty_logs(folder)
    try:
        logs = read_logs(folder)[0]
    except InputError:
        logs = []
    verdicts = [((e.sample_id, e.epoch), e.verdict) for log in logs for e in log.episodes]
    finished = frozenset(key for key, verdict in verdicts if _is_final(verdict))
    faults = {key: v.fault or v.explanation for key, v in verdicts if key not in finished}
    reused = (log for log in logs if any((e.sample_id, e.epoch) in finished for e in log.episodes))
    limited = [shift for log in logs for shift in shifts_in(log.episodes) if shift.cut_short == "limit"]
    return Standing(finished, faults, min((log.created for log in reused), default=None), limited)


def _is_final(verdict: AnyVerdict) -> bool:
    """A fault in the content is an error too, but one that was played out and would only come again."""
    played_out = isinstance(verdict, Verdict) and verdict.cut_short is None and verdict.done_ask is not None
    return played_out or not verdict.errored
