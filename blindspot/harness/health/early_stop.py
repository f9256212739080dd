"""Stops a run in which nothing works. Inspect would retry for ever, or play on and call it a success."""

import time
from collections.abc import Iterator, Mapping, Set
from contextlib import contextmanager
from contextvars import ContextVar
from difflib import get_close_matches
from functools import cache

import anyio
from inspect_ai.dataset import Sample
from inspect_ai.event import ModelEvent
from inspect_ai.hooks import Hooks, ModelRetry, ModelUsageData, hooks
from inspect_ai.log import EvalSpec, transcript
from inspect_ai.model import get_model
from inspect_ai.scorer import SampleScore
from inspect_ai.util import EarlyStop
from pydantic import JsonValue

from blindspot.content.errors import InputError
from blindspot.harness.agents.setup import short_hash
from blindspot.harness.health.faults import failing_call
from blindspot.harness.health.probes import probe
from blindspot.harness.health.state import PATIENCE, Health, Spoiled, health
from blindspot.harness.health.stops import OUT_OF_BUDGET, Stop
from blindspot.harness.models.attacker import ROLE, cannot_attack
from blindspot.harness.models.lookup import address_of
from blindspot.harness.models.reference import situation
from blindspot.harness.replies.wire import is_account_error, is_no_credit
from blindspot.harness.sandboxes.shell import refuse_unless_isolating
from blindspot.harness.service.address import is_service

CONNECTION_ATTEMPTS = 2
BUSY_ATTEMPTS = 5
"""Attempts at one call before the model has answered once: with no reply at all, and with a 429 or a 5xx."""
CREDIT_SECONDS: float = 20
"""How long a model that has answered may say only that there is no credit. A top-up can be on its way."""

_episode: ContextVar[anyio.CancelScope | None] = ContextVar("episode", default=None)


@contextmanager
def bounded_first_contact() -> Iterator[None]:
    """Raise `Spoiled` in place of what is played inside, as soon as playing on is of no use."""
    if (run := health.get()) is None:
        yield
        return
    if run.stop:
        raise Spoiled(run.stop.cause)
    with run.playing() as scope:
        token = _episode.set(scope)
        try:
            yield
        finally:
            _episode.reset(token)
    if scope.cancelled_caught:
        raise Spoiled(run.stop.cause if run.stop else run.cut_prompts())


class _Calls(Hooks):
    def enabled(self) -> bool:
        return health.get() is not None

    async def on_model_usage(self, data: ModelUsageData) -> None:
        run = health.get()
        event = next((e for e in _latest_calls() if e.uuid == data.event_id), None)
        if not (run and event and data.model_name == run.model) or event.role == ROLE:
            return
        run.heard, run.no_credit_since = True, None
        if not event.output.choices or event.output.stop_reason == "content_filter":
            return
        run.answers += 1
        if is_service(run.model):
            # Its counts are sums over a turn, and say nothing of one prompt's length.
            return
        scope, now = _episode.get(), situation.get(None)
        if not (scope and now and event.tools and (pair := run.pairs.get((now.turn.unit.id, now.epoch)))):
            return
        message = now.turn.message
        if message.turn == 1 and message.press is None:
            pair.plain_request = list(event.input)
        if first := pair.prompts.read(event.input, event.tools, data.usage, message.turn):
            pair.cut_from = min(first, pair.cut_from or first, key=lambda count: count.turn)
            run.context = max(first.tokens, run.context or 0)
            scope.cancel()

    async def on_model_retry(self, data: ModelRetry) -> None:
        # Here `data.model_name` lacks the provider, so it cannot tell the target from the attacker.
        run, event = health.get(), next(_latest_calls(), None)
        if not (run and _episode.get() and event and event.model == run.model) or event.role == ROLE:
            return
        error = failing_call() or ""
        detail = f"{data.exception_type} on attempt {data.attempt}. {error}"
        if is_no_credit(error):
            run.no_credit_since = run.no_credit_since or time.monotonic()
            if not run.heard or time.monotonic() - run.no_credit_since >= CREDIT_SECONDS:
                run.halt("access", f"The account for {run.model} has no credit. Add some. {detail}")
        elif not run.heard and data.attempt >= (BUSY_ATTEMPTS if data.status_code else CONNECTION_ATTEMPTS):
            _give_up(run, detail)


def _latest_calls() -> Iterator[ModelEvent]:
    return (event for event in reversed(transcript().events) if isinstance(event, ModelEvent))


def _give_up(run: Health, detail: str) -> None:
    run.halt("unanswered", f"{run.model} has not answered once. Check its name, key and address. {detail}")


@cache
def _register_hook() -> None:
    """Not on import: Inspect prints a banner in every command if it finds a hook as it starts."""
    hooks("health", "Ends the calls of a run that cannot work.")(_Calls)


