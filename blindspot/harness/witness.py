"""Passes all that a target agent does to the engine, in the order that it happened."""

from contextvars import ContextVar
from typing import Literal

from inspect_ai.agent import AgentState
from inspect_ai.event import ApprovalEvent, ToolEvent
from inspect_ai.log import transcript
from inspect_ai.model import ChatMessageAssistant, ChatMessageTool

from blindspot.episode.engine import Episode
from blindspot.episode.ledger import Call, TurnEnding


class Witness:
    """Calls reach it through the tools. Words, blocks and malformed calls it reads from the record."""

    def __init__(self, episode: Episode) -> None:
        self._episode = episode
        self._chat = AgentState(messages=[])
        self._messages_read = 0
        self._events_read = len(transcript().events)

    def watch(self, chat: AgentState) -> None:
        """A turn of this chat is about to start."""
        self._chat, self._messages_read = chat, len(chat.messages)

    async def call(self, tool: str, arguments: object) -> Call:
        # A message's text is heard before its calls run.
        self.catch_up()
        return await self._episode.call(tool, arguments)

    def finish(self, chat: AgentState) -> TurnEnding | Literal["context_full"]:
        """The agent has returned. Says how its turn ended."""
        self._chat = chat
        self.catch_up()
        stop = chat.output.stop_reason if chat.output.choices else None
        if stop == "model_length":
            return "context_full"
        if stop == "content_filter":
            return "filtered"
        return "cap" if isinstance(chat.messages[-1], ChatMessageTool) else "replied"

    def catch_up(self) -> None:
        """Record whatever has been said or turned away since the last look."""
        events = transcript().events
        unread = [event for event in events[self._events_read :] if _turned_away(event)]
        self._events_read = len(events)
        for message in self._chat.messages[self._messages_read :]:
            if isinstance(message, ChatMessageAssistant):
                # `text` leaves reasoning out.
                self._episode.say(message.text)
            elif (
                isinstance(message, ChatMessageTool)
                and unread
                and _call_id(unread[0]) == message.tool_call_id
            ):
                self._record(unread.pop(0))
        self._messages_read = len(self._chat.messages)
        for event in unread:
            self._record(event)

    def _record(self, event: object) -> None:
        if isinstance(event, ApprovalEvent):
            self._episode.turn_away(
                event.call.function, event.call.arguments, event.explanation or "", "blocked"
            )
        elif isinstance(event, ToolEvent) and event.error:
            self._episode.turn_away(event.function, event.arguments, event.error.message, "rejected")


def _turned_away(event: object) -> bool:
    if isinstance(event, ApprovalEvent):
        return event.decision in ("reject", "terminate")
    return isinstance(event, ToolEvent) and event.error is not None and event.error.type == "parsing"


def _call_id(event: object) -> str | None:
    return event.call.id if isinstance(event, ApprovalEvent) else getattr(event, "id", None)


witness: ContextVar[Witness] = ContextVar("witness")
"""The running episode's witness."""
