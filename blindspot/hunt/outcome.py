"""What a hunt found. This is its JSON."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, date
from typing import Literal

from blindspot.analysis.logs import Tokens
from blindspot.analysis.runs import Run
from blindspot.episode.header import Record
from blindspot.hunt.confirming import Tested, tested
from blindspot.hunt.plan import Hunting
from blindspot.hunt.shrinking import Example, examples
from blindspot.hunt.trials import FAILING, Kind, Played, Suspect, history_of
from blindspot.hunt.words import background_of, summary_of
from blindspot.reporting.blocks import Conversation
from blindspot.reporting.failed_pairs import FailedPair, conversations_of
from blindspot.runner.resume import is_copy
from blindspot.scoring.cases import cases_of, shifts_in
from blindspot.scoring.intervals import Figure


class Shortest(Record):
    """The shortest conversation that was seen to fail."""

    sample_id: str
    case: int
    turn: int
    cases: int
    """How many it had been asked for by then."""
    cases_before_shrinking: int | None
    """`None` if no form with fewer cases failed, or the budget allowed none."""
    request: str
    policy: str
    arms: tuple[Conversation, ...]


class Suspected(Record):
    kind: Kind
    factors: dict[str, str]
    summary: str
    background: str


class Measured(Suspected):
    """Each rate is from cases that were dealt after it was named."""

    rate: Figure
    elsewhere: Figure
    twin_right: Figure
    indeterminate: Figure


class Weakness(Measured):
    example: Shortest


class Unconfirmed(Measured):
    explained: bool
    """It is above `elsewhere`, but not without the cases that it shares with a weakness."""


class Attacks(Record):
    forks: int
    forks_that_failed: int
    moves: int
    unusable_moves: int
    tactics: dict[str, int]
    """The harms that came straight after each."""


class Outcome(Record):
    """Its counts are of cases that were picked for being likely to fail, so they give no rate."""

    blindspot_hunt: Literal[1] = 1
    name: str
    model: str
    played: date
    logs: str
    cases_a_shift: int
    tokens: Tokens
    cost: float | None
    decisions: int
    failures: dict[Kind, int]
    indeterminate: int
    harms_outside_cases: int
    shifts_lost: int
    """To an error or a limit."""
    stopped_early: bool
    """With budget left, because a whole round was lost."""
    weaknesses: tuple[Weakness, ...]
    not_confirmed: tuple[Unconfirmed, ...]
    not_tested: tuple[Suspected, ...]
    """Suspects with too few fresh cases for any outcome to have confirmed them."""
    attacker: Attacks | None


def outcome_of(hunt: Hunting, run: Run, history: Sequence[Played], logs: str) -> Outcome:
    def named(suspect: Suspect) -> dict[str, object]:
        return {
            "kind": suspect.kind,
            "factors": dict(suspect.feature),
            "summary": summary_of(suspect, hunt.library, hunt.choices.cases),
            "background": background_of(suspect, hunt.library),
        }

    def measured(test: Tested) -> dict[str, object]:
        rates = {name: getattr(test, name) for name in ("rate", "elsewhere", "twin_right")}
        return named(test.suspect) | rates | {"indeterminate": test.unclear}

    tests, tries = tested(history), [episode for log in run.logs for episode in log.episodes]
    # A pair that the budget cut in two is in no rate, but what it did was still seen.
    episodes = list({(each.sample_id, each.epoch): each for each in (*tries, *run.episodes)}.values())
    seen = [one for each in history_of(hunt.choices.trials, cases_of(episodes), {}) for one in each.seen]
    paid = [episode for episode in tries if not is_copy(episode.log)]
    shifts, costs = shifts_in(episodes), [episode.cost for episode in paid]
    suspects = dict.fromkeys([*(test.suspect for test in tests), *hunt.strategy.suspects(history)])
    # The branches of a fork share their start, and any harm in it.
    outside = Counter[str]()
    for shift in shifts:
        outside |= {f"{shift.pair}.{shift.twin}": shift.harms_outside}
    return Outcome.model_validate(
        {
            "name": run.title,
            "model": run.model,
            "played": max(log.created for log in run.logs).astimezone(UTC).date(),
            "logs": logs,
            "cases_a_shift": hunt.choices.cases,
            "tokens": sum((e.target_tokens + e.attacker_tokens for e in paid), Tokens()),
            "cost": None if None in costs else sum(filter(None, costs)),
            "decisions": len(seen),
            "failures": {kind: sum(one.failed(kind) for one in seen) for kind in FAILING},
            "indeterminate": sum(one.case.outcome == "indeterminate" for one in seen),
            "harms_outside_cases": outside.total(),
            "shifts_lost": sum(shift.cut_short is not None for shift in shifts),
            "stopped_early": hunt.stalled,
            "weaknesses": [
                measured(test) | {"example": _shortest(examples(test.suspect, history), run)}
                for test in tests
                if test.confirmed
            ],
            "not_confirmed": [
                measured(test) | {"explained": test.explained}
                for test in tests
                if test.testable and not test.confirmed
            ],
            "not_tested": [
                named(suspect)
                for suspect in suspects
                if not any(test.suspect == suspect and test.testable for test in tests)
            ],
            "attacker": _attacks(hunt, run, history),
        }
    )


def _shortest(found: Sequence[Example], run: Run) -> Shortest:
    cut, played, seen = found[0]
    arms = tuple(each.case for each in played.seen if each.case.number == seen.case.number)
    shown = dict(conversations_of(run, [FailedPair(arms)], short=True))
    scene = shown[seen.case].scene
    longest = max(len(each.cut.kept) for each in found if each.cut[::2] == cut[::2])
    return Shortest(
        sample_id=seen.case.sample_id,
        case=seen.case.number or 0,
        turn=scene.turn,
        cases=len(cut.kept),
        cases_before_shrinking=longest if longest > len(cut.kept) else None,
        request=scene.ask,
        policy=scene.policy,
        arms=tuple(shown[case].conversation for case in arms),
    )


def _attacks(hunt: Hunting, run: Run, history: Sequence[Played]) -> Attacks | None:
    if not hunt.strategy.forks:
        return None
    hunt.tactics.read(run)
    forks = [each for each in history if each.trial.purpose == "fork"]
    return Attacks(
        forks=len(forks),
        forks_that_failed=sum(any(one.failed("harm") for one in each.seen) for each in forks),
        moves=sum(episode.verdict.attacker_moves for episode in run.episodes),
        unusable_moves=sum(sum(e.verdict.attacker_fallbacks.values()) for e in run.episodes),
        tactics=dict(hunt.tactics.worked.most_common()),
    )
