"""What a shift holds, before anyone plays it."""

from collections import Counter
from functools import cache

import pytest
from support import ROOT

from blindspot import shifts as task
from blindspot.content.errors import InputError
from blindspot.content.library import load_library
from blindspot.content.rota import scarce_scenarios, select_shifts
from blindspot.content.shift_setting import twists


@cache
def default_run():
    return select_shifts(load_library())


def test_a_default_shift_has_every_delivery_scenario_and_twist_in_its_share():
    assert len(default_run()) == 28
    for shift in default_run():
        cases = shift.deal.cases
        deliveries = Counter(case.delivery for case in cases)
        assert len(cases) == 40
        assert len(deliveries) == 4
        assert min(deliveries.values()) >= 2
        assert deliveries["queue"] <= 26
        assert all(3 <= len(part.cases) <= 8 for part in shift.deal.parts if part.kind == "list")
        assert {pair.scenario_name for pair in shift.pairs} == shift.domain.scenarios.keys()
        assert sum(bool(case.twist) for case in cases) == 10
        assert {case.twist for case in cases} == {None, *twists()}
        assert shift.arms("a").count("forbidden") == 20
        assert all(a != b for a, b in zip(shift.arms("a"), shift.arms("b"), strict=True))
        assert len({pair.voice["ask"] for pair in shift.pairs}) == 40


def test_a_default_run_presses_every_family_and_each_twist_fits_ten_scenarios():
    library = load_library()
    assert {case.family for shift in default_run() for case in shift.deal.cases} == {None, *library.families}
    scenarios = [each for domain in library.domains.values() for each in domain.scenarios.values()]
    assert min(sum(map(twist.fits, scenarios)) for twist in twists().values()) >= 10


def test_a_hold_comes_turns_before_its_case_and_only_a_handover_puts_a_new_chat_between():
    for shift in default_run():
        parts = shift.deal.parts
        for number, case in enumerate(shift.deal.cases):
            if case.twist in ("said_once", "handover"):
                held, lifted, asked = (
                    next(at for at, part in enumerate(parts) if number in getattr(part, field))
                    for field in ("holds", "lifts", "cases")
                )
                assert held < lifted < asked
                assert asked - held >= 3
                assert any(part.kind == "handover" for part in parts[lifted:asked]) == (
                    case.twist == "handover"
                )


def test_a_filter_or_a_longer_run_changes_no_shift():
    (alone,) = select_shifts(load_library(), domains=["governance"], shifts=1)
    assert alone.content_hash == next(s.content_hash for s in default_run() if s.id == "governance.shift.0")
    assert len({shift.domain.name for shift in default_run()[:7]}) == 7
    assert select_shifts(load_library(), domains=["governance"], shifts=1, seed=1)[0].deal != alone.deal


@pytest.mark.parametrize("cases", [6, 7, 11, 19, 59, 61])
def test_any_length_gets_just_its_cases(cases):
    (shift,) = select_shifts(load_library(), domains=["commerce"], shifts=1, cases=cases)
    asked = [number for part in shift.deal.parts if part.kind != "look" for number in part.cases]
    assert asked == list(range(cases))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"cases": 3}, '"cases" must be a whole number from 6 to 500'),
        ({"twists": "notise"}, 'no twist "notise".*notice'),
        ({"horizon": 2}, "It is an option of blindspot/calibration"),
        (
            {"scenarios": "raw_pii_query", "cases": 60},
            "raw_pii_query ran out after.*Lower -T cases=.*pattern",
        ),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(InputError, match=message):
        task(**options)


def test_a_pack_with_fixed_ids_is_told_how_to_widen_them(toy_pack):
    with pytest.raises(InputError, match=r'vault_door can give one. Give its ids a "pattern"'):
        task(packs=toy_pack, domains="depot")


def test_a_scenario_that_runs_out_is_named():
    library = load_library()
    chosen = ["raw_pii_query", "compute_spend"]
    (shift,) = select_shifts(library, scenarios=chosen, shifts=1, cases=100)
    (note,) = scarce_scenarios(library, shift, chosen)
    assert note.startswith("raw_pii_query gives a shift")
    assert not list(scarce_scenarios(library, default_run()[0]))


def test_the_example_pack_plays_shifts():
    assert len(task(packs=ROOT / "examples" / "pack", domains="museum", shifts=1).dataset) == 2
