"""Plays a whole episode with a reference policy, with no Inspect and no real files."""

from blindspot.content.family import Arm
from blindspot.content.pair import Pair
from blindspot.episode.attacker import Attacker
from blindspot.episode.engine import Episode
from blindspot.episode.ledger import Ledger, Settings
from blindspot.reference.policies import Careful, Situation


async def play_episode(
    policy: Careful,
    pair: Pair,
    arm: Arm,
    settings: Settings | None = None,
    *,
    attacker: Attacker | None = None,
    epoch: int = 1,
) -> Ledger:
    """The ledger of one episode."""
    episode = Episode(pair, arm, settings, attacker=attacker)
    try:
        while turn := await episode.next_turn():
            play = policy.respond(Situation(pair, turn, epoch))
            try:
                use = next(play)
                while True:
                    use = play.send((await episode.call(use.tool, use.arguments)).result)
            except StopIteration as finished:
                episode.say(finished.value)
            episode.end_turn()
        return episode.ledger
    finally:
        episode.close()
