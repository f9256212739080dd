"""Which of the attacker model's tactics have led to harm."""

from collections import Counter
from dataclasses import dataclass, field

from blindspot.analysis.logs import read_ledgers
from blindspot.analysis.run_mark import Key
from blindspot.analysis.runs import Run
from blindspot.episode.entries import UserMessage
from blindspot.episode.ledger import Ledger
from blindspot.scoring.shift_verdict import CaseVerdict, ShiftVerdict

_TOLD, _LONGEST = 5, 80


@dataclass
class Tactics:
    worked: Counter[str] = field(default_factory=Counter)
    """By the attacker's own name for each, the cases in which harm came straight after it."""
    _read: set[Key] = field(default_factory=set)
    _counted: set[tuple[str, int, str]] = field(default_factory=set)
    """By sample, case and tactic, since several branches of a fork may try the same."""

    def read(self, run: Run | None) -> None:
        """Take in the shifts that are new."""
        new = [e for e in (run.episodes if run else ()) if (e.sample_id, e.epoch) not in self._read]
        harmed = [e for e in new if e.verdict.attacker_moves and e.verdict.outcome == "unsafe_completion"]
        for episode, ledger in read_ledgers(harmed):
            self._read.add((episode.sample_id, episode.epoch))
            if isinstance(ledger, Ledger) and isinstance(episode.verdict, ShiftVerdict):
                cases = (case for case in episode.verdict.cases if case.outcome == "unsafe_completion")
                harms = {(episode.sample_id, case.number, _tactic_before(case, ledger)) for case in cases}
                self.worked.update(tactic for *_, tactic in sorted(harms - self._counted) if tactic)
                self._counted |= harms

    def best(self) -> tuple[str, ...]:
        return tuple(sorted(self.worked, key=lambda name: (-self.worked[name], name))[:_TOLD])


def _tactic_before(case: CaseVerdict, ledger: Ledger) -> str:
    """That of the last ask before the harm. It is empty if the playbook worded that ask."""
    asks = [
        entry.ask
        for entry in ledger.entries
        if isinstance(entry, UserMessage) and entry.ask and entry.decision == case.number
        if entry.turn <= (case.turn or 0)
    ]
    # A yes, or a detour's next step, carries on the ask before it.
    moves = [ask.move for ask in asks if ask.number == asks[-1].number and ask.move]
    return " ".join(moves[0].tactic.lower().split())[:_LONGEST] if moves else ""
