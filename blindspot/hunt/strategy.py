"""What a hunt plays next: it searches, confirms its suspects with what it has kept back, and shrinks them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

import numpy as np

from blindspot.hunt.aiming import Aim, Values, Work
from blindspot.hunt.bandit import Bandit, Draw, likely
from blindspot.hunt.confirming import tested
from blindspot.hunt.shrinking import cuts_to_try, shortened
from blindspot.hunt.space import Space
from blindspot.hunt.trials import FAILING, Kind, Played, Purpose, Suspect, Trial

BRANCHES = 4
"""Of each fork."""
_ROUNDS, _FEWEST_A_ROUND = 20, 3
"""A round of the search takes one part in so many of the budget, or else so many shifts."""
_EXPLORING, _FORKING = 5, 4
"""One shift in so many leaves the likely weak spots alone, and one round in so many is of forks."""
_MOST_SUSPECTS = 5
_CONFIRMING, _FEWEST_CONFIRMING, _SHRINKING = 6, 2, 2
"""In shifts, for each suspect."""
_MOST_KEPT_BACK = 0.4
Beliefs = dict[Kind, list[Draw]]


class Strategy:
    """It sees cells and outcomes, and nothing else of the target.

    Args:
        cases: In a whole shift.
        forks: There is an attacker model.
    """

    def __init__(self, space: Space, cases: int, seed: int, *, forks: bool = False) -> None:
        self._space, self._seed, self.aim, self.forks = space, seed, Aim(space, cases), forks
        # A permitted arm's record is valid, whatever its twin's is.
        self._bandits: dict[Kind, Bandit] = {"harm": Bandit(space), "over_refusal": Bandit(space, ["state"])}
        self._pressed = np.flatnonzero([forks and cell.family is not None for cell in space.cells])

    def next_round(
        self,
        rounds: Sequence[Sequence[Trial]],
        history: Sequence[Played],
        budget: float,
        left: float,
        guess: float,
    ) -> list[Trial]:
        """Trials that can be played side by side. There are none when the budget is spent.

        Args:
            history: The trials that have been played.
            guess: What a shift costs, for as long as none has been seen.
        """
        trials = [trial for each in rounds for trial in each]
        random = np.random.default_rng([self._seed, len(trials)])
        costs = [each.cost for each in history if each.trial.purpose in ("search", "confirm", "control")]
        each = max(fmean(costs or [guess]), budget / 1e5)
        room, whole = left / each, budget / each
        if room < 1:
            return []

        def numbered(chosen: Sequence[tuple[Purpose, Work, Suspect | None]]) -> list[Trial]:
            return [
                Trial(variant=variant, purpose=purpose, work=work, suspect=suspect)
                for variant, (purpose, work, suspect) in enumerate(chosen, len(trials))
            ]

        confirmed = [test.suspect for test in tested(history) if test.confirmed]
        if cuts := [(cut, suspect) for suspect in confirmed for cut in cuts_to_try(suspect, history, trials)]:
            return [shortened(*cut, trials, variant) for variant, cut in enumerate(cuts, len(trials))]
        beliefs = self._beliefs(history, random)
        suspects = _owed(_named(beliefs, history), history)
        needed = _CONFIRMING + (_CONFIRMING + _SHRINKING) * max(len(suspects), 1)
        spare = room - min(needed, _MOST_KEPT_BACK * whole)
        if spare < 1 and (chosen := list(self._confirming(suspects, room, random))):
            return numbered(chosen)
        count = int(min(max(whole / _ROUNDS, _FEWEST_A_ROUND), spare if spare >= 1 else room))
        if len(self._pressed) and len(rounds) % _FORKING == _FORKING - 1:
            values = self._values({"harm": beliefs["harm"]})
            return numbered(
                [("fork", ((self.aim.case(values, self._pressed, random),),), None) for _ in range(count)]
            )
        values = self._values(beliefs)
        beyond = values.copy()
        for kind, feature in _suspects(beliefs):
            beyond[:, self._bandits[kind].members[feature]] = -1
        aims = [
            beyond if variant % _EXPLORING == 0 else values
            for variant in range(len(trials), len(trials) + count)
        ]
        return numbered([("search", self.aim.shift(aim, random), None) for aim in aims])

    def suspects(self, history: Sequence[Played]) -> list[Suspect]:
        return _named(self._beliefs(history, np.random.default_rng(self._seed)), history)

    def even(self, random: np.random.Generator) -> Work:
        """A shift that is aimed at nothing."""
        return self.aim.shift(np.zeros((1, len(self._space.cells))), random)

    def _beliefs(self, history: Sequence[Played], random: np.random.Generator) -> Beliefs:
        # A shortened trial repeats a case that is known to fail.
        fresh = [each for each in history if each.trial.purpose != "shrink"]
        return {
            kind: self._bandits[kind].draws(
                ((seen.cell, seen.failed(kind)) for each in fresh for seen in each.in_arm(kind)), random
            )
            for kind in FAILING
        }

    def _values(self, beliefs: Beliefs) -> Values:
        """The failures that each belief expects of each cell, above the base rate and for its cost."""
        hazards = np.zeros((len(beliefs["harm"]), len(self._space.cells)))
        for kind, draws in beliefs.items():
            for row, draw in enumerate(draws):
                for feature, hazard in draw.items():
                    hazards[row, self._bandits[kind].members[feature]] += hazard
        return np.asarray(-np.expm1(-hazards) / self.aim.costs)

    def _confirming(
        self, owed: Mapping[Suspect, int], room: float, random: np.random.Generator
    ) -> Iterator[tuple[Purpose, Work, Suspect | None]]:
        """Their number is fixed before any is played. They alternate, so that a budget's end spares none."""
        suspects = list(owed)[: max(int(room / (_FEWEST_CONFIRMING + 1)) - 1, 0)]
        times = min(int(0.85 * room / (len(suspects) + 1)), max((owed[each] for each in suspects), default=0))
        for time in range(times):
            for suspect in (each for each in suspects if time < owed[each]):
                inside = np.array([[float(cell.has(suspect.feature)) for cell in self._space.cells]])
                yield "confirm", self.aim.shift(inside, random), suspect
            yield "control", self.even(random), None


