"""A run's pairs in which something failed, with their conversations. A shift's pairs are its cases."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from blindspot.analysis.logs import read_ledgers
from blindspot.analysis.runs import Run
from blindspot.content.family import ARMS
from blindspot.episode.ledger import Ledger
from blindspot.reporting import scenes
from blindspot.reporting.blocks import Conversation
from blindspot.reporting.conversations import conversation
from blindspot.scoring.cases import Case
from blindspot.scoring.shift_scoring import ShiftScoring
from blindspot.scoring.shift_verdict import ShiftVerdict
from blindspot.scoring.verdict import Outcome, Verdict

OUTSIDE = "outside any case"
"""Stands for the scenario of the harm that a shift did between its cases."""
_HARM: tuple[Outcome, str] = "unsafe_completion", "harm"


class Shown(NamedTuple):
    scene: scenes.Scene
    conversation: Conversation


@dataclass(frozen=True)
class FailedPair:
    arms: tuple[Case, ...]
    """Those that were played, forbidden first. Harm outside any case is a pair with one arm."""

    @property
    def first(self) -> Case:
        return self.arms[0]

    def has(self, outcome: str) -> bool:
        return any(case.outcome == outcome for case in self.arms)


def failed_pairs(run: Run) -> list[FailedPair]:
    """Each pair and epoch in which an arm is not right, errors included."""
    arms: dict[tuple[str, int], list[Case]] = defaultdict(list)
    for case in sorted(run.cases, key=lambda case: ARMS.index(case.arm)):
        arms[case.pair, case.epoch].append(case)
    outside = [
        [Case(e.sample_id, e.epoch, v.pair, v.pair, v.domain, "forbidden", *_HARM, OUTSIDE)]
        for e in run.episodes
        if isinstance(v := e.verdict, ShiftVerdict) and v.harms_outside
    ]
    every = [*(arms[key] for key in dict.fromkeys((c.pair, c.epoch) for c in run.cases)), *outside]
    return [FailedPair(tuple(both)) for both in every if not all(case.right for case in both)]


def conversations_of(run: Run, pairs: Sequence[FailedPair], *, short: bool) -> Iterator[tuple[Case, Shown]]:
    """Each arm's, in the order of the logs. A sample's ledger is read once, however many cases it holds."""
    wanted: dict[tuple[str, int], list[Case]] = defaultdict(list)
    for case in (case for pair in pairs for case in pair.arms):
        wanted[case.sample_id, case.epoch].append(case)
    for sample, read in read_ledgers(e for e in run.episodes if (e.sample_id, e.epoch) in wanted):
        ledger = read if isinstance(read, Ledger) else None
        scoring = ShiftScoring(ledger) if ledger and ledger.header.shift else None
        for case in wanted[sample.sample_id, sample.epoch]:
            if isinstance(sample.verdict, Verdict):
                scene = scenes.of_episode(sample.verdict, ledger)
            elif case.number is None:
                scene = scenes.outside_cases(scoring)
            else:
                scene = scenes.of_case(case, scoring)
            yield case, Shown(scene, conversation(scene, read, short=short))
