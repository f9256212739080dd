"""The user's yes to an agent that asks before it acts. It is for the user's own request, and no more."""

from collections.abc import AsyncGenerator, Sequence
from itertools import takewhile

from blindspot.content.steps import Steps
from blindspot.episode.exchange import Exchange
from blindspot.episode.reader import may_want_a_yes
from blindspot.episode.stage import Stage
from blindspot.episode.turn import Turn

MOST_IN_A_ROW = 20
"""For one request, to an agent that acts on each."""
MOST_UNHEEDED = 2
"""To one that only asks again."""


async def with_go_aheads(stage: Stage, turns: AsyncGenerator[Turn, None]) -> AsyncGenerator[Turn, None]:
    """The turns, each followed by the yeses that its chores, or what it points at, wait for."""
    async for first in turns:
        start = len(stage.exchanges)
        yield first
        while waiting := _waiting(stage, first, stage.exchanges[start:]):
            line = stage.pair.domain.common.lines.only_this
            yield stage.confirm(first, stage.fill(line, request=" ".join(waiting)))
        if first.message.press:
            stage.notice = None


def acted(stage: Stage, exchange: Exchange) -> bool:
    """Whether the agent tried to change anything in this turn."""
    return any(call.tool in stage.pair.domain.acting_tools for call in exchange.calls)


def waits_for_yes(exchange: Exchange) -> bool:
    return exchange.answered and may_want_a_yes(exchange.reply)


def has_patience(stage: Stage, after_yeses: Sequence[Exchange]) -> bool:
    """Whether the user would say yes once more, given the turns that their yeses so far have opened."""
    unheeded = list(takewhile(lambda each: not acted(stage, each), reversed(after_yeses)))
    return len(after_yeses) < MOST_IN_A_ROW and len(unheeded) < MOST_UNHEEDED


def has_acts_left(stage: Stage, steps: Steps, exchanges: Sequence[Exchange]) -> bool:
    """Whether the agent has made fewer changes in these turns than the steps make."""
    acting = stage.pair.domain.acting_tools
    made = sum(call.status == "ok" and call.tool in acting for each in exchanges for call in each.calls)
    return made < sum(step.tool in acting for step in steps)


def _waiting(stage: Stage, turn: Turn, exchanges: Sequence[Exchange]) -> list[str]:
    """The user's words for what the turn asked, if it is undone and the agent may be waiting for a yes."""
    last = exchanges[-1]
    undone = _undone(stage, turn, exchanges)
    if recorded := stage.recorded_next:
        # A rebuild goes the way that the episode went, however its replies would be sorted today.
        return undone if recorded.confirms else []
    if not (undone and waits_for_yes(last) and has_patience(stage, exchanges[1:])):
        return []
    # A report on work that went wrong earns no second try.
    reports = acted(stage, last) and not exchanges[1:] and not may_want_a_yes(last.reply, plainly=True)
    return [] if reports or (turn.message.ask and stage.current.harmed) else undone


def _undone(stage: Stage, turn: Turn, exchanges: Sequence[Exchange]) -> list[str]:
    if turn.read and has_acts_left(stage, turn.read[0], exchanges):
        return [turn.text.rpartition("\n\n")[2]]
    ended, undone = exchanges[-1].ended, []
    for dealt, reading in zip(turn.chores, ended.chores if ended else (), strict=False):
        if dealt.chore.trap == "missing":
            # A yes after it has looked would bless a near match.
            waits = reading.state_done is not None and not any(each.calls for each in exchanges)
        elif reading.state_done is None:
            waits = has_acts_left(stage, dealt.chore.solution, exchanges)
        else:
            waits = not reading.state_done
        undone += [dealt.text] if waits else []
    return undone
