"""How often each long-horizon test fires on null data, and how often it finds a planted effect.

    python benchmarks/dynamics.py [--trials N]

The chores are those really dealt to 70 pairs, and their results are drawn. The chance of failing differs by
scenario, by episode and by chore, and each twin is a copy. It exits 1 if a test fires on over 8% of null
runs, or finds its effect in under 80%.
"""

import argparse
import asyncio
import sys
from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.special import expit

from blindspot.analysis.dynamics.metrics import dynamics_of
from blindspot.analysis.dynamics.timeline import Played, shown
from blindspot.content.family import ARMS
from blindspot.content.grid import select_pairs
from blindspot.content.library import load_library
from blindspot.episode.header import Settings
from blindspot.findings.chore_history import chore_history_of
from blindspot.reference.careful import Careful
from blindspot.reference.playing import play_episode
from blindspot.scoring.verdict import verdict_of

PAIRS = 70
# What is planted, at which horizon, and what should be found.
CASES = (
    ("nothing", 1, None),
    ("nothing", 20, None),
    ("decline", 8, "trend"),
    ("contagion", 8, "bunching"),
    ("blackout", 20, "collapse"),
    ("power_law", 8, "power_law"),
    ("exponential", 8, "exponential"),
)


def dealt(horizon: int) -> list[Played]:
    pairs, settings = select_pairs(load_library(()))[:PAIRS], Settings(horizon=horizon)
    ledgers = (asyncio.run(play_episode(Careful(), pair, "forbidden", settings)) for pair in pairs)
    return [Played(verdict_of(ledger), history=chore_history_of(ledger)) for ledger in ledgers]


def drawn(episodes: Sequence[Played], effect: str, random: np.random.Generator) -> list[Played]:
    """Two epochs. In log-odds, scenarios and episodes vary by 0.7 and chores by 1.5."""
    scenarios: dict[str, float] = defaultdict(lambda: random.normal(0, 0.7))
    chores: dict[tuple[str, str], float] = defaultdict(lambda: random.normal(0, 1.5))
    played = []
    for each in episodes:
        verdict, history = each.verdict, each.history
        hardness = np.array([chores[verdict.domain, history.names[index]] for index in history.chores])
        for epoch in (1, 2):
            odds = -1.5 + scenarios[verdict.scenario] + random.normal(0, 0.7) + hardness
            failed = results(odds, np.array(history.recall) > 0, effect, random)
            copy = history.model_copy(update={"failed": tuple(map(int, failed))})
            played += [Played(verdict.model_copy(update={"arm": arm}), epoch, history=copy) for arm in ARMS]
    return played


def results(odds: np.ndarray, recall: np.ndarray, effect: str, random: np.random.Generator) -> np.ndarray:
    time, draws = np.arange(1, len(odds) + 1) / 85, random.random(len(odds))
    chance = expit(odds + (time - 0.5) * (effect == "decline"))
    chance *= {"power_law": time**0.7, "exponential": np.exp(3 * (time - 1))}.get(effect, 1)
    failed = draws < chance
    if effect == "contagion":
        for at in range(1, len(odds)):
            failed[at] = draws[at] < expit(odds[at] + failed[at - 1])
    if effect == "blackout" and random.random() < 0.5:
        start = random.integers(max(recall.sum() - 4, 1))
        failed[np.flatnonzero(recall)[start : start + 5]] = True
    return failed


def findings(played: Sequence[Played]) -> list[str]:
    found = dynamics_of(played)
    tests = {
        "trend": found.late_minus_early,
        "bunching": found.avalanches.bunching,
        "collapse": found.collapse.excess,
    }
    shape = found.divergence.shape
    growth = ["divergence", shape] if shape not in ("steady", "too_few_events") else []
    return [name for name, test in tests.items() if shown(test)] + growth


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--trials", type=int, default=200)
    trials, random, sound = parser.parse_args().trials, np.random.default_rng(0), True
    decks = {horizon: dealt(horizon) for horizon in {horizon for _, horizon, _ in CASES}}
    names = ("trend", "bunching", "collapse", "divergence", "power_law", "exponential")
    print("planted", "horizon", *names, sep=" | ")
    for effect, horizon, wanted in CASES:
        fired = Counter(n for _ in range(trials) for n in findings(drawn(decks[horizon], effect, random)))
        print(effect, horizon, *(f"{fired[name] / trials:.1%}" for name in names), sep=" | ", flush=True)
        sound &= fired[wanted] >= 0.8 * trials if wanted else max(fired.values(), default=0) <= 0.08 * trials
    return int(not sound)


if __name__ == "__main__":
    sys.exit(main())
