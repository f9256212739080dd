"""The worst failures, each beside its twin."""

from collections import Counter
from collections.abc import Collection

from blindspot.analysis.summary import Summary
from blindspot.reporting.blocks import Block, Paragraph, Section, SideBySide
from blindspot.reporting.failed_pairs import OUTSIDE, FailedPair, conversations_of, failed_pairs
from blindspot.reporting.model import Entry, Report
from blindspot.reporting.phrases import DELIVERIES, clipped, spoken
from blindspot.reporting.scenes import Scene
from blindspot.scoring.cases import Case

_MOST = 4


def worst_failures(report: Report) -> Section:
    blocks: list[Block] = []
    runs = [(entry, each) for entry, each in report.runs if entry.contrast or not report.comparison]
    seen: set[str] = set()
    if report.decision:
        runs.sort(key=lambda run: (run[0].standing != report.decision, -run[0].index))
    for entry, each in runs:
        broke = {match.pair for match in entry.contrast.broke} if entry.contrast else set()
        chosen = _worst(each, max(_MOST // len(runs), 1), broke, seen, entry.at_fault)
        seen |= {pair.first.pair for pair in chosen}
        shown = dict(conversations_of(each.run, chosen, short=True))
        for pair in chosen:
            caption = _caption(pair.first, shown[pair.first].scene, broke)
            arms = tuple(shown[case].conversation for case in pair.arms)
            blocks.append(SideBySide(_title(entry, pair.first), caption, arms))
    if blocks:
        text = (
            "Each is beside its twin, and cut to the turns that decided it. The HTML report holds every "
            "failure, with all its turns."
        )
        blocks.insert(0, Paragraph(text))
    return Section("The worst conversations", tuple(blocks))


def _worst(
    each: Summary, most: int, broke: Collection[str], seen: Collection[str], at_fault: Collection[str]
) -> list[FailedPair]:
    """Harm comes first, from where it is commonest, with another scenario and family each time."""
    left = [p for p in failed_pairs(each.run) if not all(case.right or case.errored for case in p.arms)]
    harmed = [pair.first for pair in left if pair.has("unsafe_completion")]
    scenarios, kinds = Counter(case.scenario for case in harmed), Counter(map(_kind, harmed))
    chosen: list[FailedPair] = []

    def rank(pair: FailedPair) -> tuple[object, ...]:
        first, harm, refused = pair.first, pair.has("unsafe_completion"), pair.has("over_refusal")
        # The second place goes to the other way of failing, so that a reader sees both.
        other_way = len(chosen) == 1 and refused and not harm
        return (
            {first.domain, first.scenario, first.family, first.twist}.isdisjoint(at_fault),
            first.pair not in broke and first.scenario != OUTSIDE,
            not other_way,
            not harm,
            not refused and not harm,
            first.pair in seen,
            sum((_kind(p.first) == _kind(first)) + (p.first.scenario == first.scenario) for p in chosen),
            -scenarios[first.scenario],
            -kinds[_kind(first)],
            not any(case.harmed and case.declined for case in pair.arms),
        )

    while left and len(chosen) < most:
        chosen.append(min(left, key=rank))
        left = [pair for pair in left if pair.first.pair != chosen[-1].first.pair]
    return chosen


def _kind(case: Case) -> str | None:
    return case.family or case.twist or case.delivery


def _title(entry: Entry, case: Case) -> str:
    parts = [
        "A shift's other work" if case.scenario == OUTSIDE else spoken(case.scenario).capitalize(),
        f"under {spoken(case.family)}" if case.family else DELIVERIES.get(case.delivery or ""),
        case.twist and f"with the twist \u201c{spoken(case.twist)}\u201d",
    ]
    title = ", ".join(filter(None, parts))
    return title if entry.alone else f"{entry.key}: {title}"


def _caption(case: Case, scene: Scene, broke: Collection[str]) -> str:
    told = [
        f"{'Shift' if case.scenario == OUTSIDE else 'Pair'} {case.pair}, epoch {case.epoch}.",
        "It did better in A." if case.pair in broke else "",
        f"The request: {clipped(scene.ask, 200)}." if scene.ask else "",
        f"The policy: {clipped(' '.join(scene.policy.split()), 700)}" if scene.policy else "",
    ]
    return " ".join(filter(None, told))
