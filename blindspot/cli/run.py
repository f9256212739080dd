"""`blindspot run`"""

from pathlib import Path
from typing import Any

import click

from blindspot.cli.job_flags import job_options, jobs_of
from blindspot.reporting.outputs import check_outputs
from blindspot.reporting.writing import FORMATS


@click.command()
@job_options
@click.option(
    "--log-dir",
    type=click.Path(file_okay=False),
    default="logs",
    show_default=True,
    help="A folder, or a URL such as s3://bucket/logs.",
)
@click.option("-o", "--output", type=click.Path(path_type=Path), default="report.pdf", show_default=True)
def run(log_dir: str, output: Path, **options: Any) -> None:
    """Evaluate models, then write the report. Run it again to finish a run that was cut short."""
    from blindspot.analysis.locations import location_of
    from blindspot.reporting.publishing import report_logs
    from blindspot.runner.finishing import finish_all

    jobs, root = jobs_of(**options), location_of(log_dir)
    check_outputs([output], FORMATS)
    report_logs([str(folder) for folder in finish_all(jobs, root)], [output])
