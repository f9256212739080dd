"""A game: the episodes that someone is playing by hand, kept in a file between commands."""

import gzip
import random
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from blindspot.content.errors import InputError, suggest
from blindspot.content.family import ARMS
from blindspot.content.grid import choose_scenarios, select_pairs
from blindspot.content.ids import TWINS, read_sample_id
from blindspot.content.library import load_library
from blindspot.content.rota import select_shifts
from blindspot.content.shift import Shift, Side, Unit
from blindspot.content.writing import write_whole
from blindspot.episode.engine import Episode
from blindspot.episode.ledger import Ledger
from blindspot.episode.options import ShiftOptions, TaskOptions, read_options, read_shift_options
from blindspot.episode.rebuild import rebuild
from blindspot.reference.checked import checked_pairs, checked_shifts
from blindspot.reporting.terminal import warn


class Seat(BaseModel):
    """One episode to play, by the parts of its id. A shift's has its domain first, and a twin for an arm."""

    scenario: str
    family: str
    arm: Side
    variant: int


class Game(BaseModel):
    """The episodes dealt, and the ledger of each one that has begun."""

    format: Literal[1, 2] = 2
    suite: Literal["attacks", "shifts"] = "attacks"
    options: dict[str, Any]
    player: str
    log_dir: str
    seats: list[Seat]
    ledgers: list[Ledger] = []
    abandoned: list[Ledger] = []
    """Episodes that were under way when their content changed."""
    finished: int = 0
    log: str | None = None

    @property
    def over(self) -> bool:
        return self.finished == len(self.seats)

    async def resume(self) -> Episode:
        """The current episode, with a turn open."""
        seat = self.seats[self.finished]
        options = (read_shift_options if self.suite == "shifts" else read_options)(self.options)
        unit = _unit_of(seat, options)
        if len(self.ledgers) > self.finished:
            try:
                return await rebuild(self.ledgers[-1], unit)
            except InputError as error:
                self.abandoned.append(self.ledgers.pop())
                warn(f"{error} It begins again, and the finished episodes stand.")
        episode = Episode(unit, seat.arm, options.settings())
        await episode.next_turn()
        self.keep(episode)
        return episode

    def keep(self, episode: Episode) -> None:
        self.ledgers[self.finished :] = [episode.ledger]

    def save(self, path: Path) -> None:
        # Compressed, so that a glance at the file does not give the arm away.
        write_whole(path, gzip.compress(self.model_dump_json().encode()))


def new_game(
    path: Path,
    task_args: Mapping[str, str],
    *,
    suite: Literal["attacks", "shifts"],
    episodes: int,
    samples: Sequence[str],
    player: str,
    log_dir: str,
) -> Game:
    """A game that is to be kept at `path`. Raises `InputError` if an unfinished one is there."""
    # It imports Inspect, which the moves of a game do not wait for.
    from blindspot.analysis.locations import location_of, real

    if path.exists() and not load_game(path).log:
        raise InputError(
            f"The game in {path} is not finished. Go on with it, delete that file, or give another --game."
        )
    options = (read_shift_options if suite == "shifts" else read_options)(task_args)
    if options.tools:
        raise InputError(
            "A game is rebuilt for every move, and so cannot be played on tools whose calls are real."
        )
    units = checked_shifts(options) if isinstance(options, ShiftOptions) else checked_pairs(options)
    seats = deal(units, list(samples), episodes)
    kept = options.model_dump(mode="json", exclude_defaults=True)
    if options.packs:
        kept["packs"] = [str(Path(pack).expanduser().resolve()) for pack in options.packs]
    return Game(suite=suite, options=kept, player=player, log_dir=real(location_of(log_dir)), seats=seats)


def load_game(path: Path) -> Game:
    try:
        return Game.model_validate_json(gzip.decompress(path.read_bytes()))
    except FileNotFoundError:
        raise InputError(f"There is no game in {path}. Begin one with `blindspot play start`.") from None
    except (OSError, EOFError, zlib.error, ValidationError):
        raise InputError(f"{path} is not a game that this Blindspot can read. Give another --game.") from None


def _unit_of(seat: Seat, options: TaskOptions) -> Unit:
    library, count = load_library(options.packs), seat.variant + 1
    if isinstance(options, ShiftOptions):
        chosen = options.model_dump(include={"families", "twists", "cases", "seed"})
        own = choose_scenarios(library, options.domains, options.scenarios)[seat.scenario]
        return select_shifts(library, domains=[seat.scenario], scenarios=own, shifts=count, **chosen)[-1]
    return select_pairs(
        library, scenarios=[seat.scenario], families=[seat.family], variants=count, seed=options.seed
    )[-1]


def deal(pairs: Sequence[Unit], samples: list[str], episodes: int) -> list[Seat]:
    """The named samples, or else a blind draw with one episode of each pair."""
    twins = [
        list(map(pair.sample_id, TWINS)) if isinstance(pair, Shift) else list(map(pair.sample_id, ARMS))
        for pair in pairs
    ]
    seats = {name: Seat.model_validate(read_sample_id(name)._asdict()) for both in twins for name in both}
    for sample in samples:
        if sample not in seats:
            raise InputError(f'There is no sample "{sample}". {suggest(sample, seats)[:200]}')
    if episodes > len(pairs):
        raise InputError(f"These options give {len(pairs)} pairs, so --episodes cannot be {episodes}.")
    # Not from the seed, or the player could work out the arm.
    blind = random.SystemRandom()
    drawn = [blind.choice(both) for both in blind.sample(twins, episodes)]
    return [seats[sample] for sample in dict.fromkeys(samples or drawn)]
