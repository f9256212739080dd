"""`blindspot report`"""

import gc
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from blindspot.cli.terminal import printable
from blindspot.content.errors import InputError
from blindspot.report.writing import format_of, write_report

if TYPE_CHECKING:
    from blindspot.report.model import Report

OUTPUT_HELP = "A .pdf, .html, .md, .json or .csv file. May be repeated."


@click.command()
@click.argument("logs", nargs=-1, required=True, type=click.Path(path_type=Path))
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
def report(logs: tuple[Path, ...], outputs: tuple[Path, ...]) -> None:
    """Write the calibration report for LOGS, which are log files or folders of them."""
    _report(logs, outputs)


def check_output(path: Path) -> None:
    """Raise `InputError` if no report can be written to `path`. It writes nothing, and is cheap."""
    path = path.expanduser()
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give a file, such as {path / 'report.pdf'}.")
    format_of(path)
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir():
        raise InputError(f"{path} cannot be written: {folder} is not a folder. Choose another path.")
    if not os.access(folder, os.W_OK | os.X_OK):
        raise InputError(f"{path} cannot be written: {folder} is not writable. Choose another path.")


def check_outputs(outputs: Sequence[Path], inputs: Sequence[Path]) -> None:
    """As `check_output`, and no output may replace an input."""
    for output in outputs:
        check_output(output)
        if output.expanduser().resolve() in {path.expanduser().resolve() for path in inputs}:
            raise InputError(f"{output} is both read and written. Choose another path for -o.")


def report_logs(paths: Sequence[Path], output: Path) -> None:
    """Print the notes and headline figures of these logs, write their report, and print its path."""
    _report(paths, [output])


def collect_seldom() -> None:
    """Verdicts are many and all stay alive, so the collector's usual pace only walks them again and again."""
    gc.set_threshold(200_000, 20, 100)


def publish(model: "Report", lines: Sequence[str], outputs: Sequence[Path]) -> None:
    """Print the notes and the lines, then write each file."""
    read = {log.path.resolve() for _, each in model.runs for log in each.run.logs}
    for output in outputs:
        if output.expanduser().resolve() in read:
            raise InputError(f"{output} is one of the logs. Choose another path for -o.")
    for note in model.notes:
        click.echo(printable(f"Note: {note}"), err=True)
    click.echo(printable("\n".join(lines)))
    for output in outputs:
        write_report(model, output)
        click.echo(printable(f"Report: {output}"))


def _report(paths: Sequence[Path], outputs: Sequence[Path]) -> None:
    check_outputs(outputs, paths)
    collect_seldom()
    from blindspot.analysis.baseline import is_report
    from blindspot.analysis.runs import read_runs
    from blindspot.report.console import summary_lines
    from blindspot.report.model import report_of

    for path in filter(is_report, paths):
        raise InputError(f"{path} is a report, not a log. Give its logs, or pass it to `blindspot compare`.")
    model = report_of(read_runs(paths))
    publish(model, summary_lines(model), outputs)
