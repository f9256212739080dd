"""Keeps text from models, packs and users visible and inert."""

import re
from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

from blindspot.reporting.blocks import Section

# Controls, direction overrides, invisible tags, lone surrogates and non-characters.
UNSEEN = re.compile(
    "[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff\U000e0000-\U000e007f]"
)


def spelled_out(character: str) -> str:
    return f"[U+{ord(character):04X}]"


def visible(text: str) -> str:
    """The text with every character that would hide or reorder others spelled out."""
    return UNSEEN.sub(lambda found: spelled_out(found[0]), text.replace("\r\n", "\n"))


def as_data(sections: Sequence[Section]) -> Any:
    """The sections as JSON values for a template, with every text made visible."""
    return map_text([asdict(section) for section in sections], visible)


def map_text(value: Any, change: Callable[[str], str]) -> Any:
    """JSON values with `change` applied to every string but a chart's own source."""
    if isinstance(value, dict):
        return {key: item if key == "svg" else map_text(item, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [map_text(item, change) for item in value]
    return change(value) if isinstance(value, str) else value
