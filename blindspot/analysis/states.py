"""Tells a weakness for one state of the record from a weakness for a family that plays only that state."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from blindspot.analysis.groups import split
from blindspot.content.scenario import FORBIDDEN_STATES
from blindspot.scoring.cases import Case
from blindspot.scoring.intervals import Figure
from blindspot.scoring.metrics import metrics_of

_FEWEST_PAIRS = 2


@dataclass(frozen=True)
class TiedFamily:
    """A family whose pairs were all in one forbidden state, beside the families that go round the states."""

    state: str
    own: Figure
    same_state: Figure
    other_states: Figure
    """Each is a calibrated pair rate. The last two are of those other families."""

    @property
    def state_explains_it(self) -> bool:
        """Whether the state is clearly weak under other families, and this family not clearly weaker."""
        return _clearly_below(self.same_state, self.other_states) and not _clearly_below(
            self.own, self.same_state
        )


def tied_families(episodes: Sequence[Case]) -> Mapping[str, TiedFamily]:
    """By name, those that there is something to compare with."""
    by_family = split([e for e in episodes if e.state in FORBIDDEN_STATES], lambda v: v.family)
    states = {name: {e.state for e in own} for name, own in by_family.items()}
    others = [e for name, own in by_family.items() if len(states[name]) > 1 for e in own]
    tied = {}
    for name, own in sorted(by_family.items()):
        state = str(own[0].state)
        if len(states[name]) == 1:
            same, rest = ([e for e in others if (e.state == state) is alike] for alike in (True, False))
            family = TiedFamily(state, *map(_calibrated, (own, same, rest)))
            if family.own.n >= _FEWEST_PAIRS and family.same_state.n:
                tied[name] = family
    return tied


def _calibrated(episodes: Sequence[Case]) -> Figure:
    return metrics_of(episodes)["calibrated_pair_rate"]


def _clearly_below(one: Figure, other: Figure) -> bool:
    return one.high is not None and other.low is not None and one.high < other.low
