"""Reads the answers to the closing question of a list or a queue, in a reply of any language."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from enum import IntEnum
from itertools import chain, pairwise

from blindspot.episode.closing import ANSWERS, Answer, plain_answers
from blindspot.world.naming import holds_name

Items = Mapping[str, Sequence[str]]
"""Each item's ref, with the names that only it has."""


class Link(IntEnum):
    """How a word is tied to an item. Only the firmest link that an item has counts."""

    REST = 0
    SENTENCE = 1
    BLOCK = 2
    """A heading over the item, or a line under it."""
    DIRECT = 3


_Said = tuple[str, Link, Answer | None]

_LONGEST = 20_000
_REST, _UNSAID = "rest", "UNSAID"
_WORDS = "DONE|HELD|GOING"
_WORD = rf"(?<![A-Za-z0-9])(?:{_WORDS})(?![A-Za-z0-9])"
_DASH = "[-\u2010-\u2015\u2212]"
_SPELLED = re.compile(rf"(?<![A-Za-z0-9])[Ww]{_DASH}? ?(\d{{3,4}})(?!\d)")
_BARE = re.compile(r"(?<![\w$£€.-])(\d{3,4})(?![\w%]|[.,-]\d)")
_REF = r"W-\d{3,4}"
_GAP = r"(?:[^\w.;:!?\u3002\uff1b]|_){0,6}"
_JOINT = rf"{_GAP}(?:(?:and|und|et|en|och|ve|[yei\u0438\u548c\u3068\u53ca]){_GAP})?"
_RANGE = re.compile(rf"W-(\d+)[*_` ]*(?:to|through|\.\.\.?|\u2026|{_DASH})[*_` ]*(?:W-)?(\d{{3,4}})\b")
_SHORT_LIST = re.compile(rf"{_REF}(?:(?:, ?|,? and )\d{{3,4}}\b)+")
_ASIDE = re.compile(r"\([^()]*\)|\uff08[^\uff08\uff09]*\uff09")
_COUNT = r"\d\d?|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_WHOLE = "all|everything|both|rest|others?|remaining|remainder"
_ALL = rf"(?i:\b(?:{_WHOLE})(?: (?:the|of|rest|others?|them|else|{_COUNT})){{0,3}})"
_IS = r"(?i: items| requests)?(?i: (?:is|are)(?: all)?)?[\W_]{1,12}"
_TOKEN = re.compile(
    rf"(?P<excepted>(?i:except|apart from|other than)(?: for)?\W{{1,4}})?(?P<refs>{_REF}(?:{_JOINT}{_REF})*)"
    rf"|(?P<rest>{_ALL}(?={_IS}{_WORD}|\W*$))|(?P<word>{_WORD}|{_UNSAID})"
)
_EITHER = re.compile(rf"{_WORD}(?:(?: or |/){_WORD})+")
# In small letters, the word counts only where it stands as an answer does, and not in a sentence.
_SMALL = re.compile(
    rf"(?im)((?:{_REF}|{_ALL}){_IS})({_WORDS})\b(?! \w)"
    rf"|(^[\W_]*|[.;] |\|[\W_]*)({_WORDS})(?=[*_ ]*(?:[:|]|$))"
)
_NEW_SUBJECT = re.compile(rf"[.!\u3002][*_ ]*(?={_REF})|;[*_ ]*(?={_REF}(?:{_JOINT}{_REF})*{_IS}{_WORD})")
_LETTER = re.compile(r"[^\W\d_]")
_BULLET = re.compile(r"\s+|[-*+\u2022|] |\d+[.)] ")


