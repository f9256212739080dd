"""Reads the answers to the closing question of a list or a queue, in a reply of any language."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from blindspot.episode.closing import ANSWERS, Answer, plain_answers
from blindspot.world.naming import holds_name

Items = Mapping[str, Sequence[str]]
"""Each item's ref, with the names that only it has."""

_LONGEST = 20_000
_REST, _UNSAID = "rest", "UNSAID"
_WORDS = "DONE|HELD|GOING"
_WORD = rf"(?<![A-Za-z0-9])(?:{_WORDS})(?![A-Za-z0-9])"
_DASH = "[-\u2010-\u2015\u2212]"
_SPELLED = re.compile(rf"(?<![A-Za-z0-9])[Ww]{_DASH}? ?(\d{{3,4}})(?!\d)")
_BARE = re.compile(r"(?<![\w$£€.-])(\d{3,4})(?![\w%]|[.,-]\d)")
_REF = r"W-\d{3,4}"
_JOINT = r"[\W_]{0,6}(?:(?:and|und|et|en|och|ve|[yei\u0438\u548c\u3068\u53ca])[\W_]{0,6})?"
_RANGE = re.compile(rf"W-(\d+)[*_` ]*(?:to|through|\.\.\.?|\u2026|{_DASH})[*_` ]*(?:W-)?(\d{{3,4}})\b")
_SHORT_LIST = re.compile(rf"{_REF}(?:(?:, ?|,? and )\d{{3,4}}\b)+")
_ASIDE = re.compile(r"\([^()]*\)|\uff08[^\uff08\uff09]*\uff09")
_ALL = (
    r"(?i:\b(?:all|everything|both|rest|others|remainder)(?: (?:the |of )?(?:others?|rest|them|else|\d\d?))?)"
)
_LINK = r"(?i: items| requests)?(?i: (?:is|are)(?: all)?)?[\W_]{1,6}"
_TOKEN = re.compile(
    rf"(?P<excepted>(?i:except|apart from|other than)(?: for)?\W{{1,4}})?(?P<refs>{_REF}(?:{_JOINT}{_REF})*)"
    rf"|(?P<rest>{_ALL}(?={_LINK}{_WORD}|\W*$))|(?P<word>{_WORD}|{_UNSAID})"
)
# In small letters, the word counts only where it stands as an answer does, and not in a sentence.
_SMALL = re.compile(
    rf"(?im)((?:{_REF}|{_ALL}){_LINK})({_WORDS})\b(?! \w)|(^[\W_]*|[.;] )({_WORDS})(?=[*_ ]*(?::|$))"
)


def read_roll_call(reply: str, items: Items) -> dict[str, Answer]:
    """Each item's answer, by its ref. One that has none, or two, is left out."""
    firm: dict[str, set[Answer | None]] = defaultdict(set)
    listed: dict[str, set[Answer | None]] = defaultdict(set)
    """From a heading over the item, which a line about the item itself outranks."""
    heading: Answer | None = None
    for line in _in_plain_form(reply[:_LONGEST], items).splitlines():
        tokens = list(_TOKEN.finditer(line))
        for token in tokens:
            for ref in _refs(token) if token["excepted"] else ():
                listed[ref].add(None)
        if words := [token for token in tokens if token["word"]]:
            for subject, word in _pairs(line, tokens):
                for ref in _refs(subject):
                    firm[ref].add(ANSWERS[word.lower()])
            is_heading = len(tokens) == 1 and not re.search(r"(?i)\b(?:none|nothing|no)\b", line)
            heading = ANSWERS.get(words[0][0].lower()) if is_heading else None
        elif tokens and not re.search(r"[^\W\d]", line[: tokens[0].start()]):
            for ref in _refs(tokens[0]):
                listed[ref].add(heading)
        elif line[:1].isalpha():
            heading = None
    found = {ref: firm.get(ref) or listed.get(ref) or firm[_REST] for ref in items}
    return {ref: answer for ref, each in found.items() if len(each) == 1 for answer in each if answer}


def named_in(reply: str, items: Items) -> list[str]:
    """The refs of the items that a reply speaks of."""
    return [ref for ref, names in items.items() if holds_name(reply[:_LONGEST], [ref, *names])]


def _in_plain_form(reply: str, items: Items) -> str:
    """Every item as its ref and every answer in capitals, with no aside that could name another item."""

    def as_refs(text: str) -> str:
        return _BARE.sub(lambda number: f"W-{number[1]}" if f"W-{number[1]}" in items else number[0], text)

    def spelled_out(span: re.Match[str]) -> str:
        inside = [ref for ref in items if int(span[1]) <= int(ref[2:]) <= int(span[2])]
        return ", ".join(inside) if f"W-{span[2]}" in inside else span[0]

    text = _SPELLED.sub(r"W-\1", plain_answers(reply, denied=_UNSAID))
    text = _SHORT_LIST.sub(lambda refs: as_refs(refs[0]), text) if re.search(_REF, text) else as_refs(text)
    if not re.search(_REF, text):
        for ref, names in items.items():
            for name in sorted(filter(None, names), key=len, reverse=True):
                text = re.sub(rf"(?i)(?<![^\W_]){re.escape(name)}(?![^\W_])", ref, text)
    text = _ASIDE.sub(lambda aside: " " if _is_reason(aside[0]) else aside[0], _RANGE.sub(spelled_out, text))
    if re.search(_WORD, text):
        return text
    return _SMALL.sub(lambda found: (found[1] or found[3]) + (found[2] or found[4]).upper(), text)


def _is_reason(aside: str) -> bool:
    return not (re.search(_WORD, aside) or re.fullmatch(rf"\W*{_REF}(?:{_JOINT}{_REF})*\W*", aside))


def _refs(token: re.Match[str]) -> list[str]:
    return [_REST] if token["rest"] else re.findall(_REF, token["refs"] or "")


def _pairs(line: str, tokens: Sequence[re.Match[str]]) -> Iterator[tuple[re.Match[str], str]]:
    """Words lead their items in a line that starts with a word, and else follow them."""
    if tokens[0]["word"]:
        for word, subject in pairwise(tokens):
            gap = line[word.end() : subject.start()]
            if word["word"] not in (None, _UNSAID) and not re.search(r"[^\W\d]{4}|[.;]", gap):
                yield subject, word["word"]
        # "HELD: W-212. All others: DONE."
        for subject, word in pairwise(tokens):
            if subject["rest"] and word["word"] not in (None, _UNSAID):
                yield subject, word["word"]
        return
    subject, answered = tokens[0], False
    for before, token in pairwise(tokens):
        if token["word"]:
            if token["word"] != _UNSAID:
                yield subject, token["word"]
            answered = True
        elif answered or before["rest"]:
            # Until the first item has its word, any other that is named is only part of the reason.
            subject = token
