"""`run --against`: plays in a seeded order, looks at set sizes, and stops when the gate has decided."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from upath import UPath

from blindspot.analysis.baseline import Results, results_of
from blindspot.analysis.comparison import read_base
from blindspot.analysis.contrast import bars_to_comparing, next_look, rule_against
from blindspot.analysis.gate import DEFAULT_MARGIN, MOST_MISSING
from blindspot.analysis.joining import read_runs
from blindspot.analysis.locations import is_in, location_of
from blindspot.analysis.logs import read_logs
from blindspot.analysis.stop_rule import StopRule
from blindspot.content.errors import InputError
from blindspot.reporting.terminal import warn
from blindspot.runner.plan import Plan
from blindspot.runner.same_test import check_same_test
from blindspot.runner.standing import Standing


def base_files(base: str, folders: Sequence[UPath]) -> list[UPath]:
    """The base's own files. It may be the folder that also holds the jobs' `folders`."""
    place = location_of(base)
    if not any(is_in(folder, place) for folder in folders):
        return [place]
    logs = [log.path for log in read_logs(place)[0]]
    if others := [path for path in logs if not any(is_in(path, folder) for folder in folders)]:
        return others
    raise _same_job(base)


def _same_job(base: str) -> InputError:
    return InputError(
        f"--against: {base} is a run of this very job, so nothing new would be tested. "
        "If the model has changed under the same name, give another --label."
    )


@dataclass
class Against(Plan):
    """The pairs that the base played. A limit says how far into their order to go."""

    base: Sequence[UPath]
    margin: float | None = None
    """In percentage points. By default, that of the run that this one carries on."""
    _results: Results = field(init=False)
    _rule: StopRule = field(init=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        self._results = read_base(self.base, self.job.suite)
        check_same_test(self.job, self.task, self._results, "--against")
        self._follow(None)
        if len(self._rule.order) < (1 - MOST_MISSING) * (played := len(self._results.played_units)):
            warn(
                f"These options give only {len(self._rule.order):,} of the base's {played:,} pairs as it "
                "played them, so the run can find a regression and cannot pass. Give the base's -T options."
            )

    def open(self, folder: UPath, standing: Standing) -> list[str]:
        if so_far := _results_in(folder):
            if so_far.shares_episodes(self._results):
                raise _same_job(self._results.name)
            self._follow(so_far.stop_rule)
        # An episode that was killed is an error, which a look would take as played.
        begun = standing.begun
        return [pair for pair in self.twins if self.keys([pair]) & begun]

    def due(self, folder: UPath, standing: Standing) -> list[str]:
        rule, size = self._rule, self._rule.looks[0]
        if so_far := _results_in(folder):
            if bars_to_comparing(self._results, so_far):
                return []
            size = next_look(self._results, so_far, rule).next_at or 0
            # Pairs that were played before may decide it, but `compare` needs a log that has the rule.
            if size or so_far.stop_rule is None or so_far.stop_rule.order != rule.order:
                begun = standing.begun
                unplayed = (n for n, pair in enumerate(self.twins, 1) if not self.keys([pair]) & begun)
                size = max(size, next(unplayed, 0))
        return [pair for pair in rule.order[:size] if pair in self.twins]

    @property
    def metadata(self) -> Mapping[str, object]:
        return self._rule.stored()

    def _follow(self, earlier: StopRule | None) -> None:
        margin = self.margin or (earlier.margin if earlier else DEFAULT_MARGIN)
        self._rule = rule_against(self._results, self.hashes, self.job.options.seed, margin, earlier)
        self.choose(self._rule.order)


def _results_in(folder: UPath) -> Results | None:
    with suppress(InputError):
        return results_of(read_runs(folder).runs[-1])
    return None
