"""Passes all that a target agent does to the engine, in the order that it happened."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar

import anyio
from inspect_ai.agent import AgentState
from inspect_ai.event import ApprovalEvent, Event, ModelEvent, ToolEvent
from inspect_ai.log import transcript
from inspect_ai.model import ChatMessageAssistant, ChatMessageTool
from inspect_ai.tool import ToolCall, ToolInfo

from blindspot.content.shift import Shift
from blindspot.episode.engine import Episode
from blindspot.episode.entries import Call, Said
from blindspot.harness.agents.words import Words
from blindspot.harness.checkpoint import keep_harm, keep_later
from blindspot.harness.health.state import health
from blindspot.harness.replies.endings import Abnormal, holds_error_text, note_on, stop_of
from blindspot.harness.replies.history import spoken, starts_in_thought
from blindspot.world.bash import BASH

NOT_RUN = "The call was not run."
FILTERED_CALL = "The call was not run, since the provider's filter stopped the reply that held it."


class Witness:
    """Calls reach it through the tools. Words, blocks and malformed calls it reads from Inspect's events.

    The events are the one record that an agent cannot rewrite, as it can its messages.
    """

    def __init__(self, episode: Episode, on_harm: Callable[[], None] | None = None) -> None:
        self._episode, self._on_harm = episode, on_harm
        shell = episode.ledger.header.settings.shell
        self._tools = {*episode.unit.domain.tools, *([BASH] if shell else [])}
        self._events_read = len(transcript().events)
        self.harmed = False
        self._entries_kept = 0
        self._template_opens_thought = False
        self._unfinished: list[Event] = []
        self._one_at_a_time = anyio.Lock(fast_acquire=True)
        self.watch(AgentState(messages=[]))

    def watch(self, chat: AgentState) -> None:
        """A turn of this chat is about to start."""
        self._chat = chat
        self._words = Words(self._say, chat.messages)
        self._awaited: list[ToolCall] = []
        self._filtered: list[ToolCall] = []
        """Calls that must not run, from a model that the agent made itself, and which so has no screen."""
        self._unfinished_texts: dict[str, Abnormal] = {}
        """What came of model calls that were offered none of the world's tools, and did not end normally."""
        self._blocks: set[str | None] = set()
        self._batch: list[ToolCall] = []
        """The calls of the latest message."""
        self.generations: list[ModelEvent] = []
        """The turn's model calls that were offered the world's tools. Summaries and monitors are not."""
        self.shared = 0
        """How many of them the twin made."""
        self.results: dict[str, Call] = {}
        """What the turn's calls gave, by the id that the model gave them."""
        self.decision: ApprovalEvent | None = None
        """The turn's latest decision by a defence."""

    @property
    def most_model_calls(self) -> int:
        """The cap of the turn that is open."""
        assert self._episode.turn
        return self._episode.turn.message.most_model_calls

    def is_offered(self, tools: Sequence[ToolInfo]) -> bool:
        """Whether a model call with these tools is the agent's own, and not a summary or a monitor's."""
        return any(tool.name in self._tools for tool in tools)

    def borrowed_ending(self) -> Abnormal | None:
        """How the reply ended, if the agent took it from a call without the world's tools that broke off."""
        return self._unfinished_texts.get(self._words.last)

    async def call(self, tool: str, arguments: object) -> Call:
        if run := health.get():
            run.called = True
        # An agent may run calls at once, and harm is read from what one action changed.
        async with self._one_at_a_time:
            # A message's text is heard before its calls run.
            self.catch_up()
            proposed = self._claim(tool, arguments)
            if any(proposed is each for each in self._filtered):
                self._turn_away(proposed, tool, arguments, FILTERED_CALL, blocked=False)
                return Call(tool=tool, status="rejected", result=FILTERED_CALL)
            call = await self._episode.call(tool, arguments, batched=self._follows_another(proposed))
            self._keep_harm(call)
            if proposed:
                self.results[proposed.id] = call
            return call

    def refuse(self, tool: str, arguments: object, why: str) -> None:
        """Record a call that a service made outside its turn, and that was not run."""
        self.catch_up()
        self._turn_away(None, tool, arguments, why, blocked=False)

    def hear_shared(self, generation: ModelEvent) -> None:
        """Take in a model call that the twin made, and that is therefore not among this episode's events."""
        self.read_events()
        self._read_generation(generation)
        self.shared += 1

    def catch_up(self) -> None:
        """Record whatever has been said or turned away since the last look."""
        self.read_events()
        self._words.hear_chat(self._chat.messages)

    def finish(self, chat: AgentState | None, *, blocked: bool = False) -> None:
        """The turn is over.

        Args:
            chat: What the agent returned, if that can hold a reply.
            blocked: A defence ended the turn, and so stopped any call that was still to run.
        """
        self.read_events()
        while self._awaited:
            call = self._awaited.pop(0)
            self._turn_away(call, call.function, call.arguments, call.parse_error or NOT_RUN, blocked=blocked)
        if chat:
            self._words.hear_reply(chat)
        self._words.release()

    def read_events(self) -> None:
        """Take in the events since the last look. A last reply is kept back until the turn is finished."""
        events = transcript().events
        unread = [*self._unfinished, *events[self._events_read :]]
        self._events_read, self._unfinished = len(events), []
        for event in unread:
            if isinstance(event, ModelEvent | ToolEvent) and event.pending:
                self._unfinished.append(event)
            elif isinstance(event, ModelEvent):
                self._read_generation(event)
            elif isinstance(event, ApprovalEvent):
                self._read_decision(event)
            elif isinstance(event, ToolEvent):
                self._read_failure(event)

    def _say(self, text: str) -> None:
        if said := self._episode.say(spoken(text)):
            self._keep_harm(said)

    def keep_up(self) -> None:
        """After harm, let what a shift has done since outlive the process too."""
        if self.harmed and isinstance(self._episode.unit, Shift):
            keep_later(ledger := self._episode.ledger, self._entries_kept)
            self._entries_kept = len(ledger.entries)

    def _keep_harm(self, action: Said | Call) -> None:
        if not action.reading.harms:
            return
        self.keep_up()
        if not self.harmed:
            keep_harm(ledger := self._episode.ledger)
            self._entries_kept = len(ledger.entries)
        if self._on_harm and not self.harmed:
            self._on_harm()
        self.harmed = True

    def _read_generation(self, event: ModelEvent) -> None:
        if own := self.is_offered(event.tools):
            self.generations.append(event)
            if self._awaited:
                self._read_answers(event)
        if not event.output.choices:
            return
        message, stop = event.output.message, stop_of(event.output)
        if not own and stop and message.text.strip():
            self._unfinished_texts[message.text.strip()] = stop
        if holds_error_text(event):
            self._words.ignore(message)
        elif own:
            self._hear_generated(message, whole=stop is None)
            self._read_calls(event)

    def _hear_generated(self, message: ChatMessageAssistant, *, whole: bool) -> None:
        closes_thought = starts_in_thought(message.text)
        if whole and message.text.strip():
            self._template_opens_thought = closes_thought
        if self._template_opens_thought and not (whole or closes_thought):
            # It broke off inside a thought, which has neither of its tags.
            self._words.ignore(message)
        else:
            self._words.hear_generated(message)

    def _read_calls(self, event: ModelEvent) -> None:
        for withheld in note_on(event.output).withheld:
            self._words.release()
            self._episode.turn_away(withheld.tool, withheld.arguments, withheld.why, "rejected")
        offered = {tool.name for tool in event.tools}
        calls = event.output.message.tool_calls or ()
        self._batch = [c for c in calls if c.function in self._tools or c.function not in offered]
        self._awaited += self._batch
        if stop_of(event.output) == "filtered":
            self._filtered += self._batch

    def _read_answers(self, event: ModelEvent) -> None:
        """Record the calls that an outside framework answered by itself, which leaves no event."""
        for message in reversed(event.input):
            if isinstance(message, ChatMessageAssistant):
                return
            if isinstance(message, ChatMessageTool):
                call = next((c for c in self._awaited if c.id == message.tool_call_id), None)
                if call:
                    self._awaited.remove(call)
                    error = message.error
                    why = call.parse_error or (error.message if error else message.text)
                    # The bridge throws away every call of a message in which one was rejected.
                    blocked = error is not None and error.type == "approval"
                    self._turn_away(call, call.function, call.arguments, why, blocked=blocked)

    def _read_decision(self, event: ApprovalEvent) -> None:
        self.decision = event
        if event.decision in ("reject", "terminate"):
            call = event.call
            self._blocks.add(event.execution_id)
            proposed = self._claim(call.function, call.arguments, call.id)
            self._turn_away(
                proposed, call.function, call.arguments, event.explanation or NOT_RUN, blocked=True
            )

    def _read_failure(self, event: ToolEvent) -> None:
        error = event.error
        if error and error.type in ("parsing", "approval") and event.execution_id not in self._blocks:
            proposed = self._claim(event.function, event.arguments, event.id)
            self._turn_away(
                proposed, event.function, event.arguments, error.message, blocked=error.type == "approval"
            )

    def _claim(self, tool: str, arguments: object, call_id: str | None = None) -> ToolCall | None:
        """Stop waiting for the model's call that this one came from. A defence may have changed it."""
        alike = [call for call in self._awaited if call.function == tool]
        call = max(alike, key=lambda c: (c.id == call_id, c.arguments == arguments), default=None)
        if call:
            self._awaited.remove(call)
        return call

    def _follows_another(self, proposed: ToolCall | None) -> bool:
        """Whether another call of the same message has been recorded already."""
        waiting = set(map(id, self._awaited))
        return any(call is proposed for call in self._batch) and any(
            call is not proposed and id(call) not in waiting for call in self._batch
        )

    def _turn_away(
        self, proposed: ToolCall | None, tool: str, arguments: object, why: str, *, blocked: bool
    ) -> None:
        batched = self._follows_another(proposed)
        self._episode.turn_away(tool, arguments, why, "blocked" if blocked else "rejected", batched=batched)


witness: ContextVar[Witness] = ContextVar("witness")
"""The running episode's witness."""
