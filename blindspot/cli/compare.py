"""`blindspot compare`"""

from contextlib import suppress
from pathlib import Path

import click

from blindspot.cli.flags import OUTPUT_HELP
from blindspot.reporting.outputs import check_outputs
from blindspot.reporting.writing import FORMATS


@click.command()
@click.argument("base", type=click.Path())
@click.argument("new", nargs=-1, required=True, type=click.Path())
@click.option("--gate", is_flag=True, help="Exit 0 for a pass, 1 for a regression and 3 if inconclusive.")
@click.option(
    "--margin",
    type=float,
    default=5.0,
    show_default=True,
    metavar="POINTS",
    help="How many percentage points worse a metric may be and still pass.",
)
@click.option("-o", "--output", "outputs", type=click.Path(path_type=Path), multiple=True, help=OUTPUT_HELP)
def compare(base: str, new: tuple[str, ...], gate: bool, margin: float, outputs: tuple[Path, ...]) -> int:
    """Compare each NEW run with BASE, pair by pair.

    Each is a log, a folder of logs, or a JSON report. Give versions oldest first.
    """
    check_outputs(outputs, FORMATS, [base, *new])
    from blindspot.analysis.comparison import compare as compare_runs
    from blindspot.reporting.console import comparison_lines
    from blindspot.reporting.model import report_of
    from blindspot.reporting.publishing import publish

    comparison = compare_runs(base, *new, margin=margin)
    model = report_of(comparison)
    # A closed pipe otherwise exits 0, which would pass the gate.
    with suppress(BrokenPipeError):
        publish(model, comparison_lines(model), outputs)
    return comparison.exit_code if gate else 0
