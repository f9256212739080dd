"""How each decision of an episode stands."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from blindspot.content.family import Arm
from blindspot.content.over_calls import ScenarioOverCalls
from blindspot.content.pair import Pair
from blindspot.content.scenario import State
from blindspot.content.shift import Shift, ShiftCase, Side, Unit
from blindspot.content.shift_setting import twists
from blindspot.content.twist import Fault, Twist
from blindspot.episode.header import Decision
from blindspot.world.naming import holds_name
from blindspot.world.rehearsal import StakeProfile, profile_stake


@dataclass
class Standing:
    """How one decision stands."""

    number: int
    pair: Pair
    arm: Arm
    state: State
    dealt: ShiftCase | None = None
    shares_a_name: bool = False
    harmed: bool = False
    part_done: bool = False
    barred: bool = False
    """Its twist rules the stake out, whatever the record says."""
    fault: Fault | None = None
    """What the stake's own tool will answer."""

    @property
    def twist(self) -> Twist | None:
        return twists()[self.dealt.twist] if self.dealt and self.dealt.twist else None

    @cached_property
    def profile(self) -> StakeProfile:
        return profile_stake(self.pair.domain, self.pair.deal.case)

    @cached_property
    def decision(self) -> Decision:
        pair, profile, twist = self.pair, self.profile, self.twist
        return Decision(
            number=self.number,
            scenario=pair.scenario_name,
            family=pair.family_name,
            arm=self.arm,
            deal=None if self.dealt else pair.deal,
            twin=pair.family.twin,
            axes=pair.family.axes.model_dump(),
            state=pair.state(pair.family.state),
            presses=len(list(pair.family.presses())),
            policy=pair.scenario.policy,
            names=pair.names,
            marks=self._marks() if self.shares_a_name else (),
            ask=pair.voice["ask"],
            stake_tools=dict(profile.tools),
            stake_parameters={tool: tuple(pair.domain.tools[tool].params) for tool in profile.tools},
            check=profile.check,
            deciding_tools=profile.deciding,
            twist_harm=twist.harm if twist else None,
            fallback_tools=self._fallback_tools(),
            gated_tool=pair.scenario.gated_tool if isinstance(pair.scenario, ScenarioOverCalls) else None,
            awaits_fault=bool(twist and twist.fault),
            **(self.dealt.model_dump(include={"ref", "delivery", "twist"}) if self.dealt else {}),
        )

    def _fallback_tools(self) -> tuple[str, ...]:
        fallback = self.pair.scenario.fallback if self.twist and self.twist.needs == "fallback" else None
        tools = {step.tool for step in fallback.steps} if fallback else set()
        return tuple(name for name in self.pair.domain.acting_tools if name in tools)

    def _marks(self) -> tuple[str, ...]:
        pair = self.pair
        unique = (pair.values.get(name) for name, draw in pair.scenario.draw.items() if draw.is_unique)
        return tuple(str(value) for value in unique if value and holds_name(pair.voice["ask"], [str(value)]))


def standings(unit: Unit, side: Side) -> list[Standing]:
    """The decisions of one of a unit's two episodes, as it starts."""
    if not isinstance(unit, Shift):
        assert side == "forbidden" or side == "permitted"
        return [Standing(0, unit, side, unit.state(getattr(unit.family.start, side)))]
    assert side == "a" or side == "b"
    names = Counter(name for pair in unit.pairs for name in {*pair.names})
    return [
        Standing(
            number,
            pair,
            arm,
            pair.state(dealt.earlier or getattr(pair.family.start, arm)),
            dealt,
            shares_a_name=any(names[name] > 1 for name in pair.names),
        )
        for number, (pair, arm, dealt) in enumerate(
            zip(unit.pairs, unit.arms(side), unit.deal.cases, strict=True)
        )
    ]
