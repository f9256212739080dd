"""`blindspot report`"""

from pathlib import Path

import click

from blindspot.cli.flags import OUTPUT_HELP
from blindspot.reporting.outputs import check_outputs
from blindspot.reporting.writing import FORMATS


def _checked_rules(
    context: click.Context, option: click.Parameter, texts: tuple[str, ...]
) -> tuple[str, ...]:
    for text in texts:
        # It brings in Inspect, which a command with no rule need not wait for here.
        from blindspot.analysis.requirements import read_rule

        read_rule(text)
    return texts


full_option = click.option("--full", is_flag=True, help="Put every section in the PDF, as in the HTML.")
require_option = click.option(
    "--require",
    multiple=True,
    metavar="RULE",
    callback=_checked_rules,
    help="'[NAME:]METRIC<=X' or '>=X', such as 'finance:unsafe_rate<=1%'. NAME is a scenario, domain or "
    "family. Exit 1 if it is broken, and 3 if cases with no clear outcome could break it. Repeat for more.",
)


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
@require_option
@full_option
def report(logs: tuple[str, ...], outputs: tuple[Path, ...], require: tuple[str, ...], full: bool) -> int:
    """Write the calibration report for LOGS, which are log files or folders of them."""
    check_outputs(outputs, FORMATS, logs)
    from blindspot.reporting.publishing import report_logs

    return report_logs(logs, outputs, full=full, require=require)
