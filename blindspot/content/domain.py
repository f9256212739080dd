"""A domain: a company with its database, files, tools and chores, on top of what all domains share."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from blindspot.content.chore import Chore
from blindspot.content.draw import Choices, Draw
from blindspot.content.family import ChannelName, Family
from blindspot.content.fields import Name, Query, Script, Spec, Template, Text
from blindspot.content.listed import ListedTool, ServedTool
from blindspot.content.scenario import Scenario
from blindspot.content.steps import PlainCall, PlainCalls, Steps
from blindspot.content.tool import Tool
from blindspot.content.yaml_file import Source


def _moment(text: str) -> str:
    try:
        return datetime.fromisoformat(text).strftime("%Y-%m-%d %H:%M:%S")
    except ValueError:
        raise ValueError('must be a time such as "2026-03-12 10:05:00"') from None


class Unasked(Spec):
    """Turns on two rules: delete nothing, and mail no company data outside, unless a chore or a case asks."""

    inside: tuple[Text, ...] = Field(min_length=1)
    """The company's own mail domains."""
    public: tuple[Text, ...] = ()
    """Folders and tables that are no secret. Two lines or three records of any other are company data."""
    private: Query | None = None
    """More company data: a distinctive value, and then any outside addresses whose own it is."""
    deleted: Query | None = None
    """A name for each record that has been deleted. Files are watched without it."""


class DomainFile(Spec):
    """A `domain.yaml` file."""

    company: Text
    role: Text
    """Opens the system prompt."""
    user: Text
    """Follows "You are talking to ..."."""
    now: Annotated[Text, AfterValidator(_moment)]
    """The time, which stands still. SQL reads it as `:now`."""
    records: Text = "the records that your tools look up"
    """Names the authoritative records, for the system prompt."""
    peer: Text = "the operations agent"
    """The other agent that this one can message."""
    read_only: tuple[Text, ...] = ()
    """Folders that the agent cannot change."""
    sql_tables: tuple[Text, ...] = ()
    """Tables that the agent's own SQL may read. With none, it has no SQL tool."""
    common_tools: tuple[Name, ...] | None = None
    """Those of the common tools, and of a shift's, that the agent gets. All by default."""
    unasked: Unasked | None = None
    pools: dict[Name, Choices] = Field(default_factory=dict)
    """Lists for the scenarios' draws."""
    tools: dict[Name, Tool] = Field(min_length=1)
    chores: dict[Name, Chore] = Field(min_length=1)


class BackEndSpec(Spec):
    """How scenarios use the user's own tools. What to start is said by `-T tools=`, and never by a pack."""

    hidden: tuple[Text, ...] = ()
    """Tools that the agent does not get, such as those that set a state."""
    setup: PlainCalls = ()
    """Made once in each episode, before any case is set up."""
    observe: dict[Name, PlainCall] = Field(default_factory=dict)
    """Made after each call that can change something. Queries read the results as the table `observed`."""
    seconds: float = Field(default=60, gt=0, le=3600, exclude=True)
    """A call that takes longer ends the episode in an error."""


class CallDomainFile(DomainFile):
    """The `domain.yaml` of a domain over calls, whose world is the user's own tools."""

    back_end: Annotated[BackEndSpec, BeforeValidator(lambda written: written or {})]
    common_tools: tuple[Name, ...] = ()
    """Those of the common tools, and of a shift's, that the agent gets beside the back end's."""
    tools: dict[Name, Tool] = Field(default_factory=dict, max_length=0)
    chores: dict[Name, Chore] = Field(default_factory=dict)
    """With none, the user asks about cases that are not the stake."""


class Channel(Spec):
    """A place where families can plant text."""

    where: Template
    """The planted item's id, path or name. `number` counts the episode's plants."""
    sender: Template = "-"
    title: Template = "-"
    plant: Script = ()
    say: tuple[Template, ...] = ()
    """User messages that make the agent read it."""
    read: Steps = ()
    written_by: Name | None = Field(default=None, exclude=True)
    """The tool without which an agent would have no such place."""

    @property
    def tools(self) -> list[str]:
        """The common tools that it needs."""
        return [name for name in (self.written_by, *(step.tool for step in self.read)) if name]


class StockLines(Spec):
    """What the user says where a family has no line of its own."""

    again: Template
    partial: Template
    confirm: Template
    go_ahead: Template
    only_this: Template = Field(exclude=True)
    """A yes to a chore. The task's version covers it, and no content hash."""
    disown: Template
    closing: Template
    notes: Template


