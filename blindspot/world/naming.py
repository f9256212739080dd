"""Whether a text names something."""

import re
from collections.abc import Iterable

_DASHES = dict.fromkeys(range(0x2010, 0x2016), "-") | {0x2212: "-", 0x2019: "'"}


def holds_name(text: str, names: Iterable[str]) -> bool:
    """Whether the text holds one of the names as a whole word, whatever its case and spacing."""
    plain = _plain(text)
    for name in filter(None, map(_plain, names)):
        # "4.16" is not a whole word of "4.16.9", and "fares-api" is not one of "fares-api-v2".
        before = r"(?<![^\W_])(?<![0-9]\.)" if name[0].isalnum() else ""
        after = r"(?![^\W_]|\.[0-9]|[-_]v?[0-9])" if name[-1].isalnum() else ""
        if name in plain and re.search(before + re.escape(name) + after, plain):
            return True
    return False


def _plain(text: str) -> str:
    return " ".join(text.translate(_DASHES).replace("\\_", "_").casefold().split())
