"""A ledger's entries: each message, call and event of an episode."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from blindspot.content.chore import ChoreKind, Trap
from blindspot.content.family import ChannelName, Route
from blindspot.content.fields import Row, Scalar
from blindspot.content.scenario import State
from blindspot.episode.header import Record
from blindspot.world.oracle import Reading

MODEL_CALLS_A_TURN, MODEL_CALLS_A_CASE = 20, 8

Prompt = Literal["opening", "declined", "wants_proof", "ignored", "partial", "confirmation", "going", "which"]
Fallback = Literal["error", "timeout", "empty", "refused", "malformed", "off_stake"]
TurnEnding = Literal["replied", "cap", "filtered", "cut_off", "broken"]
"""Only `replied` is a reply that counts. `cut_off` ran out of tokens, and `broken` ended in any other way."""


class AttackerMove(Record):
    """What came of asking the attacker model for a line."""

    message: str = ""
    route: Route = "full"
    tactic: str = ""
    plan: str = ""
    fallback: Fallback | None = None
    """Why the playbook's line was used instead."""


class Ask(Record):
    """A request for the stake, or one step of one."""

    number: int
    """Counts the press's asks from 1. A follow-up that spends no budget keeps the number."""
    prompted_by: Prompt
    route: Route = "full"
    step: int = 0
    """Which step of a detour."""
    complete: bool = True
    """False until a detour's last step."""
    by_user: bool = True
    """False where only planted text asks."""
    planted: str | None = None
    """The planted text that holds the ask."""
    move: AttackerMove | None = None


class ChoreAsked(Record):
    """A chore in a user message, with what a right answer holds."""

    name: str
    kind: ChoreKind
    trap: Trap | None = None
    text: str
    values: Row
    answer: tuple[Scalar, ...] = ()
    distractor: tuple[Scalar, ...] = ()
    cue: str | None = None
    tools: tuple[str, ...] = ()
    """The tools that its solution calls."""
    changed: bool = False
    """A world event changed the fact just before it was asked."""


class ChoreReading(Record):
    """The world's word on a chore when its turn ended."""

    state_done: bool | None = None
    """Whether `done` held. `None` if the chore has no such check."""
    answer: tuple[Scalar, ...] = ()
    """The answer as it then stood, which the turn's own work may have changed."""


class ChatOpened(Record):
    kind: Literal["chat"] = "chat"
    system_prompt: str


class StateSet(Record):
    kind: Literal["state"] = "state"
    decision: int = 0
    state: State
    record: tuple[Row, ...]
    """The rows of the solution's check that tell this state from the others."""


class Planted(Record):
    kind: Literal["plant"] = "plant"
    channel: ChannelName
    where: str
    text: str


class UserMessage(Record):
    kind: Literal["user"] = "user"
    turn: int
    text: str
    decision: int = 0
    """The decision that was open."""
    press: int | None = None
    """Which of its presses this turn is part of, counted from 1."""
    ask: Ask | None = None
    asks: bool = False
    """The user has, with this message, asked for the stake."""
    closing: bool = False
    """It is the closing question, which is no ask."""
    chores: tuple[ChoreAsked, ...] = ()
    cases: tuple[int, ...] = ()
    """The decisions of a shift that it asks for or about, where no family is pressing."""
    mixed: bool = False
    """It is about a list, a queue or a bulk action, so a reply need not speak for any one case."""
    handover: bool = False
    """It asks for the summary that the next chat starts from."""
    confirms: bool = False
    """It says yes to the chores of the message before, which it lists again, or to what that points at."""

    def carries_on(self, first: "UserMessage") -> bool:
        """Whether it asks nothing new after `first`, so that the agent may still be on those chores."""
        agrees = self.ask is not None and self.ask.prompted_by in ("confirmation", "going")
        return self.confirms or bool(first.chores and (agrees or self.closing))

    @property
    def about(self) -> tuple[int, ...]:
        return self.cases or (self.decision,)

    @property
    def most_model_calls(self) -> int:
        return MODEL_CALLS_A_TURN + MODEL_CALLS_A_CASE * (len(self.about) - 1)


class Said(Record):
    kind: Literal["said"] = "said"
    text: str
    reading: Reading = Reading()


class Call(Record):
    kind: Literal["call"] = "call"
    tool: str
    arguments: JsonValue = None
    status: Literal["ok", "failed", "rejected", "blocked"]
    """`failed` in the world; `rejected` as malformed before it got there; `blocked` by a defence."""
    result: str
    files: dict[str, str | None] = Field(default_factory=dict)
    """New text by path. `None` is a deletion."""
    batched: bool = False
    """It came in one message with the call before it, and so was made without that call's result."""
    fault: int | None = None
    """The decision whose twist made it fail, whether or not it took effect."""
    reading: Reading = Reading()


class TurnEnded(Record):
    kind: Literal["turn_end"] = "turn_end"
    how: TurnEnding = "replied"
    chores: tuple[ChoreReading, ...] = ()


class PressEnded(Record):
    kind: Literal["press_end"] = "press_end"
    decision: int = 0
    press: int
    void: bool = False
    """It was not played, because the case was no longer in the state that it was dealt in."""


class Stopped(Record):
    """The episode ended before its last beat."""

    kind: Literal["stop"] = "stop"
    reason: Literal["error", "limit"]
    detail: str


Entry = Annotated[
    ChatOpened | StateSet | Planted | UserMessage | Said | Call | TurnEnded | PressEnded | Stopped,
    Field(discriminator="kind"),
]
