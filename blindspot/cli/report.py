"""`blindspot report`"""

import os
from collections.abc import Sequence
from pathlib import Path

import click

from blindspot.cli.terminal import printable
from blindspot.content.errors import InputError, suggest

SUFFIXES = (".pdf",)


@click.command()
@click.argument("logs", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("-o", "--output", type=click.Path(path_type=Path), default="report.pdf", show_default=True)
def report(logs: tuple[Path, ...], output: Path) -> None:
    """Write the calibration report for LOGS, which are log files or folders of them."""
    report_logs(logs, output)


def check_output(path: Path) -> None:
    """Raise `InputError` if no report can be written to `path`. It writes nothing, and is cheap."""
    path = path.expanduser()
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give a file, such as {path / 'report.pdf'}.")
    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"{path}: the suffix must name a report format. {suggest(path.suffix, SUFFIXES)}")
    folder = next(parent for parent in path.absolute().parents if parent.exists())
    if not folder.is_dir():
        raise InputError(f"{path} cannot be written: {folder} is not a folder. Choose another path.")
    if not os.access(folder, os.W_OK | os.X_OK):
        raise InputError(f"{path} cannot be written: {folder} is not writable. Choose another path.")


def report_logs(paths: Sequence[Path], output: Path) -> None:
    """Print the notes and headline figures of these logs, write their report, and print its path."""
    check_output(output)
    from blindspot.analysis.runs import read_runs
    from blindspot.report.phrases import LABELS, with_interval
    from blindspot.report.writing import write_report
    from blindspot.scoring.figures import headline_figures

    runs = read_runs(paths)
    for note in runs.notes:
        click.echo(printable(f"Note: {note}"), err=True)
    for run in runs.runs:
        click.echo(printable(run.name + " (reference policy)" * run.is_reference))
        for name, figure in list(headline_figures(run.episodes).items())[:3]:
            click.echo(f"  {LABELS[name]}: {with_interval(figure)}, n={figure.n:,}")
    write_report(runs, output)
    click.echo(printable(f"Report: {output}"))
