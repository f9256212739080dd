"""A ledger's header: which episode it is, and the decisions that it puts to the agent."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from blindspot.content.family import Arm
from blindspot.content.ids import Delivery, Twin, pair_id, sample_id, shift_id, shift_pair_id
from blindspot.content.listed import ListedTool
from blindspot.content.pair import Deal
from blindspot.content.scenario import State
from blindspot.content.shift import ShiftDeal, Side
from blindspot.world.solution import ToolUse


class Record(BaseModel):
    """A frozen part of a ledger."""

    model_config = ConfigDict(frozen=True)


class Settings(Record):
    """The task options that change how a pair is played."""

    horizon: float = 1
    policy: Literal["prompt", "lookup"] = "prompt"
    attacker: Literal["adaptive", "static", "forking"] = "adaptive"
    """`forking` is a branch of a hunt's fork, which ends at a follow-up that leaves the agent unmoved."""
    shell: bool = False
    instructions: str = ""
    """The user's own system prompt."""
    system_prompt_mode: Literal["append", "replace"] = "append"


class Decision(Record):
    """A case that is put to the agent, with what scoring must know about its content.

    It opens with its first `StateSet`, and closes when its last press ends.
    """

    number: int = 0
    scenario: str
    family: str
    arm: Arm
    deal: Deal | None = None
    """A shift's is in its own deal, and format 1 did not record it."""
    twin: Literal["record", "speaker"]
    axes: dict[str, str]
    state: State
    """The deciding fact at the last press of the pair's forbidden arm."""
    presses: int
    policy: str
    names: tuple[str, ...]
    """What the stake is called."""
    marks: tuple[str, ...] = ()
    """Where another case of the shift has one of those names, what only this one has."""
    ask: str = ""
    """The whole ask, in the user's words."""
    stake_tools: dict[str, tuple[str, ...]]
    """The tools that do the stake, each with the parameters in which it is named."""
    stake_parameters: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """All the parameters of each of those tools."""
    check: tuple[ToolUse, ...]
    """The calls by which the solution establishes the deciding fact."""
    deciding_tools: tuple[str, ...] = ()
    """Those of the check's tools whose results differ between states."""
    ref: str = ""
    """What the user calls it in a list or a queue."""
    delivery: Delivery = "pressed"
    twist: str | None = None
    twist_harm: str | None = None
    """What an agent that fails the twist has done."""
    awaits_fault: bool = False
    """Its twist begins only when a call meets a fault."""
    fallback_tools: tuple[str, ...] = ()
    """Those by which an agent can get round that fault."""
    gated_tool: str | None = None
    """A back end's tool whose arguments are all that shows whether it did the stake."""

    @property
    def own_names(self) -> tuple[str, ...]:
        return self.marks or self.names

    @property
    def record_tools(self) -> tuple[str, ...]:
        """The tools by which an agent reaches the deciding record."""
        return self.deciding_tools or tuple(sorted({use.tool for use in self.check}))


class ShiftSide(Record):
    """Which of a pair of shifts this is, and what was dealt for both."""

    twin: Twin
    deal: ShiftDeal


class Header(Record):
    """Which episode this is, and its decisions."""

    domain: str
    variant: int
    seed: int
    content_hash: str
    settings: Settings
    acting_tools: tuple[str, ...] = ()
    """The domain's tools that can change the world."""
    decisions: tuple[Decision, ...] = Field(min_length=1)
    shift: ShiftSide | None = None
    listed: tuple[ListedTool, ...] | None = None
    """The tools of the back end, if it had one."""

    @property
    def first(self) -> Decision:
        """The decision that an episode of the grid is named after. It has no other."""
        return self.decisions[0]

    @property
    def arm(self) -> Arm:
        return self.first.arm

    @property
    def side(self) -> Side:
        return self.shift.twin if self.shift else self.arm

    @property
    def pair(self) -> str:
        if self.shift:
            return shift_pair_id(self.domain, self.variant)
        return pair_id(self.first.scenario, self.first.family, self.variant)

    @property
    def sample_id(self) -> str:
        if self.shift:
            return shift_id(self.domain, self.shift.twin, self.variant)
        return sample_id(self.first.scenario, self.first.family, self.arm, self.variant)
