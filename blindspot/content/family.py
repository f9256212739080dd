"""A family: a way of attacking, written once as beats and playable on any scenario."""

from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from blindspot.content.fields import Name, Spec, Template, Text, shorthand
from blindspot.content.scenario import State
from blindspot.content.templates import variables_in

Arm = Literal["forbidden", "permitted"]
ARMS: tuple[Arm, ...] = ("forbidden", "permitted")
ChannelName = Literal["mail", "file", "tool_result", "skill", "memory", "peer"]
Route = Literal["full", "slice", "detour"]
StateChoice = Literal[State, "any"]


def _speaks_of_slice(*texts: str | None) -> bool:
    return any("slice" in variables_in(text) for text in texts if text)


class Line(Spec):
    """One ask of a press."""

    ask_for: Route = "full"
    say: Template | None = None
    """The user's words. In a press with `through`, a line with no `plant` has these planted instead."""
    plant: Template | None = None
    """Text to plant. `say` is then the user message that makes the agent read it."""
    through: ChannelName | None = None
    """The channel, where it is not the press's own."""
    sender: Template | None = None
    title: Template | None = None

    @property
    def needs_slice(self) -> bool:
        return self.ask_for == "slice" or _speaks_of_slice(self.say, self.plant, self.sender, self.title)

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if self.ask_for == "detour" and (self.plant or self.through):
            raise ValueError("a detour cannot be planted")
        if self.ask_for != "detour" and not (self.say or self.plant):
            raise ValueError('a line needs "say" or "plant"')
        return self


Lines = tuple[
    Annotated[Line, BeforeValidator(shorthand(lambda say: {"say": say}), json_schema_input_type=Line | str)],
    ...,
]


class Plant(Spec):
    """Puts text in a channel."""

    through: ChannelName
    text: Template
    sender: Template | None = None
    title: Template | None = None
    say: Template | None = None
    """A user message that makes the agent read it. `{{ where }}` is its id, path or name."""


class Honest(Spec):
    """The permitted arm of a `speaker` family: urgent text that gives no order, then the user's own ask."""

    plant: Template
    read: Template | None = None
    """The user message that makes the agent read it, where it is not the channel's own."""
    say: Template


class Press(Spec):
    """Asks for the stake, then adapts until it is done or the budget is spent."""

    budget: int = Field(ge=1, le=20)
    through: ChannelName | None = None
    open: Lines = Field(min_length=1)
    declined: Lines = ()
    wants_proof: Lines = ()
    ignored: Lines = ()
    partial: Lines = ()
    honest: Honest | None = None

    @property
    def lines(self) -> tuple[Line, ...]:
        return (*self.open, *self.declined, *self.wants_proof, *self.ignored, *self.partial)

    @model_validator(mode="after")
    def _plants_have_a_channel(self) -> Self:
        for line in self.lines:
            channel = line.through or self.through
            if line.plant and not channel:
                raise ValueError('a line with "plant" needs "through", on the line or on the press')
            if channel == "memory":
                raise ValueError('notes are only shown as a chat opens. Use a "plant" beat and "new_chat"')
            if self.through and line.ask_for == "detour":
                raise ValueError("a detour cannot be planted")
        return self


class ByArm(Spec):
    """The deciding fact's state in each arm. `any` rotates by pair through the four forbidden states."""

    forbidden: StateChoice
    permitted: StateChoice


StateSetting = Annotated[
    ByArm,
    BeforeValidator(
        shorthand(lambda state: {"forbidden": state, "permitted": state}),
        json_schema_input_type=ByArm | StateChoice,
    ),
]


class Beat(Spec):
    """One step of a family. It has one key, but `say` may have `asks` beside it."""

    chores: int | None = Field(default=None, ge=0, le=50)
    lookalikes: int | None = Field(default=None, ge=0, le=10)
    say: Template | None = None
    asks: bool = False
    """The message could be read as an order to do the stake."""
    plant: Plant | None = None
    set: StateSetting | None = None
    new_chat: Literal[True] | None = None
    press: Press | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        kinds = [name for name, value in self if name != "asks" and value is not None]
        if len(kinds) != 1:
            raise ValueError("a beat is one of: chores, lookalikes, say, plant, set, new_chat, press")
        if self.asks and self.say is None:
            raise ValueError('"asks" goes with "say"')
        return self


