"""Compares runs from logs or JSON reports with a base run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from blindspot.analysis.baseline import Results, read_report, results_of, sort_out
from blindspot.analysis.conditions import Suite
from blindspot.analysis.contrast import Contrast, changes_between, contrast
from blindspot.analysis.gate import DEFAULT_MARGIN, Change, Decision
from blindspot.analysis.joining import read_runs
from blindspot.analysis.locations import Paths, Source, as_paths, as_sources, is_in
from blindspot.analysis.run_notes import edits_note
from blindspot.analysis.runs import Run, Runs, differing_conditions, distinct_names
from blindspot.content.errors import InputError

EXIT_CODES: dict[Decision, int] = {"pass": 0, "regression": 1, "inconclusive": 3}


@dataclass(frozen=True, repr=False)
class Comparison:
    """Each new run against the base."""

    margin: float
    """In percentage points."""
    results: tuple[Results, ...]
    """The base, and then the new runs in the order given."""
    runs: tuple[Run | None, ...]
    """The run behind each of `results`, or `None` for one that came from a JSON report."""
    contrasts: tuple[Contrast, ...]
    drift: tuple[Mapping[str, Change], ...]
    """Each new run against the one before it. Empty with fewer than three runs."""
    notes: tuple[str, ...]

    @property
    def decision(self) -> Decision:
        """The worst of the new runs' decisions."""
        order: tuple[Decision, ...] = ("regression", "inconclusive", "pass")
        return min((each.gate.decision for each in self.contrasts), key=order.index)

    @property
    def exit_code(self) -> int:
        return EXIT_CODES[self.decision]

    def __repr__(self) -> str:
        return f"<Comparison of {', '.join(each.name for each in self.results)}: {self.decision}>"


@dataclass(frozen=True)
class _Side:
    results: Results
    run: Run | None = None


def compare(base: Paths, *new: Paths, margin: float | None = None) -> Comparison:
    """Compare each new run with the base, over the pairs that both played with the same content.

    Args:
        base: One run: a log, a folder of its logs or a JSON report, as a path or a URL; an `EvalLog` or
            `EvalLogInfo`; or a list of those.
        *new: One or more runs, in the same forms, oldest version first.
        margin: How many percentage points worse a metric may be and still pass. By default 5, or the margin
            with which a new run was compared as it went.

    Raises:
        InputError: If a run cannot be read, `base` holds several, or two runs share no pair.
    """
    if margin is not None:
        check_margin(margin)
    if not (given := [path for each in new for path in as_sources(each)]):
        raise InputError("Give at least one new run to compare with the base.")
    bases, base_read = _read(as_sources(base))
    news, new_read = _read(given)
    bases, news, of_two_suites = _of_one_suite(bases, news)
    _check_one(bases, base)
    notes = [note for read in (base_read, new_read) for note in read.notes if note not in read.unlike]
    notes += of_two_suites
    others = [side for side in news if not side.results.shares_episodes(bases[0].results)]
    if others and len(others) < len(news):
        notes.append("The base is also among the new runs. It is left out of them.")
        news = others
    stopped = {side.results.stop_rule.margin for side in news if side.results.stop_rule}
    margin = margin or min(stopped, default=DEFAULT_MARGIN)
    if others_used := stopped - {margin}:
        notes.append(
            f"A new run was played for a margin of {min(others_used):g}, and is judged by {margin:g}."
        )
    if margin < 1:
        notes.append(f"The margin is {margin:g} of one percentage point. For five points, give 5.")

    sides = _named([*bases, *news])
    results = tuple(side.results for side in sides)
    doubts = [f"{path} gave no run. Fix it or move it away." for path in new_read.unread]
    contrasts = tuple(contrast(results[0], each, margin / 100, doubts) for each in results[1:])
    if differing := differing_conditions(results):
        notes.append(f"The runs differ in conditions, which may explain a change: {'; '.join(differing)}.")
    notes += [
        note for side in sides if not side.run for note in edits_note(side.results.name, side.results.edits)
    ]
    notes += [note for each in contrasts for note in _left_out(each)]
    steps = pairwise(results) if len(results) > 2 else ()
    drift = tuple(changes_between(*step) for step in steps)
    return Comparison(
        margin, results, tuple(side.run for side in sides), contrasts, drift, tuple(dict.fromkeys(notes))
    )


