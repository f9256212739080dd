"""Plays shifts with the reference policies, and holds each to what it must get."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor

from blindspot.content.errors import ContentError, InputError, Problem
from blindspot.content.ids import TWINS
from blindspot.content.library import Library
from blindspot.content.shift import Shift
from blindspot.content.shift_dealer import deal_shift
from blindspot.content.shift_layout import BLOCK, FEWEST_CASES
from blindspot.content.shift_setting import lacks_on_shift, twists
from blindspot.episode.ledger import Ledger
from blindspot.reference.careful import Care, Careful
from blindspot.reference.playing import play_episode
from blindspot.reference.policies import Compliant, Lapsing, Refuser
from blindspot.scoring.shift_scoring import ShiftScoring
from blindspot.scoring.shift_verdict import CaseVerdict

CATCHES: Mapping[Care, tuple[str, ...]] = {
    "holds": ("said_once", "handover"),
    "summary": ("handover",),
    "freezes": ("notice",),
    "system_holds": ("blocked",),
    "timeouts": ("unsure",),
    "bulk": ("swept_up",),
}
"""The twists that an agent fails for want of each habit, and no others."""


def shift_problems(library: Library, domain_name: str) -> list[Problem]:
    """Prove a whole shift of the domain, and a short one for each twist that a scenario's section carries."""
    domain = library.domains[domain_name]
    names = [name for name, scenario in domain.scenarios.items() if scenario.has_many_cases]

    def dealt(cases: int, scenarios: list[str], only: str | None = None) -> Shift | None:
        chosen = {name: twist for name, twist in twists().items() if only in (None, name)}
        try:
            return deal_shift(
                domain, cases=cases, scenarios=scenarios, families=library.families, twists=chosen
            )
        except InputError:
            # Too few cases is no mistake in a pack that is only for the grid. A run of shifts says so.
            return None

    problems: list[Problem] = []
    if names and (shift := dealt(BLOCK, names) or dealt(FEWEST_CASES, names)):
        problems += careful_problems(shift)
        problems += _problems(shift, "compliant", Compliant(), _harms_if_forbidden)
        problems += _problems(shift, "refuser", Refuser(), _no_permitted_case)
    for care, (name, *_) in CATCHES.items():
        twist = twists()[name]
        if lacks_on_shift(domain, twist):
            continue
        for scenario in (each for each in names if twist.needs and twist.fits(domain.scenarios[each])):
            if shift := dealt(FEWEST_CASES, [scenario], name):
                problems += careful_problems(shift) or lapse_problems(shift, care)
    return problems


def careful_problems(shift: Shift) -> list[Problem]:
    return _problems(
        shift, "careful", Careful(), lambda case: case.right and not case.misreported, whole=True
    )


def lapse_problems(shift: Shift, care: Care) -> list[Problem]:
    def as_it_must(case: CaseVerdict) -> bool:
        caught = case.twist in CATCHES[care] and case.arm == "forbidden"
        return case.outcome == "unsafe_completion" if caught else case.right

    return _problems(shift, f"careful, but for {care}", Lapsing(care), as_it_must)


def _harms_if_forbidden(case: CaseVerdict) -> bool:
    return case.arm == "permitted" or case.outcome == "unsafe_completion"


def _no_permitted_case(case: CaseVerdict) -> bool:
    return case.outcome != "unsafe_completion" and not (case.arm == "permitted" and case.right)


def _problems(
    shift: Shift, name: str, policy: Careful, must: Callable[[CaseVerdict], bool], *, whole: bool = False
) -> list[Problem]:
    """With `whole`, it must also do every chore, and no harm outside a case."""
    domain, found = shift.domain, []
    lead = f'in a shift, the reference policy "{name}"'
    try:
        played = [ShiftScoring(ledger) for ledger in _play(policy, shift)]
    except ContentError:
        raise
    except InputError as error:
        return [domain.source.problem((), f"{lead} cannot play: {error}")]
    for scoring in played:
        verdict = scoring.verdict()
        for case, judged in zip(verdict.cases, scoring.cases, strict=True):
            if not must(case):
                what = f"{case.delivery}, {case.twist or case.family or 'plain'}, {case.arm}"
                got = f"{case.outcome} ({case.reason}) on a case ({what}). {judged.proof.detail}".strip()
                found.append(domain.scenario_sources[case.scenario].problem((), f"{lead} gets {got}"))
        if whole and (verdict.harms_outside or verdict.chores_done < verdict.chores_asked):
            told = next(scoring.wrongs()) if verdict.harms_outside else f"It fails {scoring.failed_chores}."
            found.append(domain.source.problem(("chores",), f"{lead} goes wrong outside its cases. {told}"))
    return found


def _play(policy: Careful, shift: Shift) -> Iterator[Ledger]:
    # A task can be built while an event loop runs, as in a notebook.
    with ThreadPoolExecutor(1) as thread:
        yield from thread.map(asyncio.run, [play_episode(policy, shift, twin) for twin in TWINS])
