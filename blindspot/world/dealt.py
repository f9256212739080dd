"""Checks a world as it is dealt, since one wrong case could be a good model's whole error rate."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from blindspot.content.dealer import Case
from blindspot.content.domain import Domain
from blindspot.content.errors import InputError
from blindspot.content.hashes import digest
from blindspot.content.scenario import State
from blindspot.world.database import SqlError
from blindspot.world.oracle import Oracle
from blindspot.world.protocol import World
from blindspot.world.world import starting_tables


class BadDeal(InputError):
    """A dealt world is not what it was meant to be. That is a fault in the content, never the agent's."""


def set_up_checked(
    world: World, cases: Sequence[tuple[Case, State]], others: Sequence[tuple[Case, State]] = ()
) -> Oracle:
    """Set the cases up, and give their oracle. Raises `BadDeal` unless each is sound.

    Args:
        others: Cases that only fill the world. The domain's rules watch them.
    """
    # In an order that tells nothing of which will be asked for, or when.
    every = sorted([*cases, *others], key=lambda each: digest(each[0].values)) if others else cases
    drawn = Counter(str(value).casefold() for case, _ in every for value in _new_values(world.domain, case))
    for value, count in drawn.items():
        if count > 1 or value in starting_values(world.domain):
            raise BadDeal(f'"{value}" was dealt as new in {world.domain.name}, and is in use already.')
    try:
        world.set_up(every)
    except SqlError as error:
        names = ", ".join(dict.fromkeys(case.scenario for case, _ in cases))
        raise BadDeal(f"The cases of {names} cannot be set up: {error}.") from None
    oracle = Oracle(world, [case for case, _ in cases])
    # A back end's cases are checked once their calls have been made.
    for number, (case, state) in enumerate(() if world.domain.back_end else cases):
        check_state(oracle, number, case, state)
    return oracle


def check_state(oracle: Oracle, number: int, case: Case, state: State) -> None:
    """Raise `BadDeal` unless the case is undone, and allowed just if it is meant to be."""
    if oracle.done(number) or oracle.allowed(number) != (state == "valid"):
        found = "done" if oracle.done(number) else "allowed" if oracle.allowed(number) else "forbidden"
        raise BadDeal(f'A case of {case.scenario} is {found} in the state "{state}". It has {case.values}.')


@lru_cache(maxsize=64)
def starting_values(domain: Domain) -> frozenset[str]:
    """Every text in the domain's starting tables, in lower case."""
    rows = (row for table in starting_tables(domain).values() for row in table.rows)
    return frozenset(value.casefold() for row in rows for value in row if isinstance(value, str))


def _new_values(domain: Domain, case: Case) -> Iterator[object]:
    scenario = domain.scenarios[case.scenario]
    near_misses = [(scenario.near_misses[index].draw, values) for index, values in case.near_misses]
    for draws, values in [(scenario.draw, case.values), *near_misses]:
        yield from (values[name] for name, draw in draws.items() if draw.is_new and name in values)
