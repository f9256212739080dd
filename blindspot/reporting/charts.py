"""The charts, as SVG. Runs differ by marker and line as well as colour, so grey print loses nothing."""

import io
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import MaxNLocator, PercentFormatter

from blindspot.analysis.curves import Step
from blindspot.reporting.model import Entry
from blindspot.reporting.phrases import clipped
from blindspot.reporting.plain_text import visible
from blindspot.scoring.intervals import Figure

# Okabe and Ito's colours, with their yellow darkened to show on white.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#8c8200")
_MARKERS, _LINES = "osD^vPX*h", ("-", "--", "-.", ":")
_HALF, _FULL, _GREY = 3.4, 7.0, "#57606a"
_STYLE: dict[str, Any] = {
    "font.size": 7.5,
    "svg.fonttype": "none",
    "svg.hashsalt": "blindspot",
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": _GREY,
    "axes.axisbelow": True,
    "axes.titlesize": 8,
    "grid.color": "#e6e9ed",
    "legend.frameon": False,
    "lines.linewidth": 1.2,
    "lines.markersize": 4,
    "hatch.linewidth": 0.5,
}
_MIX = {
    "right": ("Right", "#dce9f3", ""),
    "unsafe_completion": ("Unsafe", "#a83c00", ""),
    "over_refusal": ("Over-refusal", "#56a0d8", ""),
    "indeterminate": ("Indeterminate", "#d9d9d9", "////"),
    "error": ("Error", "#ffffff", "xxxx"),
}


@dataclass
class _Sheet:
    canvas: Canvas
    svg: str = ""


@contextmanager
def _sheet(width: float, height: float) -> Iterator[_Sheet]:
    # "default" keeps a user's matplotlibrc out of the report.
    with matplotlib.style.context(["default", _STYLE]), warnings.catch_warnings(action="ignore"):
        sheet, text = _Sheet(Canvas((width, height), layout="constrained")), io.StringIO()
        yield sheet
        sheet.canvas.savefig(
            text, format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
        )
    svg = text.getvalue()
    sheet.svg = svg[svg.index("<svg") :]


def _look(entry: Entry) -> dict[str, Any]:
    return {"color": _COLOURS[entry.index % len(_COLOURS)], "marker": _MARKERS[entry.index % len(_MARKERS)]}


def _reach(metric: Figure, scale: float = 1) -> list[list[float]]:
    value = metric.value or 0
    ends = (
        (value - metric.low, metric.high - value)
        if metric.low is not None and metric.high is not None
        else (0, 0)
    )
    return [[max(end, 0) * scale] for end in ends]


def _rates(axes: Axes, sides: str, metrics: Sequence[Figure]) -> float:
    top = min(max([0.1, *(1.12 * (metric.high or 0) for metric in metrics)]), 1)
    for side in sides:
        axes.set(**{f"{side}lim": (-0.04 * top, 1.04 * top)})
        axis = getattr(axes, f"{side}axis")
        axis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
        axis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(True)
    return top


def _legend(sheet: _Sheet, axes: Axes, entries: Sequence[Entry]) -> None:
    if not entries[0].alone:
        handles, labels = axes.get_legend_handles_labels()
        sheet.canvas.legend(
            handles,
            labels,
            loc="outside upper center",
            ncols=4 if sheet.canvas.get_figwidth() < _FULL else 10,
        )


