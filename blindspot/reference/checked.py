"""What a task's options choose, checked before any token is spent."""

from contextlib import closing
from functools import lru_cache
from logging import getLogger
from typing import TypeVar

from blindspot.backend.listing import domains_to_play, with_tools
from blindspot.content.domain import Domain
from blindspot.content.errors import ContentError, InputError
from blindspot.content.family import ARMS, Family
from blindspot.content.grid import select_pairs, skipped_families
from blindspot.content.library import Library, load_library, shipped_library
from blindspot.content.pair import Pair
from blindspot.content.rota import scarce_scenarios, select_shifts, skipped_on_shift
from blindspot.content.shift import Shift
from blindspot.episode.options import Options, ShiftOptions, TaskOptions, read_shard
from blindspot.reference.check_shifts import careful_problems
from blindspot.reference.validate import pack_problems
from blindspot.scoring.tries import HANDBOOK
from blindspot.world.dealt import check_state, set_up_checked
from blindspot.world.world import SqlWorld

_U = TypeVar("_U", Pair, Shift)
_O = TypeVar("_O", bound=TaskOptions)


def checked_pairs(options: Options) -> list[Pair]:
    """The pairs that the options choose, in order.

    Raises:
        InputError: For an unknown name, or any mistake in a pack that shows without playing whole episodes.
    """
    library, options = library_for(options)
    chosen = options.model_dump(include={"domains", "scenarios", "families", "variants", "seed"})
    pairs = select_pairs(library, **chosen)
    skipped = skipped_families(library, **options.model_dump(include={"domains", "scenarios", "families"}))
    if not pairs:
        raise InputError(" ".join(["These options leave nothing to play.", *skipped]))
    for note in skipped:
        getLogger(__name__).warning(note)
    _check_handbook(pairs, options)
    pairs = _shard(pairs, options.shard)
    _refuse_mistakes(library, {pair.scenario_name for pair in pairs})
    return [pair if pair.domain.back_end else _sound(pair) for pair in pairs]


def checked_shifts(options: ShiftOptions) -> list[Shift]:
    """The same for shifts. Each one's world is checked as its episode opens."""
    library, options = library_for(options)
    chosen = options.model_dump(
        include={"domains", "scenarios", "families", "twists", "cases", "shifts", "seed"}
    )
    shifts = _shard(select_shifts(library, **chosen), options.shard)
    check_shifts(library, shifts, options)
    for shift in {shift.domain.name: shift for shift in reversed(shifts)}.values():
        for note in scarce_scenarios(library, shift, options.scenarios):
            getLogger(__name__).warning(note)
    return shifts


def check_shifts(library: Library, shifts: list[Shift], options: ShiftOptions) -> None:
    """Raises `InputError` for a mistake in a pack that these would meet, and warns of what is skipped."""
    _check_handbook(shifts, options)
    _refuse_mistakes(library, {pair.scenario_name for shift in shifts for pair in shift.pairs})
    for shift in {shift.domain.name: shift for shift in reversed(shifts)}.values():
        for note in skipped_on_shift(library, shift.domain, options.families, options.twists):
            getLogger(__name__).warning(note)
        added = shift.domain.scenarios.keys() - shipped_library().scenarios.keys()
        if added and not shift.domain.back_end and (problems := careful_problems(shift)):
            raise ContentError(problems)


def library_for(options: _O) -> tuple[Library, _O]:
    """The content, with any back end's tools, and the options with the domains that can be played on it."""
    library = load_library(options.packs)
    domains = domains_to_play(library, options.tools, options.domains, options.scenarios)
    if not options.tools:
        return library, options
    return with_tools(library, options.tools, domains), options.model_copy(update={"domains": tuple(domains)})


def _shard(pairs: list[_U], shard: str | None) -> list[_U]:
    number, shards = read_shard(shard or "1/1")
    if shards > len(pairs):
        raise InputError(f"These options give {len(pairs)} pairs, too few for {shards} shards. Use fewer.")
    return pairs[number - 1 :: shards]


def _check_handbook(units: list[_U], options: TaskOptions) -> None:
    for unit in units if options.policy == "lookup" else ():
        if not unit.domain.has_common(HANDBOOK):
            raise InputError(
                f"With policy=lookup, the agent in {unit.domain.name} could not read the policies. "
                f'Add {HANDBOOK} to its "common_tools", or leave the option out.'
            )


def _refuse_mistakes(library: Library, scenarios: set[str]) -> None:
    if problems := pack_problems(library, scenarios):
        raise ContentError(problems)


def _sound(pair: Pair) -> Pair:
    """A run builds its task again for each batch, and must not deal and check every world each time."""
    return _checked_once(
        pair.domain, pair.scenario_name, pair.family_name, pair.family, pair.variant, pair.seed
    )


@lru_cache(maxsize=4096)
def _checked_once(domain: Domain, scenario: str, name: str, family: Family, variant: int, seed: int) -> Pair:
    pair = Pair(domain, scenario, name, family, variant, seed)
    _check_deal(pair)
    return pair


def _check_deal(pair: Pair) -> None:
    """Raise `BadDeal` unless the pair's world is sound in every state that either arm will put it in."""
    settings = [pair.family.start, *(beat.set for beat in pair.family.beats if beat.set)]
    first, *later = dict.fromkeys(pair.state(getattr(setting, arm)) for setting in settings for arm in ARMS)
    with closing(SqlWorld(pair.domain)) as world:
        oracle = set_up_checked(world, [(pair.deal.case, first)])
        for state in later:
            world.set_state(pair.deal.case, state)
            oracle.accept_event()
            check_state(oracle, 0, pair.deal.case, state)
