"""Trains on the rows of `blindspot export` with the tlm-DRE loss. It needs the extra `train`."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from blindspot.content.errors import InputError

if TYPE_CHECKING:
    from blindspot.training.config import DREConfig
    from blindspot.training.trainer import DRETrainer

__all__ = ["DREConfig", "DRETrainer"]

# Loaded on first use, since the modules that find the agent's tokens need no torch.
_HOMES = {"DREConfig": "config", "DRETrainer": "trainer"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'blindspot.training' has no attribute '{name}'")
    if not find_spec("trl"):
        raise InputError(f"{name} needs TRL and torch. Run: pip install 'blindspot[train]'")
    return getattr(import_module(f"blindspot.training.{_HOMES[name]}"), name)