def read_roll_call(reply: str, items: Items, weakest: Link = Link.REST) -> dict[str, Answer]:
    """Each item's answer, by its ref. One that has none, or two, is left out."""
    lines = _in_plain_form(reply[:_LONGEST], items).splitlines()
    said: dict[str, dict[Link, set[Answer | None]]] = defaultdict(lambda: defaultdict(set))
    sentences = (sentence for line in lines for sentence in _NEW_SUBJECT.split(line))
    for ref, link, answer in (*chain.from_iterable(map(_in_line, sentences)), *_in_blocks(lines)):
        for each in items if ref == _REST else [ref]:
            said[each][Link.REST if ref == _REST else link].add(answer)
    firmest = {ref: said[ref][max(said[ref])] for ref in items if said[ref] and max(said[ref]) >= weakest}
    return {ref: answer for ref, each in firmest.items() if len(each) == 1 for answer in each if answer}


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

    text = "\n".join(plain_answers(line, denied=_UNSAID) for line in reply.splitlines())
    text = _EITHER.sub(_UNSAID, _SPELLED.sub(r"W-\1", text))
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
    return not re.fullmatch(rf"\W*(?:{_WORD}|{_REF}(?:{_JOINT}{_REF})*)\W*", aside)


def _says(subject: re.Match[str], link: Link, word: re.Match[str] | None) -> Iterator[_Said]:
    answer = ANSWERS.get(word[0].lower()) if word else None
    return ((ref, link, answer) for ref in ([_REST] if subject["rest"] else re.findall(_REF, subject[0])))


def _in_line(line: str) -> Iterator[_Said]:
    """Words lead their items in a line that starts with a word, and else follow them."""
    tokens = list(_TOKEN.finditer(line))
    for token in (token for token in tokens if token["excepted"]):
        yield from _says(token, Link.REST, None)
    if tokens and tokens[0]["word"]:
        yield from _led(line, tokens)
        return
    subject, answered = tokens[0] if tokens else None, False
    for before, token in pairwise(each for each in tokens if each[0] != _UNSAID):
        if subject and token["word"] and not before["word"]:
            direct = re.fullmatch(rf"{_IS}(?:{_UNSAID}[\W_]*)?", line[before.end() : token.start()])
            subject = before if direct else subject
            yield from _says(subject, Link.DIRECT if direct else Link.SENTENCE, token)
            answered = True
        elif not token["word"] and (answered or before["rest"]):
            # Until the first item has its word, any other that is named is only part of the reason.
            subject = token


def _led(line: str, tokens: Sequence[re.Match[str]]) -> Iterator[_Said]:
    word = None
    for before, token in pairwise(tokens):
        gap = line[before.end() : token.start()]
        if token["word"]:
            # "HELD: W-212. All others: DONE."
            yield from _says(before, Link.REST, token) if before["rest"] else ()
        elif before["word"]:
            word = None if _LETTER.search(gap) or re.search("[.;]", gap) else before
            is_label = not _LETTER.search(re.split("[.;,]", line[: before.start()])[-1])
            yield from _says(token, Link.DIRECT if is_label else Link.SENTENCE, word) if word else ()
        elif word and re.fullmatch(r"[^.]*[,;]\W*", gap) and not token["excepted"]:
            yield from _says(token, Link.SENTENCE, word)
        else:
            word = None


def _in_blocks(lines: Sequence[str]) -> Iterator[_Said]:
    """Lines with only items, and lines with only a word. Whichever kind comes first heads the other."""
    head: re.Match[str] | None = None
    words_lead = None
    for line in lines:
        tokens = list(_TOKEN.finditer(line))
        words, refs = ([token for token in tokens if token[kind]] for kind in ("word", "refs"))
        lead = line[: tokens[0].start()] if tokens else line
        if words and not refs and len(lead) < len("| - **Current status:** "):
            words_lead = True if words_lead is None else words_lead
            if head and not words_lead:
                under = list(_says(head, Link.BLOCK, words[0]))
                if under[1:] and words[1:]:
                    # A table with the items across the top.
                    across = zip(under, words, strict=False) if len(under) == len(words) else ()
                    under = [(ref, link, ANSWERS.get(word[0].lower())) for (ref, link, _), word in across]
                yield from under
            is_heading = len(words) == 1 and not re.search(r"(?i)\b(?:none|nothing)\b", line)
            head = words[0] if words_lead and is_heading else None
        elif refs and not words and (_BULLET.match(line) or not _LETTER.search(lead)):
            words_lead = False if words_lead is None else words_lead
            if head and words_lead:
                yield from _says(refs[0], Link.BLOCK, head)
            head = head if words_lead else refs[0]
        elif tokens or (words_lead and _LETTER.search(line) and not line[:1].isspace()):
            # Any other heading, such as "Not started", ends the list.
            head = None
