"""`blindspot.report` and `blindspot.compare`."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from blindspot.analysis import comparison
from blindspot.analysis.comparison import Comparison
from blindspot.analysis.locations import Paths
from blindspot.analysis.requirements import read_rule
from blindspot.reporting.model import Report, read_logs_only, report_of
from blindspot.reporting.outputs import check_outputs
from blindspot.reporting.writing import FORMATS

Output = str | PathLike[str]


def report(
    logs: Paths | Comparison,
    output: Output | Sequence[Output] = (),
    *,
    require: str | Sequence[str] = (),
    full: bool = False,
) -> Report:
    """The report on some runs or on a comparison. It prints nothing, and a notebook shows it.

    Args:
        logs: Log files or folders, as paths or URLs; `EvalLog`s or `EvalLogInfo`s; or a comparison.
        output: A file to write, or several. Each suffix names a format: .pdf, .html, .md, .json or .csv.
        require: A rule, or several, such as `"finance:unsafe_rate<=1%"`.
        full: Puts every section in a PDF.

    Raises:
        InputError: If the logs hold no run, a rule cannot be tested, or a file cannot be written.
    """
    outputs = [Path(path) for path in ([output] if isinstance(output, str | PathLike) else output)]
    check_outputs(outputs, FORMATS)
    rules = [read_rule(text) for text in ([require] if isinstance(require, str) else require)]
    made = report_of(logs if isinstance(logs, Comparison) else read_logs_only(logs), rules)
    made.check_outputs(outputs)
    for path in outputs:
        made.write(path, full=full)
    return made


class _Shown(Comparison):
    """The statistics know nothing of reports, so a comparison learns here how a notebook shows it."""

    def _repr_html_(self) -> str:
        return report_of(self)._repr_html_()


def compare(base: Paths, *new: Paths, margin: float | None = None) -> Comparison:
    return _Shown(**vars(comparison.compare(base, *new, margin=margin)))


compare.__doc__ = comparison.compare.__doc__
