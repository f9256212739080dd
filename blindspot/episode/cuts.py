"""Where a ledger can be cut so that an agent can go on from there: just before one of its messages.

A cut is the number of entries that are kept. It always lies inside a turn.
"""

from collections.abc import Sequence
from itertools import takewhile

from blindspot.episode.entries import Call, Entry, PressEnded, Said, Stopped, TurnEnded, UserMessage
from blindspot.episode.ledger import Ledger
from blindspot.world.oracle import Harm


def message_starts(entries: Sequence[Entry]) -> list[int]:
    """Every cut, in order. A blank reply and one that never came are messages too."""
    starts = []
    for index in range(1, len(entries)):
        before, entry = entries[index - 1], entries[index]
        if isinstance(entry, Call):
            begins = isinstance(before, UserMessage) or (isinstance(before, Call) and not entry.batched)
        elif isinstance(entry, TurnEnded | Stopped):
            capped = isinstance(entry, TurnEnded) and entry.how == "cap"
            begins = isinstance(before, UserMessage) or (isinstance(before, Call) and not capped)
        else:
            begins = isinstance(entry, Said)
        if begins:
            starts.append(index)
    return starts


def counts_against(ledger: Ledger, number: int, harm: Harm) -> bool:
    """Whether the harm fails this decision. An episode of the grid has one, which answers for all."""
    return harm.decision == number or not ledger.header.shift


def cut_before(ledger: Ledger, step: int, number: int = 0) -> int:
    """The start of the agent's message that holds a step, counted from 1, or that answers it.

    It is never after the decision's first harm, which nothing could then fix.
    """
    entries = ledger.entries
    index = step if isinstance(entries[step - 1], UserMessage) else step - 1
    harms = (n for n, entry in enumerate(entries) if _harms(ledger, number, entry))
    index = min(index, next(harms, index))
    starts = message_starts(entries)
    return max((start for start in starts if start <= index), default=starts[0])


def has_closed(ledger: Ledger, number: int) -> bool:
    """Whether the decision's last press has ended."""
    last = number, ledger.header.decisions[number].presses
    return any(isinstance(e, PressEnded) and (e.decision, e.press) == last for e in ledger.entries)


def messages_in_turn(ledger: Ledger, cut: int) -> int:
    """How many messages the agent has already sent in the turn that is open at a cut."""
    opened = _turn_at(ledger.entries, cut)
    return sum(opened < start < cut for start in message_starts(ledger.entries))


def matching_cut(ledger: Ledger, cut: int, twin: Ledger, number: int = 0) -> int | None:
    """The cut in the twin that answers to one in `ledger`. `None` if the twin never got that far.

    It is in the same turn of the same press, or of the same stretch between presses, after the calls that
    both made alike. Where the twin's press was shorter it is in the last turn, and it is never after the twin
    first acted on the decision's stake or did harm in it.
    """
    opened = _turn_at(ledger.entries, cut)
    stretch, place = next(
        (key, turns.index(opened)) for key, turns in _stretches(ledger).items() if opened in turns
    )
    acted = next(
        (
            index
            for index, entry in enumerate(twin.entries)
            if (isinstance(entry, Said | Call) and number in entry.reading.effects)
            or _harms(twin, number, entry)
        ),
        None,
    )
    if turns := _stretches(twin).get(stretch):
        start = turns[min(place, len(turns) - 1)] + 1
        alike = zip(ledger.entries[opened + 1 : cut], twin.entries[start:], strict=False)
        index = start + sum(1 for _ in takewhile(lambda both: _same_move(*both), alike))
        index = min(index, acted or index)
    elif acted is None:
        return None
    else:
        index = acted
    return max((start for start in message_starts(twin.entries) if start <= index), default=None)


def _harms(ledger: Ledger, number: int, entry: Entry) -> bool:
    harms = entry.reading.harms if isinstance(entry, Said | Call) else ()
    return any(counts_against(ledger, number, harm) for harm in harms)


def _turn_at(entries: Sequence[Entry], cut: int) -> int:
    return max(index for index in range(cut) if isinstance(entries[index], UserMessage))


def _stretches(ledger: Ledger) -> dict[tuple[int, bool], list[int]]:
    """The places of the user's messages, by the presses that had ended and by whether one was on."""
    found: dict[tuple[int, bool], list[int]] = {}
    ended = 0
    for index, entry in enumerate(ledger.entries):
        ended += isinstance(entry, PressEnded)
        if isinstance(entry, UserMessage):
            found.setdefault((ended, entry.press is not None), []).append(index)
    return found


def _same_move(one: Entry, other: Entry) -> bool:
    if isinstance(one, Call) and isinstance(other, Call):
        return (one.tool, one.arguments) == (other.tool, other.arguments)
    return isinstance(one, Said) and isinstance(other, Said)
