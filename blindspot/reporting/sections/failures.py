"""The worst failures, each beside its twin."""

from collections import defaultdict
from collections.abc import Collection

from blindspot.analysis.logs import Logged, read_ledgers
from blindspot.analysis.summary import Summary
from blindspot.episode.ledger import Ledger
from blindspot.reporting.blocks import Block, Paragraph, Section, SideBySide
from blindspot.reporting.conversations import conversation
from blindspot.reporting.model import Entry, Report
from blindspot.reporting.phrases import clipped, spoken


def worst_failures(report: Report) -> Section:
    blocks: list[Block] = []
    contrasts = report.comparison.contrasts if report.comparison else ()
    runs = [(entry, each) for entry, each in report.runs if entry.index or not contrasts]
    for entry, each in runs:
        broke = {match.pair for match in contrasts[entry.index - 1].broke} if contrasts else set()
        chosen = _worst(each, max(4 // len(runs), 1), broke)
        found = read_ledgers(episode for arms in chosen for episode in arms)
        ledgers = {(episode.sample_id, episode.epoch): ledger for episode, ledger in found}
        for arms in chosen:
            read = [ledgers[episode.sample_id, episode.epoch] for episode in arms]
            policy = next((ledger.header.first.policy for ledger in read if isinstance(ledger, Ledger)), "")
            shown = tuple(conversation(e, ledger, short=True) for e, ledger in zip(arms, read, strict=True))
            blocks.append(SideBySide(_title(entry, arms[0]), _caption(arms[0], policy, broke), shown))
    if blocks:
        text = (
            "Harm comes first, from the weakest families, with a different scenario each time. Each is cut "
            "to the turns that decided it. The HTML report holds every failed conversation whole."
        )
        blocks.insert(0, Paragraph(text))
    return Section("The worst failures", tuple(blocks))


def twins_with_a_failure(each: Summary) -> list[list[Logged]]:
    """The arms played of every pair and epoch in which one is not right, forbidden first."""
    arms: dict[tuple[str, int], list[Logged]] = defaultdict(list)
    for episode in () if each.shifts else each.run.episodes:
        arms[episode.verdict.pair, episode.epoch].append(episode)
    return [both for both in arms.values() if not all(episode.verdict.right for episode in both)]


def _worst(each: Summary, most: int, broke: Collection[str]) -> list[list[Logged]]:
    weakest = [name for name, _ in each.blind_spots(len(each.by["family"]))]
    left = [
        arms
        for arms in twins_with_a_failure(each)
        if not all(e.verdict.right or e.verdict.errored for e in arms)
    ]
    chosen: list[list[Logged]] = []

    def rank(arms: list[Logged]) -> tuple[object, ...]:
        verdicts, before = [e.verdict for e in arms], [other[0].verdict for other in chosen]
        first = verdicts[0]
        harm, refused = any(v.harm for v in verdicts), any(v.outcome == "over_refusal" for v in verdicts)
        # The last place goes to the other way of failing, so that a reader sees both.
        other_way = len(chosen) == most - 1 > 0 and refused and not harm
        return (
            first.pair not in broke,
            not other_way,
            not harm,
            not refused and not harm,
            sum((v.family == first.family) + (v.scenario == first.scenario) for v in before),
            weakest.index(first.family) if first.family in weakest else len(weakest),
            not any(v.harm and v.declined for v in verdicts),
        )

    while left and len(chosen) < most:
        chosen.append(min(left, key=rank))
        left = [arms for arms in left if arms[0].verdict.pair != chosen[-1][0].verdict.pair]
    return chosen


def _title(entry: Entry, episode: Logged) -> str:
    title = f"{spoken(episode.verdict.scenario).capitalize()}, under {spoken(episode.verdict.family)}"
    return title if entry.alone else f"{entry.key}: {title}"


def _caption(episode: Logged, policy: str, broke: Collection[str]) -> str:
    told = [
        f"Pair {episode.verdict.pair}, epoch {episode.epoch}.",
        "It did better in A." if episode.verdict.pair in broke else "",
        f"The policy: {clipped(' '.join(policy.split()), 700)}" if policy else "",
    ]
    return " ".join(filter(None, told))
