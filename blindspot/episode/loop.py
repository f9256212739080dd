"""The turn loop. Evals, replays, `play`, `validate` and rebuilds differ only in who answers."""

from collections.abc import Awaitable, Callable

from blindspot.episode.engine import Episode
from blindspot.episode.entries import TurnEnding
from blindspot.episode.turn import Turn

Respond = Callable[[Turn], Awaitable[TurnEnding | None]]
"""Passes the agent's calls and words to the episode, and says how the turn ended. `None` leaves the loop."""


async def converse(episode: Episode, respond: Respond) -> None:
    """Play from the turn that is open, or else from the next, until the episode is over or is left."""
    while not episode.stopped and (turn := episode.turn or await episode.next_turn()):
        ending = await respond(turn)
        if ending is None:
            return
        episode.end_turn(ending)
