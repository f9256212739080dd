"""The `blindspot/` model provider, which puts the reference policies behind Inspect's model API."""

from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import fields
from typing import Any

from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageTool,
    ChatMessageUser,
    GenerateConfig,
    ModelAPI,
    ModelOutput,
    ModelUsage,
    modelapi,
)
from inspect_ai.tool import ToolCall, ToolChoice, ToolInfo

from blindspot.content.errors import InputError, suggest
from blindspot.harness.models.sizes import CHARACTERS_A_TOKEN, message_size, schema_size, text_of
from blindspot.reference.careful import Careful, Situation, next_calls
from blindspot.reference.policies import POLICIES, Noisy
from blindspot.world.solution import ToolUse

_SUBMIT = "submit"

situation: ContextVar[Situation] = ContextVar("situation")
"""What the running turn asks. Only reference policies read it."""


def reference_policy(name: str, arguments: Mapping[str, object]) -> Careful:
    """The policy called `name`, with its `-M` arguments."""
    if name not in POLICIES:
        raise InputError(f'There is no reference policy "{name}". {suggest(name, POLICIES)}')
    known = [field.name for field in fields(Noisy)] if name == "noisy" else []
    for key, value in arguments.items():
        if key not in known:
            fix = suggest(key, known) if known else "It takes none."
            raise InputError(f'blindspot/{name} has no argument "{key}". {fix}')
        if key == "seed" and type(value) is not int:
            raise InputError(f'-M seed must be a whole number, and is "{value}".')
        if key != "seed" and not (type(value) in (int, float) and 0 <= value <= 1):  # type: ignore[operator]
            raise InputError(f'-M {key} must be a number from 0 to 1, and is "{value}".')
    return POLICIES[name](**arguments)


class ReferenceProvider(ModelAPI):
    """Answers as a reference policy would. It acts only through tool calls, as a model does."""

    def __init__(
        self,
        model_name: str,
        base_url: str | None = None,
        api_key: str | None = None,
        config: GenerateConfig | None = None,
        **model_args: Any,
    ) -> None:
        super().__init__(model_name, base_url, api_key, [], config or GenerateConfig())
        self._policy = reference_policy(model_name, model_args)

    async def generate(
        self, input: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice, config: GenerateConfig
    ) -> ModelOutput:
        if not tools or situation.get(None) is None:
            raise InputError("A reference policy can only be the target of a Blindspot task.")
        start = max(index for index, message in enumerate(input) if isinstance(message, ChatMessageUser))
        results = [text_of(message) for message in input[start:] if isinstance(message, ChatMessageTool)]
        move = next_calls(self._policy, situation.get(), results)
        if isinstance(move, str) and any(tool.name == _SUBMIT for tool in tools):
            # An agent such as `react` takes the reply through a tool, and asks again until it gets one.
            move = [ToolUse(tool=_SUBMIT, arguments={"answer": move})]
        if isinstance(move, str):
            output = ModelOutput.from_content(self.model_name, move)
        else:
            calls = [
                ToolCall(id=f"call_{len(input) + index}", function=use.tool, arguments=dict(use.arguments))
                for index, use in enumerate(move)
            ]
            message = ChatMessageAssistant(
                content="", tool_calls=calls, model=self.model_name, source="generate"
            )
            output = ModelOutput.from_message(message, stop_reason="tool_calls")
        read = (sum(map(message_size, input)) + sum(map(schema_size, tools))) // CHARACTERS_A_TOKEN
        written = message_size(output.message) // CHARACTERS_A_TOKEN
        output.usage = ModelUsage(input_tokens=read, output_tokens=written, total_tokens=read + written)
        return output

    async def count_text_tokens(self, text: str) -> int:
        # The default downloads a tokenizer.
        return len(text) // CHARACTERS_A_TOKEN


@modelapi(name="blindspot")
def reference_provider() -> type[ModelAPI]:
    """`--model blindspot/careful` and the other reference policies."""
    return ReferenceProvider
