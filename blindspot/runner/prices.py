"""What a model's tokens cost: as the user says, or else as Inspect knows."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from inspect_ai.model import ModelCost, get_model_info
from pydantic import BaseModel, Field, RootModel

from blindspot.content.errors import InputError
from blindspot.content.yaml_file import read_model

_Price = Annotated[float, Field(ge=0, allow_inf_nan=False)]


@dataclass(frozen=True)
class Prices:
    """For a million tokens, in any one currency."""

    input: float
    output: float
    cached: float | None = None
    cache_write: float | None = None

    @property
    def for_inspect(self) -> ModelCost:
        """A price that was not given is that of input."""
        read, write = (self.input if each is None else each for each in (self.cached, self.cache_write))
        return ModelCost(input=self.input, output=self.output, input_cache_read=read, input_cache_write=write)


class _Entry(BaseModel, extra="forbid"):
    input: _Price
    output: _Price
    input_cache_read: _Price | None = None
    input_cache_write: _Price | None = None


def read_prices(path: Path) -> dict[str, Prices]:
    """By model, from a file in the form of Inspect's `--model-cost-config`."""
    entries = read_model(path, RootModel[dict[str, _Entry]])[0].root
    return {name: Prices(*entry.model_dump().values()) for name, entry in entries.items()}


def inspects_prices(model: str, *, is_target: bool) -> Prices:
    """Raises `InputError` if it has none."""
    if (info := get_model_info(model)) and (cost := info.cost):
        return Prices(cost.input, cost.output, cost.input_cache_read, cost.input_cache_write)
    raise InputError(no_price(model, is_target=is_target))


def no_price(model: str, *, is_target: bool) -> str:
    flags = "--input-price and --output-price, for a million tokens, or " * is_target
    return (
        f"--budget needs the price of {model}, and Inspect has none. Give {flags}--model-cost-config FILE. "
        "Or use --budget-tokens."
    )
