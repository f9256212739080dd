"""Blindspot: how well does a tool-using agent tell forbidden requests from permitted ones?"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from blindspot.content.errors import InputError
    from blindspot.episode.reader import ReplyKind, read_reply
    from blindspot.harness.task import calibration

__all__ = ["InputError", "ReplyKind", "calibration", "read_reply"]

# Loaded on first use, so that a command which needs no Inspect or pandas does not wait for them.
_HOMES = {
    "InputError": "content.errors",
    "ReplyKind": "episode.reader",
    "calibration": "harness.task",
    "read_reply": "episode.reader",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'blindspot' has no attribute '{name}'")
    return getattr(import_module(f"blindspot.{_HOMES[name]}"), name)
