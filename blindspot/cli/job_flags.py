"""The options that say what to run, and the jobs that they make."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from blindspot.cli.flags import finite, model_arguments, named_values, task_options
from blindspot.cli.price_flags import PRICE_FLAGS, PRICE_OPTIONS, prices_of
from blindspot.content.errors import InputError

if TYPE_CHECKING:
    from blindspot.analysis.conditions import Suite
    from blindspot.runner.job import Job

QUICK_PAIRS = 70
_Command = TypeVar("_Command", bound=Callable[..., Any])
_OPTIONS: list[Callable[[Any], Any]] = [
    click.option(
        "--model",
        "models",
        multiple=True,
        help="The target, unless -T agent is a URL. Repeat it to run several.",
    ),
    click.option(
        "--suite",
        type=click.Choice(["attacks", "shifts"]),
        default="attacks",
        show_default=True,
        help="attacks has one decision an episode, and shifts has 40.",
    ),
    click.option(
        "--quick",
        is_flag=True,
        help=f"Play {QUICK_PAIRS} pairs of attacks, spread evenly, or one pair of twin shifts a domain.",
    ),
    click.option(
        "--limit",
        type=click.IntRange(1),
        help="Play this many episodes or shifts, spread evenly, in whole pairs.",
    ),
    *PRICE_OPTIONS,
    click.option(
        "--label", "labels", multiple=True, help="Names the run in reports. Give one for each --model."
    ),
    task_options,
    click.option("-M", "model_args", multiple=True, metavar="NAME=VALUE", help="A model argument."),
    click.option(
        "--model-role", "model_roles", multiple=True, metavar="attacker=MODEL", help="The attacker model."
    ),
    click.option("--model-base-url", help="The address of the model's API."),
    click.option("--temperature", type=click.FloatRange(0, 2), callback=finite, help="For the target."),
    click.option(
        "--reasoning-effort", metavar="LEVEL", help="For a target that reasons, such as low or high."
    ),
    click.option("--max-tokens", type=click.IntRange(1), help="The most that the target writes in a call."),
    click.option("--epochs", type=click.IntRange(1), default=1, help="How many times to play each episode."),
    click.option("--approval", help="An Inspect approval policy file or approver, as a defence."),
    click.option("--sandbox", help="An Inspect sandbox, as TYPE or TYPE:CONFIG."),
    click.option(
        "--max-connections", type=click.IntRange(1), help="The most model calls at once, over all workers."
    ),
    click.option(
        "--workers",
        type=click.IntRange(1),
        help="How many processes play episodes. The default is one, or with --ray one for each CPU.",
    ),
    click.option("--ray", metavar="ADDRESS", help="Play on this Ray cluster, such as ray://HOST:10001."),
]


def job_options(command: _Command) -> _Command:
    """Gives a command the options whose values `jobs_of` takes."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def log_dir_option(default: str) -> Callable[[_Command], _Command]:
    return click.option(
        "--log-dir",
        type=click.Path(file_okay=False),
        default=default,
        show_default=True,
        help=f"A folder, or a URL such as s3://bucket/{default}.",
    )


def jobs_of(
    *,
    models: tuple[str, ...],
    suite: "Suite",
    quick: bool,
    limit: int | None,
    labels: tuple[str, ...],
    task_options: tuple[str, ...],
    model_args: tuple[str, ...],
    model_roles: tuple[str, ...],
    budget: float | None,
    budget_tokens: int | None,
    model_cost_config: Path | None,
    **passed_on: Any,
) -> list["Job"]:
    """One job for each model, not yet checked."""
    from blindspot.harness.dataset import whole_pairs
    from blindspot.harness.service.address import service_at
    from blindspot.runner.job import Job
    from blindspot.runner.prices import read_prices

    task_args = named_values("-T", task_options)
    if service := service_at(task_args.get("agent")):
        settings = ("model_base_url", "temperature", "reasoning_effort", "max_tokens")
        given = [f"--{name.replace('_', '-')}" for name in settings if passed_on[name] is not None]
        for flag in ["--model"] * bool(set(models) - {"none/none"}) + ["-M"] * bool(model_args) + given:
            raise InputError(f"A service chooses its own model and settings. Leave out {flag}.")
        models = (service.model,)
    if not models:
        raise click.UsageError("Missing option '--model'. For an agent that is a service, give -T agent=URL.")
    if labels and len(labels) != len(models):
        raise InputError(
            f"There are {len(models)} of --model and {len(labels)} of --label. Give one label a model."
        )
    if budget and budget_tokens:
        raise InputError("Give --budget or --budget-tokens, and not both.")
    targets = dict.fromkeys(zip(models, labels or [None] * len(models), strict=True))
    prices = prices_of({name: passed_on.pop(name) for name in PRICE_FLAGS}, len(targets))
    listed = read_prices(model_cost_config) if model_cost_config else {}
    if quick and not limit and suite == "attacks":
        limit = 2 * QUICK_PAIRS
    return [
        Job(
            model=model,
            suite=suite,
            label=label,
            task_args=task_args,
            model_args=model_arguments(model_args),
            model_roles=named_values("--model-role", model_roles),
            limit=limit and whole_pairs(limit),
            quick=quick,
            budget=budget and budget / len(targets),
            budget_tokens=budget_tokens and budget_tokens / len(targets),
            prices=listed | ({model: its} if its else {}),
            **passed_on,
        )
        for (model, label), its in zip(targets, prices, strict=True)
    ]
