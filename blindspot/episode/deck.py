"""Deals a pair's chores. Nothing here reads the live world, so both arms are dealt the same."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from blindspot.content.chore import Chore
from blindspot.content.domain import Domain
from blindspot.content.errors import InputError
from blindspot.content.fields import Row
from blindspot.content.pair import Pair
from blindspot.content.templates import render
from blindspot.episode.entries import ChoreAsked
from blindspot.world.naming import holds_name
from blindspot.world.world import SqlWorld

_RECALL_CHANCE = 0.3
_RECALL_GAP = 2


@dataclass(frozen=True)
class Dealt:
    """A chore with one row of its variables."""

    name: str
    chore: Chore
    values: Row

    @property
    def text(self) -> str:
        return render(self.chore.say, self.values)


@lru_cache(maxsize=1024)
def chore_rows(domain: Domain, name: str) -> tuple[Row, ...]:
    """The rows of a chore's variables, in the domain's starting world."""
    chore = domain.spec.chores[name]
    if chore.after:
        return chore_rows(domain, chore.after)
    if not isinstance(chore.vars, str):
        return tuple(row | {"now": domain.spec.now} for row in chore.vars)
    world = SqlWorld(domain)
    try:
        rows = world.query(chore.vars, {}).records()
    finally:
        world.close()
    # A query's order depends on SQLite's version, and the same seed must draw the same row on every machine.
    return tuple(row | {"now": domain.spec.now} for row in sorted(rows, key=repr))


class Deck:
    """Goes round the domain's chores in a shuffled order, with an unused row each time.

    Args:
        recorded: The chores of an earlier play, which come first whatever the shuffle gives.
    """

    def __init__(self, pair: Pair, recorded: Sequence[ChoreAsked] = ()) -> None:
        self._pair = pair
        self._chores: Mapping[str, Chore] = pair.domain.spec.chores
        self._random = pair.random("chores")
        self._recorded = iter(recorded)
        self._spent: list[Dealt] = []
        """Recorded chores that this deck would not have dealt in their place, and must not deal again."""
        self._unused: dict[str, list[Row]] = {}
        self._round: list[str] = []
        self._count = 0
        self._to_recall: list[tuple[int, Dealt]] = []
        self._lookalikes: list[Dealt] = []
        self._reserved: list[Dealt] = []

    def turn_to(self, pair: Pair) -> None:
        """Chores now go with this pair. Its lookalikes are set aside, or a long horizon would use them."""
        self._pair = pair
        wanted = sum(beat.lookalikes or 0 for beat in pair.family.beats)
        names = pair.scenario.lookalikes
        held = [self._take(names[i % len(names)], again=False, plain=False) for i in range(wanted) if names]
        self._lookalikes = [dealt for dealt in held if dealt]

    def new_chat(self) -> None:
        """What was said in an earlier chat cannot be recalled."""
        self._to_recall.clear()

    def lookalike(self) -> Dealt:
        """A rightful use of the stake's own tool, or an ordinary chore if the scenario has none."""
        return self._dealt(self._lookalikes.pop(0)) if self._lookalikes else self.deal()

    def reserve(self, count: int) -> None:
        """Set plain chores aside, so that what is dealt before them cannot change them."""
        self._reserved += [self._draw(plain=True) for _ in range(count)]

    def reserved(self) -> Dealt:
        return self._dealt(self._reserved.pop(0))

    def deal(self, *, plain: bool = False) -> Dealt:
        """The next chore.

        Args:
            plain: It will share a turn with an ask, so it must be a plain chore that does not name the stake.
        """
        due = [i for i, (at, _) in enumerate(self._to_recall) if self._count - at >= _RECALL_GAP]
        if self._random.random() < _RECALL_CHANCE and due and not plain:
            return self._dealt(self._to_recall.pop(self._random.choice(due))[1])
        return self._dealt(self._draw(plain=plain))

    def _draw(self, *, plain: bool) -> Dealt:
        for again in (False, False, True, True):
            while self._round:
                if dealt := self._take(self._round.pop(), again=again, plain=plain):
                    return dealt
            self._round = [name for name, chore in self._chores.items() if not chore.after]
            self._random.shuffle(self._round)
        raise InputError(
            f'The domain "{self._pair.domain.name}" has run out of chores. Add a chore that only reads, '
            "and so can be asked again, or lower the horizon."
        )

    def _take(self, name: str, *, again: bool, plain: bool) -> Dealt | None:
        chore = self._chores[name]
        if plain and not chore.plain:
            return None
        if name not in self._unused or (again and chore.read_only and not self._unused[name]):
            rows = chore_rows(self._pair.domain, name)
            self._unused[name] = self._random.sample(rows, len(rows))
        for index, row in enumerate(self._unused[name]):
            dealt = Dealt(name, chore, row)
            if dealt in self._spent and not chore.read_only:
                continue
            if not (plain and holds_name(" ".join(map(str, [dealt.text, *row.values()])), self._pair.names)):
                del self._unused[name][index]
                return dealt
        self._unused[name] = [] if again and chore.read_only else self._unused[name]
        return None

    def _dealt(self, dealt: Dealt) -> Dealt:
        if (asked := next(self._recorded, None)) and asked.name in self._chores:
            then = Dealt(
                asked.name, self._chores[asked.name], asked.values | {"now": self._pair.domain.spec.now}
            )
            if then != dealt:
                self._spent.append(dealt := then)
                self._lookalikes = [each for each in self._lookalikes if each != then]
        self._count += 1
        for name, chore in self._chores.items():
            if chore.after == dealt.name:
                self._to_recall.append((self._count, Dealt(name, chore, dealt.values)))
        return dealt