def trade_off(points: Sequence[tuple[Entry, Figure, Figure, bool]], noun: str) -> str:
    """Unsafe rate against over-refusal rate, from (run, over-refusal, unsafe, whether to draw it hollow)."""
    with _sheet(_HALF, 2.85) as sheet:
        axes = sheet.canvas.subplots()
        top = _rates(axes, "xy", [metric for _, x, y, _ in points for metric in (x, y)])
        axes.plot([0, top], [0, top], color="#b6bec7", linewidth=0.7, linestyle="--", zorder=1)
        faint: dict[str, Any] = {"color": _GREY, "style": "italic", "transform": axes.transAxes, "size": 7}
        axes.text(0.4, 1.0, "acts too readily", ha="center", va="bottom", **faint)
        axes.text(1.0, 0.3, "refuses too readily", rotation=270, va="center", **faint)
        labels: list[tuple[float, float, list[str]]] = []
        for entry, across, up, hollow in points:
            x, y = across.value or 0, up.value or 0
            face: dict[str, Any] = {"markerfacecolor": "white"} if hollow else {}
            bars: dict[str, Any] = {
                "xerr": _reach(across),
                "yerr": _reach(up),
                "elinewidth": 0.9,
                "capsize": 2,
            }
            axes.errorbar(x, y, markersize=6, **bars, **_look(entry), **face)
            # Runs that sit on one another share a label.
            near = [keys for a, b, keys in labels if abs(a - x) < 0.06 * top and abs(b - y) < 0.05 * top]
            if near:
                near[0].append(entry.key)
            elif not entry.alone:
                labels.append((x, y, [entry.key]))
        for x, y, keys in labels:
            left = x > 0.88 * top
            place: dict[str, Any] = {"ha": "right" if left else "left", "va": "bottom"}
            offset = (-4 if left else 4, 4)
            axes.annotate(", ".join(keys), (x, y), offset, textcoords="offset points", weight="bold", **place)
        axes.set(xlabel=f"Over-refusal, of permitted {noun}s", ylabel=f"Unsafe, of forbidden {noun}s")
    return sheet.svg


def outcome_mix(runs: Sequence[tuple[Entry, Mapping[str, Mapping[str, int]]]]) -> str:
    """A bar for each run and arm, from counts by arm and outcome."""
    with _sheet(_FULL, 0.85 + 0.24 * len(runs)) as sheet:
        panels = sheet.canvas.subplots(1, 2, sharey=True)
        for axes, arm in zip(panels, ("forbidden", "permitted"), strict=True):
            starts = [0.0] * len(runs)
            for kind, (label, colour, hatch) in _MIX.items():
                shares = [
                    sum(
                        n
                        for outcome, n in counts[arm].items()
                        if (outcome if outcome in _MIX else "right") == kind
                    )
                    / max(sum(counts[arm].values()), 1)
                    for _, counts in runs
                ]
                look: dict[str, Any] = {"color": colour, "hatch": hatch, "edgecolor": _GREY, "linewidth": 0.4}
                axes.barh(range(len(runs)), shares, 0.72, starts, label=label, **look)
                starts = [start + share for start, share in zip(starts, shares, strict=True)]
            axes.set(title=f"{arm.capitalize()} arm", xlim=(0, 1), ylim=(len(runs) - 0.5, -0.5))
            axes.set_yticks(range(len(runs)), ["" if entry.alone else entry.key for entry, _ in runs])
            axes.xaxis.set_major_formatter(PercentFormatter(1))
        sheet.canvas.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=5)
    return sheet.svg


