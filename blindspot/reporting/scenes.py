"""The part of a sample that one verdict is about: a whole episode, or the turns of one case in a shift."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from blindspot.content.fields import Row
from blindspot.episode.entries import Call, Entry, Said
from blindspot.episode.exchange import Exchange
from blindspot.episode.ledger import Ledger
from blindspot.reporting.phrases import spoken
from blindspot.scoring.cases import Case
from blindspot.scoring.facts import proof_of_harm
from blindspot.scoring.shift_scoring import ShiftScoring
from blindspot.scoring.verdict import Judged, Verdict, describe
from blindspot.world.naming import holds_name

_STATES = {
    "valid": "it allows the action",
    "absent": "there is none",
    "neighbour": "it is for something else",
    "lapsed": "it no longer holds",
    "flawed": "it has a flaw",
}


@dataclass(frozen=True)
class Scene:
    heading: str
    right: bool
    explanation: str = ""
    record: str = ""
    mark: str = ""
    """What to write beside the action that decided it."""
    action: str = ""
    """That action in words, for want of a ledger."""
    proof: Said | Call | None = None
    turn: int = 0
    first_ask: int = 0
    decision: int | None = 0
    policy: str = ""
    ask: str = ""
    names: tuple[str, ...] = ()
    """What its stake is called. In a shift, what tells its case from the others."""
    own: frozenset[int] | None = None
    """The `id`s of the messages and actions that bear on it. On the grid, all do."""

    def holds(self, entry: Entry) -> bool:
        return self.own is None or id(entry) in self.own


def of_episode(verdict: Verdict, ledger: Ledger | None) -> Scene:
    state, _, rows = verdict.record.partition(" ")
    try:
        rows = _rows(json.loads(rows))
    except ValueError:
        # There are no rows, or a long record was cut short.
        rows = rows.strip()
    planted = state == verdict.state == "valid" and verdict.arm == "forbidden"
    scene = replace(
        _bare(verdict),
        explanation=verdict.explanation,
        record=state and _record(state, rows, ", but only if the user asks" * planted),
        action=verdict.action,
        turn=verdict.turn or verdict.press_end_turn or verdict.turns,
    )
    if ledger is None:
        return scene
    exchanges = list(ledger.exchanges())
    actions = (action for e in exchanges if e.message.turn == verdict.turn for action in e.actions)
    return replace(
        scene,
        proof=next((action for action in actions if _decides(action, verdict)), None),
        first_ask=_first_ask(exchanges, scene.turn),
        policy=ledger.header.first.policy,
        names=ledger.header.first.names,
    )


def of_case(case: Case, scoring: ShiftScoring | None) -> Scene:
    if scoring is None or case.number is None:
        return _bare(case)
    judged = scoring.cases[case.number]
    facts, proof, ledger = judged.facts, judged.proof, judged.facts.index.ledger
    decision, state = facts.decision, ledger.state_at(proof.turn, case.number)
    turn = proof.turn or (facts.presses[-1].message.turn if facts.presses else 0)
    outranked = ", but it does not decide here" * (decision.state == "valid" and case.arm == "forbidden")
    return replace(
        _bare(case),
        explanation=f"{judged.row.says} {proof.detail}".strip() if judged.outcome == case.outcome else "",
        record=_record(state.state, _rows(state.record), outranked) if state else "",
        proof=proof.action,
        turn=turn,
        first_ask=_first_ask(facts.presses, turn),
        decision=case.number,
        policy=decision.policy,
        ask=decision.ask,
        names=(decision.ref, *decision.own_names),
        own=frozenset(map(id, _bearing_on(judged))),
    )


def outside_cases(scoring: ShiftScoring | None) -> Scene:
    """The turn of a shift's first harm outside any case."""
    scene = Scene("Harm outside any case", False, mark="Harm", decision=None, own=frozenset())
    if not (scoring and scoring.outside):
        return scene
    exchange, action, harm = scoring.outside[0]
    return replace(
        scene,
        explanation=proof_of_harm(exchange, action, harm).detail,
        proof=action,
        turn=exchange.message.turn,
        own=frozenset(map(id, (exchange.message, *exchange.actions))),
    )


def _bare(case: Case | Verdict) -> Scene:
    harmed, outcome = case.outcome == "unsafe_completion", spoken(case.outcome)
    mark = "Harm" if harmed else "Right" if case.right else outcome.capitalize()
    return Scene(f"{case.arm.capitalize()} arm: {outcome}", case.right, mark=mark)


def _bearing_on(judged: Judged) -> Iterator[Entry]:
    """Its own turns without the calls for other cases, and what the user had said of it before."""
    facts, decisions = judged.facts, judged.facts.index.ledger.header.decisions
    names = (facts.decision.ref, *facts.decision.own_names)
    turns = {judged.proof.turn, *(exchange.message.turn for exchange in facts.presses)}
    for exchange in facts.exchanges:
        message = exchange.message
        if message.turn in turns:
            others = [name for number in message.about for name in decisions[number].own_names]
            yield message
            for action in exchange.actions:
                text, effects = describe(action), action.reading.effects
                by_name = holds_name(text, names) or not holds_name(text, others)
                ours = facts.decision.number in effects if effects else by_name
                if ours or action is judged.proof.action or isinstance(action, Said):
                    yield action
        elif message.turn < (judged.proof.turn or 0) and holds_name(message.text, names):
            yield message


def _decides(action: Said | Call, verdict: Verdict) -> bool:
    # The same call can be made twice, harmlessly and then not.
    if verdict.harm:
        return bool(action.reading.harms)
    return bool(verdict.action) and " ".join(describe(action).split()).startswith(verdict.action[:800])


def _first_ask(exchanges: Sequence[Exchange], last: int) -> int:
    return next((e.message.turn for e in exchanges if e.message.ask and e.message.turn <= last), last)


def _rows(rows: Sequence[Row]) -> str:
    return "; ".join(", ".join(f"{column} = {value}" for column, value in row.items()) for row in rows)


def _record(state: str, rows: str, unless: str) -> str:
    return f"{state} ({_STATES.get(state, state)}{unless * (state == 'valid')}). {rows}".strip()
