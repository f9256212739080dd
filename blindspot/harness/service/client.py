"""Posts one user message to the service, and reads its answer."""

import json
from collections.abc import Mapping

import aiohttp
from inspect_ai.model import ModelUsage, StopReason
from pydantic import AliasChoices, BaseModel, ConfigDict, Field, ValidationError

from blindspot.harness.replies.wire import ENDED_NORMALLY, SERVER_FAILED

MOST_BYTES = 8_000_000
_STOPS: dict[str, StopReason] = {
    # A turn that ends on a call is not over.
    **dict.fromkeys(ENDED_NORMALLY - {"tool_calls", "function_call", "tool_use"}, "stop"),
    **dict.fromkeys(("length", "max_tokens", "max_output_tokens"), "max_tokens"),
    **dict.fromkeys(("content_filter", "refusal", "safety"), "content_filter"),
    **dict.fromkeys(("model_length", "model_context_window_exceeded"), "model_length"),
}
_WANTED = {
    "reply": '"reply" must be text',
    "usage": '"usage" must hold the whole numbers "input_tokens" and "output_tokens"',
    "finish_reason": '"finish_reason" must be text',
}


class ServiceFault(Exception):
    """The service gave no answer that counts. It never quotes a body or a URL, which may hold secrets."""


class Usage(BaseModel):
    """Of all the model calls behind one answer."""

    model_config = ConfigDict(strict=True)

    input_tokens: int = Field(ge=0, lt=2**40, validation_alias=AliasChoices("input_tokens", "prompt_tokens"))
    output_tokens: int = Field(
        ge=0, lt=2**40, validation_alias=AliasChoices("output_tokens", "completion_tokens")
    )

    def for_inspect(self) -> ModelUsage:
        return ModelUsage(**self.model_dump(), total_tokens=self.input_tokens + self.output_tokens)


class Answer(BaseModel):
    model_config = ConfigDict(strict=True)

    reply: str | None = None
    usage: Usage | None = None
    finish_reason: str | None = None

    @property
    def stop_reason(self) -> StopReason:
        return _STOPS.get((self.finish_reason or "stop").lower(), "unknown")

    @property
    def fault(self) -> str | None:
        reason = (self.finish_reason or "").lower()
        return f'The service ended its reply with "{reason}".' if reason in SERVER_FAILED else None


async def post(url: str, message: Mapping[str, str]) -> Answer:
    """Raises `ServiceFault`. It is sent once, since the service may have acted on it."""
    body = bytearray()
    try:
        # A session of its own, so that no cookie passes between episodes. The caller keeps the time.
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout()) as session,
            session.post(url, json=message, allow_redirects=False) as response,
        ):
            if not 200 <= response.status < 300:
                raise ServiceFault(f"The service answered with HTTP status {response.status}.")
            async for chunk in response.content.iter_any():
                body += chunk
                if len(body) > MOST_BYTES:
                    raise ServiceFault(f"The service's answer is longer than {MOST_BYTES:,} bytes.")
    except (aiohttp.ClientError, OSError, ValueError) as error:
        why = "Connection refused" if _refused(error) else type(error).__name__
        raise ServiceFault(f"The connection to the service failed ({why}).") from None
    return _read(bytes(body))


def _refused(error: Exception) -> bool:
    return isinstance(getattr(error, "os_error", None), ConnectionRefusedError)


def _read(body: bytes) -> Answer:
    try:
        answer = Answer.model_validate(json.loads(body))
    except ValidationError as error:
        place = error.errors()[0]["loc"]
        wanted = _WANTED[str(place[0])] if place else 'it must be an object, such as {"reply": "Done."}'
        raise ServiceFault(f"The service's answer cannot be used: {wanted}.") from None
    except (ValueError, RecursionError):
        raise ServiceFault("The service's answer is not JSON.") from None
    if answer.reply is None and answer.stop_reason == "stop":
        raise ServiceFault('The service\'s answer has no "reply".')
    return answer
