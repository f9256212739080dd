"""`blindspot run`"""

from pathlib import Path
from typing import Any

import click

from blindspot.cli.flags import OUTPUT_HELP
from blindspot.cli.job_flags import job_options, jobs_of, log_dir_option
from blindspot.cli.report import full_option, require_option


@click.command()
@job_options
@click.option(
    "--against",
    type=click.Path(),
    metavar="BASE",
    help="Logs or a JSON report. Compare as it goes, stop when decided, and exit as the gate does.",
)
@click.option(
    "--margin",
    type=float,
    metavar="POINTS",
    help="With --against, how many percentage points worse a metric may be and still pass.  [default: 5]",
)
@require_option
@click.option(
    "--only-failed",
    type=click.Path(),
    metavar="LOGS",
    help="Play only the pairs that failed there, and say what was fixed and what broke.",
)
@log_dir_option("logs")
@click.option(
    "-o",
    "--output",
    "outputs",
    type=click.Path(path_type=Path),
    multiple=True,
    help=f"{OUTPUT_HELP}  [default: report.pdf]",
)
@full_option
def run(log_dir: str, **options: Any) -> int:
    """Evaluate models, then write the report. Run it again to finish a run, or to make it larger."""
    from blindspot.analysis.locations import location_of
    from blindspot.runner.command import Question, run_jobs

    question = Question(**{name: options.pop(name) for name in Question.__dataclass_fields__})
    return run_jobs(jobs_of(**options), location_of(log_dir), question)
