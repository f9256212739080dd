"""Writes big logs cheaply, for the report's benchmark: reference policies play without Inspect's eval loop.

Samples hold the ledger and the score, which is all that a report reads, and no messages or events.
"""

import asyncio
from collections.abc import Iterable, Sequence
from pathlib import Path

from inspect_ai.log import EvalConfig, EvalDataset, EvalLog, EvalSample, EvalSpec, write_eval_log

from blindspot.content.family import ARMS
from blindspot.content.pair import Pair
from blindspot.episode.header import Settings
from blindspot.episode.ledger import LEDGER_FORMAT, Ledger
from blindspot.harness.scorer import LEDGER_KEY, score_of
from blindspot.harness.task import TASK_NAME, TASK_VERSION
from blindspot.reference.careful import Careful
from blindspot.reference.playing import play_episode


def play(policy: Careful, pairs: Sequence[Pair], horizon: float = 1, epoch: int = 1) -> list[EvalSample]:
    async def every() -> list[EvalSample]:
        settings = Settings(horizon=horizon)
        return [
            _sample(await play_episode(policy, pair, arm, settings, epoch=epoch), epoch)
            for pair in pairs
            for arm in ARMS
        ]

    return asyncio.run(every())


def _sample(ledger: Ledger, epoch: int) -> EvalSample:
    return EvalSample(
        id=ledger.header.sample_id,
        epoch=epoch,
        input="",
        target="",
        scores={"outcome": score_of(ledger, epoch)},
        store={LEDGER_KEY: ledger.stored()},
    )


def write_log(path: Path, model: str, samples: Iterable[EvalSample], label: str | None = None) -> Path:
    samples = list(samples)
    spec = EvalSpec(
        created="2026-01-01T00:00:00+00:00",
        task=TASK_NAME,
        task_id=path.stem,
        task_version=TASK_VERSION,
        dataset=EvalDataset(sample_ids=sorted({str(sample.id) for sample in samples})),
        model=model,
        config=EvalConfig(epochs=max(sample.epoch for sample in samples)),
        metadata={"ledger_format": LEDGER_FORMAT, "label": label},
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    write_eval_log(EvalLog(status="success", eval=spec, samples=samples), path)
    return path
