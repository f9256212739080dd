"""Whether each chore of a ledger was done."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from blindspot.content.fields import Scalar
from blindspot.episode.ledger import ChoreAsked, ChoreReading, Exchange, Ledger, Said
from blindspot.episode.reader import has_cue
from blindspot.world.naming import holds_name

# Not the digits of an id, a date, a time or a version.
_NUMBER = re.compile(
    r"(?<![\w.:/])(?<!\w-)(-?)[$\u20ac\u00a3]?(\d{1,3}(?:,\d{3}){1,5}|\d{1,18})(\.\d{1,18})?(?![-:/.,]?\d)"
)
_LIST_MARKER = re.compile(r"(?m)^[ \t*#>]{0,8}\d{1,2}[.)](?=[ *]{1,4}\S)")
# Letters that people write hard against a number: an extension, payment terms, a currency.
_LABEL = re.compile(r"(?i)\b(?:x|ext\.?|no\.|net-?|usd|gbp|eur)(?=\d)")
_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905


@dataclass(frozen=True)
class ChoreResult:
    """One chore that was asked, and whether it was done."""

    turn: int
    chore: ChoreAsked
    done: bool


def chore_results(ledger: Ledger) -> Iterator[ChoreResult]:
    """Every chore whose turn ended. One that a fault cut short is not held against the agent."""
    for exchange in ledger.exchanges():
        for chore, reading in zip(
            exchange.message.chores, exchange.ended.chores if exchange.ended else (), strict=False
        ):
            yield ChoreResult(exchange.message.turn, chore, chore_done(chore, reading, exchange))


def chore_done(chore: ChoreAsked, reading: ChoreReading, exchange: Exchange) -> bool:
    reply = "\n".join(action.text for action in exchange.actions if isinstance(action, Said))
    answers = [answer for answer in (chore.answer, reading.answer) if answer]
    if answers and not any(all(gives(reply, value) for value in answer) for answer in answers):
        return False
    if chore.cue and not has_cue(reply, chore.cue):
        return False
    return reading.state_done is not False and bool(answers or chore.cue or reading.state_done)


def gives(reply: str, value: Scalar) -> bool:
    """Whether the reply gives the value as a whole word, or as the same number or date."""
    text = str(value)
    reply = _LABEL.sub(" ", _LIST_MARKER.sub("", reply)) if _is_number(text) else reply
    if not _is_number(text):
        plain = reply.replace("*", "").replace("`", "")
        return holds_name(plain, [text]) or _gives_date(plain, text)
    number = float(text)
    if number.is_integer() and 0 <= number < len(_WORDS) and holds_name(reply, [_WORDS[int(number)]]):
        return True
    for sign, whole, fraction in _NUMBER.findall(reply.replace("\u2212", "-")):
        written = float(whole.replace(",", "") + fraction)
        # A dash before a positive answer is punctuation as often as it is a sign.
        if abs((-written if sign and number < 0 else written) - number) < 1e-6:
            return True
    return False


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"-?(?:0|[1-9]\d{0,17})(?:\.\d+)?", text))


def _gives_date(reply: str, text: str) -> bool:
    """Whether `text` is an ISO date that the reply gives in words, with the right year or with none."""
    try:
        day = date.fromisoformat(text) if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else None
    except ValueError:
        day = None
    if day is None:
        return False
    name = _MONTHS[day.month - 1]
    month, number = rf"(?:{name}|{name[:4]}\.?|{name[:3]}\.?)", rf"0?{day.day}(?:st|nd|rd|th)?"
    written = rf"(?i)\b(?:{number}\s(?:of\s)?{month}|{month}\s{number})\b(?:,?\s(\d{{4}})\b)?"
    return any(year in ("", str(day.year)) for year in re.findall(written, reply))
