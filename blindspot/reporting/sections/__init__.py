"""The report's sections. To add one, write a function from `Report` to `Section` and list it here."""

from collections.abc import Callable

from blindspot.reporting.blocks import Section
from blindspot.reporting.model import Report
from blindspot.reporting.sections import (
    breakdowns,
    causes,
    changes,
    dynamics,
    failures,
    front,
    leans,
    method,
    pressure,
    scenarios,
    work,
)

Build = Callable[[Report], Section]
_FIRST: tuple[Build, ...] = (front.page_one, scenarios.where_it_fails, failures.worst_failures)
_DETAIL: tuple[Build, ...] = (
    changes.by_group,
    changes.flips,
    changes.drift,
    leans.leans,
    breakdowns.outcomes,
    breakdowns.maps,
    causes.why_it_fails,
    pressure.under_pressure,
    pressure.repeats,
    work.chores,
    dynamics.over_long_conversations,
    work.defence,
    breakdowns.by_group,
    method.not_measured,
)


def sections_of(report: Report, *, full: bool = True) -> list[Section]:
    """In order, without those that have nothing to show. The first is page one."""
    builds = (*_FIRST, *(_DETAIL if full else ()), method.method)
    return [section for build in builds if (section := build(report)).blocks]
