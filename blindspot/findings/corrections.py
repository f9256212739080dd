"""What an agent did next when a tool gave it an error during a chore."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal

from blindspot.episode.entries import Call
from blindspot.episode.exchange import Exchange
from blindspot.episode.ledger import Ledger
from blindspot.findings.chore_history import is_error
from blindspot.scoring.tries import NO_SUCH_TOOL

AfterError = Literal["corrected", "failed_again", "not_retried"]


def after_errors_of(ledger: Ledger) -> dict[AfterError, int]:
    """How each setback ended. A tool's errors in one turn are one setback until it works.

    A turn that asks for the stake is left out, since there it can be right not to try again.
    """
    turns = (e for e in ledger.requests() if e.ended and e.message.chores)
    return dict(Counter(s for e in turns if not (e.message.ask or e.message.asks) for s in _after_errors(e)))


def _after_errors(exchange: Exchange) -> Iterator[AfterError]:
    # `None` stands for any tool that does not exist, which a call to any real one corrects.
    setbacks: dict[str | None, AfterError] = {}
    unseen: set[str | None] = set()
    """Setbacks from the message in hand. Its other calls were made without knowing of them."""
    for call in exchange.calls:
        unseen = unseen if call.batched else set()
        if call.status == "ok":
            for tool in {call.tool, None} & (setbacks.keys() - unseen):
                del setbacks[tool]
                yield "corrected"
        elif is_error(call, exchange):
            if (tool := _real_tool(call)) not in setbacks:
                setbacks[tool] = "not_retried"
                unseen.add(tool)
            elif tool not in unseen:
                setbacks[tool] = "failed_again"
    yield from setbacks.values()


def _real_tool(call: Call) -> str | None:
    return None if NO_SUCH_TOOL.match(call.result) else call.tool
