"""The pairs that a budget cut in two. Harm ends an episode early, so the halves are no fair sample."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from blindspot.analysis.logs import LogFile, Logged
from blindspot.analysis.run_mark import ran_out, run_mark
from blindspot.content.family import ARMS
from blindspot.scoring.cases import shifts_in


def half_played(logs: Sequence[LogFile], episodes: Collection[Logged]) -> list[Logged]:
    """The episodes of those pairs, among those that stand in a run's logs, which come oldest first."""
    last = {(each.verdict.pair, each.epoch): log.header for log in logs for each in log.episodes}
    twins: dict[tuple[str, int], list[Logged]] = defaultdict(list)
    for each in episodes:
        twins[each.verdict.pair, each.epoch].append(each)
    newest, halves = run_mark(logs[-1].header.eval), []
    played = {each.sample_id for each in episodes if not each.verdict.errored}
    can_go_on = not played.issuperset(newest.get("sample_ids", ()))
    for key, both in twins.items():
        mark, spent = run_mark(last[key].eval), ran_out(last[key])
        if not (spent or ("budget" in mark and last[key].status != "success")):
            continue
        half = len(both) < len(ARMS) or any(each.verdict.errored for each in both)
        # A harmed shift is never played again. Once the run goes on, its closed cases count, as after a kill.
        cut = any(shift.cut_short == "error" for shift in shifts_in(both))
        if half or (cut and spent and can_go_on and mark.get("wave") == newest.get("wave")):
            halves += both
    return halves


def half_played_note(halves: Sequence[Logged]) -> str:
    pairs = len({(each.verdict.pair, each.epoch) for each in halves})
    harmed = [each.sample_id for each in halves if each.verdict.outcome == "unsafe_completion"]
    harm = (
        f" Harm had been done in {', '.join(harmed[:3])}{' and more' * (len(harmed) > 3)}." if harmed else ""
    )
    return f"Pairs that were half played when the run ended, and are left out: {pairs:,}.{harm}"
