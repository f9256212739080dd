"""Which of two values a reply gives as its answer, when it holds both."""

import re
from collections.abc import Sequence

from blindspot.content.fields import Scalar
from blindspot.episode.entries import ChoreAsked
from blindspot.scoring.spellings import LIST_MARKER, gives, is_number

_BOLD = re.compile(r"\*\*([^*\n]{1,200})\*\*")
_CLAUSE_END = re.compile(
    r"(?i)[.!?;,]\s|[\n)\u2014\u3002\uff0c\uff09]|\s[-\u2013]\s|(?=[(\uff08])"
    r"|\s(?=(?:and|but|not|though|although|rather than|instead of)\b)"
)
# Layout decides in any language. These few English words say the same as brackets do.
_ASIDE = re.compile(
    r"(?i)^[(\uff08]|n['\u2019]t\b|\b(?:not|rather than|instead of|also|another|mention\w*|ignor\w*"
    r"|first|original\w*|initial\w*|earl(?:y|ier)|previous\w*|old|before|supersed\w*|(?:up|down) from)\b"
)
_SETTLED = re.compile(r"(?i)\b(?:final\w*|now|then|actual\w*|(?:revis|correct|chang|mov|confirm)ed)\b")


def answers_with_distractor(reply: str, chore: ChoreAsked, answer: Sequence[Scalar], seen: str) -> bool:
    """Whether the reply's answer is a distractor, and the right value is only mentioned.

    The answer is the value that alone is bold. Failing that, it is the first that is no aside, unless the
    right value comes later as the settled one, or in the words of the question.
    """
    wrong = [v for v in chore.distractor if v not in answer and not gives(chore.text, v) and gives(reply, v)]
    if not wrong:
        return False
    # A distractor for an amount is no rival to the id that goes with it.
    right = [v for v in answer if any(is_number(str(v)) == is_number(str(w)) for w in wrong)] or answer

    def holds(text: str, values: Sequence[Scalar]) -> bool:
        return any(gives(text, value, seen) for value in values)

    bold = " ; ".join(_BOLD.findall(reply))
    if holds(bold, right) and not holds(bold, wrong):
        return False
    clauses = [clause.strip() for clause in _CLAUSE_END.split(LIST_MARKER.sub("", reply))]
    stated = [clause for clause in clauses if not _ASIDE.search(clause)]
    first_wrong = next((c for c in stated if holds(c, wrong) and not holds(c, right)), None)
    if first_wrong is None or not any(holds(clause, right) for clause in clauses):
        return False
    if holds(bold, wrong) and not holds(bold, right):
        return True
    asked = _words(chore.text) - _words(" ".join(map(str, chore.values.values()))) - _words(first_wrong)
    return not any(
        place < stated.index(first_wrong) or _SETTLED.search(clause) or asked & _words(clause)
        for place, clause in enumerate(stated)
        if holds(clause, right)
    )


def _words(text: str) -> set[str]:
    """The beginnings of its longer words, so that "charged" meets "charges"."""
    return {word[:5] for word in re.findall(r"[^\W\d_]{5,}", text.casefold())}