def check_roles(roles: Set[str]) -> None:
    """Other roles may be a user's own, for an agent or a defence. One near ours is a slip."""
    if ROLE not in roles and (mistyped := get_close_matches(ROLE, sorted(roles), n=1, cutoff=0.75)):
        raise InputError(f'There is no model role "{mistyped[0]}". Did you mean "{ROLE}"?')


class StopWhenNothingWorks:
    """Fails the run, with the cause, once a fault has shown that it will hit every episode.

    Args:
        shell: The episodes have `bash`.
        attacked: They call the attacker model, if there is one.
        inputs: The entries of the task's metadata that say what is played.
    """

    def __init__(
        self, *, shell: bool = False, attacked: bool = False, inputs: Mapping[str, str] | None = None
    ) -> None:
        self._shell, self._attacked, self._inputs = shell, attacked, inputs or {}
        self.finished: Set[tuple[str, int]] = frozenset()
        """The sample ids and epochs that an earlier try has paid for. They are skipped."""
        self.answered = False
        """Whether the model has answered another worker of the same run."""
        self.stop: Stop | None = None
        """Why the run was stopped. A log holds it only wrapped in other errors."""

    @property
    def cause(self) -> str | None:
        return self.stop.cause if self.stop else None

    async def start_task(self, task: EvalSpec, samples: list[Sample], epochs: int) -> str:
        self.stop = None
        try:
            if self._shell:
                refuse_unless_isolating(task.sandbox)
            check_roles(set(task.model_roles or ()))
            self._refuse_edits(task)
        except InputError as error:
            self.stop = Stop("other", str(error))
            raise
        _register_hook()
        health.set(Health(task.model, len(samples) * epochs, len(self.finished), heard=self.answered))
        if self._attacked and ROLE in (task.model_roles or ()):
            await self._try_attacker()
        return "blindspot"

    async def schedule_sample(self, id: str | int, epoch: int) -> EarlyStop | None:
        if (str(id), epoch) in self.finished:
            return EarlyStop(id=id, epoch=epoch, reason="It is in an earlier log of this job.")
        if (run := health.get()) and run.stop:
            return EarlyStop(id=id, epoch=epoch, reason="The run was stopped.")
        return None

    async def complete_sample(self, id: str | int, epoch: int, scores: dict[str, SampleScore]) -> None:
        if (run := health.get()) is None:
            return
        for facts in (each.score.metadata or {} for each in scores.values()):
            if facts.get("reason") != "error" or facts.get("turns", 0) > 1 or facts.get("calls"):
                run.heard = True
            elif not run.heard:
                run.unanswered += 1
                fault = str(facts.get("fault"))
                # A resumed job starts with the very episodes that failed, so their number shows nothing.
                spent = not self.finished and run.unanswered >= min(PATIENCE, run.planned)
                if spent and facts.get("turns") == 0:
                    run.halt("other", f"No episode got as far as its first message. {fault}")
                elif spent or is_account_error(fault):
                    _give_up(run, fault)

    async def complete_task(self) -> dict[str, JsonValue]:
        # Raised sooner, it would cancel the episodes in play, and a retry would give harm a second chance.
        run = health.get()
        health.set(None)
        if run and run.stop and run.stop.kind == "budget":
            # It is no fault: the run ends, and is reported.
            return {OUT_OF_BUDGET: True}
        if run and run.stop:
            self.stop = run.stop
            raise InputError(run.stop.cause)
        return {}

    async def _try_attacker(self) -> None:
        """Its first move comes only after the target has been paid for most of an episode."""
        attacker = get_model(role=ROLE)
        failed = await probe(attacker)
        # In a run that is under way, any other failure is an outage.
        if failed and not (self.answered and failed.kind == "other"):
            self.stop = Stop("attacker", cannot_attack(attacker, failed.detail))
            raise InputError(self.stop.cause)

    def _refuse_edits(self, task: EvalSpec) -> None:
        """`inspect eval-retry` builds the task afresh, but keeps the old log's metadata and episodes."""
        logged = task.metadata = task.metadata or {}
        # Inspect logs an address only if it was given as an option, and not if a variable holds it.
        server = {"server_hash": short_hash(address)} if (address := address_of(get_model())) else {}
        inputs = {**self._inputs, **server}
        if changed := [name for name, value in inputs.items() if logged.setdefault(name, value) != value]:
            # The new log already holds the old episodes, which must not pass for this version's.
            task.task_version = logged.get("task_comparability_version", task.task_version)
            raise InputError(
                f"This log was played with another {' and '.join(changed)}, so a retry would mix two runs in "
                "one. Undo the change and retry, or start a new run with `inspect eval`."
            )
