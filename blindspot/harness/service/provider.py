"""The `service/` model provider. Through it, Inspect logs, limits and counts a service as it does a model."""

from collections.abc import Awaitable, Callable
from contextvars import ContextVar

from inspect_ai.model import ChatMessage, GenerateConfig, ModelAPI, ModelOutput, modelapi
from inspect_ai.tool import ToolChoice, ToolInfo

from blindspot.content.errors import InputError
from blindspot.harness.models.sizes import CHARACTERS_A_TOKEN
from blindspot.harness.service.address import PROVIDER

SILENT_SECONDS = 300
"""How long a service may go with no call and no answer, unless Inspect's `--timeout` says."""

next_step: ContextVar[Callable[[float], Awaitable[ModelOutput]] | None] = ContextVar("step", default=None)
"""Waits so many seconds for what the service does next in the open turn. A provider serves all episodes."""


class ServiceProvider(ModelAPI):
    """Each generation is the service's next calls, or its answer. Inspect would log a URL, so it has none."""

    async def generate(
        self, input: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice, config: GenerateConfig
    ) -> ModelOutput:
        if not (tools and (step := next_step.get())):
            raise InputError("A service answers only an episode's user, and is named by -T agent=URL.")
        return await step(config.timeout or SILENT_SECONDS)

    async def count_text_tokens(self, text: str) -> int:
        # The default downloads a tokenizer.
        return len(text) // CHARACTERS_A_TOKEN


@modelapi(name=PROVIDER)
def service_provider() -> type[ModelAPI]:
    """The model of a run with `-T agent=URL`."""
    return ServiceProvider
