"""Finds a run's failed cases, and the content that each was played on, so that it can be rebuilt."""

import asyncio
from collections.abc import Sequence

from blindspot.analysis.logs import LogFile, Logged
from blindspot.analysis.runs import Run
from blindspot.content.errors import InputError
from blindspot.content.library import Library, load_library
from blindspot.content.pair import Pair
from blindspot.content.shift import Shift, Unit
from blindspot.content.shift_setting import on_shift, twists
from blindspot.episode.ledger import Ledger
from blindspot.episode.options import read_options
from blindspot.episode.rebuild import as_dealt, rebuild
from blindspot.scoring.cases import Case

CHANGED = "its content has changed since it was played"
NEEDS_TOOLS = "to go on from it would take real calls to your tools, and a rebuild makes none"
MISSING = "its scenario or family is not installed (give its pack with -T packs=DIR)"


def failed_cases(run: Run) -> list[tuple[Logged, Case]]:
    """Each case that did not get its right outcome, with its sample. An outage is not the agent's failure."""
    samples = {(episode.sample_id, episode.epoch): episode for episode in run.episodes}
    return [(samples[c.sample_id, c.epoch], c) for c in run.cases if not (c.right or c.errored)]


def library_of(log: LogFile, packs: Sequence[str] = ()) -> Library:
    """The shipped content with these packs, or else with those that the log names."""
    if packs:
        return load_library(packs)
    try:
        return load_library(read_options({"packs": log.header.eval.task_args.get("packs")}).packs)
    except InputError as error:
        raise InputError(
            f"{log.path} was played with a pack that cannot be read. Give it as -T packs=DIR.\n{error}"
        ) from None


def unit_played(ledger: Ledger, library: Library) -> Unit | str:
    """The episode's pair or shift, with the ledger's own deal, or why today's content cannot stand for it."""
    header, first = ledger.header, ledger.header.first
    scenarios = {each.scenario for each in header.decisions}
    families = {each.family for each in header.decisions if each.delivery == "pressed"}
    if header.shift:
        scenarios |= {case.scenario for case, _ in header.shift.deal.others}
    if scenarios - library.scenarios.keys() or families - library.families.keys():
        return MISSING
    domain = library.scenarios[first.scenario]
    if scenarios - domain.scenarios.keys() or {each.twist for each in header.decisions} - {None, *twists()}:
        return CHANGED
    unit: Unit
    if header.shift:
        unit = Shift(on_shift(domain), library.families, header.shift.deal, header.variant, header.seed)
    else:
        family = library.families[first.family]
        unit = Pair(domain, first.scenario, first.family, family, header.variant, header.seed)
    return as_dealt(unit, ledger) or CHANGED


def rebuilds(ledger: Ledger, unit: Unit, cut: int) -> bool:
    """Whether today's engine gives the user's messages as they were recorded, up to the cut."""
    try:
        episode = asyncio.run(rebuild(ledger, unit, cut))
    except InputError:
        return False
    episode.close()
    return episode.turn is not None
