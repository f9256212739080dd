"""Long text in a score's metadata. Inspect's summaries keep 1 KB a key, so it goes under several."""

from collections.abc import Mapping
from itertools import count, takewhile


def in_pieces(name: str, text: str, size: int) -> dict[str, str]:
    """The text under the keys `name_1`, `name_2` and so on."""
    return {f"{name}_{n}": text[start : start + size] for n, start in enumerate(range(0, len(text), size), 1)}


def from_pieces(name: str, metadata: Mapping[str, object]) -> str:
    keys = takewhile(metadata.__contains__, (f"{name}_{n}" for n in count(1)))
    return "".join(str(metadata[key]) for key in keys)
