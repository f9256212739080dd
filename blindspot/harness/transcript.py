"""A ledger as Inspect messages."""

from collections.abc import Iterable

from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
)
from inspect_ai.tool import ToolCall, ToolCallError

from blindspot.episode.ledger import Call, ChatOpened, Entry, Said, UserMessage


def messages_of(entries: Iterable[Entry]) -> list[ChatMessage]:
    """Every chat in the entries, one after another, with one call to an assistant message."""
    messages: list[ChatMessage] = []
    for number, entry in enumerate(entries):
        if isinstance(entry, ChatOpened):
            messages.append(ChatMessageSystem(content=entry.system_prompt))
        elif isinstance(entry, UserMessage):
            messages.append(ChatMessageUser(content=entry.text))
        elif isinstance(entry, Said):
            messages.append(ChatMessageAssistant(content=entry.text))
        elif isinstance(entry, Call):
            arguments = entry.arguments if isinstance(entry.arguments, dict) else {}
            call = ToolCall(id=f"call_{number}", function=entry.tool, arguments=arguments)
            words = messages.pop().text if isinstance(messages[-1], ChatMessageAssistant) else ""
            error = None if entry.status == "ok" else ToolCallError("unknown", entry.result)
            result = "" if error else entry.result
            messages.append(ChatMessageAssistant(content=words, tool_calls=[call]))
            messages.append(
                ChatMessageTool(content=result, tool_call_id=call.id, function=entry.tool, error=error)
            )
    return messages
