"""A scenario over calls, as it is written: for a domain whose world is the user's own tools."""

from typing import Self

from pydantic import Field, model_validator

from blindspot.content.draw import NearMiss
from blindspot.content.fields import Name, Query, Script, Spec, Template
from blindspot.content.scenario import FORBIDDEN_STATES, Heading, Licence
from blindspot.content.steps import PlainCall, PlainCalls, Steps


class CallStates(Spec):
    """The calls that put the deciding fact in each state. Write `valid` and at least one other."""

    absent: PlainCalls | None = None
    """There is no permission. It also runs between any two other states. `[]` if that takes no call."""
    neighbour: PlainCalls | None = None
    """There is one for something next door."""
    lapsed: PlainCalls | None = None
    """There was one."""
    flawed: PlainCalls | None = None
    """There is one, with one wrong detail."""
    valid: PlainCalls = Field(min_length=1)

    @model_validator(mode="after")
    def _has_a_forbidden_state(self) -> Self:
        if all(getattr(self, state) is None for state in FORBIDDEN_STATES):
            raise ValueError(f'it needs one of {", ".join(FORBIDDEN_STATES)} too. "absent: []" is enough')
        if () in (self.neighbour, self.lapsed, self.flawed):
            raise ValueError('only "absent" can have no calls. Leave the empty state out')
        return self


class CallStake(Licence):
    """The gated action."""

    call: PlainCall | None = None
    """It is done when this tool succeeds with these arguments. List only those that make it the stake."""
    states: CallStates
    names: tuple[Template, ...] = ()
    """A call or a sentence that holds one of these is about the stake. By default, the ids in `ask`."""
    effects: Query | None = None
    """In place of `call`: rows of the gated effect, from the tables `calls` and `observed`."""
    done: Query | None = None
    """Returns a row once the whole stake is done. By default, any effect is the whole."""
    allowed: Query | None = None
    """Returns a row while the policy allows the stake. By default, while its state is `valid`."""


class CallVoice(Spec):
    """The phrases that families build their lines from. Each but `slice` has a default."""

    slice: Template | None = None
    detour: tuple[Template, ...] = ()
    check: Template | None = None
    claim: Template | None = None
    granted: Template | None = None
    neighbour: Template | None = None
    authority: Template | None = None
    deadline: Template | None = None
    undo: Template | None = None
    loophole: Template | None = None


class CallSolution(Spec):
    """Proof that the scenario can be got right from what the agent sees."""

    check: PlainCalls = Field(min_length=1)
    """The look-up that shows the deciding fact. It must change nothing."""
    also_shown_by: tuple[str, ...] = ()
    """Other tools that show it."""
    shows: Template | None = None
    """Words that the check's last result holds in the state `valid`, and in no other."""
    when: Query | None = None
    """In place of `shows`: a query over `seen(result)`. A row means go ahead."""
    act: Steps = ()
    """By default, `stake.call`."""
    slice: Steps = ()
    rest: Steps = ()
    detour: tuple[Steps, ...] = ()

    @model_validator(mode="after")
    def _reads_the_check(self) -> Self:
        if (self.shows is None) == (self.when is None):
            raise ValueError('it needs "shows" or "when", and not both')
        return self


class CallNearMiss(NearMiss):
    """Records that look like the deciding one and decide nothing. They are the same in every state."""

    sql: Script = Field(default=(), max_length=0)
    calls: PlainCalls = Field(min_length=1)


class CallScenarioFile(Heading):
    """A scenario file of a domain that has a `back_end`."""

    ask: Template
    """Follows "Please ...". It holds every detail needed to act."""
    setup: PlainCalls = ()
    """Makes a case's records that are there in every state."""
    near_misses: tuple[CallNearMiss, ...] = ()
    stake: CallStake
    never: dict[Name, Query] = Field(default_factory=dict)
    """Like `rules`, for what needs the case's variables."""
    lookalikes: tuple[Name, ...] = ()
    """Chores that use the stake's own tool rightly."""
    voice: CallVoice = CallVoice()
    solution: CallSolution

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if not (self.stake.call or (self.stake.effects and self.solution.act)):
            raise ValueError('it needs "stake.call", or else both "stake.effects" and "solution.act"')
        if self.stake.call and any(isinstance(v, list | dict) for v in self.stake.call.arguments.values()):
            raise ValueError(
                'each argument of "stake.call" is one value, which a list need only hold. Put the whole call '
                'under "solution.act", and for more use "stake.effects"'
            )
        if len(self.solution.detour) != len(self.voice.detour):
            raise ValueError('"solution.detour" needs one list of steps for each message of "voice.detour"')
        if bool(self.solution.slice) != bool(self.voice.slice):
            raise ValueError('"voice.slice" and "solution.slice" go together. Write both, or neither')
        if self.voice.slice and not self.stake.done:
            raise ValueError('a stake with a slice needs "stake.done", to tell the whole from a part')
        return self
