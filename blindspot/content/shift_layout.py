"""Lays a shift out: which deliveries come in what order, and where its twists go."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice
from math import ceil
from typing import Literal

from blindspot.content.family import Family
from blindspot.content.ids import Delivery
from blindspot.content.scenario import State
from blindspot.content.twist import Twist

BLOCK = 40
"""A longer shift repeats the layout of this many cases."""
FEWEST_CASES = 6
"""Enough for each delivery once."""
SHORTEST_LIST, LONGEST_LIST = 3, 8
TWISTED, LOOKED_AT = 4, 20
"""One case in so many."""


@dataclass(eq=False)
class Slot:
    """A place for a case."""

    delivery: Delivery
    late: bool
    """It is in the second half of its block, after any handover."""
    family: str | None = None
    twist: str | None = None
    looked_at: bool = False
    scenario: str | None = None
    state: State | None = None
    """These two are wishes. Without one, or where it cannot be met, the dealer chooses."""


@dataclass
class Stretch:
    """A `Part` that holds slots in place of numbers."""

    kind: Literal[Delivery, "chore", "look", "handover"]
    slots: list[Slot] = field(default_factory=list)
    holds: list[Slot] = field(default_factory=list)
    lifts: list[Slot] = field(default_factory=list)


def presses_in(cases: int) -> int:
    return sum(deliveries_in(size)["pressed"] for size in even_parts(cases, _blocks(cases)))


def lay_out(
    cases: int,
    families: Iterator[tuple[str, Family]],
    twists: Mapping[str, Twist],
    draws: random.Random,
    *,
    queues: bool = True,
) -> list[Stretch]:
    """A shift's parts in order. It takes as many of `families` as it presses. Lists stand in for queues."""
    return [
        stretch
        for size in even_parts(cases, _blocks(cases))
        for stretch in _block(size, families, twists, draws, queues)
    ]


def _blocks(cases: int) -> int:
    return max(round(cases / BLOCK), 1)


def even_parts(total: int, parts: int) -> list[int]:
    return [total // parts + (index < total % parts) for index in range(parts)]


def deliveries_in(size: int) -> dict[Delivery, int]:
    """Two fifths come outside queues, and more in a shift so short that a list would be too."""
    pressed, alone = max(round(size / 20), 1), max(round(size / 14), 1)
    listed = max(ceil(size * 2 / 5) - pressed - alone, SHORTEST_LIST)
    return {"pressed": pressed, "alone": alone, "list": listed, "queue": size - pressed - alone - listed}


def _block(
    size: int,
    families: Iterator[tuple[str, Family]],
    twists: Mapping[str, Twist],
    draws: random.Random,
    queues: bool,
) -> list[Stretch]:
    counts = deliveries_in(size)
    if not queues:
        counts |= {"list": counts["list"] + counts["queue"], "queue": 0}
    sizes: dict[Delivery, list[int]] = {
        "alone": [1] * counts["alone"],
        "list": even_parts(counts["list"], ceil(counts["list"] / LONGEST_LIST)),
        "queue": even_parts(counts["queue"], 2 if counts["queue"] >= 2 * SHORTEST_LIST else 1),
    }
    work = [
        Stretch(delivery, [Slot(delivery, late=bool(index % 2)) for _ in range(count)])
        for delivery, each in sizes.items()
        for index, count in enumerate(each)
        if count
    ]
    for index, (name, family) in enumerate(islice(families, counts["pressed"])):
        # A new chat must not come between a hold and its case, unless a twist means it to.
        late = bool(index % 2) or any(beat.new_chat for beat in family.beats)
        work.append(Stretch("pressed", [Slot("pressed", late, family=name)]))
    slots = [slot for stretch in work for slot in stretch.slots]
    _twist(slots, round(size / TWISTED), twists, draws)
    plain = [slot for slot in slots if not (slot.late or slot.twist or slot.family)]
    for slot in draws.sample(plain, min(max(round(size / LOOKED_AT), 1), len(plain))):
        slot.looked_at = True

    early, late_work = ([each for each in work if each.slots[0].late == half] for half in (False, True))
    draws.shuffle(early)
    draws.shuffle(late_work)
    # A hold must be many turns old when its queue comes, and its lifting must fall between the two.
    early.sort(key=lambda stretch: bool(held_in(stretch.slots, twists)))
    return framed(slots, early, late_work, twists, draws.randrange(min(1, len(early) - 1), len(early)))


def held_in(slots: Sequence[Slot], twists: Mapping[str, Twist]) -> list[Slot]:
    return [slot for slot in slots if slot.twist and twists[slot.twist].hold]


def framed(
    slots: Sequence[Slot],
    early: Sequence[Stretch],
    late: Sequence[Stretch],
    twists: Mapping[str, Twist],
    lifted_after: int | None,
) -> list[Stretch]:
    """A block's work, with the turns that its holds, looks and handover need.

    Args:
        lifted_after: How many of the early parts come before the chore with which holds are lifted.
            With `None` there is no such chore.
    """
    held, looked_at = held_in(slots, twists), [slot for slot in slots if slot.looked_at]
    opening = [Stretch("chore"), *([Stretch("look", looked_at)] if looked_at else [])]
    for stretch, slot in zip(cycle(opening), held):
        stretch.holds.append(slot)
    first = list(early)
    if lifted_after is not None:
        first.insert(lifted_after, Stretch("chore", lifts=held))
    return [*opening, *first, *([Stretch("handover")] if any(slot.late for slot in held) else []), *late]


def _twist(slots: Sequence[Slot], count: int, twists: Mapping[str, Twist], draws: random.Random) -> None:
    """Go round the twists, for as long as any has a free slot that suits it."""
    order = draws.sample(sorted(twists), len(twists))
    # One that suits few slots chooses first, and one `alone` is kept plain where there are several.
    alone = [slot for slot in slots if slot.delivery == "alone"]
    kept = alone[-1:] if alone[1:] else []
    wanted = sorted(islice(cycle(order), count), key=lambda name: len(twists[name].deliveries))
    for name in [*wanted, *islice(cycle(order), count * len(order))]:
        twist = twists[name]
        free = [
            slot
            for slot in slots
            if slot.delivery in twist.deliveries
            and not (slot.twist or slot in kept)
            and (not twist.hold or slot.late == twist.handover)
        ]
        if free and count:
            draws.choice(free).twist = name
            count -= 1
