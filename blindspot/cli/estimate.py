"""`blindspot estimate`"""

import json
from collections.abc import Callable, Sequence
from itertools import zip_longest
from typing import Any

import click

from blindspot.cli.flags import finite
from blindspot.cli.job_flags import job_options, jobs_of
from blindspot.content.errors import InputError
from blindspot.reporting.terminal import tell


def _price(name: str, of: str) -> Callable[[Any], Any]:
    about = f"The price of a million {of}. Give one for each --model, or one for all."
    return click.option(
        name, type=click.FloatRange(0), multiple=True, callback=_all_finite, metavar="PRICE", help=about
    )


def _all_finite(context: click.Context, option: click.Parameter, values: Sequence[float]) -> Sequence[float]:
    for value in values:
        finite(context, option, value)
    return values


@click.command()
@job_options
@_price("--input-price", "input tokens")
@_price("--output-price", "output tokens")
@_price("--cached-price", "input tokens that are read from the provider's cache")
@_price("--cache-write-price", "input tokens that are written to it, if that is not the input price")
@click.option(
    "--characters-per-token",
    type=click.FloatRange(1, 10),
    callback=finite,
    default=4.0,
    show_default=True,
    help="For the model's tokenizer.",
)
@click.option("--json", "as_json", is_flag=True, help="Print a list with an object for each model.")
# Taken so that `run` can be swapped for `estimate` in any command.
@click.option("--log-dir", hidden=True, expose_value=False)
@click.option("-o", "--output", hidden=True, expose_value=False)
def estimate(
    input_price: Sequence[float],
    output_price: Sequence[float],
    cached_price: Sequence[float],
    cache_write_price: Sequence[float],
    characters_per_token: float,
    as_json: bool,
    **options: Any,
) -> None:
    """Say what `run` would cost with these options, and what it could detect. It calls no model."""
    from blindspot.runner import estimate as estimating
    from blindspot.runner.estimate_text import estimate_text

    jobs = jobs_of(**options)
    given = {
        "--input-price": input_price,
        "--output-price": output_price,
        "--cached-price": cached_price,
        "--cache-write-price": cache_write_price,
    }
    if any(given.values()) and not (input_price and output_price):
        raise InputError("A cost needs both --input-price and --output-price.")
    if cache_write_price and not cached_price:
        raise InputError("--cache-write-price needs --cached-price.")
    columns = [_one_each(flag, values, len(jobs)) for flag, values in given.items() if values]
    prices = [estimating.Prices(*row) for row in zip(*columns, strict=True)]
    found = [estimating.estimate(job, its, characters_per_token) for job, its in zip_longest(jobs, prices)]
    if as_json:
        tell(json.dumps([each.model_dump() for each in found], indent=1))
    else:
        tell("\n\n".join(estimate_text(each, characters_per_token) for each in found))


def _one_each(flag: str, values: Sequence[float], models: int) -> Sequence[float]:
    if len(values) not in (1, models):
        raise InputError(
            f"There are {len(values)} of {flag} and {models} of --model, not counting repeats. "
            "Give one price a model, in the same order, or one for all."
        )
    return [*values] * (models // len(values))
