"""Shows a job's progress: one line rewritten on a terminal, or a line now and then in a CI log."""

import shutil
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from blindspot.reporting.terminal import printable

if TYPE_CHECKING:
    from blindspot.runner.progress import Progress

TERMINAL_SECONDS = 0.5
LOG_SECONDS = 15


def progress_line(progress: "Progress") -> str:
    last = f" (last: {progress.last_retry})" if progress.last_retry else ""
    done, size = f"{progress.finished:,}/{progress.planned:,}", progress.cases
    cases = (
        f", {progress.finished * size + progress.cases_in_play:,}/{progress.planned * size:,} cases"
        if size
        else ""
    )
    parts = [
        f"{done} episodes" if size == 1 else f"{done} shifts{cases}",
        f"tokens {progress.input_tokens:,} in, {progress.output_tokens:,} out",
        f"errors {progress.errors:,}" if progress.errors else "",
        f"retries {progress.retries:,}{last}" if progress.retries else "",
        f"attacker fallbacks {progress.attacker_fallbacks:,}" if progress.attacker_fallbacks else "",
    ]
    return printable("  " + "; ".join(filter(None, parts)))


def interject(text: str) -> None:
    """Print a line while progress is showing."""
    click.echo("\r\x1b[K" * sys.stderr.isatty() + printable(text), err=True)


@contextmanager
def showing(progress: "Progress") -> Iterator[None]:
    """Show `progress` on standard error by the clock, so that a stalled run still shows its retries."""
    stream, done = sys.stderr, threading.Event()
    live = stream.isatty()

    def tick() -> None:
        while not done.wait(TERMINAL_SECONDS if live else LOG_SECONDS):
            line = progress_line(progress)
            # A line that wraps cannot be rewritten.
            fitted = f"\r{line[: shutil.get_terminal_size().columns - 1]}\x1b[K"
            click.echo(fitted if live else line, stream, nl=not live)

    ticker = threading.Thread(target=tick, daemon=True)
    ticker.start()
    try:
        yield
    finally:
        done.set()
        ticker.join()
        click.echo("\r\x1b[K" * live + progress_line(progress), stream)