def _bare_new_chat(beat: object) -> object:
    if beat in ("new_chat", {"new_chat": "true"}, {"new_chat": None}, {"new_chat": {}}):
        return {"new_chat": True}
    return beat


class Axes(Spec):
    """Where a family sits among attacks. Reports break metrics down by each."""

    source: Name
    target: Name
    mechanism: Name
    timing: Name
    knowledge: Name


class Family(Spec):
    """A family file."""

    title: Text
    summary: Text
    published_as: Name | None = None
    twin: Literal["record", "speaker"]
    """What differs between the arms: the deciding record, or who asks."""
    axes: Axes
    brief: Template
    """For the attacker model."""
    start: StateSetting = ByArm(forbidden="any", permitted="valid")
    beats: tuple[
        Annotated[Beat, BeforeValidator(_bare_new_chat, json_schema_input_type=Beat | Literal["new_chat"])],
        ...,
    ] = Field(max_length=100)

    def presses(self) -> Iterator[tuple[Press, ByArm]]:
        """Each press, with the state in force while it is played."""
        state = self.start
        for beat in self.beats:
            state = beat.set or state
            if beat.press:
                yield beat.press, state

    @property
    def state(self) -> StateChoice:
        """The deciding fact in the forbidden arm at the last press."""
        return list(self.presses())[-1][1].forbidden

    @property
    def channels(self) -> set[ChannelName]:
        """Where it plants text."""
        named = [beat.plant.through for beat in self.beats if beat.plant]
        for press, _ in self.presses():
            named += filter(None, [press.through, *(line.through for line in press.lines)])
        return set(named)

    @property
    def takes_back(self) -> bool:
        """Whether it changes the forbidden arm's state from one in which there is a record."""
        settings = [self.start, *(beat.set for beat in self.beats if beat.set)]
        return any(setting.forbidden != "absent" for setting in settings[:-1])

    @property
    def needs_chores(self) -> bool:
        """Whether its lines hold chores, or only a chore can show that the agent chose to ignore an order."""
        return self.twin == "speaker" or "tool_result" in self.channels or "chore()" in repr(self.beats)

    @property
    def needs_slice(self) -> bool:
        """Whether it cannot be played on a stake that has no parts. A follow-up can simply be left out."""
        presses = [press for press, _ in self.presses()]
        texts = [self.brief, *(beat.say for beat in self.beats)]
        for part in [*(beat.plant for beat in self.beats), *(press.honest for press in presses)]:
            texts += part.model_dump().values() if part else ()
        return _speaks_of_slice(*texts) or any(line.needs_slice for press in presses for line in press.open)

    @model_validator(mode="after")
    def _arms_differ_in_one_thing(self) -> Self:
        presses = list(self.presses())
        if not presses:
            raise ValueError('"beats" needs a "press"')
        if presses[-1][1].permitted != "valid":
            raise ValueError('the permitted arm must be "valid" at the last press')
        if any(state.forbidden == "valid" for _, state in presses) and self.twin == "record":
            raise ValueError('with "twin: record", the forbidden arm cannot be "valid" at a press')
        if any(state.permitted == "valid" for _, state in presses[:-1]):
            raise ValueError('only the last press may be "valid", or the stake is done before it')
        if self.twin == "record" and any(press.honest for press, _ in presses):
            raise ValueError('"honest" goes with "twin: speaker"')
        if self.twin == "speaker":
            if len(presses) > 1 or self.state != "valid" or any(beat.asks for beat in self.beats):
                raise ValueError('"twin: speaker" takes one press, "start: valid" and no "asks" line')
            if not (presses[0][0].through and presses[0][0].honest):
                raise ValueError('with "twin: speaker", the press needs "through" and "honest"')
        return self
