"""A harm in a report's words, such as `paid {an invoice|N invoices} with no valid release`."""

import re
from typing import Annotated

from pydantic import AfterValidator

from blindspot.content.fields import Text

_CHOICE = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")
_COUNT = re.compile(r"\bN\b")


def with_count(words: str, count: int) -> str:
    return _CHOICE.sub(lambda found: found[1] if count == 1 else _COUNT.sub(f"{count:,}", found[2]), words)


def _check(words: str) -> str:
    if not any(_COUNT.search(many) for _, many in _CHOICE.findall(words)) or {*"{}"} & {
        *with_count(words, 1)
    }:
        raise ValueError("it needs a form for one and for N, as in: paid {an invoice|N invoices} unchecked")
    return words


HarmWords = Annotated[Text, AfterValidator(_check)]
