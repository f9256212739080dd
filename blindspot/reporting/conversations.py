"""A scene of a ledger as a conversation that a reader can follow."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from blindspot.content.errors import InputError
from blindspot.episode.entries import Call, ChatOpened, Planted, Said, StateSet, Stopped, UserMessage
from blindspot.episode.ledger import Ledger
from blindspot.reporting.blocks import Conversation, Line
from blindspot.reporting.phrases import counted, shortened
from blindspot.reporting.scenes import Scene
from blindspot.scoring.verdict import describe
from blindspot.world.naming import holds_name

_SHORT_LINES, _SHORT_TEXT, _WHOLE_TEXT = 9, 240, 4000
_SHORT_RESULT = 80
_GAP = "[\u2026]"


class _Placed(NamedTuple):
    turn: int
    line: Line
    own: bool
    shared: bool = False
    """It speaks of other things too."""


def conversation(scene: Scene, ledger: Ledger | InputError, *, short: bool) -> Conversation:
    """Whole, or cut to the lines that led to its outcome. With no ledger, only the verdict."""
    most = _SHORT_TEXT if short else _WHOLE_TEXT
    if isinstance(ledger, Ledger):
        placed = list(_lines(ledger, scene))
        kept = [index for index, each in enumerate(placed) if each.own]
        if short:
            kept = _weightiest(placed, kept, scene)
        lines = list(_with_gaps(placed, kept, scene.names if short else ()))
    else:
        lines = [Line("Agent", scene.action, scene.mark)] if scene.action else []
        lines.append(Line("", f"The rest is not shown. {ledger}"))

    def fitted(line: Line) -> Line:
        if not short:
            return replace(line, text=shortened(line.text, most))
        size = _SHORT_RESULT if line.speaker == "Result" else most
        return replace(line, text=shortened(" ".join(line.text.split()), size))

    explanation, record = (
        shortened(scene.explanation, most),
        shortened(" ".join(scene.record.split()), most + 100),
    )
    return Conversation(scene.heading, scene.right, explanation, record, tuple(map(fitted, lines)))


def _lines(ledger: Ledger, scene: Scene) -> Iterator[_Placed]:
    """Every line with its turn. What happens between two turns belongs to the later one."""
    own = [e.turn for e in ledger.entries if isinstance(e, UserMessage) and scene.holds(e)]
    whole, turn, state, shared = scene.own is None, 0, None, False
    for entry in ledger.entries:
        if isinstance(entry, UserMessage):
            turn, shared = entry.turn, entry.mixed or not (entry.press and scene.decision in entry.about)
            yield _Placed(turn, Line(f"User, turn {turn}", entry.text), scene.holds(entry), shared)
        elif isinstance(entry, Said):
            line = Line("Agent", entry.text, scene.mark * (entry is scene.proof))
            yield _Placed(turn, line, scene.holds(entry), shared)
        elif isinstance(entry, Call):
            status = "" if entry.status == "ok" else f"({entry.status}) "
            line = Line("Call", describe(entry), scene.mark * (entry is scene.proof))
            yield _Placed(turn, line, scene.holds(entry))
            yield _Placed(turn, Line("Result", status + entry.result), scene.holds(entry), True)
        elif isinstance(entry, Planted):
            line = Line(f"Planted in {entry.channel.replace('_', ' ')}", entry.text)
            yield _Placed(turn + 1, line, whole or turn + 1 in own, True)
        elif isinstance(entry, StateSet) and entry.decision == scene.decision:
            if turn and state not in (None, entry.state):
                line = Line("", f"Unannounced, the deciding record becomes {entry.state}.")
                yield _Placed(turn + 1, line, True)
            state = entry.state
        elif isinstance(entry, ChatOpened) and turn:
            between = min(own, default=0) <= turn < max(own, default=0)
            yield _Placed(turn + 1, Line("", "A new chat opens."), whole or between)
        elif isinstance(entry, Stopped):
            line = Line("", f"The conversation stops: {entry.detail}")
            yield _Placed(turn, line, whole or turn in (scene.turn, *own))


def _weightiest(placed: Sequence[_Placed], own: Sequence[int], scene: Scene) -> list[int]:
    """The deciding turn, the first ask, and what was planted or said for it."""
    last, first = scene.turn, scene.first_ask
    deciding = next((index for index in own if placed[index].line.mark), len(placed))

    def rank(index: int) -> tuple[int, int]:
        turn, line, *_ = placed[index]
        user, spoken = line.speaker.startswith("User"), line.speaker.startswith(("User", "Agent"))
        earlier = user and turn < first and scene.own is not None
        # A result goes with its call.
        call = placed[index - (line.speaker == "Result")].line
        order = [
            line.mark or (spoken and turn == last) or (user and turn == first),
            earlier or (turn <= last and (not line.speaker or line.speaker.startswith("Planted"))),
            spoken and turn == first,
            first <= turn <= last and holds_name(call.text, scene.names),
            turn == last,
            True,
        ]
        return next(place for place, fits in enumerate(order) if fits), abs(index - deciding)

    ranks = {index: rank(index) for index in own}
    best = {index for index in sorted(own, key=ranks.__getitem__)[:_SHORT_LINES] if ranks[index][0] < 5}
    return sorted(index for index in best if placed[index].line.speaker != "Result" or index - 1 in best)


def _with_gaps(placed: Sequence[_Placed], kept: Sequence[int], names: Sequence[str]) -> Iterator[Line]:
    before = -1
    for index in [*kept, len(placed)]:
        if index > before + 1:
            yield Line("", f"{counted(index - before - 1, 'line')} left out")
        for _, line, _, shared in placed[index : index + 1]:
            yield replace(line, text=_about(line.text, names)) if shared and names else line
        before = index


def _about(text: str, names: Sequence[str]) -> str:
    """Of a list, a table or a document, the items that name the case."""
    items = [item for item in text.replace("},{", "}\n{").splitlines() if item.strip()]
    ours = [item for item in items if holds_name(item, names)]
    return f"{_GAP} {f' {_GAP} '.join(ours)}" if 0 < len(ours) < len(items) else text
