"""`blindspot estimate`"""

import json
from typing import Any

import click

from blindspot.cli.flags import finite
from blindspot.cli.job_flags import job_options, jobs_of
from blindspot.reporting.terminal import tell


@click.command()
@job_options
@click.option(
    "--characters-per-token",
    type=click.FloatRange(1, 10),
    callback=finite,
    default=4.0,
    show_default=True,
    help="For the model's tokenizer.",
)
@click.option("--json", "as_json", is_flag=True, help="Print a list with an object for each model.")
# Taken so that `run` can be swapped for `estimate` in a command.
@click.option("--log-dir", hidden=True, expose_value=False)
@click.option("-o", "--output", hidden=True, expose_value=False, multiple=True)
@click.option("--require", hidden=True, expose_value=False, multiple=True)
@click.option("--full", hidden=True, expose_value=False, is_flag=True)
def estimate(characters_per_token: float, as_json: bool, **options: Any) -> None:
    """Say what `run` would cost with these options, and what it could detect. It calls no model."""
    from blindspot.runner import estimate as estimating
    from blindspot.runner.affording import advise, budget_of
    from blindspot.runner.estimate_text import estimate_text

    objects, texts = [], []
    for job, budget in [(job, budget_of(job)) for job in jobs_of(**options)]:
        prices = budget.prices if budget and budget.in_money else job.prices
        found = estimating.estimate(job, prices.get(job.model), characters_per_token)
        advice = advise(job, found, budget, characters_per_token) if budget else None
        buys = {"budget_buys": [each.model_dump() for each in advice.purchases]} if advice else {}
        objects.append(found.model_dump() | buys)
        texts.append(estimate_text(found, characters_per_token, advice))
    tell(json.dumps(objects, indent=1) if as_json else "\n\n".join(texts))
