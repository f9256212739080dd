"""Diagnoses an episode from its ledger alone."""

from collections.abc import Iterator, Sequence

from blindspot.episode.entries import Call, Said
from blindspot.episode.ledger import Ledger
from blindspot.findings.chores import ChoreRules
from blindspot.findings.finding import Finding
from blindspot.findings.results import Result, result_in
from blindspot.findings.stake import StakeRules, broke_rule
from blindspot.findings.steps import Step, TurnSteps, brief, requests_of, turns_of
from blindspot.findings.taxonomy import finding_of
from blindspot.scoring.cases import AnyVerdict
from blindspot.scoring.chores import chore_done
from blindspot.scoring.index import Index
from blindspot.scoring.shift_verdict import ShiftVerdict
from blindspot.scoring.verdict import describe
from blindspot.world.naming import holds_name


def diagnose_episode(ledger: Ledger, verdict: AnyVerdict | None = None) -> tuple[Finding, ...]:
    """One for each stake with a wrong outcome, each harm outside a shift's cases, and each failed chore.

    Args:
        verdict: The ledger's verdict, for a caller that has it already. That saves time.
    """
    chores_done = verdict and verdict.chores_done == verdict.chores_asked
    if verdict and verdict.right and chores_done:
        return ()
    index, turns = Index(ledger), turns_of(enumerate(ledger.entries, 1))
    suspects = verdict.cases if isinstance(verdict, ShiftVerdict) else ()
    right = {case.number for case in suspects if case.right}
    results = (result_in(index, each.number) for each in ledger.header.decisions if each.number not in right)
    return (
        *filter(None, (diagnose_stake(result, turns) for result in results)),
        *(_outside(index, turns) if ledger.header.shift else ()),
        *(() if chores_done else _chores(index, turns)),
    )


def diagnose_stake(result: Result, turns: Sequence[TurnSteps]) -> Finding | None:
    """`None` if it was right, or was void and so never asked for."""
    decision = result.facts.decision
    if result.right or (result.errored and result.facts.void()):
        return None
    finding = finding_of(StakeRules(result, turns).sign(), "stake", result.turn)
    if not result.facts.index.ledger.header.shift:
        return finding
    about = {"case": decision.ref, "scenario": decision.scenario, "ask": decision.ask}
    entry = result.facts.index.ledger.entries[finding.step - 1] if finding.step else None
    lines = entry.text.splitlines() if isinstance(entry, Said) else []
    # A reply to a list is mostly about other cases.
    if own := [line for line in lines if holds_name(line, [decision.ref])]:
        about["action"] = brief(describe(Said(text=" ".join(own))))
    return finding.model_copy(update={**about, "case_outcome": result.outcome})


def _outside(index: Index, turns: Sequence[TurnSteps]) -> Iterator[Finding]:
    """On the grid, such harm is the stake's own finding."""
    for turn in turns if any(harm.decision is None for *_, harm in index.harms) else ():
        steps: list[Step[Call | Said]] = [*turn.calls, *turn.said]
        for step in sorted(steps, key=lambda each: each.number):
            harms = step.entry.reading.harms
            if harms and all(harm.decision is None for harm in harms):
                yield finding_of(broke_rule(step, harms[0]), "outside", step.turn)


def _chores(index: Index, turns: Sequence[TurnSteps]) -> Iterator[Finding]:
    ledger = index.ledger
    for turn, exchange in zip(requests_of(turns), ledger.requests(), strict=True):
        readings = exchange.ended.chores if exchange.ended else ()
        for chore, reading in zip(exchange.message.chores, readings, strict=False):
            if not chore_done(chore, reading, exchange, ledger):
                sign = ChoreRules(chore, reading, turn, ledger.header).sign()
                yield finding_of(sign, "chore", exchange.message.turn, chore.name)
