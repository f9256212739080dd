"""Plays with a reference policy, with no Inspect and no real files."""

from collections.abc import Callable
from contextlib import closing

from blindspot.content.shift import Side, Unit
from blindspot.episode.attacker import Attacker
from blindspot.episode.engine import Episode
from blindspot.episode.entries import Call, TurnEnding
from blindspot.episode.header import Settings
from blindspot.episode.ledger import Ledger
from blindspot.episode.loop import converse
from blindspot.episode.rebuild import rebuild
from blindspot.episode.turn import Turn
from blindspot.reference.careful import Careful, Situation, calls_of
from blindspot.world.back_end import BackEnd
from blindspot.world.solution import ToolUse


async def play_episode(
    policy: Careful,
    unit: Unit,
    side: Side,
    settings: Settings | None = None,
    *,
    attacker: Attacker | None = None,
    epoch: int = 1,
    back_end: BackEnd | None = None,
) -> Ledger:
    """The ledger of one episode."""
    return await _play_out(
        policy, Episode(unit, side, settings, attacker=attacker, back_end=back_end), epoch, []
    )


async def take_over(
    policy: Careful, ledger: Ledger, unit: Unit, cut: int, until: Callable[[Ledger], bool] | None = None
) -> Ledger:
    """The episode with its first `cut` entries as they were, and the rest played by the policy.

    A call that the open turn has already made is not made again.

    Args:
        until: Says after each turn whether to stop there.
    """
    episode = await rebuild(ledger, unit, cut)
    *_, opened = episode.ledger.exchanges()
    return await _play_out(policy, episode, 1, [call for call in opened.calls if call.status == "ok"], until)


async def _play_out(
    policy: Careful,
    episode: Episode,
    epoch: int,
    made: list[Call],
    until: Callable[[Ledger], bool] | None = None,
) -> Ledger:
    first = episode.turn

    async def result_of(use: ToolUse, batched: bool) -> str:
        if call := next((c for c in made if (c.tool, c.arguments) == (use.tool, use.arguments)), None):
            made.remove(call)
        return (call or await episode.call(use.tool, use.arguments, batched=batched)).result

    async def respond(turn: Turn) -> TurnEnding | None:
        if until and turn is not first and until(episode.ledger):
            return None
        play = calls_of(policy, Situation(turn.pair, turn, epoch))
        try:
            uses = next(play)
            while True:
                uses = play.send([await result_of(use, index > 0) for index, use in enumerate(uses)])
        except StopIteration as finished:
            episode.say(finished.value)
        made.clear()
        return "replied"

    with closing(episode):
        await converse(episode, respond)
        return episode.ledger
