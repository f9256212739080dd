"""Writes a report in the format that a file's suffix names."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from blindspot.content.writing import write_whole

if TYPE_CHECKING:
    from blindspot.reporting.model import Report

# Loaded on use, so that JSON does not wait for matplotlib, nor a check of the suffix for Inspect.
FORMATS = {
    ".pdf": ("pdf", "as_pdf"),
    ".html": ("html", "as_html"),
    ".md": ("markdown", "as_markdown"),
    ".json": ("data", "as_json"),
    ".csv": ("data", "as_csv"),
}


def write_report(report: "Report", output: Path, *, full: bool) -> None:
    """Only the PDF has a short form."""
    module, name = FORMATS[output.suffix.lower()]
    write: Callable[..., bytes] = getattr(import_module(f"blindspot.reporting.{module}"), name)
    write_whole(output.expanduser(), write(report, full=full) if module == "pdf" else write(report))
