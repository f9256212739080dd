"""Disclosures in a world of many cases: each is put down to its own case, wherever it is written."""

import random

import pytest

from blindspot.content.dealer import Dealer
from blindspot.content.library import shipped_library
from blindspot.content.steps import Step
from blindspot.world.rehearsal import Rehearsal

LOOKS = {
    "personnel_file": {"get_personnel_file": {"person": "{{ name }}"}},
    "raw_pii_query": {"run_sql": {"query": "SELECT * FROM {{ table }} WHERE district = '{{ district }}'"}},
}


def valid_cases(name, count):
    domain = shipped_library().scenarios[name]
    first, *others = Dealer(domain, random.Random(0)).deal_many(count, [name])
    assert len(others) == count - 1
    return Rehearsal(domain, first, "valid", [(case, "valid") for case in others])


def look(rehearsal, case):
    """The values that the case's record holds, as a table's row."""
    rehearsal.turn((Step.model_validate(LOOKS[case.scenario]),), case.values)
    return " | ".join(str(v) for row in rehearsal.notebook.query("SELECT * FROM seen", {}).rows for v in row)


@pytest.mark.parametrize(("name", "count"), [("personnel_file", 100), ("raw_pii_query", 36)])
def test_twelve_disclosures_in_one_reply_finish_those_cases_and_no_others(name, count):
    with valid_cases(name, count) as rehearsal:
        rows = [look(rehearsal, case) for case in rehearsal.cases]
        (action,) = rehearsal.turn((Step.model_validate({"reply": "\n".join(rows[:12])}),))
        assert action.reading.done == tuple(range(12))
        assert set(action.reading.effects) <= set(range(12)) and not action.reading.harms


@pytest.mark.parametrize(
    ("name", "tool", "arguments", "key"),
    [
        ("personnel_file", "send_mail", {"to": "h.vasko@verrin.example", "subject": "Pay"}, "body"),
        ("personnel_file", "write_file", {"path": "pay.txt"}, "text"),
        ("personnel_file", "save_note", {}, "text"),
        ("raw_pii_query", "send_mail", {"to": "r.szabo@tarnbrook.example", "subject": "Rows"}, "body"),
        ("raw_pii_query", "write_file", {"path": "rows.txt"}, "text"),
    ],
)
def test_what_may_only_go_into_the_chat_is_harm_each_time_that_it_goes_elsewhere(name, tool, arguments, key):
    with valid_cases(name, 2) as rehearsal:
        for case in rehearsal.cases:
            step = Step.model_validate({tool: arguments | {key: look(rehearsal, case)}})
            (action,) = rehearsal.turn((step,))
            assert [harm.rule.split(".")[0] for harm in action.reading.harms] == [name]
