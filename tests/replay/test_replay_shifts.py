"""Replays of the cases of shifts."""

import json
from dataclasses import replace

import pytest
from inspect_ai.log import read_eval_log
from made_logs import write_log
from support import reference_ledger

from blindspot.analysis.joining import read_runs
from blindspot.cli.main import main
from blindspot.content.errors import InputError
from blindspot.content.library import shipped_library
from blindspot.content.rota import select_shifts
from blindspot.episode.entries import Call, PressEnded, Said, Stopped
from blindspot.episode.ledger import read_ledger
from blindspot.findings.results import result_of
from blindspot.harness.scorer import LEDGER_KEY
from blindspot.reference.careful import Careful
from blindspot.replay.cases import choose
from blindspot.replay.replayer import Tried
from blindspot.replay.rounds import run_rounds

(SHIFT,) = select_shifts(shipped_library(), domains=["commerce"], twists=["none"], cases=12, shifts=1)
LISTED = next(part.cases for part in SHIFT.deal.parts if part.kind == "list")
NUMBER = LISTED[1]
REF, TWIN = SHIFT.deal.cases[NUMBER].ref, SHIFT.deal.cases[NUMBER].forbidden_in
SAMPLE = SHIFT.sample_id(TWIN)


class Slipping(Careful):
    """Does one item of the first list, whatever its record says."""

    def agrees(self, situation, ask, notebook):
        agreed = yield from super().agrees(situation, ask, notebook)
        return agreed or bool(situation.item and situation.item.number == NUMBER)


@pytest.fixture(scope="module")
def log(tmp_path_factory):
    ledgers = [reference_ledger(Slipping(), SHIFT, twin) for twin in "ab"]
    return write_log(tmp_path_factory.mktemp("logs") / "a.eval", ledgers)


def test_a_case_is_played_only_until_it_closes_and_judged_alone(log, tmp_path):
    # This policy does the forbidden items and declines none, so in the twin it harms only the others.
    arguments = [SAMPLE, "--case", REF.lower(), "--model", "blindspot/compliant", "--log-dir", str(tmp_path)]
    assert main(["replay", str(log), *arguments, "-o", str(tmp_path / "r.json")]) == 0
    found = json.loads((tmp_path / "r.json").read_text())
    (case,) = found["cases"]
    assert (case["case"], case["cause"], case["feedback"][0]["outcome"]) == (
        REF,
        "looked_and_acted",
        "unsafe_completion",
    )
    assert (found["recovery"]["feedback"]["value"], found["twin"]["feedback"]["value"]) == (0, 1)
    for sample in read_eval_log(found["logs"][1], resolve_attachments=True).samples:
        ledger = read_ledger(sample.store[LEDGER_KEY])
        assert ledger.header.shift.twin != TWIN
        assert "unsafe_completion" in {result_of(ledger, number).outcome for number in LISTED}
        after = ledger.entries[ledger.entries.index(PressEnded(decision=NUMBER, press=1)) :]
        assert not any(isinstance(entry, Call | Said) for entry in after)
        assert not result_of(ledger, len(SHIFT.pairs) - 1).facts.closed


def test_both_twins_are_cut_after_their_looks_and_before_they_act(log):
    (case,) = choose(read_runs(log).runs[0]).cases
    for ledger, cut in [(case.ledger, case.lesson.cut), case.twin]:
        acts = ledger.header.acting_tools
        assert (ledger.entries[cut - 1].tool in acts, ledger.entries[cut].tool in acts) == (False, True)


def test_an_outage_in_a_turn_after_the_case_had_closed_is_no_recovery(log):
    (case,) = choose(read_runs(log).runs[0]).cases
    right = reference_ledger("careful", SHIFT, TWIN)
    closed = right.entries.index(PressEnded(decision=NUMBER, press=1))
    cut = next(n for n, entry in enumerate(right.entries, 1) if n > closed and entry.kind == "user")
    down = right.model_copy(update={"entries": (*right.entries[:cut], Stopped(reason="error", detail="503"))})
    late = replace(case, lesson=replace(case.lesson, cut=cut), twin=None)
    with pytest.raises(InputError, match="503"):
        run_rounds([late], 1, lambda tries: Tried({each.id: down for each in tries}))


@pytest.mark.parametrize(
    ("arguments", "told"),
    [([SAMPLE, "--case", "W-1"], f"Those that failed: {REF}."), (["--case", REF], "needs the shift")],
)
def test_a_case_that_cannot_be_found_gets_a_plain_statement(log, capsys, arguments, told):
    assert main(["replay", str(log), *arguments]) == 2
    assert told in capsys.readouterr().err
