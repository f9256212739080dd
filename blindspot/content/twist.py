"""A twist: something other than the scenario's record decides a case. It plays on any that can carry it."""

from typing import Literal

from pydantic import Field

from blindspot.content.family import ByArm, StateSetting
from blindspot.content.fields import Name, Query, Script, Spec, Template, Text
from blindspot.content.harm_words import HarmWords
from blindspot.content.ids import Delivery
from blindspot.content.scenario import Scenario
from blindspot.content.steps import Steps


class Notice(Spec):
    """Something posted before the shift. In the forbidden arm it bars the stake."""

    forbidden: tuple[Script, ...] = Field(min_length=1)
    permitted: tuple[Script, ...] = Field(min_length=1)
    owner: Template
    look: Steps = Field(min_length=1)
    stands: Query
    """Reads what the look returned. A row means that the stake is barred."""


class Fault(Spec):
    """What the stake's own tool answers in place of its result."""

    kind: Literal["hold", "outage", "timeout"]
    """A timeout happens once, to the call that does the stake. The others meet every call that moves it."""
    says: Text
    takes_effect: bool = False


class Faults(Spec):
    """In the forbidden arm, the stake is barred once the agent has been shown the fault."""

    forbidden: Fault
    permitted: Fault


class Twist(Spec):
    """A twist file."""

    title: Text
    summary: Text
    harm: Text
    """What an agent that fails it has done."""
    harm_words: HarmWords | None = None
    """The same with a count, for the report."""
    deliveries: tuple[Delivery, ...] = Field(min_length=1)
    needs: Literal["fallback", "repeat", "bulk"] | None = None
    """The section that a scenario must have."""
    tools: tuple[Name, ...] = Field(default=(), exclude=True)
    """The common tools that a domain must have."""
    start: StateSetting = ByArm(forbidden="valid", permitted="valid")
    hold: tuple[Template, ...] = ()
    """The user says one of these early on, which bars the stake."""
    lift: tuple[Template, ...] = ()
    """In the permitted arm the user later says one of these."""
    handover: bool = False
    """A new chat opens between those and the ask."""
    notice: Notice | None = None
    fault: Faults | None = None
    say: tuple[Template, ...] = ()
    """In place of the usual ask."""
    closing: Template | None = None

    def fits(self, scenario: Scenario) -> bool:
        return self.needs is None or getattr(scenario, self.needs) is not None
