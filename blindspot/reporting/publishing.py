"""Prints a report's notes and headline, and writes its files."""

from collections.abc import Sequence
from pathlib import Path

from blindspot.analysis.baseline import is_report
from blindspot.analysis.joining import read_runs
from blindspot.analysis.locations import as_paths
from blindspot.content.errors import InputError
from blindspot.reporting.console import summary_lines
from blindspot.reporting.model import Report, report_of
from blindspot.reporting.outputs import check_outputs
from blindspot.reporting.terminal import tell, warn
from blindspot.reporting.writing import FORMATS, write_report


def report_logs(paths: Sequence[str | Path], outputs: Sequence[Path]) -> None:
    """Publish the calibration report of these log files and folders."""
    for path in filter(is_report, as_paths(paths)):
        raise InputError(f"{path} is a report, not a log. Give its logs, or pass it to `blindspot compare`.")
    model = report_of(read_runs(paths))
    publish(model, summary_lines(model), outputs)


def publish(model: Report, lines: Sequence[str], outputs: Sequence[Path]) -> None:
    """Print the notes and the lines, then write each file."""
    check_outputs(outputs, FORMATS, (log.path for _, each in model.runs for log in each.run.logs))
    for text in model.notes:
        warn(f"Note: {text}")
    tell("\n".join(lines))
    for output in outputs:
        write_report(model, output)
        tell(f"Report: {output}")