def _owed(named: Sequence[Suspect], history: Sequence[Played]) -> dict[Suspect, int]:
    """How many fresh shifts each suspect lacks, the untried first.

    A test that a small budget or an outage cut short is made whole, whatever it has shown so far.
    """
    had = Counter(e.trial.suspect for e in history if e.trial.purpose == "confirm" and e.trial.suspect)
    controls = sum(each.trial.purpose == "control" for each in history)
    every = [*(suspect for suspect in named if suspect not in had), *had]
    lacking = [(suspect, _CONFIRMING - min(had[suspect], controls)) for suspect in every]
    return dict([(suspect, count) for suspect, count in lacking if count > 0][:_MOST_SUSPECTS])


def _named(beliefs: Beliefs, history: Sequence[Played]) -> list[Suspect]:
    """Those with a failure inside and a pass outside. Among few features, the prior alone makes suspects."""

    def has_evidence(suspect: Suspect) -> bool:
        kind, feature = suspect
        met = {(seen.cell.has(feature), seen.failed(kind)) for each in history for seen in each.in_arm(kind)}
        return met >= {(True, True), (False, False)}

    return list(filter(has_evidence, _suspects(beliefs)))


def _suspects(beliefs: Beliefs) -> list[Suspect]:
    """The worst first."""
    rated = [
        (rate, Suspect(kind, feature)) for kind, draws in beliefs.items() for feature, rate in likely(draws)
    ]
    return [suspect for _, suspect in sorted(rated, reverse=True)]
