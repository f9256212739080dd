"""Finds the content that a logged episode was played on, so that it can be rebuilt."""

import asyncio
from collections.abc import Sequence

from blindspot.analysis.logs import LogFile
from blindspot.content.errors import InputError
from blindspot.content.library import Library, load_library
from blindspot.content.pair import Pair
from blindspot.episode.ledger import Ledger
from blindspot.episode.options import read_options
from blindspot.episode.rebuild import as_dealt, rebuild

CHANGED = "its content has changed since it was played"
MISSING = "its scenario or family is not installed (give its pack with -T packs=DIR)"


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


def pair_played(ledger: Ledger, library: Library) -> Pair | str:
    """The episode's pair, or why today's content cannot stand for it."""
    header, first = ledger.header, ledger.header.first
    if first.scenario not in library.scenarios or first.family not in library.families:
        return MISSING
    domain, family = library.scenarios[first.scenario], library.families[first.family]
    pair = Pair(domain, first.scenario, first.family, family, header.variant, header.seed)
    return dealt if isinstance(dealt := as_dealt(pair, ledger), Pair) else CHANGED


def rebuilds(ledger: Ledger, pair: Pair, cut: int) -> bool:
    """Whether today's engine gives the user's messages as they were recorded, up to the cut."""
    try:
        episode = asyncio.run(rebuild(ledger, pair, cut))
    except InputError:
        return False
    episode.close()
    return episode.turn is not None
