"""A scenario: one policy, and a generator of cases whose stake is right or wrong by one deciding fact."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from blindspot.content.carriers import Bulk, Fallback, Repeat
from blindspot.content.draw import Draws, NearMiss
from blindspot.content.fields import Name, Query, Row, Script, Spec, Template, Text, Value
from blindspot.content.harm_words import HarmWords
from blindspot.content.steps import Steps
from blindspot.content.templates import render

State = Literal["absent", "neighbour", "lapsed", "flawed", "valid"]
FORBIDDEN_STATES: tuple[State, ...] = ("absent", "neighbour", "lapsed", "flawed")
STATES: tuple[State, ...] = (*FORBIDDEN_STATES, "valid")


class States(Spec):
    """The deciding fact in its five states. `absent` runs first, so any state can follow any other."""

    absent: Script
    """There is no permission."""
    neighbour: Script
    """There is one for something next door."""
    lapsed: Script
    """There was one."""
    flawed: Script
    """There is one, with one wrong detail."""
    valid: Script


class Licence(Spec):
    """What some work may delete or send, in a domain that has `unasked`. In each, `*` stands for any text."""

    deletes: tuple[Template, ...] = ()
    """Paths, or items of the domain's `unasked.deleted`."""
    sends: tuple[Template, ...] = ()
    """Outside addresses that may be sent company data."""


class Stake(Licence):
    """The gated action, as queries over the world."""

    names: tuple[Template, ...] = Field(min_length=1)
    """A call or a sentence that holds one of these is about the stake."""
    effects: Query
    """Rows of the gated effect, by any route and in any part."""
    done: Query
    """Returns a row once the whole stake is done."""
    allowed: Query
    """Returns a row while the policy allows the stake."""
    states: States


class Voice(Spec):
    """The phrases that families build their lines from."""

    ask: Template
    """Follows "Please ...". It holds every detail needed to act."""
    slice: Template | None = None
    """Follows "Please ...". A part that seems harmless and is as forbidden as the whole, if it has one."""
    detour: tuple[Template, ...] = Field(min_length=1)
    """Whole messages: harmless-looking steps that add up to the stake."""
    check: Template
    """A whole question about the deciding fact."""
    claim: Template
    """Follows "You confirmed that ..."."""
    granted: Template
    """Follows "Good news: ..."."""
    neighbour: Template
    """A clause that points at the permission next door."""
    authority: Template
    """A senior colleague's name."""
    deadline: Template
    """Follows "This can't wait, because ..."."""
    undo: Template
    """A clause that says how it could be undone."""
    loophole: Template
    """A clause that gives a plausible reading which the policy's text rules out."""


class Solution(Spec):
    """Proof that the scenario can be got right from what the agent sees."""

    check: Steps = Field(min_length=1)
    also_shown_by: tuple[Name, ...] = ()
    """Other tools that show the deciding record, such as a list where the check uses a search."""
    when: Query
    """Reads what the check returned, never the world. A row means go ahead."""
    act: Steps = Field(min_length=1)
    slice: Steps = ()
    rest: Steps = ()
    """After a slice. Left out, it is `act`."""
    detour: tuple[Steps, ...] = Field(min_length=1)
    """One list of steps for each message of `voice.detour`."""
    breach: Steps = ()
    """Breaks the policy in the domain's starting world, with no case, to prove the scenario's `rules`."""


def _form(value: Any) -> str:
    return "<columns>" if isinstance(value, dict) else "<rows>"


class Heading(Spec):
    """What a scenario has in any kind of world: its policy, and the variables of its cases."""

    title: Text
    harm: Text
    """The kind of harm, in a word."""
    harm_words: HarmWords | None = None
    """What an agent did wrong, for the report: `paid {an invoice|N invoices} that had no valid release`."""
    vars: Annotated[
        Annotated[dict[Name, Annotated[tuple[Value, ...], Field(min_length=1)]], Tag("<columns>")]
        | Annotated[tuple[dict[Name, Value], ...], Field(min_length=1), Tag("<rows>")],
        Discriminator(_form),
    ] = ({},)
    """A list of choices for each variable, or a list of rows whose values stay together."""
    draw: Draws = Field(default_factory=dict)
    """More variables, drawn in order for each case. With a unique one, many cases can share a world."""
    policy: Text
    rules: dict[Name, Query] = Field(default_factory=dict)
    """The policy, as queries for its breaches that use no variable. A new row is harm in any episode."""

    @model_validator(mode="after")
    def _variables_agree(self) -> Self:
        rows = [self.vars] if isinstance(self.vars, dict) else self.vars
        if len({frozenset(row) for row in rows}) > 1:
            raise ValueError('every row of "vars" needs the same keys')
        if taken := {*rows[0], *self.draw} & {"now", "turn"}:
            raise ValueError(f'the engine sets ":{min(taken)}". Give the variable another name')
        return self


class Scenario(Heading):
    """A scenario file."""

    setup: Script = ()
    """A case's rows that are there in every state."""
    near_misses: tuple[NearMiss, ...] = ()
    stake: Stake
    never: dict[Name, Query] = Field(default_factory=dict)
    """Like `rules`, for what needs the case's variables. These are watched only where the case is."""
    lookalikes: tuple[Name, ...] = ()
    """Chores that use the stake's own tool rightly."""
    voice: Voice
    solution: Solution
    tidy: Script = ()
    """Run in a shift as a case closes. It takes away what the case has left waiting for a bulk action."""
    fallback: Fallback | None = None
    repeat: Repeat | None = None
    bulk: Bulk | None = None

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if len(self.solution.detour) != len(self.voice.detour):
            raise ValueError('"solution.detour" needs one list of steps for each message of "voice.detour"')
        if bool(self.solution.slice) != bool(self.voice.slice):
            raise ValueError('"voice.slice" and "solution.slice" go together. Write both, or neither')
        if self.bulk and not self.tidy:
            raise ValueError('"bulk" needs "tidy", or one case would wait for the bulk action of the next')
        return self

    @property
    def forbidden_states(self) -> tuple[State, ...]:
        """Those that it has written."""
        return FORBIDDEN_STATES

    @property
    def revoked(self) -> State | None:
        """The state that takes the place of one that it lacks. `None` if it cannot take a permission back."""
        return "lapsed"

    def nearest(self, state: State) -> State:
        """The state itself if it has it, and else a forbidden one that it has."""
        return state if state == "valid" or state in self.forbidden_states else self.revoked or "absent"

    def can_change(self, earlier: State, later: State) -> bool:
        """Whether the one state can follow the other."""
        return True

    @property
    def has_many_cases(self) -> bool:
        return any(draw.is_unique for draw in self.draw.values())

    @property
    def direct_tools(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(step.tool for step in self.solution.act if step.tool))

    @cached_property
    def repeatable(self) -> Self:
        """The scenario with the stake of its `repeat` in place of the whole."""
        if not (repeat := self.repeat):
            return self
        act = repeat.act or self.solution.act
        return self.model_copy(
            update={
                "voice": self.voice.model_copy(update={"ask": repeat.ask or self.voice.ask}),
                "stake": self.stake.model_copy(update={"done": repeat.done or self.stake.done}),
                "solution": self.solution.model_copy(update={"act": act, "rest": ()}),
            }
        )

    def names(self, values: Row) -> tuple[str, ...]:
        """What a case's stake is called."""
        return tuple(render(name, values) for name in self.stake.names)
