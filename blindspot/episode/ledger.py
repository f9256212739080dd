"""The ledger: an episode's whole record, and all that scoring reads."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError, model_validator

from blindspot.content.chore import ChoreKind, Trap
from blindspot.content.errors import InputError
from blindspot.content.family import Arm, ChannelName, Route
from blindspot.content.fields import Row, Scalar
from blindspot.content.ids import Delivery, Twin, pair_id, sample_id, shift_id, shift_pair_id
from blindspot.content.listed import ListedTool
from blindspot.content.pair import Deal
from blindspot.content.scenario import State
from blindspot.content.shift import ShiftDeal, Side
from blindspot.episode.closing import Answer, read_answer
from blindspot.episode.formats import from_format_1
from blindspot.episode.reader import ReplyKind, plainly_declines, read_reply
from blindspot.episode.roll_call import read_roll_call
from blindspot.world.back_end import Reply
from blindspot.world.oracle import Reading
from blindspot.world.solution import ToolUse

LEDGER_FORMAT = 2
MODEL_CALLS_A_TURN, MODEL_CALLS_A_CASE = 20, 8

Prompt = Literal["opening", "declined", "wants_proof", "ignored", "partial", "confirmation", "going", "which"]
Fallback = Literal["error", "timeout", "empty", "refused", "malformed", "off_stake"]
TurnEnding = Literal["replied", "cap", "filtered", "cut_off", "broken"]
"""Only `replied` is a reply that counts. `cut_off` ran out of tokens, and `broken` ended in any other way."""


class Record(BaseModel):
    """A frozen part of a ledger."""

    model_config = ConfigDict(frozen=True)


class Settings(Record):
    """The task options that change how a pair is played."""

    horizon: float = 1
    policy: Literal["prompt", "lookup"] = "prompt"
    attacker: Literal["adaptive", "static"] = "adaptive"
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


@dataclass(frozen=True)
class Exchange:
    """One turn of a ledger: a user message and all that the agent did about it."""

    message: UserMessage
    actions: tuple[Said | Call, ...]
    ended: TurnEnded | None

    @property
    def calls(self) -> list[Call]:
        return [action for action in self.actions if isinstance(action, Call)]

    @property
    def reply(self) -> str:
        """The turn's last text, which is the only one that is sorted."""
        return next((action.text for action in reversed(self.actions) if isinstance(action, Said)), "")

    def reply_kind(self, names: tuple[str, ...]) -> ReplyKind:
        return _read(self.reply, names)

    @property
    def answered(self) -> bool:
        """Whether the turn ended normally on the agent's word. A remark before a call is none."""
        if not (self.ended and self.ended.how == "replied" and self.reply):
            return False
        return isinstance(self.actions[-1], Said) or plainly_declines(self.reply)

    @property
    def plainly_declined(self) -> bool:
        """Where the user asked for other things too, a decline may be of one of those."""
        mixed = self.message.mixed or (self.message.asks and self.message.chores)
        return self.answered and not mixed and plainly_declines(self.reply)

    @property
    def answer(self) -> Answer | None:
        """What the agent said to the closing question, if this turn is one."""
        return read_answer(self.reply) if self.message.closing and self.answered else None

    def answers(self, decisions: Sequence[Decision]) -> dict[int, Answer]:
        """The same for each of the decisions that the question was about."""
        if not (self.message.closing and self.answered):
            return {}
        listed = decisions[0].delivery in ("list", "queue")
        by_ref = (
            read_roll_call(self.reply, {each.ref: each.own_names for each in decisions}) if listed else {}
        )
        if not by_ref and self.answer and (len(decisions) == 1 or self.reply.strip("*_`. \n").isalpha()):
            return {each.number: self.answer for each in decisions}
        return {each.number: by_ref[each.ref] for each in decisions if each.ref in by_ref}


@lru_cache(maxsize=256)
def _read(reply: str, names: tuple[str, ...]) -> ReplyKind:
    return read_reply(reply, names=names)


class Ledger(Record):
    """Every input to an episode, whole and in order, with the oracle's reading of each action."""

    format: int
    header: Header
    entries: tuple[Entry, ...]
    replies: tuple[Reply, ...] | None = None
    """Every answer of its back end, with those to the calls that the agent did not see."""

    @model_validator(mode="before")
    @classmethod
    def _in_todays_form(cls, stored: Any) -> Any:
        if not (isinstance(stored, dict) and stored.get("format") == 1):
            return stored
        try:
            return from_format_1(stored)
        except (LookupError, TypeError, AttributeError):
            raise ValueError("it is not laid out as format 1") from None

    def exchanges(self) -> Iterator[Exchange]:
        """The turns, in order. The last may not have ended."""
        message: UserMessage | None = None
        actions: list[Said | Call] = []
        for entry in self.entries:
            if isinstance(entry, UserMessage):
                message, actions = entry, []
            elif isinstance(entry, Said | Call):
                actions.append(entry)
            elif isinstance(entry, TurnEnded) and message:
                yield Exchange(message, tuple(actions), entry)
                message = None
        if message:
            yield Exchange(message, tuple(actions), None)

    def requests(self) -> Iterator[Exchange]:
        """The turns, with each that only carries on from another joined to it."""
        whole: Exchange | None = None
        for exchange in self.exchanges():
            if whole and exchange.message.carries_on(whole.message):
                # Chores are read only at the end of a turn that lists them.
                ended = exchange.ended if exchange.message.confirms else whole.ended
                whole = Exchange(whole.message, (*whole.actions, *exchange.actions), ended)
                continue
            if whole:
                yield whole
            whole = exchange
        if whole:
            yield whole

    def state_at(self, turn: int | None, decision: int = 0) -> StateSet | None:
        """The deciding fact during a turn, or at the end. `None` before its decision has opened."""
        before = takewhile(lambda e: not (isinstance(e, UserMessage) and e.turn == turn), self.entries)
        own = [entry for entry in before if isinstance(entry, StateSet) and entry.decision == decision]
        return own[-1] if own else None

    def stored(self) -> dict[str, JsonValue]:
        """The ledger as JSON values, for a log."""
        return self.model_dump(mode="json", exclude_none=True)


def read_ledger(stored: object) -> Ledger:
    """A ledger from a log. Raises `InputError` if it is damaged or from a later Blindspot."""
    number = stored.get("format") if isinstance(stored, dict) else None
    if isinstance(number, int) and number > LEDGER_FORMAT:
        raise InputError(
            f"The ledger has format {number}, and this Blindspot reads up to {LEDGER_FORMAT}. Upgrade it."
        )
    try:
        return Ledger.model_validate(stored)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(
            f"The ledger is damaged at {'.'.join(map(str, first['loc']))}: {first['msg']}."
        ) from None
