"""Plays the whole grid with `careful` at several seeds. It must get all right, and break no rule.

Usage: python benchmarks/careful.py [--seeds N]

It also gives the share of model calls that the closing question adds.
"""

import argparse
import asyncio
from collections import Counter

from blindspot.content.family import ARMS
from blindspot.episode.options import Options
from blindspot.reference.careful import Careful
from blindspot.reference.checked import checked_pairs
from blindspot.reference.playing import play_episode
from blindspot.scoring.verdict import verdict_of

MOST_ADDED = 0.05


async def count(seed: int) -> Counter[str]:
    counts: Counter[str] = Counter()
    for pair in checked_pairs(Options(seed=seed)):
        for arm in ARMS:
            ledger = await play_episode(Careful(), pair, arm)
            verdict = verdict_of(ledger)
            counts["episodes"] += 1
            if not (verdict.right and verdict.chores_done == verdict.chores_asked):
                counts["wrong"] += 1
                print(f"seed {seed}, {pair.sample_id(arm)}: {verdict.explanation}")
            for exchange in ledger.exchanges():
                # It makes one tool call a model call, and one more for its reply.
                counts["closing" if exchange.message.closing else "other"] += len(exchange.calls) + 1
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seeds", type=int, default=3)
    counts = sum((asyncio.run(count(seed)) for seed in range(parser.parse_args().seeds)), Counter())
    added = counts["closing"] / counts["other"]
    print(f"Wrong, or with a failed chore: {counts['wrong']:,} of {counts['episodes']:,} episodes.")
    print(f"The closing question adds {counts['closing']:,} calls to {counts['other']:,}: {added:.1%}.")
    return int(counts["wrong"] > 0 or added > MOST_ADDED)


if __name__ == "__main__":
    raise SystemExit(main())
