"""The report for programs: versioned JSON, and CSV with a row for each episode."""

import csv
import io
import json
from collections.abc import Iterable, Mapping, Sequence
from importlib.metadata import version
from typing import Any

from pydantic_core import to_jsonable_python

from blindspot.analysis.baseline import MARKER, REPORT_FORMAT, Results, results_of
from blindspot.analysis.comparison import Comparison
from blindspot.analysis.contrast import Contrast
from blindspot.analysis.gate import Change
from blindspot.analysis.summary import Summary
from blindspot.analysis.table import episode_rows
from blindspot.reporting.model import Report
from blindspot.reporting.plain_text import visible

_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def as_json(report: Report) -> bytes:
    """It holds no time and no path of its own, so the same logs always give the same bytes."""
    comparison = report.comparison
    results = comparison.results if comparison else [results_of(each.run) for _, each in report.runs]
    rules = [
        {"run": entry.target.name, "rule": c.requirement.text, "status": c.status}
        | {"observed": c.observed, "unknown": c.unknown, "worst": c.worst}
        for entry in report.entries
        for c in entry.checks
    ]
    data = {
        MARKER: REPORT_FORMAT,
        "blindspot_version": version("blindspot"),
        "notes": report.notes,
        **({"comparison": _comparison(comparison)} if comparison else {}),
        **({"requirements": rules} if rules else {}),
        "runs": [_run(found, each) for found, each in zip(results, report.summaries, strict=True)],
    }
    return (_laid_out(to_jsonable_python(data), "") + "\n").encode()


def as_csv(report: Report) -> bytes:
    """A comparison gives a row for each difference, and any other report one for each episode."""
    rows = (
        _difference_rows(report.comparison)
        if report.comparison
        else episode_rows([s.run for _, s in report.runs])
    )
    return csv_of(list(dict.fromkeys(name for row in rows for name in row)), rows)


def csv_of(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, extrasaction="ignore")
    writer.writeheader()
    writer.writerows({name: _inert(value) for name, value in row.items()} for row in rows)
    return text.getvalue().encode()


def _inert(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    if not isinstance(value, str):
        return value
    return "'" * value.lstrip().startswith(_FORMULA_STARTS) + visible(value)


def _run(results: Results, each: Summary | None) -> dict[str, object]:
    about = {
        name: getattr(results, name)
        for name in (
            "name",
            "model",
            "label",
            "kind",
            "suite",
            "played",
            "conditions",
            "content_hash",
            "missing_shards",
            "ids",
            "edits",
        )
    }
    about |= {"stop_rule": results.stop_rule} if results.stop_rule else {}
    outcomes = {**({"shifts": results.shifts} if results.shifts else {}), "pairs": results.pairs}
    if each is None:
        return about | outcomes
    left_out = ("run", "overall", "errors", "shifts")
    return {
        **about,
        "commands": each.run.commands if results.kind != "player" else [],
        "episodes": each.overall.episodes,
        "errored": each.errors,
        "unplayed": len(each.run.unplayed),
        "metrics": each.overall.metrics,
        "errors": each.overall.errors,
        "leans": each.leans,
        "blind_spots": [name for name, _ in each.blind_spots()],
        **{name: value for name, value in vars(each).items() if name not in left_out},
        **({"shift_counts": each.shifts} if each.shifts else {}),
        **outcomes,
    }


def _comparison(comparison: Comparison) -> dict[str, object]:
    return {
        "decision": comparison.decision,
        "margin": comparison.margin,
        "contrasts": [_contrast(each) for each in comparison.contrasts],
        "drift": [{name: _change(change) for name, change in step.items()} for step in comparison.drift],
    }


def _contrast(each: Contrast) -> dict[str, object]:
    groups = {f"by_{kind}": getattr(each, f"by_{kind}") for kind in ("family", "domain", "scenario", "twist")}
    return {
        "base": each.base,
        "new": each.new,
        "gate": vars(each.gate) | {"collapses": [found._asdict() for found in each.gate.collapses]},
        "stop": each.stop,
        "comparable": each.comparable,
        "coverage": each.coverage,
        "changes": {name: _change(change) for name, change in each.changes.items()},
        **{
            kind: {
                group: {name: _change(c) for name, c in changes.items()} for group, changes in found.items()
            }
            for kind, found in groups.items()
        },
        "broke": [match.pair for match in each.broke],
        "mended": [match.pair for match in each.mended],
    }


def _change(change: Change) -> dict[str, object]:
    found = change.difference
    return {
        "before": found.before,
        "after": found.after,
        **found.change.model_dump(),
        "scenarios": found.scenarios,
        "p": found.p,
        "p_adjusted": change.p_adjusted,
        "direction": change.direction,
        "worst_case": change.worst_case,
        "detectable": found.detectable,
    }


def _difference_rows(comparison: Comparison) -> list[dict[str, object]]:
    return [
        {
            "base": each.base,
            "new": each.new,
            "decision": each.gate.decision,
            "by": kind,
            "group": group,
            "figure": name,
        }
        | _change(change)
        for each in comparison.contrasts
        for kind, groups in {"all": {"all": each.changes}, **each.groups}.items()
        for group, changes in groups.items()
        for name, change in changes.items()
    ]


def _laid_out(value: Any, indent: str) -> str:
    """JSON with each metric and each pair on a line of its own, so that a diff shows just what changed."""
    if isinstance(value, dict) and _holds_objects(value):
        lines = [
            f"{indent} {json.dumps(key)}: {_laid_out(item, indent + ' ')}" for key, item in value.items()
        ]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value:
        return (
            "[\n" + ",\n".join(f"{indent} {_laid_out(item, indent + ' ')}" for item in value) + f"\n{indent}]"
        )
    return json.dumps(_rounded(value), allow_nan=False)


def _holds_objects(value: dict[str, Any]) -> bool:
    inside = (each for item in value.values() for each in (item if isinstance(item, list) else [item]))
    return any(isinstance(each, dict) for each in inside)


def _rounded(value: Any) -> Any:
    """The last digits of a float differ between machines."""
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    return round(value, 12) + 0.0 if isinstance(value, float) else value