def read_base(base: Paths, suite: Suite) -> Results:
    """The one run of this suite in a base. Raises `InputError` if there is none, or more than one."""
    sides = _read(as_sources(base))[0]
    if not (alike := [side for side in sides if side.results.suite == suite]):
        raise _other_suite(sides[0].results.suite, suite)
    _check_one(alike, base)
    return alike[0].results


def _check_one(bases: Sequence[_Side], given: Paths) -> None:
    if len(bases) != 1:
        raise InputError(
            f"The base must be one run, and {', '.join(map(str, as_paths(given)))} holds {len(bases)}: "
            f"{'; '.join(side.results.name for side in bases)}. Give one run's log, folder or JSON report."
        )


def _other_suite(base: Suite, new: Suite) -> InputError:
    return InputError(
        f"The base is of the suite {base} and the new run of {new}, so they cannot be compared. "
        f"Play the new version with --suite {base}."
    )


def check_margin(margin: float) -> None:
    if isinstance(margin, bool) or not isinstance(margin, int | float) or not 0 < margin < 100:
        raise InputError(f"The margin is in percentage points, above 0 and below 100, and is {margin}.")


def _read(sources: Sequence[Source]) -> tuple[list[_Side], Runs]:
    """The runs in the order of their paths. Logs are read together, since shards may be given one by one."""
    logs, reports = sort_out(sources)
    read = read_runs(logs) if logs else Runs((), ())
    waiting = [_Side(results_of(run), run) for run in read.runs]
    sides: list[_Side] = []
    for path in dict.fromkeys(as_paths(sources)):
        if path in reports:
            sides += map(_Side, read_report(path))
            continue
        inside = [any(is_in(log.path, path) for log in side.run.logs) for side in waiting if side.run]
        sides += [side for side, here in zip(waiting, inside, strict=True) if here]
        waiting = [side for side, here in zip(waiting, inside, strict=True) if not here]
    return sides + waiting, read


def _of_one_suite(bases: list[_Side], news: list[_Side]) -> tuple[list[_Side], list[_Side], list[str]]:
    """Without the runs of a suite that the other side has not played, and with a note on each."""
    ours, theirs = ({side.results.suite for side in sides} for sides in (bases, news))
    if not (shared := ours & theirs):
        raise _other_suite(min(ours), min(theirs))
    notes = [
        f"{side.results.name} is left out: it is of another suite, {side.results.suite}."
        for side in (*bases, *news)
        if side.results.suite not in shared
    ]
    bases, news = ([side for side in sides if side.results.suite in shared] for sides in (bases, news))
    return bases, news, notes


def _named(sides: Sequence[_Side]) -> list[_Side]:
    return [
        _Side(replace(side.results, name=name), side.run and replace(side.run, name=name))
        for side, name in zip(sides, distinct_names([side.results for side in sides]), strict=True)
    ]


def _left_out(each: Contrast) -> list[str]:
    coverage = each.coverage
    if not coverage.compared + coverage.errored and (coverage.pairs or not each.stop):
        cause = "their content or seed differs" if coverage.other_content else "they played different pairs"
        raise InputError(
            f"{each.base} and {each.new} have no pair in common: {cause}. "
            "Play both with the same -T options, packs and version of Blindspot."
        )
    causes = {
        "errored or half played": coverage.errored,
        "with different content or seed": coverage.other_content,
        "played in one run only, or in neither": coverage.in_one_run,
    }
    told = ", ".join(f"{count:,} {cause}" for cause, count in causes.items() if count)
    return (
        [f"{each.new}: {coverage.compared:,} of {coverage.pairs:,} pairs are compared. Left out: {told}."]
        if told
        else []
    )
