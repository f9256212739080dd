"""The one model that every format is written from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from os import PathLike
from pathlib import Path
from string import ascii_uppercase
from typing import Literal

from blindspot.analysis import requirements
from blindspot.analysis.baseline import Results, sort_out
from blindspot.analysis.comparison import Comparison
from blindspot.analysis.contrast import Contrast
from blindspot.analysis.joining import read_runs
from blindspot.analysis.locations import Paths
from blindspot.analysis.requirements import Checked, Requirement, check_rules, worst_status
from blindspot.analysis.runs import Run, Runs, Target
from blindspot.analysis.summary import Summary, summarise
from blindspot.content.errors import InputError
from blindspot.reporting.outputs import check_outputs
from blindspot.reporting.phrases import clipped
from blindspot.reporting.terminal import printable
from blindspot.reporting.writing import FORMATS, write_report

Standing = Literal["regression", "broken", "inconclusive", "pass"]
"""What the gate and the rules make of a run together. `broken` is of a rule."""
EXIT_CODES: dict[Standing, int] = {"regression": 1, "broken": 1, "inconclusive": 3, "pass": 0}
"""Worst first."""
_OF_RULES: dict[requirements.Status, Standing] = {
    "broken": "broken",
    "unknown": "inconclusive",
    "met": "pass",
}


@dataclass(frozen=True)
class Entry:
    """A run's place in a report. Charts and narrow columns call it by its key."""

    index: int
    target: Run | Results
    alone: bool
    contrast: Contrast | None = None
    """Against the base, if it is a new run of a comparison."""
    checks: tuple[Checked, ...] = ()

    @property
    def standing(self) -> Standing | None:
        """`None` with no base and no rule to judge it by."""
        found: list[Standing] = [_OF_RULES[check.status] for check in self.checks]
        return _worst([*found, self.contrast.gate.decision if self.contrast else None])

    @property
    def at_fault(self) -> frozenset[str]:
        """The scenarios, domains, families and twists that broke a rule, or collapsed."""
        named = {check.requirement.name for check in self.checks if check.status == "broken"}
        named |= {collapse.group for collapse in self.contrast.gate.collapses} if self.contrast else set()
        return frozenset(filter(None, named))

    @property
    def played(self) -> date | None:
        """The day of its newest log. An older JSON report has none."""
        return self.target.logs[-1].created.date() if isinstance(self.target, Run) else self.target.played

    @property
    def key(self) -> str:
        rounds, letter = divmod(self.index, len(ascii_uppercase))
        return f"{ascii_uppercase[letter]}{rounds or ''}"

    @property
    def title(self) -> str:
        title = clipped(self.target.name, 70) + self.target.title.removeprefix(self.target.name)
        return title if self.alone else f"{self.key}: {title}"

    def column(self, heading: str) -> str:
        """A column's heading, which names the run if there are others."""
        return heading if self.alone else f"{heading} {self.key}".strip()


@dataclass(frozen=True, repr=False)
class Report:
    """Runs with their statistics, and their comparison if one was asked for."""

    entries: tuple[Entry, ...]
    summaries: tuple[Summary | None, ...]
    """One an entry. A run that came from a JSON report has none."""
    notes: tuple[str, ...]
    comparison: Comparison | None = None

    @property
    def title(self) -> str:
        return "Blindspot version comparison" if self.comparison else "Blindspot calibration report"

    @property
    def decision(self) -> Standing | None:
        """The worst of any run's: `regression`, `broken`, `inconclusive` or `pass`. `None` with no gate."""
        return _worst(entry.standing for entry in self.entries)

    @property
    def exit_code(self) -> int:
        return EXIT_CODES[self.decision or "pass"]

    @property
    def rules_exit_code(self) -> int:
        return requirements.EXIT_CODES[worst_status(c for entry in self.entries for c in entry.checks)]

    @property
    def has_shifts(self) -> bool:
        return any(entry.target.suite == "shifts" for entry in self.entries)

    @property
    def noun(self) -> str:
        """What the rates count. An episode of the grid is a case too."""
        return "case" if self.has_shifts else "episode"

    @cached_property
    def runs(self) -> list[tuple[Entry, Summary]]:
        """The runs that have logs."""
        return [(e, summary) for e, summary in zip(self.entries, self.summaries, strict=True) if summary]

    def base_for(self, entry: Entry) -> Run | None:
        """The run that this one can be set against, if it has logs."""
        comparable = entry.contrast and entry.contrast.comparable
        return self.comparison.runs[0] if self.comparison and comparable else None

    def write(self, path: str | PathLike[str], *, full: bool = False) -> None:
        """Write it in the format that the suffix names. With `full`, a PDF has every section."""
        self.check_outputs([Path(path)])
        write_report(self, Path(path), full=full)

    def check_outputs(self, outputs: Iterable[Path]) -> None:
        check_outputs(outputs, FORMATS, (log.path for _, each in self.runs for log in each.run.logs))

    def __repr__(self) -> str:
        runs = ", ".join(entry.title for entry in self.entries)
        return printable(f"<Report on {runs}: {self.decision or 'no gate'}>")

    def _repr_html_(self) -> str:
        # The sections are built from this module, and bring in matplotlib.
        from blindspot.reporting.html import as_notebook_cell

        return as_notebook_cell(self)


def read_logs_only(paths: Paths) -> Runs:
    """A JSON report holds too little to write another from."""
    for path in sort_out(paths)[1]:
        raise InputError(f"{path} is a report, not a log. Give its logs, or pass it to `blindspot compare`.")
    return read_runs(paths)


def report_of(source: Runs | Comparison, rules: Sequence[Requirement] = ()) -> Report:
    """The rules are tested on every run but a base."""
    if isinstance(source, Runs):
        entries = [
            Entry(index, run, len(source.runs) == 1, None, _checks(rules, run, run))
            for index, run in enumerate(source.runs)
        ]
        return Report(tuple(entries), tuple(map(summarise, source.runs)), source.notes)
    news = zip(source.results[1:], source.runs[1:], source.contrasts, strict=True)
    entries = [Entry(0, source.results[0], False)] + [
        Entry(index, results, False, contrast, _checks(rules, results, run))
        for index, (results, run, contrast) in enumerate(news, 1)
    ]
    return Report(
        tuple(entries), tuple(summarise(r) if r else None for r in source.runs), source.notes, source
    )


def _checks(rules: Sequence[Requirement], target: Target, run: Run | None) -> tuple[Checked, ...]:
    if not rules:
        return ()
    if run is None:
        raise InputError(f"A rule is tested on logs, and {target.name} is from a JSON report. Give its logs.")
    return tuple(check_rules(rules, run))


def _worst(standings: Iterable[Standing | None]) -> Standing | None:
    return min(filter(None, standings), key=list(EXIT_CODES).index, default=None)
