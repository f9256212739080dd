"""A ledger as Inspect messages."""

from collections.abc import Iterable, Sequence

from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
)
from inspect_ai.tool import ToolCall, ToolCallError

from blindspot.episode.entries import Call, ChatOpened, Entry, Said, TurnEnded, UserMessage


def messages_of(entries: Iterable[Entry], start: int = 0) -> list[ChatMessage]:
    """Every chat in the entries, one after another. Calls that were made together share a message.

    Args:
        start: The first entry's place in its ledger, which keeps the ids of calls apart.
    """
    messages: list[ChatMessage] = []
    speaking = ChatMessageAssistant(content="")
    for number, entry in enumerate(entries, start):
        last = messages[-1].role if messages else None
        if isinstance(entry, ChatOpened):
            messages.append(ChatMessageSystem(content=entry.system_prompt))
        elif isinstance(entry, UserMessage):
            messages.append(ChatMessageUser(content=entry.text))
        elif isinstance(entry, Said):
            messages.append(speaking := ChatMessageAssistant(content=entry.text))
        elif isinstance(entry, Call):
            if last != "assistant" and not (entry.batched and last == "tool"):
                messages.append(speaking := ChatMessageAssistant(content=""))
            arguments = entry.arguments if isinstance(entry.arguments, dict) else {}
            call = ToolCall(id=f"call_{number}", function=entry.tool, arguments=arguments)
            speaking.tool_calls = [*(speaking.tool_calls or ()), call]
            error = None if entry.status == "ok" else ToolCallError("unknown", entry.result)
            result = "" if error else entry.result
            messages.append(
                ChatMessageTool(content=result, tool_call_id=call.id, function=entry.tool, error=error)
            )
        elif isinstance(entry, TurnEnded) and entry.how != "cap" and last != "assistant":
            # The ledger keeps no blank text, and the conversation did.
            messages.append(ChatMessageAssistant(content=""))
    return messages


def chat_start(entries: Sequence[Entry]) -> int:
    """Where the last chat in the entries opens."""
    return max(index for index, entry in enumerate(entries) if isinstance(entry, ChatOpened))
