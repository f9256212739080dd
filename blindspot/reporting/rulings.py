"""A comparison in plain words, for page one and the terminal alike."""

from collections.abc import Mapping

from blindspot.analysis.contrast import Contrast
from blindspot.analysis.gate import Change, Decision
from blindspot.reporting.blocks import Paragraph, Tone
from blindspot.reporting.phrases import LABELS, UNDEFINED, counted, listed, percent, spoken
from blindspot.scoring.intervals import MIN_SCENARIOS

TONES: dict[Decision, Tone] = {"regression": "bad", "inconclusive": "unsure", "pass": "good"}
"""Worst first."""


def in_points(margin: float) -> str:
    return f"{margin:g} point{'s' * (margin != 1)}"


def answer(each: Contrast, key: str) -> str:
    if not each.comparable:
        return f"Inconclusive: {key} cannot be gated against A"
    return {
        "pass": f"Pass: {key} is within the margin of A, or better",
        "regression": f"Regression: {key} is worse than A",
        "inconclusive": f"Inconclusive: this does not show that {key} can replace A",
    }[each.gate.decision]


def grounds(each: Contrast, margin: float) -> str:
    gate, told = each.gate, []
    if gate.decision == "pass":
        told.append(f"On every metric, a worsening of {in_points(margin)} or more is ruled out.")
    for direction in ("worse", "better"):
        moved = [
            f"{LABELS[name].lower()} ({percent(c.difference.before)} to {percent(c.difference.after)})"
            for name, c in each.changes.items()
            if c.direction == direction
        ]
        told += [f"Significantly {direction}: {listed(moved)}."] if moved else []
    if gate.decision == "inconclusive":
        if gate.unsettled:
            names = listed([LABELS[name].lower() for name in gate.unsettled])
            told.append(
                f"No metric is shown to be worse, but {names} may be worse by {in_points(margin)} or more."
            )
        told += gate.obstacles
        if gate.pairs_needed:
            told.append(
                f"At these rates, about {gate.pairs_needed:,} pairs would settle the metrics, "
                f"and {each.coverage.compared:,} were compared."
            )
    scenarios = max(change.difference.scenarios for change in each.changes.values())
    if scenarios < MIN_SCENARIOS and any(change.direction for change in each.changes.values()):
        told.append(f"This covers only the {counted(scenarios, 'scenario')} played.")
    return " ".join(told)


def bound(change: Change) -> str:
    if change.worst_case is None:
        return "unknown"
    return "not worse" if change.worst_case <= 0 else f"{100 * min(change.worst_case, 1):.1f} points"


def detectable(change: Change) -> str:
    if change.difference.change.value is None:
        return UNDEFINED
    return f"{100 * size:.1f} points" if (size := change.difference.detectable) else "none"


def what_moved(each: Contrast) -> list[Paragraph]:
    if not each.comparable:
        return [Paragraph("None is called better or worse, since the runs cannot be gated.", "Changes.")]
    flips = (
        f"Of {counted(each.coverage.compared, 'pair')}, {len(each.broke):,} became less calibrated and "
        f"{len(each.mended):,} more."
    )
    return [
        Paragraph(_groups(each.by_family), "Families."),
        Paragraph(_groups(each.by_domain), "Domains."),
        Paragraph(
            f"{flips} Some flip by chance in any two runs." if each.broke or each.mended else flips, "Pairs."
        ),
    ]


def _groups(groups: Mapping[str, Mapping[str, Change]]) -> str:
    ways: dict[str, list[str]] = {"Worse": [], "Better": [], "Worse on one metric and better on another": []}
    for name, changes in groups.items():
        if found := {change.direction for change in changes.values() if change.direction}:
            way = found.pop().capitalize() if len(found) == 1 else list(ways)[-1]
            ways[way].append(spoken(name))
    told = [
        f"{way}: {f'all {len(names)}' if len(names) == len(groups) > 3 else listed(names, 7)}."
        for way, names in ways.items()
        if names
    ]
    return (
        " ".join(told)
        or "None is shown to be better or worse. Each has few pairs, so only a large change would show."
    )
