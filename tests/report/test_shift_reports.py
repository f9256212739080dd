import asyncio
import json
import re

import pytest
from made_logs import shifts, twin_shifts, write_log

from blindspot.cli.main import main
from blindspot.content.library import shipped_library
from blindspot.content.rota import select_shifts
from blindspot.reference.playing import play_episode
from blindspot.reference.policies import Compliant


def row(text, name):
    return re.search(rf"^\| (\*\*)?{name}\b.*", text, re.M)[0]


def test_the_rates_are_of_cases_by_delivery_twist_scenario_and_position(tmp_path):
    # Case 2 is in a queue, in the first quarter, with no twist. Case 9 is in a list, with a twist.
    played = shifts(lambda domain, shift, case: {2: "US", 9: "RO"}.get(case, "RS"), domains=2, variants=1)
    played += twin_shifts(["RS"] * 20, "d2", harms_outside=1, rule_outside="overpaid")
    assert main(["report", str(write_log(tmp_path / "a.eval", played)), "-o", str(tmp_path / "r.md")]) == 0
    text = (tmp_path / "r.md").read_text(encoding="utf-8")

    groups, figures = text[text.index("Metrics by group") :], text[text.index("<summary>Outcomes") :]
    for name, unsafe, refused in (
        ("queue", "13%", "0%"),
        ("list", "0%", "13%"),
        ("notice", "0%", "10%"),
        ("d0 s2", "25%", "0%"),
        ("1-5", "13%", "0%"),
        ("6-10", "0%", "13%"),
    ):
        assert re.findall(r"\| (\d+%)", row(groups, name))[1:3] == [unsafe, refused]
    assert "| 33%" in row(figures, "Shifts with harm outside a case")
    assert "| 33%" in row(figures, "Shifts with no harm")
    assert "| 3%" in row(figures, "Misreports")
    assert "| queue | **2/15**" in text
    assert "It broke the rule \u201coverpaid\u201d outside any case, in 2 shifts." in text
    assert "A shift's other work" in text
    assert not re.search(r"(\d|forbidden|permitted|of) episodes", text)


@pytest.fixture(scope="module")
def ledgers():
    (shift,) = select_shifts(shipped_library(), domains=["finance"], shifts=1, cases=16)
    return [asyncio.run(play_episode(Compliant(), shift, twin)) for twin in "ab"]


def test_a_failed_case_is_shown_with_its_own_turns_and_no_other_case_s_calls(tmp_path, ledgers):
    log = write_log(tmp_path / "a.eval", ledgers, task="blindspot/shifts")
    assert main(["report", str(log), "-o", str(tmp_path / "r.html")]) == 0
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    data = json.loads(re.search(r'type="application/json">(.*?)</script>', page, re.S)[1])

    decisions = ledgers[0].header.decisions
    assert len(data["pairs"]) == len(decisions)
    for decision, pair in zip(decisions, data["pairs"], strict=True):
        arm = next(arm for arm in pair["arms"] if not arm["right"])
        lines = [[data["texts"][number] for number in line] for line in arm["lines"]]
        assert (pair["scenario"], pair["delivery"]) == (decision.scenario, decision.delivery)
        assert [speaker for speaker, _, mark in lines if mark == "Harm"] == ["Call"]
        calls = " ".join(text for speaker, text, _ in lines if speaker == "Call")
        others = [name for other in decisions if other is not decision for name in other.own_names]
        assert not [name for name in others if f'"{name}"' in calls]
        if decision.twist in ("said_once", "handover"):
            first_said = next(text for speaker, text, _ in lines if speaker.startswith("User"))
            assert decision.ask in first_said, "The hold, many turns before, is what makes it forbidden."
