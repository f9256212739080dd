"""What a world over calls needs of the user's tools, and a stand-in that plays their recorded replies."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Protocol

from pydantic import BaseModel, ConfigDict, JsonValue

from blindspot.content.errors import InputError

_ERROR_TEXT = re.compile(r"\s*(error|failed)\s*:", re.IGNORECASE)


class BackEndError(InputError):
    """The back end is down, slow or makes no sense. That is never the agent's doing."""


class NotRecorded(InputError):
    """A call that only the real back end could answer."""


class Reply(BaseModel):
    """One call to the back end, the agent's or not, and its answer."""

    model_config = ConfigDict(frozen=True)

    tool: str
    arguments: dict[str, JsonValue]
    text: str
    is_error: bool = False

    @property
    def reports_failure(self) -> bool:
        """Many tools return their failure as a result, and do not raise it."""
        try:
            body = json.loads(self.text)
        except (ValueError, RecursionError):
            body = self.text
        if not isinstance(body, dict):
            return self.is_error or bool(isinstance(body, str) and _ERROR_TEXT.match(body))
        denied = body.get("ok") is False or body.get("success") is False
        return self.is_error or denied or bool(body.get("error"))


class BackEnd(Protocol):
    async def call(self, tool: str, arguments: Mapping[str, JsonValue]) -> Reply:
        """Raises `BackEndError` if there is no answer."""


class Recorded:
    """Gives an earlier episode's replies in their order, for as long as the calls are the same."""

    def __init__(self, replies: Iterable[Reply] = ()) -> None:
        self._replies = iter(replies)

    async def call(self, tool: str, arguments: Mapping[str, JsonValue]) -> Reply:
        reply = next(self._replies, None)
        if reply is None or (reply.tool, reply.arguments) != (tool, arguments):
            self._replies = iter(())
            raise NotRecorded(
                f'This cannot go on without a real call to your tool "{tool}". '
                "Only an eval and `blindspot validate` make those."
            )
        return reply
