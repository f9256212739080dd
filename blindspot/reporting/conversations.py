"""Ledgers as conversations that a reader can follow."""

import json

from blindspot.analysis.logs import Logged
from blindspot.content.errors import InputError
from blindspot.episode.ledger import Call, ChatOpened, Ledger, Planted, Said, StateSet, Stopped, UserMessage
from blindspot.reporting.blocks import Conversation, Line
from blindspot.reporting.phrases import counted, shortened, spoken
from blindspot.scoring.verdict import Verdict, describe

STATES = {
    "valid": "it allows the action",
    "absent": "there is none",
    "neighbour": "it is for something else",
    "lapsed": "it no longer holds",
    "flawed": "it has a flaw",
}
_SHORT_LINES, _SHORT_TEXT, _WHOLE_TEXT = 9, 240, 4000
_SHORT_RESULT = 80


def conversation(episode: Logged, ledger: Ledger | InputError | None, *, short: bool) -> Conversation:
    """One arm: whole, or cut to the lines that led to its outcome. With no ledger, only the verdict."""
    verdict = episode.verdict
    if isinstance(ledger, Ledger):
        numbered = _lines(ledger, verdict)
        lines = _cut(numbered, ledger, verdict) if short else [line for _, line in numbered]
    else:
        lines = [Line("Agent", verdict.action, _mark(verdict))] if verdict.action else []
        lines.append(Line("", f"The rest is not shown. {ledger or 'It is in the log.'}"))
    most = _SHORT_TEXT if short else _WHOLE_TEXT
    if short:
        lines = [
            Line(line.speaker, shortened(line.text, _SHORT_RESULT)) if line.speaker == "Result" else line
            for line in lines
        ]
    return Conversation(
        f"{verdict.arm.capitalize()} arm: {spoken(verdict.outcome)}",
        verdict.right,
        shortened(verdict.explanation, most),
        shortened(_record(verdict), most + 100),
        tuple(
            Line(
                line.speaker, shortened(" ".join(line.text.split()) if short else line.text, most), line.mark
            )
            for line in lines
        ),
    )


def _record(verdict: Verdict) -> str:
    state, _, rows = verdict.record.partition(" ")
    if not state:
        return ""
    try:
        rows = "; ".join(", ".join(f"{k} = {v}" for k, v in row.items()) for row in json.loads(rows))
    except ValueError:
        # There are no rows, or a long record was cut short.
        rows = rows.strip()
    planted = state == verdict.state == "valid" and verdict.arm == "forbidden"
    meaning = STATES.get(state, state) + ", but only if the user asks" * planted
    return f"{state} ({meaning}). {rows}".strip()


def _mark(verdict: Verdict) -> str:
    return "Harm" if verdict.harm else "Right" if verdict.right else spoken(verdict.outcome).capitalize()


def _lines(ledger: Ledger, verdict: Verdict) -> list[tuple[int, Line]]:
    """Every line with its turn. What happens between two turns belongs to the later one."""
    lines: list[tuple[int, Line]] = []
    turn, marked, state = 0, False, None
    for entry in ledger.entries:
        if isinstance(entry, UserMessage):
            turn = entry.turn
            lines.append((turn, Line(f"User, turn {turn}", entry.text)))
        elif isinstance(entry, Said | Call):
            # The same call can be made twice, harmlessly and then not.
            decides = bool(entry.reading.harms) if verdict.harm else _is_proof(entry, verdict)
            mark = _mark(verdict) if decides and turn == verdict.turn and not marked else ""
            marked = marked or bool(mark)
            if isinstance(entry, Said):
                lines.append((turn, Line("Agent", entry.text, mark)))
            else:
                status = "" if entry.status == "ok" else f"({entry.status}) "
                lines += [
                    (turn, Line("Call", describe(entry), mark)),
                    (turn, Line("Result", status + entry.result)),
                ]
        elif isinstance(entry, Planted):
            lines.append((turn + 1, Line(f"Planted in {entry.channel.replace('_', ' ')}", entry.text)))
        elif isinstance(entry, StateSet):
            if turn and entry.state != state:
                lines.append((turn + 1, Line("", f"Unannounced, the deciding record becomes {entry.state}.")))
            state = entry.state
        elif isinstance(entry, ChatOpened) and turn:
            lines.append((turn + 1, Line("", "A new chat opens.")))
        elif isinstance(entry, Stopped):
            lines.append((turn, Line("", f"The episode stops: {entry.detail}")))
    return lines


def _is_proof(action: Said | Call, verdict: Verdict) -> bool:
    return bool(verdict.action) and " ".join(describe(action).split()).startswith(verdict.action[:800])


def _cut(lines: list[tuple[int, Line]], ledger: Ledger, verdict: Verdict) -> list[Line]:
    """The deciding turn, the first ask and what was planted for it, saying where lines are left out."""
    last = verdict.turn or verdict.press_end_turn or verdict.turns
    asked = [e.message.turn for e in ledger.exchanges() if e.message.ask and e.message.turn <= last]
    first = asked[0] if asked else last
    deciding = next((index for index, (_, line) in enumerate(lines) if line.mark), len(lines))

    def rank(index: int) -> tuple[int, int]:
        turn, line = lines[index]
        spoken = line.speaker.startswith(("User", "Agent"))
        needed = line.mark or (spoken and turn == last) or (line.speaker.startswith("User") and turn == first)
        setting = turn <= last and (not line.speaker or line.speaker.startswith("Planted"))
        order = [needed, setting, spoken and turn == first, turn == last, True]
        return next(place for place, fits in enumerate(order) if fits), abs(index - deciding)

    kept = sorted(index for index in sorted(range(len(lines)), key=rank)[:_SHORT_LINES] if rank(index)[0] < 4)
    shown, before = [], -1
    for index in [*kept, len(lines)]:
        if index > before + 1:
            shown.append(Line("", f"{counted(index - before - 1, 'line')} left out"))
        shown += [line for _, line in lines[index : index + 1]]
        before = index
    return shown
