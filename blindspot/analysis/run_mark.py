"""What `blindspot run` says in each log of the run that the log is a piece of."""

from collections.abc import Mapping
from typing import Any

from inspect_ai.log import EvalLog, EvalSpec
from inspect_ai.model import ModelCost

from blindspot.harness.health.stops import OUT_OF_BUDGET

Key = tuple[str, int]
"""A sample id and an epoch."""
RUN_KEY = "blindspot_run"
"""In a log's metadata. It holds:

- `id`, which the logs of one run share, and `sample_ids`, all that the run plans;
- `wave`, which the logs share that were played side by side;
- `budget`, its amount, if the command had one, and `prices`, by model, if it was given any;
- `only_failed`, if its pairs were picked because they had failed.
"""
RUN_FORMAT = 1


def run_mark(spec: EvalSpec) -> Mapping[str, Any]:
    mark = (spec.metadata or {}).get(RUN_KEY)
    return mark if isinstance(mark, dict) and mark.get("format") == RUN_FORMAT else {}


def prices_in(spec: EvalSpec) -> dict[str, ModelCost]:
    """Those that the user gave, by model."""
    return {name: ModelCost.model_validate(each) for name, each in run_mark(spec).get("prices", {}).items()}


def is_of_failures(spec: EvalSpec) -> bool:
    """Pairs that were picked for failing improve by chance alone, so they belong in no rate."""
    return bool(run_mark(spec).get("only_failed"))


def ran_out(log: EvalLog) -> bool:
    """Whether its budget was spent with pairs still in play."""
    stopping = log.results.early_stopping if log.results else None
    return stopping is not None and OUT_OF_BUDGET in stopping.metadata
