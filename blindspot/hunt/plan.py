"""A hunt as the runner sees it: a plan that grows by a round whenever the last has been played."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal

from pydantic import ValidationError
from upath import UPath

from blindspot.analysis.joining import read_runs
from blindspot.analysis.run_mark import Key
from blindspot.analysis.runs import Run
from blindspot.content.errors import InputError
from blindspot.content.ids import TWINS, shift_id
from blindspot.content.library import Library
from blindspot.episode.header import Record
from blindspot.episode.options import ShiftOptions
from blindspot.harness.hunt import dealt_of
from blindspot.harness.models.attacker import ROLE
from blindspot.hunt.dealing import shift_of
from blindspot.hunt.space import Space
from blindspot.hunt.strategy import BRANCHES, Strategy
from blindspot.hunt.tactics import Tactics
from blindspot.hunt.trials import Trial, history_of
from blindspot.hunt.words import round_line
from blindspot.reporting.terminal import warn
from blindspot.runner.budget import Budget
from blindspot.runner.folders import put
from blindspot.runner.plan import Plan
from blindspot.runner.spending import spent_by_pair, spent_in_all
from blindspot.runner.standing import Standing

_FILE = ".hunt"


class Choices(Record):
    """What a hunt has chosen so far. It is written before each round. The logs say how that went."""

    format: Literal[1] = 1
    cases: int
    rounds: tuple[tuple[Trial, ...], ...] = ()

    @property
    def trials(self) -> list[Trial]:
        return [trial for each in self.rounds for trial in each]


@dataclass(kw_only=True)
class Hunting(Plan):
    """Its job and task are those of the latest round."""

    library: Library
    options: ShiftOptions
    space: Space
    budget: Budget
    guess: float
    """What a shift is estimated to cost."""
    choices: Choices
    tactics: Tactics = field(default_factory=Tactics)
    strategy: Strategy = field(init=False)
    stalled: bool = False
    """It has stopped with budget left, because a whole round was lost."""
    _dealt: bool = False
    """Whether this command chose the latest round."""

    def __post_init__(self) -> None:
        self.twins, self.hashes = {}, {}

    def keys(self, pairs: Iterable[str]) -> frozenset[Key]:
        forks = {trial.pair for trial in self.choices.trials if trial.purpose == "fork"}
        return frozenset(
            (each, 1 + branch)
            for pair in pairs
            for each in self.twins[pair]
            for branch in range(BRANCHES if pair in forks else 1)
        )

    def open(self, folder: UPath, standing: Standing) -> list[str]:
        try:
            self.choices = Choices.model_validate_json((folder / _FILE).read_bytes())
        except (FileNotFoundError, ValidationError):
            if standing.begun:
                raise InputError(
                    f"{folder / _FILE} is missing or damaged, or is from a later Blindspot, so this hunt "
                    "cannot go on. Its logs can still be read. To hunt afresh, give another --label."
                ) from None
        forks = ROLE in self.job.model_roles and self.options.attacker == "adaptive"
        self.strategy = Strategy(self.space, self.choices.cases, self.options.seed, forks=forks)
        self.tactics.read(run_in(folder))
        return self._take_up() if self.choices.rounds else []

    def due(self, folder: UPath, standing: Standing) -> list[str]:
        run, costs, rounds = run_in(folder), spent_by_pair(folder, self.budget), self.choices.rounds
        history = history_of(self.choices.trials, run.cases if run else (), costs)
        whole = (each.trial for each in history if self.keys([each.trial.pair]) <= standing.finished)
        if self._dealt and rounds[-1][0].purpose != "shrink" and not any(t in rounds[-1] for t in whole):
            # Errors and limits can cost nothing, so the budget would never end such rounds.
            self.stalled = True
            return []
        self.tactics.read(run)
        spent, amount = spent_in_all(folder, self.budget, sum(costs.values())), self.budget.amount
        if not (trials := self.strategy.next_round(rounds, history, amount, amount - spent, self.guess)):
            return []
        self.choices = Choices(cases=self.choices.cases, rounds=(*rounds, tuple(trials)))
        self._dealt = True
        put(folder / _FILE, self.choices.model_dump_json().encode())
        warn(round_line(len(rounds) + 1, trials, history, spent / amount))
        return self._take_up()

    def _take_up(self) -> list[str]:
        """Make the job that of the latest round, and give its pairs."""
        trials, latest = self.choices.trials, self.choices.rounds[-1]
        self.twins = {
            t.pair: [shift_id(t.cells[0].domain, twin, t.variant) for twin in TWINS] for t in trials
        }
        assert self.job.given
        given = replace(
            self.job.given,
            dealt=dealt_of(shift_of(trial, trials, self.library, self.options) for trial in latest),
            branches=BRANCHES if latest[0].purpose == "fork" else 1,
            worked=self.tactics.best(),
        )
        self.job = replace(self.job, given=given)
        self.task = self.job.check()
        return [trial.pair for trial in latest]

    @property
    def promised(self) -> list[str]:
        return []

    def scope(self, planned: int) -> str:
        return f"a hunt in shifts of up to {self.choices.cases} cases"


def run_in(folder: UPath) -> Run | None:
    with suppress(InputError):
        return read_runs(folder, of_hunts=True).runs[-1]
    return None
