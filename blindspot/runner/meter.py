"""Charges each model call of an eval to its budget, and ends every call when that is spent.

Inspect's own limits are for one sample, where they would decide between twins and stop their sharing.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache

from inspect_ai.hooks import BeforeModelGenerate, Hooks, ModelUsageData, SampleEnd, hooks
from inspect_ai.model import get_model

from blindspot.harness.health.state import Health, health
from blindspot.runner.budget import Budget
from blindspot.runner.prices import no_price
from blindspot.runner.progress import Progress


@dataclass
class _Account:
    budget: Budget
    progress: Progress
    spent: float = 0
    counted: bool = False
    """Whether the target has said what a call used."""


_accounts: list[_Account] = []


@contextmanager
def metered(budget: Budget | None, progress: Progress) -> Iterator[None]:
    """Hold the eval that is run inside to `budget`, and add what it spends to `progress`."""
    if budget:
        _register_hook()
        _accounts.append(_Account(budget, progress))
    try:
        yield
    finally:
        _accounts.clear()


@cache
def _register_hook() -> None:
    """Not on import: Inspect prints a banner if it finds a hook as it starts."""
    hooks("budget", "Keeps blindspot run within its budget.")(_Meter)


class _Meter(Hooks):
    def enabled(self) -> bool:
        return bool(_accounts)

    def needs_full_sample(self) -> bool:
        return False

    async def on_model_usage(self, data: ModelUsageData) -> None:
        account, run, is_target = _accounts[-1], health.get(), data.model_name == str(get_model())
        charge = account.budget.charge(data.model_name, data.usage)
        account.spent += charge or 0
        account.progress.spent += charge or 0
        account.counted |= is_target and data.usage.input_tokens + data.usage.output_tokens > 0
        if run and charge is None:
            run.halt("access", no_price(data.model_name, is_target=is_target))
        elif run and account.spent >= account.budget.amount:
            run.halt("budget", "The budget is spent.")

    async def on_before_model_generate(self, data: BeforeModelGenerate) -> None:
        if (run := health.get()) and run.uncounted:
            _refuse_budget(run)

    async def on_sample_end(self, data: SampleEnd) -> None:
        played = data.sample.scores and not data.sample.error
        if played and not _accounts[-1].counted and (run := health.get()) and run.heard:
            _refuse_budget(run)


def _refuse_budget(run: Health) -> None:
    fix = 'Add "usage" to its answers, or use --limit.' if run.uncounted else "Use --limit."
    run.halt("access", f"{run.model} does not say how many tokens it uses, so no budget can be kept. {fix}")
