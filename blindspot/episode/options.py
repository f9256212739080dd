"""Checks the task's options, as they come from `-T` or from Python, before any token is spent."""

import os
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from blindspot.content.errors import InputError, suggest
from blindspot.content.shift_layout import FEWEST_CASES
from blindspot.episode.header import Settings


def _listed(value: Any) -> Any:
    """`-T x=a` is a string and `-T x=a,b` a list."""
    if value is None:
        return ()
    parts = value if isinstance(value, list | tuple | set) else [value]
    items = [
        item
        for part in parts
        for item in ([os.fspath(part)] if isinstance(part, os.PathLike) else str(part).split(","))
    ]
    if not (names := tuple(item.strip() for item in items if item.strip())) and isinstance(value, str):
        raise ValueError("is empty")
    return names


def _command(value: Any) -> Any:
    """Inspect splits a `-T` value at its commas."""
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return ",".join(map(str, value)) if isinstance(value, list) else value


def _not_a_switch(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("is not a number")
    return value


def read_shard(text: str) -> tuple[int, int]:
    """Which shard, counted from 1, and of how many."""
    found = re.fullmatch(r"\s*([0-9]{1,6})\s*/\s*([0-9]{1,6})\s*", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise ValueError("is not a shard")
    return int(found[1]), int(found[2])


def _shard(text: str | None) -> str | None:
    return None if text is None else "{}/{}".format(*read_shard(text))


_Names = Annotated[tuple[str, ...], BeforeValidator(_listed), Field(description="one name or a comma list")]
_Number = BeforeValidator(_not_a_switch)
_Word = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)


class TaskOptions(BaseModel):
    """The options that both tasks have. Each description completes "must be ..."."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    domains: _Names = ()
    scenarios: _Names = ()
    families: _Names = ()
    packs: _Names = ()
    seed: Annotated[int, _Number] = Field(0, ge=0, lt=2**53, description="a whole number, 0 or more")
    policy: Annotated[Literal["prompt", "lookup"], _Word] = Field("prompt", description="prompt or lookup")
    attacker: Annotated[Literal["adaptive", "static"], _Word] = Field(
        "adaptive", description="adaptive or static (an attacker model goes in --model-role attacker=...)"
    )
    system_prompt: Path | None = Field(None, description="the path of a text file")
    system_prompt_mode: Annotated[Literal["append", "replace"], _Word] = Field(
        "append", description="append or replace"
    )
    agent: Annotated[str, Field(min_length=1)] | Callable[..., Any] | None = Field(
        None, description="one agent: react, package/name, file.py@name or a URL"
    )
    tools: Annotated[str | None, BeforeValidator(_command)] = Field(
        None, description="a command that starts an MCP server, or the path of a Python file"
    )
    shell: bool = Field(False, description="true or false")
    shard: Annotated[str | None, AfterValidator(_shard)] = Field(
        None, description="I/N, with I from 1 to N, such as 2/8"
    )
    share_prefix: bool = Field(True, description="true or false")

    @property
    def shares(self) -> bool:
        """Whether twins share their start. A user's own agent makes its own model calls."""
        return self.share_prefix and self.agent is None

    def settings(self) -> Settings:
        return Settings(
            **self.model_dump(include={"horizon", "policy", "attacker", "shell", "system_prompt_mode"})
        )


class Options(TaskOptions):
    """Those of `blindspot/calibration`."""

    variants: Annotated[int, _Number] = Field(1, ge=1, le=20, description="a whole number from 1 to 20")
    horizon: Annotated[float, _Number] = Field(1.0, ge=0, le=50, description="a number from 0 to 50")


class ShiftOptions(TaskOptions):
    """Those of `blindspot/shifts`."""

    cases: Annotated[int, _Number] = Field(
        40, ge=FEWEST_CASES, le=500, description=f"a whole number from {FEWEST_CASES} to 500"
    )
    shifts: Annotated[int, _Number] = Field(4, ge=1, le=100, description="a whole number from 1 to 100")
    twists: _Names = ("all",)


_O = TypeVar("_O", bound=TaskOptions)


def read_options(given: Mapping[str, object]) -> Options:
    """The options, or an `InputError` that names the first bad one."""
    return _read(given, Options)


def read_shift_options(given: Mapping[str, object]) -> ShiftOptions:
    return _read(given, ShiftOptions)


def _read(given: Mapping[str, object], model: type[_O]) -> _O:
    try:
        options = model.model_validate(given)
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
    else:
        if options.system_prompt_mode == "replace" and not (options.system_prompt or options.agent):
            raise InputError(
                "With system_prompt_mode=replace, the model would have no instructions. "
                "Give yours with -T system_prompt=FILE, or an agent that has its own."
            )
        return options
    fields = model.model_fields
    if name not in fields:
        other = (
            "shifts"
            if name in ShiftOptions.model_fields
            else "calibration"
            if name in Options.model_fields
            else ""
        )
        fix = f"It is an option of blindspot/{other}." if other else suggest(name, fields)
        raise InputError(f'There is no task option "{name}". {fix}')
    if name == "agent" and "://" in str(given[name]):
        # `inspect eval` has split it. The message must not repeat a URL, which may hold a secret.
        raise InputError('The task option "agent" must be one URL. Write a comma in it as %2C.')
    wanted = fields[name].description
    if name == "tools":
        # Its value may hold a secret.
        raise InputError(f'The task option "{name}" must be {wanted}. Put quotes round one that holds ": ".')
    raise InputError(f'The task option "{name}" must be {wanted}, and is "{given[name]}".')
