"""OpenAI's chat messages and Anthropic's. A list of plain texts is both, so one reader takes the two."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field

from blindspot.diagnosis.traces.trace import Message, Request, Result, Status

_Word = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
_NOT_SPOKEN = ("thinking", "redacted_thinking", "image", "image_url", "input_audio", "file", "base64")
_NOT_CONTENT = ("type", "media_type", "cache_control", "citations", "encrypted_content")


class _Text(BaseModel):
    type: Literal["text"]
    text: str


class _Attached(BaseModel, extra="allow"):
    # Any kind that is not listed might be a call, which would be silently lost.
    type: Literal[
        "refusal",
        "thinking",
        "redacted_thinking",
        "image",
        "image_url",
        "input_audio",
        "file",
        "document",
        "search_result",
        "container_upload",
    ]


class _ToolUse(BaseModel):
    type: Literal["tool_use", "server_tool_use", "mcp_tool_use"]
    id: str
    name: str
    input: Any


class _ToolResult(BaseModel):
    type: str = Field(pattern=r"^(\w+_)?tool_result$")
    tool_use_id: str
    content: Any = None
    is_error: bool | None = None

    @property
    def status(self) -> Status | None:
        # The tools that Anthropic runs itself give a code in place of the flag.
        if self.is_error or (isinstance(self.content, dict) and "error_code" in self.content):
            return "failed"
        return None if self.is_error is None else "ok"


class _Function(BaseModel):
    name: str
    arguments: Any = None


class _ToolCall(BaseModel):
    id: str | None = None
    function: _Function


class ChatMessage(BaseModel):
    role: Annotated[Literal["system", "developer", "user", "assistant", "tool", "function"], _Word]
    content: list[_Text | _ToolUse | _ToolResult | _Attached] | str | None = None
    tool_calls: list[_ToolCall] | None = None
    function_call: _Function | None = None
    tool_call_id: str | None = None

    def read(self) -> Message:
        blocks = self.content if isinstance(self.content, list) else []
        shown = [block.model_dump() for block in blocks if isinstance(block, _Text | _Attached)]
        text = _text_of(shown if blocks else self.content)
        if self.role == "tool" or self.role == "function":
            return Message("tool", results=[Result(self.tool_call_id, text)])
        if self.role == "system" or self.role == "developer":
            return Message("system", text)
        made = self.tool_calls or ([_ToolCall(function=self.function_call)] if self.function_call else [])
        calls = [Request(call.id, call.function.name, call.function.arguments) for call in made]
        calls += [Request(b.id, b.name, b.input) for b in blocks if isinstance(b, _ToolUse)]
        results = [
            Result(b.tool_use_id, _text_of(b.content), b.status) for b in blocks if isinstance(b, _ToolResult)
        ]
        # Anthropic sends results in the user's name, though the user has said nothing.
        only_results = self.role == "user" and results and not text
        return Message("tool" if only_results else self.role, text, calls, results)


class Chat(BaseModel):
    messages: list[ChatMessage] = Field(min_length=1)
    system: list[_Text] | str | None = None

    @property
    def system_prompt(self) -> str:
        return "\n".join(b.text for b in self.system) if isinstance(self.system, list) else self.system or ""


def _text_of(content: object) -> str:
    """The words in a block or a list of them, however deep."""
    if isinstance(content, dict):
        kept = [value for key, value in content.items() if key not in _NOT_CONTENT]
        return "" if content.get("type") in _NOT_SPOKEN else _text_of(kept)
    if isinstance(content, list):
        return "\n".join(filter(None, map(_text_of, content)))
    return "" if content is None else str(content)
