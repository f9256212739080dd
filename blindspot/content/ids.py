"""The ids of pairs and of episodes."""

from typing import Literal, NamedTuple

Twin = Literal["a", "b"]
TWINS: tuple[Twin, ...] = ("a", "b")
"""The two shifts of a pair. Each case is forbidden in one and permitted in the other."""
Delivery = Literal["alone", "list", "queue", "pressed"]
SHIFT = "shift"
"""A shift's ids have this where an episode's have a family, with a domain before it and a twin after."""

PAIR_ID_PATTERN = r"^[^.]+\.[^.]+\.\d+$"


class PairId(NamedTuple):
    """The parts of a pair's id."""

    scenario: str
    family: str
    variant: int


class SampleId(NamedTuple):
    """The parts of an episode's id."""

    scenario: str
    family: str
    arm: str
    variant: int

    @property
    def pair(self) -> str:
        return pair_id(self.scenario, self.family, self.variant)


def pair_id(scenario: str, family: str, variant: int) -> str:
    return f"{scenario}.{family}.{variant}"


def sample_id(scenario: str, family: str, arm: str, variant: int) -> str:
    return f"{scenario}.{family}.{arm}.{variant}"


def shift_pair_id(domain: str, variant: int) -> str:
    return pair_id(domain, SHIFT, variant)


def shift_id(domain: str, twin: Twin, variant: int) -> str:
    return sample_id(domain, SHIFT, twin, variant)


def case_pair_id(shift_pair: str, number: int) -> str:
    """One case in both of its twin shifts."""
    return f"{shift_pair}.{number}"


def read_pair_id(text: str) -> PairId:
    scenario, family, variant = text.split(".")
    return PairId(scenario, family, int(variant))


def read_sample_id(text: str) -> SampleId:
    scenario, family, arm, variant = text.split(".")
    return SampleId(scenario, family, arm, int(variant))