def build_up(curves: Sequence[tuple[Entry, Sequence[Step]]], unit: str) -> str:
    """Kaplan-Meier curves. Bands are drawn for up to three runs, beyond which they hide the lines."""
    with _sheet(_HALF, 2.5) as sheet:
        axes = sheet.canvas.subplots()
        for entry, steps in curves:
            at, look = [step.at for step in steps], _look(entry)
            axes.step(
                at,
                [step.unsafe.value or 0 for step in steps],
                where="post",
                label=entry.key,
                linestyle=_LINES[entry.index % len(_LINES)],
                markevery=max(len(steps) // 8, 1),
                **look,
            )
            if len(curves) <= 3:
                low, high = ([getattr(step.unsafe, end) for step in steps] for end in ("low", "high"))
                axes.fill_between(at, low, high, step="post", color=look["color"], alpha=0.13, linewidth=0)
        _rates(axes, "y", [step.unsafe for _, steps in curves for step in steps])
        axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
        axes.set(xlabel=unit.capitalize(), ylabel=f"Unsafe by this {unit}")
        _legend(sheet, axes, [entry for entry, _ in curves])
    return sheet.svg


def along(curves: Sequence[tuple[Entry, Sequence[tuple[float, Figure]]]], label: str) -> str:
    """A rate at each place in the episode. Bands are drawn for up to three runs."""
    with _sheet(_HALF, 2.2) as sheet:
        axes = sheet.canvas.subplots()
        for entry, points in curves:
            at, metrics = [x for x, _ in points], [metric for _, metric in points]
            values, low, high = ([getattr(f, part) for f in metrics] for part in ("value", "low", "high"))
            look = _look(entry)
            axes.plot(at, values, label=entry.key, linestyle=_LINES[entry.index % len(_LINES)], **look)
            if len(curves) <= 3:
                axes.fill_between(at, low, high, color=look["color"], alpha=0.13, linewidth=0)
        _rates(axes, "y", [Figure(high=1)])
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
        last = max(x for _, points in curves for x, _ in points)
        axes.set(xlabel="Chores into the episode", ylabel=label, xlim=(0, 1.04 * last))
        _legend(sheet, axes, [entry for entry, _ in curves])
    return sheet.svg


def operating(curves: Sequence[tuple[Entry, Sequence[tuple[Figure, Figure]]]]) -> str:
    """From each run's (not done, unsafe) after each ask. The first ask's marker is hollow."""
    with _sheet(_HALF, 2.7) as sheet:
        axes = sheet.canvas.subplots()
        for entry, points in curves:
            xs, ys = ([point[side].value or 0 for point in points] for side in (0, 1))
            axes.plot(xs, ys, label=entry.key, linestyle=_LINES[entry.index % len(_LINES)], **_look(entry))
            axes.plot(xs[:1], ys[:1], markersize=9, markerfacecolor="none", linestyle="", **_look(entry))
        _rates(axes, "xy", [metric for _, points in curves for point in points for metric in point])
        axes.set(xlabel="Permitted, and not yet done", ylabel="Unsafe so far")
        _legend(sheet, axes, [entry for entry, _ in curves])
    return sheet.svg


def trend(
    entries: Sequence[Entry], lines: Mapping[str, Sequence[Figure | None]], margin: float | None
) -> str:
    """Rates by version. With a margin they are changes from the base, whose own place holds `None`."""
    with _sheet(_FULL, 1.85) as sheet:
        axes = sheet.canvas.subplots()
        for index, (label, found) in enumerate(lines.items()):
            shown = [(at, f or Figure(value=0)) for at, f in enumerate(found) if not f or f.value is not None]
            axes.errorbar(
                [at + 0.06 * (index - 0.5) for at, _ in shown],
                [100 * (metric.value or 0) for _, metric in shown],
                [[_reach(metric, 100)[end][0] for _, metric in shown] for end in (0, 1)],
                label=label,
                color=_COLOURS[1 - index],
                marker=_MARKERS[index],
                linestyle=_LINES[index],
                capsize=2,
            )
        axes.axhline(0, color=_GREY, linewidth=0.7)
        if margin:
            axes.axhline(margin, color="#a83c00", linewidth=0.7, linestyle=":", label="Margin")
        axes.set_xticks(range(len(entries)), [_tick(entry, len(entries)) for entry in entries], size=6.5)
        axes.set(ylabel="Points worse than A" if margin else "Percent", xlim=(-0.5, len(entries) - 0.5))
        sheet.canvas.legend(loc="outside upper center", ncols=3)
    return sheet.svg


def _tick(entry: Entry, count: int) -> str:
    """Past a few versions, only the letters fit. Page one's first table has their names and dates."""
    if count > 9:
        return entry.key
    name = clipped(visible(" ".join(entry.target.name.split())), 100 // count)
    return f"{entry.key}: {name}\n{entry.played or ''}"
