"""Writes a report in the format that a file's suffix names."""

from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from blindspot.content.errors import InputError, suggest
from blindspot.content.writing import write_whole

if TYPE_CHECKING:
    from blindspot.report.model import Report

# Loaded on use, so that JSON does not wait for matplotlib, nor a check of the suffix for Inspect.
_WRITERS = {
    ".pdf": ("pdf", "as_pdf"),
    ".html": ("html", "as_html"),
    ".md": ("markdown", "as_markdown"),
    ".json": ("data", "as_json"),
    ".csv": ("data", "as_csv"),
}


def format_of(path: Path) -> str:
    """The path's suffix. Raises `InputError` if no format has it."""
    if (suffix := path.suffix.lower()) not in _WRITERS:
        raise InputError(f"{path}: the suffix must name a report format. {suggest(suffix, _WRITERS)}")
    return suffix


def write_report(report: "Report", output: Path) -> None:
    module, name = _WRITERS[format_of(output)]
    write: Callable[[Report], bytes] = getattr(import_module(f"blindspot.report.{module}"), name)
    write_whole(output.expanduser(), write(report))
