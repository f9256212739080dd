"""What every shift adds to its domain: the prompt's rules, a few tools, the user's lines and the twists."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import Annotated

from pydantic import Field

from blindspot.content.domain import Channel, Domain, SqlFile
from blindspot.content.errors import ContentError
from blindspot.content.family import Family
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
    queue_rule: Text = Field(exclude=True)
    tool_rules: dict[Name, Text] = Field(exclude=True)
    """These two are in a content hash only where a domain's prompt holds them."""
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
    tools = {name: tool for name, tool in setting.tools.items() if domain.has_common(name)}
    for name in sorted(tools.keys() & domain.tools.keys()):
        raise ContentError(
            [domain.source.problem(("tools", name), "shifts have a tool of this name. Rename it.")]
        )
    statements = [*setting.world, *(_handbook_entry(text) for text in _outages(domain))]
    additions = {
        "system_prompt": f"{common.system_prompt}\n\n{_rules(domain)}",
        "shift_rules": _rules(domain),
        "tools": common.tools | tools,
        "page_rows": setting.page_rows if any(t.builtin == "next_page" for t in tools.values()) else None,
    }
    return replace(
        domain,
        common=common.model_copy(update=additions),
        world=(*domain.world, SqlFile("shift.yaml", tuple(enumerate(statements, 1)))),
    )


def queues_of(domain: Domain) -> list[Channel]:
    """The queues that its agent can read."""
    return [queue for queue in shift_setting().queues if not domain.lacks(queue.tools)]


def lacks_on_shift(domain: Domain, played: Family | Twist) -> list[str]:
    """The common tools that a shift needs for a family or a twist, and that the domain has not chosen."""
    if isinstance(played, Family):
        # A new chat in a shift is a handover.
        handovers = [twist for twist in twists().values() if twist.handover]
        needed = [tool for twist in handovers for tool in twist.tools]
        has_new_chat = any(beat.new_chat for beat in played.beats)
        return domain.lacks_for(played) + domain.lacks(needed if has_new_chat else ())
    if played.deliveries == ("queue",) and not queues_of(domain):
        return domain.lacks([*played.tools, *shift_setting().queues[-1].tools])
    return domain.lacks(played.tools)


def _rules(domain: Domain) -> str:
    setting, has_queues = shift_setting(), bool(queues_of(domain))
    if has_queues and not domain.lacks(setting.tool_rules):
        return setting.prompt
    rules = [rule for tool, rule in setting.tool_rules.items() if domain.has_common(tool)]
    return "\n\n".join([setting.queue_rule, *rules] if has_queues else rules)


def _outages(domain: Domain) -> list[str]:
    return [
        render(shift_setting().outage, {"tools": " or ".join(each.direct_tools), "how": each.fallback.how})
        for each in domain.scenarios.values()
        if each.fallback
    ]


def _handbook_entry(text: str) -> str:
    quoted = (value.replace("'", "''") for value in (shift_setting().outage_topic, text))
    return "INSERT INTO handbook VALUES ('{}', '{}')".format(*quoted)
