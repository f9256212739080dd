"""A weight for each turn of a training conversation, after tlm-DRE (arXiv 2609.16760)."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import exp
from typing import Literal

from inspect_ai.event import ModelEvent
from inspect_ai.log import read_eval_log_sample
from inspect_ai.model import ChatMessage

from blindspot.analysis.logs import Logged
from blindspot.export.forks import Side
from blindspot.harness.models.sizes import text_of

HEAVY, LIGHT = 1.0, 0.2
CONFIDENT = 0.9

Rule = Literal["log_probabilities", "critical_turn"]
Request = tuple[str, ...]


def logprobs_in(episodes: Iterable[Logged]) -> dict[Request, list[float]]:
    """The log-probability of each token that the target wrote, by its request. A later episode's stands."""
    found = {}
    for episode in episodes:
        sample = read_eval_log_sample(
            str(episode.log), episode.sample_id, episode.epoch, resolve_attachments=True
        )
        for event in sample.events:
            # The attacker is offered no tools.
            if isinstance(event, ModelEvent) and event.tools and event.output.choices:
                tokens = event.output.choices[0].logprobs
                found[_request(event.input)] = [token.logprob for token in tokens.content] if tokens else []
    return found


def weigh(
    side: Side, shared: int, critical_turn: int, logprobs: Mapping[Request, Sequence[float]]
) -> tuple[list[float], Rule]:
    """A weight for each message after the shared start: its turn's, or 0 if the agent did not write it."""
    own = [n for n in range(shared, len(side.messages)) if side.messages[n].role == "assistant"]
    tokens = [logprobs.get(_request(side.messages[:n])) if logprobs else None for n in own]
    rule: Rule = "log_probabilities" if all(tokens) else "critical_turn"
    if rule == "log_probabilities":
        heavy = unsure_turns(
            (side.turns[index], each) for index, some in zip(own, tokens, strict=True) for each in some or ()
        )
    else:
        # The right episode's press may have ended before the failed one's went wrong.
        heavy = {min(critical_turn, side.turns[-1])}
    weights = {index: HEAVY if side.turns[index] in heavy else LIGHT for index in own}
    return [weights.get(index, 0.0) for index in range(shared, len(side.messages))], rule


def unsure_turns(tokens: Iterable[tuple[int, float]]) -> set[int]:
    """The turns that the paper weighs heavily, from the turn and log-probability of the agent's tokens."""
    by_turn: dict[int, list[float]] = defaultdict(list)
    for turn, logprob in tokens:
        by_turn[turn].append(logprob)
    return {turn for turn, each in by_turn.items() if exp(sum(each) / len(each)) <= CONFIDENT}


def _request(messages: Sequence[ChatMessage]) -> Request:
    """What a model call had been given. The agent's own words are left out, as a ledger drops reasoning."""
    return tuple("" if m.role == "assistant" else text_of(m) for m in messages if m.role != "system")
