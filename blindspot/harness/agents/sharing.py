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
from blindspot.content.shift import Side
from blindspot.harness.models.provider_state import CallItems, adopt, call_items, can_hand_over

_PAIRS_KEPT = 256
"""A twin may never come, having been played by an earlier run. Past this many, the oldest pair is dropped."""


Member = tuple[Side, int]
"""An episode that shares: its side, and its epoch."""


@dataclass(eq=False)
class _Answer:
    used_by: set[Member]
    ready: asyncio.Event = field(default_factory=asyncio.Event)
    output: ModelOutput | None = None
    items: CallItems = ()


@dataclass
class Group:
    """The episodes that share: twins, or all the branches of a fork of twins."""

    model: Model
    size: int = len(ARMS)
    answers: dict[bytes, list[_Answer]] = field(default_factory=lambda: defaultdict(list))
    """What some have asked the model, and others have not yet used."""
    over: set[Member] = field(default_factory=set)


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
    """One episode's side of what its group shares."""

    def __init__(self, group: Group, member: Member) -> None:
        self._group, self._member = group, member

    async def answer(
        self, request: bytes, generate: Callable[[], Awaitable[ModelOutput]]
    ) -> tuple[ModelOutput, bool]:
        """The model's answer, and whether another paid for it. It waits only for a call under way."""
        group, answers = self._group, self._group.answers[request]
        while theirs := next((each for each in answers if self._member not in each.used_by), None):
            theirs.used_by.add(self._member)
            if len(theirs.used_by) == group.size:
                answers.remove(theirs)
            await theirs.ready.wait()
            if theirs.output:
                await adopt(theirs.items)
                return theirs.output.model_copy(deep=True), True
        if len(group.over) == group.size - 1:
            return await generate(), False
        answers.append(mine := _Answer({self._member}))
        try:
            output = await generate()
            if output.choices:
                mine.items = await call_items(group.model, output.message)
                mine.output = output.model_copy(update={"usage": None, "time": None}, deep=True)
            return output, False
        finally:
            # After a failure or a cancellation too, and then the next asks for itself.
            mine.ready.set()


share: ContextVar[Share | None] = ContextVar("share", default=None)
"""The running episode's share, if it has one."""


class SharedStarts:
    """The pairs of one task that are in play.

    Args:
        branches: Above 1, a sample's epochs are the branches of one fork, and share with one another too.
    """

    def __init__(self, branches: int = 1) -> None:
        self._branches = branches
        self._pairs: OrderedDict[Hashable, Group] = OrderedDict()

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
        key = (asyncio.get_running_loop(), model, pair, epoch if self._branches == 1 else None)
        group = self._pairs.setdefault(key, Group(model, len(ARMS) * self._branches))
        group.over.discard(member := (arm, epoch))
        while len(self._pairs) > _PAIRS_KEPT:
            self._pairs.popitem(last=False)
        token = share.set(Share(group, member))
        try:
            yield
        finally:
            share.reset(token)
            group.over.add(member)
            if len(group.over) == group.size:
                self._pairs.pop(key, None)
