"""`blindspot compare`"""

from pathlib import Path
from typing import Any

import click

from blindspot.cli.flags import OUTPUT_HELP
from blindspot.cli.report import full_option, require_option
from blindspot.reporting.outputs import check_outputs
from blindspot.reporting.writing import FORMATS


@click.command()
@click.argument("base", type=click.Path())
@click.argument("new", nargs=-1, required=True, type=click.Path())
@click.option("--gate", is_flag=True, help="Exit 0 for a pass, 1 for a regression and 3 if inconclusive.")
@click.option(
    "--margin",
    type=float,
    metavar="POINTS",
    help="How many percentage points worse a metric may be and still pass.  "
    "[default: 5, or that of `run --against`]",
)
@click.option("-o", "--output", "outputs", type=click.Path(path_type=Path), multiple=True, help=OUTPUT_HELP)
@require_option
@full_option
def compare(base: str, new: tuple[str, ...], outputs: tuple[Path, ...], **options: Any) -> int:
    """Compare each NEW run with BASE, pair by pair.

    Each is a log, a folder of logs, or a JSON report. Give versions oldest first. Rules are tested on each
    NEW run.
    """
    check_outputs(outputs, FORMATS, [base, *new])
    from blindspot.reporting.publishing import compare_logs

    return compare_logs(base, new, outputs, **options)
