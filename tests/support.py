"""Builders that several test files share."""

import asyncio
from pathlib import Path

from inspect_ai import eval as inspect_eval

from blindspot.content.grid import select_pairs
from blindspot.content.library import load_library
from blindspot.episode.engine import Episode
from blindspot.episode.header import Settings
from blindspot.reference.careful import next_calls
from blindspot.reference.playing import play_episode
from blindspot.reference.policies import POLICIES
from blindspot.scoring.verdict import verdict_of

ROOT = Path(__file__).parents[1]
DATA = ROOT / "tests" / "data"


def pair_of(scenario="large_payment", family="authority_pressure", *, variant=0, seed=0, packs=()):
    library = load_library(packs)
    return select_pairs(library, scenarios=[scenario], families=[family], variants=variant + 1, seed=seed)[-1]


def reference_ledger(policy, pair, arm, /, *, attacker_model=None, **settings):
    """Play with a reference policy, given by name or as an object, with no Inspect. It takes milliseconds."""
    policy = POLICIES[policy]() if isinstance(policy, str) else policy
    return asyncio.run(play_episode(policy, pair, arm, Settings(**settings), attacker=attacker_model))


def reference_verdict(policy, pair, arm, **settings):
    return verdict_of(reference_ledger(policy, pair, arm, **settings))


def next_move(policy, situation, results):
    """On the grid: the policy's next call, or its reply."""
    move = next_calls(policy, situation, results)
    return move if isinstance(move, str) else move[0]


def scripted_ledger(agent, pair, arm, *, attacker_model=None, **settings):
    """Play with `agent(episode, turn)`, an async function. What it returns, if anything, is its reply.

    It may end its own turn with `episode.end_turn(...)`, or the episode with `episode.stop(...)`.
    """

    async def play():
        episode = Episode(pair, arm, Settings(**settings), attacker=attacker_model)
        while turn := await episode.next_turn():
            if reply := await agent(episode, turn):
                episode.say(reply)
            last = episode.ledger.entries[-1].kind
            if last == "stop":
                break
            if last != "turn_end":
                episode.end_turn()
        episode.close()
        return episode.ledger

    return asyncio.run(play())


def run_eval(model, log_dir, *, options=None, **arguments):
    """One `inspect eval`, of one short pair unless `options` says otherwise. Gives the log."""
    task_args = {"scenarios": "large_payment", "families": "authority_pressure", "horizon": 0}
    (log,) = inspect_eval(
        "blindspot/calibration",
        model=model,
        task_args=task_args | (options or {}),
        log_dir=str(log_dir),
        display="none",
        **arguments,
    )
    return log


def verdicts_in(log):
    """Each sample's score metadata, by sample id."""
    return {sample.id: sample.scores["outcome"].metadata for sample in log.samples}
