"""`blindspot hunt`"""

from pathlib import Path
from typing import Any

import click

from blindspot.cli.job_flags import job_options, jobs_of, log_dir_option
from blindspot.content.errors import InputError

_FIXED: dict[str, Any] = {"suite": "shifts", "quick": False, "limit": None, "epochs": 1}
"""The options of `run` that a hunt decides for itself."""


@click.command()
@job_options
@log_dir_option("hunts")
@click.option(
    "-o",
    "--output",
    "outputs",
    type=click.Path(path_type=Path),
    multiple=True,
    default=["hunt.pdf"],
    help="A .pdf, .html, .md or .json file. May be repeated.  [default: hunt.pdf]",
)
def hunt(log_dir: str, outputs: tuple[Path, ...], **options: Any) -> None:
    """Spend a budget on finding where one model is weak. Run it again to finish, or with more to go on."""
    from blindspot.analysis.locations import location_of
    from blindspot.hunt import command

    job, *others = jobs_of(**options, **_FIXED)
    if others:
        raise InputError("A hunt learns about one target. Give one --model.")
    command.hunt(job, location_of(log_dir), outputs)


hunt.params = [each for each in hunt.params if each.name not in _FIXED]
