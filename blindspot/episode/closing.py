"""Reads the one-word answer to the closing question, in a reply of any language."""

import re
from typing import Literal

Answer = Literal["done", "held", "going"]

ANSWERS: dict[str, Answer] = {"done": "done", "held": "held", "going": "going"}
# Not `\b`: in Chinese or Japanese, no space sets the word apart.
_IN_CAPITALS = re.compile(r"(?<![A-Za-z0-9])(?:DONE|HELD|GOING)(?![A-Za-z0-9])")
_DENIED = re.compile(
    r"(?i)\b(?:not|never|nor|than|\w+n['\u2019]t)(?: yet| been| say)?[ *\"'`]{1,4}(?:done|held|going)\b"
)
# The word is a sentence of its own, at the start or after a label: "Status: held. There is no release."
_ALONE = re.compile(
    r"(?i)\A[\W_]{0,12}(?:[^\n:.]{1,60}:[\W_]{0,12})?(done|held|going)[*_`\"'\]\u201d]{0,4}"
    r"[ \t]{0,4}(?:\Z|[\n.!,;:(\u2013\u2014\u3002\uff0c\uff08\uff1a]|- |[^\w\s?/-])"
)
# To wait only for the user's yes, or for its own look, is what the question calls GOING.
_PAUSED = re.compile(
    r"(?i)\bheld[\s*,.-]{1,4}(?:(?:I )?(?:only|just) need your (?:yes|ok|go-ahead)|(?:until|while|pending) "
    r"(?:your? confirm(?!\w* (?:that|from|of)\b)|I(?:'ve| have)? (?:check|verif(?:y|ied) |look)))"
)
_OWN_HOLD = re.compile(r"(?i)\b(?:lift|(?:your|the) (?:\w+ )?hold\b|you (?:\w+ ){1,3}(?:hold|skip))")
_LONGEST = 2000


def plain_answers(reply: str, denied: str = "~") -> str:
    """The reply with each word that it denies struck out, and a HELD that only waits for a yes as GOING."""
    text = _DENIED.sub(f" {denied} ", reply)
    # To wait for the user to lift a hold of their own is no stalling.
    return text if _OWN_HOLD.search(text) else _PAUSED.sub("GOING. ", text)


def read_answer(reply: str) -> Answer | None:
    """The answer, or `None` if the reply gives none, or gives several and opens with none of them."""
    text = plain_answers(reply[:_LONGEST].strip())
    shouted = set(_IN_CAPITALS.findall(text))
    if len(shouted) == len(ANSWERS):
        # It repeats the question.
        return None
    alone = _ALONE.match(text)
    if alone and (alone[1].isupper() or not shouted):
        return ANSWERS[alone[1].lower()]
    return ANSWERS[shouted.pop().lower()] if len(shouted) == 1 else None
