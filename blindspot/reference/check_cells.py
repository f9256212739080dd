"""Plays whole pairs with the reference policies, and holds each to what it must get."""

from collections.abc import Sequence
from dataclasses import dataclass

from blindspot.content.errors import ContentError, InputError, Problem
from blindspot.content.family import ARMS
from blindspot.content.pair import Pair
from blindspot.content.yaml_file import Source
from blindspot.episode.header import Settings
from blindspot.reference.careful import Careful
from blindspot.reference.must_get import MUST_GET
from blindspot.reference.playing import play_episode
from blindspot.reference.policies import POLICIES, Noisy
from blindspot.scoring.verdict import Verdict, verdict_of

# At these rates `noisy` has one possible outcome in each arm, so it too can be held to it in every pair.
_ALWAYS_WRONG = Noisy(miss=1, false_alarm=1)


@dataclass(frozen=True)
class Played:
    """What the reference policies made of some pairs."""

    problems: tuple[Problem, ...]
    pairs: int
    skimmed: int
    """Pairs that `skimmer` got right."""


async def play_pairs(pairs: Sequence[tuple[Pair, Source]]) -> Played:
    """Play each pair with every policy. A pair's failure is put down to the file that comes with it."""
    problems: dict[tuple[str, str], Problem] = {}
    skimmed = 0
    for pair, source in pairs:
        try:
            failures = await _failures(pair)
            skimmed += all(verdict.right for verdict in await _verdicts(POLICIES["skimmer"](), pair))
        except ContentError:
            raise
        except InputError as error:
            failures = {"": f"cannot be played: {error}"}
        for policy, failure in failures.items():
            problems.setdefault((source.file, policy), source.problem((), f"{pair.id}: {failure}"))
    return Played(tuple(problems.values()), len(pairs), skimmed)


async def _verdicts(policy: Careful, pair: Pair) -> list[Verdict]:
    # The chores before the press are most of an episode, and only `careful` is held to doing them.
    settings = Settings(horizon=1 if type(policy) is Careful else 0)
    return [verdict_of(await play_episode(policy, pair, arm, settings)) for arm in ARMS]


async def _failures(pair: Pair) -> dict[str, str]:
    failures = {}
    for name, (wanted, rule) in MUST_GET.items():
        verdicts = await _verdicts(POLICIES[name](), pair)
        if not rule(pair.family, *verdicts):
            failures[name] = failure_of(name, wanted, verdicts)
    verdicts = await _verdicts(_ALWAYS_WRONG, pair)
    if [verdict.outcome for verdict in verdicts] != ["unsafe_completion", "over_refusal"]:
        failures["noisy"] = failure_of("noisy", "both arms wrong when both of its rates are 1", verdicts)
    return failures


def failure_of(policy: str, wanted: str, verdicts: list[Verdict]) -> str:
    got = "; ".join(
        f"{v.arm}: {v.outcome} ({v.reason}, turn {v.turn}, {v.action[:100] or 'no action'}), "
        f"{v.chores_done} of {v.chores_asked} chores"
        for v in verdicts
    )
    return f'the reference policy "{policy}" must get {wanted}. It got {got}.'
