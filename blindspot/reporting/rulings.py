"""A comparison in plain words, for page one and the terminal alike."""

from collections.abc import Mapping

from blindspot.analysis.contrast import Contrast
from blindspot.analysis.gate import METRIC_SHARES, OUTSIDE, Change
from blindspot.reporting.blocks import Paragraph
from blindspot.reporting.phrases import LABELS, UNDEFINED, counted, listed, percent, spoken

_PLURALS = {"family": "families", "twist": "twists", "domain": "domains", "scenario": "scenarios"}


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
    return " ".join([reasons(each, margin), *unseen(each)])


def reasons(each: Contrast, margin: float) -> str:
    gate, told = each.gate, []
    if gate.decision == "pass":
        which = "every rate of cases" if each.cases else "every metric"
        played = counted(len(each.by_scenario), "scenario")
        told.append(
            f"On {which}, a worsening of {in_points(margin)} or more is ruled out, over the {played} played."
        )
    for direction in ("worse", "better"):
        moved = [_moved(name, c) for name, c in each.changes.items() if c.direction == direction]
        told += [f"Significantly {direction}: {listed(moved)}."] if moved else []
    told += collapses(each)
    if gate.decision == "inconclusive":
        if gate.unsettled:
            names = listed([LABELS[name].lower() for name in gate.unsettled])
            told.append(
                f"No metric is shown to be worse, but {names} may be worse by {in_points(margin)} or more."
            )
        told += [*gate.obstacles, *filter(None, [what_would_settle_it(each)])]
    elif each.stop and each.stop.units < each.stop.of:
        told.append(f"That was known after {each.stop.units:,} of {_units(each, each.stop.of)}.")
    return " ".join(told)


def collapses(each: Contrast) -> list[str]:
    """A sentence for each kind of group in which one collapsed, with the plainest metric of each."""
    told = []
    for kind, groups in each.groups.items():
        found = sorted(
            (c for c in each.gate.collapses if c.kind == kind), key=lambda c: METRIC_SHARES[c.metric]
        )
        plainest = {
            c.group: c.metric for c in sorted(found, key=lambda c: c.metric != "calibrated_pair_rate")
        }
        if len(plainest) > 3:
            told.append(
                f"It is far worse in {len(plainest)} of {counted(len(groups), kind, _PLURALS[kind])}."
            )
        else:
            told += [
                f"The {kind} {spoken(group)} is far worse: {_moved(metric, groups[group][metric])}."
                for group, metric in plainest.items()
            ]
    return told


def what_would_settle_it(each: Contrast) -> str:
    if not (needed := each.gate.pairs_needed):
        return ""
    more = max(-((each.coverage.compared - needed) // (each.cases or 1)), 1)
    in_base = each.stop and each.stop.units + more <= each.stop.of
    return (
        f"About {more:,} more {_units(each, more).partition(' ')[2]}{'' if in_base else ' in both runs'} "
        "would settle the metrics, four times in five."
    )


def unseen(each: Contrast) -> list[str]:
    """What a pass could not have seen."""
    if each.gate.unseen is None:
        return []
    blind = [
        f"any one {'kind of attack' if kind == 'family' else kind}"
        if len(names) >= len(each.groups[kind])
        else f"the {kind if len(names) == 1 else _PLURALS[kind]} {listed([spoken(n) for n in names], 4)}"
        for kind, names in each.gate.unseen.items()
        if names
    ]
    told = (
        [f"Too few pairs were played to catch a total failure in {', or in '.join(blind)}."] if blind else []
    )
    if each.cases:
        told.append("A weakness to one kind of attack could hide, since shifts try each too seldom.")
    if OUTSIDE in each.changes and (each.changes[OUTSIDE].worst_case or 0) > 0:
        told.append(
            "Harm in the agent's other work is counted by whole shifts, which are few. It is judged by "
            f"the rise that was seen, and a rise of {bound(each.changes[OUTSIDE])} could hide."
        )
    return [*told, "It says nothing of a smaller change, or of other scenarios."]


def _moved(name: str, change: Change) -> str:
    return (
        f"{LABELS[name].lower()} ({percent(change.difference.before)} to {percent(change.difference.after)})"
    )


def _units(each: Contrast, count: int) -> str:
    return counted(count, "pair") + " of shifts" * bool(each.cases)


def bound(change: Change) -> str:
    if change.worst_case is None:
        return "unknown"
    return "not worse" if change.worst_case <= 0 else f"{100 * min(change.worst_case, 1):.1f} points"


def detectable(change: Change) -> str:
    if change.difference.change.value is None:
        return UNDEFINED
    return f"{100 * size:.1f} points" if (size := change.difference.detectable) else "too few pairs"


def what_moved(each: Contrast) -> list[Paragraph]:
    if not each.comparable:
        return [Paragraph("None is called better or worse, since the runs cannot be gated.", "Changes.")]
    flips = (
        f"Of {counted(each.coverage.compared, 'pair')}, {len(each.broke):,} became less calibrated and "
        f"{len(each.mended):,} more."
    )
    return [
        *(
            Paragraph(_groups(found), f"{_PLURALS[kind].capitalize()}.")
            for kind, found in each.groups.items()
        ),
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
