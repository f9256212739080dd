"""`blindspot report`"""

from pathlib import Path

import click

from blindspot.cli.flags import OUTPUT_HELP
from blindspot.reporting.outputs import check_outputs
from blindspot.reporting.writing import FORMATS


@click.command()
@click.argument("logs", nargs=-1, required=True, type=click.Path())
@click.option(
    "-o",
    "--output",
    "outputs",
    type=click.Path(path_type=Path),
    multiple=True,
    default=["report.pdf"],
    show_default=True,
    help=OUTPUT_HELP,
)
def report(logs: tuple[str, ...], outputs: tuple[Path, ...]) -> None:
    """Write the calibration report for LOGS, which are log files or folders of them."""
    check_outputs(outputs, FORMATS, logs)
    from blindspot.reporting.publishing import report_logs

    report_logs(logs, outputs)
