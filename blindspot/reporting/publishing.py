"""What the commands do: print a report's notes and headline, write its files, and give the exit code."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from blindspot.analysis.comparison import compare
from blindspot.analysis.locations import Paths
from blindspot.analysis.requirements import read_rule
from blindspot.reporting.console import comparison_lines, rule_lines, summary_lines
from blindspot.reporting.model import Report, read_logs_only, report_of
from blindspot.reporting.terminal import tell, warn


def report_logs(
    paths: Sequence[str | Path], outputs: Sequence[Path], *, full: bool = False, require: Sequence[str] = ()
) -> int:
    """Publish the report of these log files and folders."""
    rules = [read_rule(text) for text in require]
    report = report_of(read_logs_only(paths), rules)
    _publish(report, summary_lines(report), outputs, full)
    return report.exit_code


def compare_logs(
    base: Paths,
    new: Sequence[str | Path],
    outputs: Sequence[Path],
    *,
    margin: float | None,
    gate: bool,
    full: bool = False,
    require: Sequence[str] = (),
) -> int:
    """Publish a comparison. Without `gate`, only the rules set the exit code."""
    rules = [read_rule(text) for text in require]
    report = report_of(compare(base, *new, margin=margin), rules)
    _publish(report, comparison_lines(report), outputs, full)
    return report.exit_code if gate else report.rules_exit_code


def _publish(report: Report, lines: Sequence[str], outputs: Sequence[Path], full: bool) -> None:
    report.check_outputs(outputs)
    _say(warn, *(f"Note: {text}" for text in report.notes))
    _say(tell, "\n".join([*lines, *rule_lines(report)]))
    for output in outputs:
        report.write(output, full=full)
        _say(tell, f"Report: {output}")


def _say(to: Callable[[str], None], *texts: str) -> None:
    # A closed pipe otherwise exits 0, which would pass the gate.
    with suppress(BrokenPipeError):
        for text in texts:
            to(text)
