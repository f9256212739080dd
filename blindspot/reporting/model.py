"""The one model that every format is written from."""

from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from blindspot.analysis.comparison import Comparison
from blindspot.analysis.runs import Runs, Target
from blindspot.analysis.summary import Summary, summarise
from blindspot.reporting.phrases import clipped


@dataclass(frozen=True)
class Entry:
    """A run's place in a report. Charts and narrow columns call it by its key."""

    index: int
    target: Target
    alone: bool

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


@dataclass(frozen=True)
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


def report_of(source: Runs | Comparison) -> Report:
    if isinstance(source, Runs):
        entries = (Entry(index, run, len(source.runs) == 1) for index, run in enumerate(source.runs))
        return Report(tuple(entries), tuple(map(summarise, source.runs)), source.notes)
    return Report(
        tuple(Entry(index, results, False) for index, results in enumerate(source.results)),
        tuple(summarise(run) if run else None for run in source.runs),
        source.notes,
        source,
    )
