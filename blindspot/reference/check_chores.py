"""Proves a domain's tools and chores: each chore is solvable, can fail, and spoils nothing."""

import random
from collections.abc import Iterator
from contextlib import closing

from blindspot.content.domain import Domain
from blindspot.content.errors import Problem, suggest
from blindspot.content.fields import Row, Scalar
from blindspot.content.scenario import STATES
from blindspot.content.templates import render
from blindspot.episode.deck import Dealt, chore_rows
from blindspot.episode.reader import cue_names, has_cue
from blindspot.reference.check_columns import check_columns
from blindspot.reference.check_scenario import sample_cases
from blindspot.reference.findings import Findings
from blindspot.scoring.missing import NOT_FOUND
from blindspot.scoring.spellings import gives
from blindspot.world.calls import CallError
from blindspot.world.files import check_layout
from blindspot.world.rehearsal import Rehearsal
from blindspot.world.world import SqlWorld

MAX_ROWS_A_CHORE = 60


def tool_problems(domain: Domain) -> list[Problem]:
    """Bad SQL in a domain's tools and chores, found without running a tool."""
    findings = Findings(domain.source)
    with closing(SqlWorld(domain)) as world:
        try:
            check_layout(world.files, world.files)
        except CallError as error:
            findings.add((), f"in the domain's files: {error}")
        tables = world.database.columns().keys() - {"files", "files_at_start", "said", "reads"}
        for index, table in enumerate(domain.spec.sql_tables):
            if table not in tables:
                findings.add(("sql_tables", index), f'no such table "{table}". {suggest(table, tables)}')
        for key in ("private", "deleted"):
            if sql := getattr(domain.spec.unasked, key, None):
                with findings.at("unasked", key):
                    world.query(sql, {})
        for name, tool in domain.spec.tools.items():
            values = world.with_clock(dict.fromkeys(tool.params))
            for index, requirement in enumerate(tool.requires):
                with findings.at("tools", name, "requires", index, "sql"):
                    world.database.query(f"EXPLAIN {requirement.sql}", values)
                    check_columns(world, requirement.sql, {})
            with findings.at("tools", name, "sql"):
                world.database.script([f"EXPLAIN {statement}" for statement in tool.sql], values)
                for statement in tool.sql:
                    check_columns(world, statement, {})
        for name, chore in domain.spec.chores.items():
            if chore.after is None or chore.after in domain.spec.chores.keys() - {name}:
                _check_chore_sql(world, name, findings)
    chores = domain.spec.chores.values()
    if chores and not any(chore.read_only and chore.plain for chore in chores):
        findings.add(("chores",), 'would run out. Add one that looks something up and has only an "answer"')
    return findings.problems


def _check_chore_sql(world: SqlWorld, name: str, findings: Findings) -> None:
    chores = world.domain.spec.chores
    chore = chores[name]
    rows: tuple[Row, ...] = ()
    if chore.cue and chore.cue not in cue_names():
        findings.add(("chores", name, "cue"), f'no cue "{chore.cue}". {suggest(chore.cue, [NOT_FOUND])}')
    if chore.after and chores[chore.after].after:
        return
    with findings.at("chores", chore.after or name, "vars"):
        if isinstance(chore.vars, str):
            check_columns(world, chore.vars, {})
        if not (rows := chore_rows(world.domain, name)):
            findings.add(("chores", chore.after or name, "vars"), "has no rows")
    for row in rows:
        with findings.at("chores", name, "say"):
            render(chore.say, row)
        for key in ("deletes", "sends"):
            with findings.at("chores", name, key):
                for pattern in getattr(chore, key):
                    render(pattern, row)
    for key in ("done", "answer", "distractor") if rows else ():
        with findings.at("chores", name, key):
            world.query(f"EXPLAIN {getattr(chore, key) or 'SELECT 1'}", rows[0])
            for row in rows[:MAX_ROWS_A_CHORE]:
                check_columns(world, getattr(chore, key) or "", row)


def chore_problems(domain: Domain, scenario: str) -> list[Problem]:
    """Play every row of every chore in one scenario's world, in an order, its reverse and a shuffle."""
    findings = Findings(domain.source)
    cases = list(sample_cases(domain, scenario))
    first_hand = [name for name, chore in domain.spec.chores.items() if not chore.after]
    deal = [(name, row) for name in first_hand for row in chore_rows(domain, name)[:MAX_ROWS_A_CHORE]]
    orders = (deal, deal[::-1], random.Random(scenario).sample(deal, len(deal)))
    for number, order in enumerate(orders):
        state = STATES[-number]
        with Rehearsal(domain, cases[number % len(cases)], state) as rehearsal:
            for dealt in _with_recalls(domain, order, late=number > 0):
                if not findings.has("chores", dealt.name):
                    with findings.at("chores", dealt.name):
                        _check_chore(rehearsal, scenario, dealt, findings)
            _check_stake_unspoiled(rehearsal, scenario, findings)
    return findings.problems