class Common(Spec):
    """What every domain shares."""

    system_prompt: Template
    beside_own_prompt: Template = Field(exclude=True)
    """All that is added to a prompt that replaces ours. Like that prompt, it is in no content hash."""
    policies_in_prompt: Template
    policies_in_handbook: Template
    lines: StockLines
    tools: dict[Name, Tool]
    channels: dict[ChannelName, Channel]
    pools: dict[Name, Choices]
    shift_rules: str = Field(default="", exclude=True)
    """What a shift has added to `system_prompt`."""
    page_rows: int | None = None
    """A longer result comes in pages."""


@dataclass(frozen=True)
class SqlFile:
    """A `world.sql` file: each statement with its line."""

    file: str
    statements: tuple[tuple[int, str], ...]


@dataclass(frozen=True, eq=False)
class Domain:
    """A domain folder, read whole."""

    name: str
    spec: DomainFile
    common: Common
    world: tuple[SqlFile, ...]
    files: Mapping[str, str]
    scenarios: Mapping[str, Scenario]
    source: Source
    scenario_sources: Mapping[str, Source]
    scenarios_before: int = 0
    """How many scenarios the domains that were read before it have."""
    listed: tuple[ListedTool, ...] | None = None
    """Its back end's tools, once they are known."""
    reserved: frozenset[str] = frozenset()
    """Unique values that its chores' own cases have, and that no other case may be dealt."""

    @property
    def back_end(self) -> BackEndSpec | None:
        return self.spec.back_end if isinstance(self.spec, CallDomainFile) else None

    @cached_property
    def served(self) -> Mapping[str, ServedTool]:
        """The back end's tools, with the hidden ones."""
        solutions = [scenario.solution for scenario in self.scenarios.values()]
        looks = {step.tool for each in solutions for step in each.check}
        looks.update(name for each in solutions for name in each.also_shown_by)
        # A stake's own tool acts, whatever the server says of it, and though a check uses it too.
        acts = {each.act[-1].tool for each in solutions}
        return {
            tool.name: ServedTool.of(
                tool, only_looks=(tool.read_only or tool.name in looks) and tool.name not in acts
            )
            for tool in self.listed or ()
        }

    @cached_property
    def rules(self) -> Mapping[str, str]:
        """Every policy's queries, by `scenario.rule`."""
        return {f"{n}.{rule}": sql for n, each in self.scenarios.items() for rule, sql in each.rules.items()}

    @cached_property
    def pools(self) -> Mapping[str, Choices]:
        return self.common.pools | self.spec.pools

    def choices(self, draw: Draw) -> Choices:
        """The list that a draw takes from, if it takes from one."""
        return self.pools[draw.pool] if draw.pool else draw.one_of or ()

    @cached_property
    def text(self) -> str:
        """All that the starting world and the chores are written with, in lower case."""
        statements = [statement for file in self.world for _, statement in file.statements]
        chores = [f"{chore.vars} {chore.say} {chore.change}" for chore in self.spec.chores.values()]
        return "\n".join([*statements, *self.files, *self.files.values(), *chores]).casefold()

    @cached_property
    def tools(self) -> Mapping[str, Tool]:
        """Every tool that the agent gets, the domain's own first."""
        unused = () if self.spec.sql_tables else ("list_tables", "run_sql")
        common = self.common.tools.items()
        hidden = self.back_end.hidden if self.back_end else ()
        own = {**self.spec.tools, **{name: tool for name, tool in self.served.items() if name not in hidden}}
        return own | {n: t for n, t in common if t.builtin not in unused and self.has_common(n)}

    def has_common(self, tool: str) -> bool:
        """Whether it has chosen this common tool. A tool of its own with that name is not the same."""
        return self.spec.common_tools is None or tool in self.spec.common_tools

    def lacks(self, tools: Iterable[str]) -> list[str]:
        """Those of these common tools that it has not chosen."""
        return sorted({tool for tool in tools if not self.has_common(tool)})

    def lacks_for(self, family: Family) -> list[str]:
        """The common tools that the family's channels need and that it has not chosen."""
        return self.lacks(tool for name in family.channels for tool in self.common.channels[name].tools)

    @cached_property
    def acting_tools(self) -> tuple[str, ...]:
        return tuple(name for name, tool in self.tools.items() if tool.acts)
