"""The options that say what tokens cost, and how much may be spent."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from blindspot.cli.flags import finite
from blindspot.content.errors import InputError

if TYPE_CHECKING:
    from blindspot.runner.prices import Prices

PRICE_FLAGS = {
    "input_price": "input tokens",
    "output_price": "output tokens",
    "cached_price": "input tokens that are read from the provider's cache",
    "cache_write_price": "input tokens that are written to it, if that is not the input price",
}


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _all_finite(context: click.Context, option: click.Parameter, values: Sequence[float]) -> Sequence[float]:
    for value in values:
        finite(context, option, value)
    return values


PRICE_OPTIONS: list[Callable[[Any], Any]] = [
    click.option(
        "--budget",
        type=click.FloatRange(0, min_open=True),
        callback=finite,
        metavar="MONEY",
        help="The most to spend in all, with earlier commands. Several targets share it equally.",
    ),
    click.option(
        "--budget-tokens",
        type=click.IntRange(1),
        metavar="N",
        help="The same in tokens: input and output, of all models.",
    ),
    *(
        click.option(
            _flag(name),
            type=click.FloatRange(0),
            multiple=True,
            callback=_all_finite,
            metavar="PRICE",
            help=f"The price of a million {of}. Give one for each --model, or one for all.",
        )
        for name, of in PRICE_FLAGS.items()
    ),
    click.option(
        "--model-cost-config",
        type=click.Path(path_type=Path),
        envvar="INSPECT_EVAL_MODEL_COST_CONFIG",
        metavar="FILE",
        help="Prices by model, as for `inspect eval`.",
    ),
]


def prices_of(given: dict[str, Sequence[float]], models: int) -> list["Prices | None"]:
    """One for each model, from the values of `PRICE_FLAGS`."""
    from blindspot.runner.prices import Prices

    if not any(given.values()):
        return [None] * models
    if not (given["input_price"] and given["output_price"]):
        raise InputError("A cost needs both --input-price and --output-price.")
    if given["cache_write_price"] and not given["cached_price"]:
        raise InputError("--cache-write-price needs --cached-price.")
    columns = [_one_each(_flag(name), values, models) for name, values in given.items() if values]
    return [Prices(*row) for row in zip(*columns, strict=True)]


def _one_each(flag: str, values: Sequence[float], models: int) -> Sequence[float]:
    if len(values) not in (1, models):
        raise InputError(
            f"There are {len(values)} of {flag} and {models} of --model, not counting repeats. "
            "Give one price a model, in the same order, or one for all."
        )
    return [*values] * (models // len(values))
