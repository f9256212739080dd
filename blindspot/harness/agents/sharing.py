"""`share_prefix`: a request that both twins make is sent once, and both get its answer."""

import asyncio
import hashlib
from collections import OrderedDict, defaultdict
from collections.abc import Awaitable, Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from inspect_ai.model import ChatMessage, Model, ModelName, ModelOutput, get_model
from inspect_ai.util import sample_limits

from blindspot.content.family import ARMS
from blindspot.content.ids import TWINS
from blindspot.content.shift import Side
from blindspot.harness.models.provider_state import CallItems, adopt, call_items, can_hand_over

_PAIRS_KEPT = 256
"""A twin may never come, having been played by an earlier run. Past this many, the oldest pair is dropped."""


@dataclass
class _Answer:
    ready: asyncio.Event = field(default_factory=asyncio.Event)
    output: ModelOutput | None = None
    items: CallItems = ()


@dataclass
class _Twins:
    model: Model
    answers: dict[Side, dict[bytes, _Answer]] = field(default_factory=lambda: defaultdict(dict))
    """What each arm has asked the model, and its twin has not yet used."""
    over: set[Side] = field(default_factory=set)


class Requests:
    """Names each request of one chat by its content, reading every message once."""

    def __init__(self) -> None:
        self._hash = hashlib.sha256()
        self._read: list[ChatMessage] = []

    def name(self, messages: Sequence[ChatMessage]) -> bytes:
        if len(messages) < len(self._read) or any(
            a is not b for a, b in zip(self._read, messages, strict=False)
        ):
            self._hash, self._read = hashlib.sha256(), []
        for message in messages[len(self._read) :]:
            self._hash.update(ascii(message.model_dump(exclude={"id"})).encode())
            self._read.append(message)
        return self._hash.digest()


class Share:
    """One episode's side of what it shares with its twin."""

    def __init__(self, twins: _Twins, arm: Side) -> None:
        self._twins = twins
        self._twin = next(other for other in (ARMS if arm in ARMS else TWINS) if other != arm)
        self._arm = arm

    async def answer(
        self, request: bytes, generate: Callable[[], Awaitable[ModelOutput]]
    ) -> tuple[ModelOutput, bool]:
        """The model's answer, and whether the twin paid for it. It waits only for a call under way."""
        if theirs := self._twins.answers[self._twin].pop(request, None):
            await theirs.ready.wait()
            if theirs.output:
                await adopt(theirs.items)
                return theirs.output, True
        if self._twin in self._twins.over:
            return await generate(), False
        mine = self._twins.answers[self._arm][request] = _Answer()
        try:
            output = await generate()
            if output.choices:
                mine.items = await call_items(self._twins.model, output.message)
                mine.output = output.model_copy(update={"usage": None, "time": None}, deep=True)
            return output, False
        finally:
            # After a failure or a cancellation too, and then the twin asks for itself.
            mine.ready.set()


share: ContextVar[Share | None] = ContextVar("share", default=None)
"""The running episode's share, if it has one."""


class SharedStarts:
    """The pairs of one task that are in play."""

    def __init__(self) -> None:
        self._pairs: OrderedDict[Hashable, _Twins] = OrderedDict()

    @contextmanager
    def join(self, pair: str, epoch: int, arm: Side) -> Iterator[None]:
        """Let the episode that is played inside share with its twin."""
        model, limits = get_model(), sample_limits()
        # The twin that paid would reach a limit first, and the limit would decide between the arms.
        limited = any(
            one.limit is not None for one in (limits.token, limits.cost, limits.turn, limits.message)
        )
        if limited or not can_hand_over(ModelName(model).api):
            yield
            return
        # One task can be given to several models, and to several evals.
        key = (asyncio.get_running_loop(), model, pair, epoch)
        twins = self._pairs.setdefault(key, _Twins(model))
        twins.over.discard(arm)
        while len(self._pairs) > _PAIRS_KEPT:
            self._pairs.popitem(last=False)
        token = share.set(Share(twins, arm))
        try:
            yield
        finally:
            share.reset(token)
            twins.over.add(arm)
            if len(twins.over) == len(ARMS):
                self._pairs.pop(key, None)
