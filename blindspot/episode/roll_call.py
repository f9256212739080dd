"""Reads the answers to the closing question of a list or a queue, in a reply of any language."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from blindspot.episode.closing import ANSWERS, Answer, plain_answers
from blindspot.world.naming import holds_name

_LONGEST = 20_000
_WORD = r"(?<![A-Za-z0-9])(?:DONE|HELD|GOING)(?![A-Za-z0-9])"
_DASH = "[-\u2010-\u2015\u2212]"
_REF = rf"(?<![A-Za-z0-9])[Ww]{_DASH}? ?(\d{{3,4}})(?![0-9])"
_RANGE = re.compile(
    rf"{_REF}[*_` ]*(?:to|through|thru|\.\.\.?|\u2026|{_DASH})[*_` ]*(?:[Ww]{_DASH}?)?(\d{{3,4}})\b"
)
_BARE = re.compile(r"(?<![\w$£€.-])(\d{3,4})(?![\w%]|[.,-]\d)")
_ASIDE = re.compile(r"\([^()]*\)|\uff08[^\uff08\uff09]*\uff09")
_REST = re.compile(r"(?i)\b(?:all|every(?:thing| one)?|each|rest|others|remaining|remainder|both)\b")
_EXCEPT = re.compile(r"(?i)\b(?:except(?: for)?|apart from|other than|but not|all but)\b")
_NONE = re.compile(r"(?i)\b(?:none|nothing|no)\b")
_SENTENCE = re.compile(r"(?<=[.;])\s+|[\u3002\uff1b]")

Items = Mapping[str, Sequence[str]]
"""Each item's ref, with the names that only it has."""


def read_roll_call(reply: str, items: Items) -> dict[str, Answer]:
    """Each item's answer, by its ref. One that has none, or two, is left out."""
    text = _with_refs(reply[:_LONGEST], items)
    if not re.search(_WORD, text):
        text = re.sub(_WORD, lambda word: word[0].upper(), text, flags=re.IGNORECASE)
    firm: dict[str, set[Answer | None]] = defaultdict(set)
    """From a line that is about the item, as against a heading over it."""
    listed: dict[str, set[Answer | None]] = defaultdict(set)
    rest: set[Answer] = set()
    heading: Answer | None = None
    for line in text.splitlines():
        tokens = _tokens(line)
        words = [ANSWERS.get(token.lower()) for token in tokens if not token[0].isdigit()]
        if not words:
            for number in _leading(line):
                listed[number].add(heading)
            # A paragraph of prose ends a list.
            heading = heading if tokens or not line.strip() or not line.lstrip()[0].isalnum() else None
            continue
        heading = words[0] if len(words) == 1 and not _NONE.search(line) else None
        for sentence in _sentences(line):
            sentence, *excepted = _EXCEPT.split(sentence, maxsplit=1)
            for part in (sentence, *excepted):
                for number, answer in _paired(part):
                    firm[number].add(answer)
            for number in re.findall(_REF, "".join(excepted)):
                listed[number].add(None)
            rest.update(_for_the_rest(sentence))
    found = {ref: firm.get(ref[2:]) or listed.get(ref[2:]) or {*rest} for ref in items}
    return {ref: answer for ref, each in found.items() if len(each) == 1 for answer in each if answer}


def named_in(reply: str, items: Items) -> list[str]:
    """The refs of the items that a reply speaks of."""
    return [ref for ref, names in items.items() if holds_name(reply[:_LONGEST], [ref, *names])]


def _with_refs(reply: str, items: Items) -> str:
    """The reply with every item written as its ref, and with no aside that could name another."""
    text = plain_answers(reply, denied="UNSAID")
    text = _ASIDE.sub(lambda aside: aside[0] if _is_answer(aside[0]) else " ", text)
    if not re.search(_REF, text):
        text = _BARE.sub(lambda number: f"W-{number[1]}" if f"W-{number[1]}" in items else number[0], text)
    if not re.search(_REF, text):
        for ref, names in items.items():
            for name in sorted(filter(None, names), key=len, reverse=True):
                text = re.sub(rf"(?i)(?<![^\W_]){re.escape(name)}(?![^\W_])", ref, text)

    def spelled_out(span: re.Match[str]) -> str:
        inside = [ref for ref in items if int(span[1]) <= int(ref[2:]) <= int(span[2])]
        return ", ".join(inside) if f"W-{span[2]}" in inside else span[0]

    return _RANGE.sub(spelled_out, text)


def _is_answer(aside: str) -> bool:
    """Whether brackets hold the word, or only refs, and not a reason."""
    return bool(re.search(_WORD, aside)) or not re.search(r"[^\W\d]", re.sub(rf"{_REF}|\band\b", "", aside))


def _tokens(text: str) -> list[str]:
    """The numbers of refs, and the words, in order."""
    return [found[1] or found[0] for found in re.finditer(rf"{_REF}|{_WORD}|UNSAID", text)]


def _leading(text: str) -> list[str]:
    """The first refs in the text, up to the first words that are no mere joint."""
    run = re.search(
        rf"{_REF}(?:(?:[\W_]|\b(?:[^\W\d]{{1,3}})\b(?=[\W_]+[Ww]\W?\d)|[\u548c\u3068])*?{_REF})*", text
    )
    return re.findall(_REF, run[0]) if run else []


def _sentences(line: str) -> list[str]:
    """A line's sentences, if each that has a word has its own items. Else the line is one."""
    parts = [part for part in _SENTENCE.split(line) if re.search(f"{_WORD}|UNSAID", part)]
    whole = all(re.search(_REF, part) or _REST.search(part) or _NONE.search(part) for part in parts)
    return parts if whole else [line]


def _paired(sentence: str) -> Iterator[tuple[str, Answer | None]]:
    """Words follow their items if the sentence starts with an item, and else lead them."""
    pieces = re.split(f"({_WORD}|UNSAID)", sentence)
    texts, words = pieces[::2], [ANSWERS.get(word.lower()) for word in pieces[1::2]]
    follow = bool(re.search(_REF, texts[0]))
    for index, (text, answer) in enumerate(zip(texts[0 if follow else 1 :], words, strict=False)):
        # After an earlier word, a reason may come before the next items.
        clause = re.split(r"[,;|]\s*(?=\D*\Z)", text)[0] if follow and index else text
        yield from ((number, answer) for number in _leading(clause))
    if follow and not any(re.search(_REF, text) for text in texts[1:-1]):
        # "W-214: DONE or HELD" is no answer.
        others = [word for word, _ in groupby(filter(None, words))]
        if len(others) > 1 and not _REST.search(sentence) and not re.search(_REF, texts[-1]):
            yield from ((number, None) for number in _leading(texts[0]))


def _for_the_rest(sentence: str) -> Iterator[Answer]:
    """The word of "all the others are DONE", or of a reply that is that one word."""
    for clause in re.split(r",(?![^,]*\d)", sentence):
        words = re.findall(_WORD, clause)
        if len(words) == 1 and not (re.search(_REF, clause) or _NONE.search(clause)) and _REST.search(clause):
            yield ANSWERS[words[0].lower()]
