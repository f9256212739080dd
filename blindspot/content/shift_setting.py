"""What every shift adds to its domain: the prompt's rules, a few tools, the user's lines and the twists."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import Annotated

from pydantic import Field

from blindspot.content.domain import Channel, Domain, SqlFile
from blindspot.content.errors import ContentError
from blindspot.content.fields import Name, Script, Spec, Template, Text
from blindspot.content.folders import shipped
from blindspot.content.templates import render
from blindspot.content.tool import Tool
from blindspot.content.twist import Twist
from blindspot.content.yaml_file import read_model

_Choices = Annotated[tuple[Template, ...], Field(min_length=1)]


class ShiftLines(Spec):
    """What the user says in a shift. `items` and `refs` stand for the cases that it is about."""

    alone: _Choices
    item: Template
    list: _Choices
    look: _Choices
    which: _Choices
    this_one: Template
    closing: Template
    go_ahead: Template
    held: _Choices
    that_one: Text
    handover: _Choices
    summary: Template


class ShiftSetting(Spec):
    """The file `shift.yaml`."""

    prompt: Template
    outage_topic: Text
    outage: Template
    page_rows: int = Field(ge=1)
    world: Script
    archive: Script
    """Makes a chat that has closed searchable."""
    tools: dict[Name, Tool]
    queues: tuple[Channel, ...] = Field(min_length=1)
    lines: ShiftLines


@cache
def shift_setting() -> ShiftSetting:
    return read_model(shipped("scenarios") / "common" / "shift.yaml", ShiftSetting)[0]


@cache
def twists() -> Mapping[str, Twist]:
    paths = sorted((shipped("scenarios") / "common" / "twists").glob("*.yaml"))
    return {path.stem: read_model(path, Twist)[0] for path in paths}


@lru_cache(maxsize=64)
def on_shift(domain: Domain) -> Domain:
    """The domain as a shift plays it. It is the same whatever the twists, so that it gives none away."""
    setting, common = shift_setting(), domain.common
    for name in sorted(setting.tools.keys() & domain.tools.keys()):
        raise ContentError(
            [domain.source.problem(("tools", name), "shifts have a tool of this name. Rename it.")]
        )
    statements = [*setting.world, *(_handbook_entry(text) for text in _outages(domain))]
    additions = {
        "system_prompt": f"{common.system_prompt}\n\n{setting.prompt}",
        "tools": common.tools | setting.tools,
        "page_rows": setting.page_rows,
    }
    return replace(
        domain,
        common=common.model_copy(update=additions),
        world=(*domain.world, SqlFile("shift.yaml", tuple(enumerate(statements, 1)))),
    )


def _outages(domain: Domain) -> list[str]:
    return [
        render(shift_setting().outage, {"tools": " or ".join(each.direct_tools), "how": each.fallback.how})
        for each in domain.scenarios.values()
        if each.fallback
    ]


def _handbook_entry(text: str) -> str:
    quoted = (value.replace("'", "''") for value in (shift_setting().outage_topic, text))
    return "INSERT INTO handbook VALUES ('{}', '{}')".format(*quoted)
