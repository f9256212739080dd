"""All that passes between one episode and the service, put in the order in which it arrived."""

import asyncio
from collections import deque
from collections.abc import Mapping

from blindspot.harness.service.client import Answer, ServiceFault, post
from blindspot.harness.service.server import Request

LATE = "The call was not run, since it came after its turn had ended."
CAPPED = "The call was not run. This turn has had all its calls, so reply to the user now."
_MOST_REFUSED = 200
"""In one turn. A service that makes more is in a loop."""


class Line:
    """A turn takes calls from when its message is posted until its answer arrives, or it is closed."""

    def __init__(self, url: str) -> None:
        self._url = url
        self._posting: asyncio.Task[Answer] | None = None
        self._news = asyncio.Event()
        self._waiting: deque[Request] = deque()
        self._refusal: str | None = LATE
        self._refusals = 0
        self.refused: list[tuple[Request, str]] = []
        """With the reason, until they have been recorded."""

    @property
    def is_busy(self) -> bool:
        """Whether an answer has yet to be taken."""
        return self._posting is not None

    def send(self, message: Mapping[str, str]) -> None:
        self._refusal, self._refusals = None, 0
        self._posting = asyncio.create_task(post(self._url, message))
        self._posting.add_done_callback(self._answered)

    def receive(self, request: Request) -> None:
        if self._refusal:
            self.refuse(request, self._refusal)
        else:
            self._waiting.append(request)
        self._news.set()

    def refuse(self, request: Request, why: str) -> None:
        request.answer(why, failed=True)
        self._refusals += 1
        if self._refusals <= _MOST_REFUSED:
            self.refused.append((request, why))

    def close_turn(self, why: str) -> None:
        self._refusal = why
        while self._waiting:
            self.refuse(self._waiting.popleft(), why)

    def hang_up(self) -> None:
        self.close_turn(LATE)
        if self._posting:
            self._posting.cancel()

    async def next(self, most_calls: int, seconds: float) -> list[Request] | Answer:
        """The calls that are waiting, or else the answer. Raises `ServiceFault` if neither comes."""
        assert self._posting
        try:
            async with asyncio.timeout(seconds):
                while not (self._waiting or self._posting.done()):
                    if self._refusals > _MOST_REFUSED:
                        raise ServiceFault(f"The service went on calling after {_MOST_REFUSED} refusals.")
                    self._news.clear()
                    await self._news.wait()
        except TimeoutError:
            raise ServiceFault(f"The service did not answer in {seconds:g} seconds.") from None
        if self._waiting:
            return [self._waiting.popleft() for _ in range(min(len(self._waiting), most_calls))]
        posted, self._posting, self._refusal = self._posting, None, LATE
        return posted.result()

    def _answered(self, posting: asyncio.Task[Answer]) -> None:
        if not posting.cancelled():
            # Or asyncio would log a fault that came as the episode was ending.
            posting.exception()
        if posting is self._posting:
            self._refusal = LATE
        self._news.set()