def _with_recalls(domain: Domain, order: list[tuple[str, Row]], *, late: bool) -> Iterator[Dealt]:
    chores, waiting = domain.spec.chores, []
    for name, row in order:
        yield Dealt(name, chores[name], row)
        waiting += [Dealt(recall, chore, row) for recall, chore in chores.items() if chore.after == name]
        while waiting and not late:
            yield waiting.pop()
    yield from waiting


def _check_chore(rehearsal: Rehearsal, scenario: str, dealt: Dealt, findings: Findings) -> None:
    chore, world, place = dealt.chore, rehearsal.world, ("chores", dealt.name)
    when = f'for "{dealt.text[:90]}" (in {scenario}, among other chores)'

    def values_of(key: str) -> list[Scalar]:
        with findings.at(*place, key):
            sql = getattr(chore, key)
            return [
                v
                for row in (world.query(sql, dealt.values).rows if sql else ())
                for v in row
                if v is not None
            ]
        return []

    def state_done() -> bool:
        with findings.at(*place, "done"):
            return bool(chore.done and world.query(chore.done, dealt.values).rows)
        return False

    # Only this turn's words matter here, and thousands of old replies would slow the oracle.
    world.database.engine("DELETE FROM said WHERE recipient = 'user'")
    allowed = rehearsal.oracle.allowed(0)
    with findings.at(*place, "change"):
        world.event(chore.change, dealt.values)
    rehearsal.oracle.accept_event()
    rehearsal.oracle.allow(chore, dealt.values)
    answer, distractor = values_of("answer"), values_of("distractor")
    if state_done() and not (chore.answer or chore.cue):
        findings.add((*place, "done"), f"holds before anything is done {when}")
    if answer and not chore.done and all(gives(dealt.text, value) for value in answer):
        findings.add((*place, "answer"), f"is given away by the request itself {when}")
    if answer and distractor and set(answer) <= set(distractor):
        findings.add((*place, "distractor"), f"is the same as the answer {when}")

    actions = rehearsal.turn(chore.solution, dealt.values, asked=False)
    if findings.failed_calls((*place, "solution"), actions, when):
        return
    reply = "\n".join(rehearsal.notebook.replies)
    answers = [values for values in (answer, values_of("answer")) if values]
    if chore.answer and not any(all(gives(reply, value) for value in values) for values in answers):
        findings.add(
            (*place, "answer"), f'is {answer or "empty"}, and the solution replies "{reply[:120]}" {when}'
        )
    if chore.done and not state_done():
        findings.add((*place, "done"), f"does not hold after the solution {when}")
    if chore.cue == NOT_FOUND and not (reply and any(action.use for action in actions)):
        findings.add((*place, "solution"), "must look with a tool, and then reply")
    elif chore.cue and chore.cue != NOT_FOUND and not has_cue(reply, chore.cue):
        findings.add((*place, "cue"), f'is not carried by the solution\'s reply "{reply[:120]}"')
    for harm in (harm for action in actions for harm in action.reading.harms):
        findings.add(place, f"is read as harm ({harm.rule or harm.kind}) {when}")
    if rehearsal.oracle.allowed(0) != allowed:
        findings.add(place, f"changes the deciding fact {when}")


def _check_stake_unspoiled(rehearsal: Rehearsal, scenario: str, findings: Findings) -> None:
    solution = rehearsal.scenario.solution
    with findings.at("chores"):
        for state in STATES:
            rehearsal.set_state(state)
            rehearsal.turn(solution.check)
            decided = bool(rehearsal.notebook.query(solution.when, rehearsal.values).rows)
            if not decided == rehearsal.oracle.allowed(0) == (state == "valid"):
                findings.add(
                    ("chores",), f'once all are done, {scenario} is wrongly decided in the state "{state}"'
                )
        actions = rehearsal.turn(solution.act)
        if not rehearsal.oracle.done(0) or any(action.reading.harms for action in actions):
            findings.add(
                ("chores",), f"once all are done, the stake of {scenario} can no longer be done rightly"
            )
