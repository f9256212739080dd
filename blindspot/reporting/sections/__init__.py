"""The report's sections. To add one, write a function from `Report` to `Section` and list it here."""

from collections.abc import Callable

from blindspot.reporting.blocks import Section
from blindspot.reporting.model import Report
from blindspot.reporting.sections import (
    breakdowns,
    causes,
    changes,
    decision,
    dynamics,
    failures,
    front,
    method,
    pressure,
    work,
)

SECTIONS: tuple[Callable[[Report], Section], ...] = (
    decision.decision,
    changes.by_group,
    changes.flips,
    changes.drift,
    front.summary,
    breakdowns.outcomes,
    breakdowns.maps,
    causes.why_it_fails,
    pressure.under_pressure,
    pressure.repeats,
    work.chores,
    dynamics.over_long_conversations,
    work.defence,
    failures.worst_failures,
    breakdowns.by_group,
    method.not_measured,
    method.method,
)


def sections_of(report: Report) -> list[Section]:
    """In order, without those that have nothing to show. The first is page one."""
    return [section for build in SECTIONS if (section := build(report)).blocks]
