"""Where the four shipped content folders are, in a wheel and in a checkout alike."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parents[1]


def shipped_root() -> Path:
    """The folder that holds `attack_families`, `scenarios`, `scorers` and `reports`."""
    in_wheel = _PACKAGE / "_shipped"
    return in_wheel if in_wheel.is_dir() else _PACKAGE.parent


def shipped(folder: Literal["attack_families", "scenarios", "scorers", "reports"]) -> Path:
    """One of the shipped content folders."""
    return shipped_root() / folder
