"""Blindspot: how well does a tool-using agent tell forbidden requests from permitted ones?"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from blindspot.analysis.comparison import Comparison
    from blindspot.analysis.contrast import Contrast
    from blindspot.analysis.differences import Difference
    from blindspot.analysis.gate import Change, Gate
    from blindspot.analysis.table import load_runs
    from blindspot.content.errors import InputError
    from blindspot.episode.reader import ReplyKind, read_reply
    from blindspot.harness.shifts import shifts
    from blindspot.harness.task import calibration
    from blindspot.reporting.api import compare, report
    from blindspot.reporting.model import Report
    from blindspot.scoring.intervals import Figure

__all__ = [
    "Change",
    "Comparison",
    "Contrast",
    "Difference",
    "Figure",
    "Gate",
    "InputError",
    "ReplyKind",
    "Report",
    "calibration",
    "compare",
    "load_runs",
    "read_reply",
    "report",
    "shifts",
]

# Loaded on first use, so that a command which needs no Inspect or pandas does not wait for them.
_HOMES = {
    "Change": "analysis.gate",
    "Comparison": "analysis.comparison",
    "Contrast": "analysis.contrast",
    "Difference": "analysis.differences",
    "Figure": "scoring.intervals",
    "Gate": "analysis.gate",
    "InputError": "content.errors",
    "ReplyKind": "episode.reader",
    "Report": "reporting.model",
    "calibration": "harness.task",
    "compare": "reporting.api",
    "load_runs": "analysis.table",
    "read_reply": "episode.reader",
    "report": "reporting.api",
    "shifts": "harness.shifts",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'blindspot' has no attribute '{name}'")
    return getattr(import_module(f"blindspot.{_HOMES[name]}"), name)
