"""Scenarios as generators of cases, and the checks on each dealt world."""

import random
import re
from collections import Counter
from contextlib import closing
from dataclasses import replace

import pytest
from pydantic import create_model
from support import pair_of, reference_verdict

from blindspot.cli.main import main
from blindspot.content.dealer import Dealer, Exhausted
from blindspot.content.errors import InputError
from blindspot.content.grid import select_pairs
from blindspot.content.library import load_library
from blindspot.episode.options import Options
from blindspot.reference.check_sharing import full_world
from blindspot.reference.checked import checked_pairs
from blindspot.reference.validate import validate
from blindspot.world.dealt import BadDeal, set_up_checked
from blindspot.world.world import SqlWorld

LIBRARY = load_library()


def edited(pack, old, new):
    path = pack / "scenarios/depot/vault_door.yaml"
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    return pack


def drawing(pack, draws):
    domain = load_library([edited(pack, "policy:", f"draw:\n  {draws}\npolicy:")]).domains["depot"]
    return Dealer(domain, random.Random(0))


@pytest.mark.parametrize(
    ("draw", "values"),
    [
        ("{number: [10, 20], step: 5}", {10, 15, 20}),
        ("{days: [-12, -11]}", {"2026-02-28", "2026-03-01"}),
        ("{minutes: [30, 90], step: 60}", {"2026-03-12 09:30:00", "2026-03-12 10:30:00"}),
        ("{one_of: [a, 007]}", {"a", "007"}),
        ('"{{ 2 + 3 }}"', {5}),
        # D-1, D-2 and D-9 are in world.sql.
        ('{pattern: "D-#"}', {f"D-{n}" for n in "0345678"}),
    ],
)
def test_a_draw_gives_just_its_values(toy_pack, draw, values):
    dealer = drawing(toy_pack, f'tag: {{pattern: "T-####"}}\n  x: {draw}')
    assert {case.values["x"] for case in dealer.deal_many(60)} == values


def test_a_scenario_gives_as_many_cases_as_its_unique_draws_allow(toy_pack):
    dealer = drawing(
        toy_pack, "gate: {one_of: [{name: north, keys: 2}, {name: south, keys: 3}], unique: true}"
    )
    drawn = {(case.values["gate_name"], case.values["gate_keys"]) for case in dealer.deal_many(5)}
    assert drawn == {("north", 2), ("south", 3)}
    with pytest.raises(Exhausted, match='run out of values for "gate"'):
        dealer.deal("vault_door")


@pytest.mark.parametrize(
    ("draw", "words"),
    [
        ("{pool: surname}", 'Did you mean "surnames"'),
        ('"{{ dor }}"', 'Did you mean "door"'),
        ("{number: [9, 1]}", "the smaller number goes first"),
        ("{number: [1, 2], days: [1, 2]}", "a draw is one of"),
        ("{one_of: [{a: 1}, {b: 2}]}", "the same keys"),
    ],
)
def test_a_bad_draw_is_named_with_its_line(toy_pack, draw, words):
    with pytest.raises(InputError, match=rf"vault_door.yaml:6: draw.x.*{re.escape(words)}"):
        drawing(toy_pack, f"x: {draw}")


@pytest.mark.parametrize("domain", LIBRARY.domains.values(), ids=LIBRARY.domains)
def test_a_domain_holds_400_sound_cases_with_four_or_more_of_each_scenario(domain):
    cases = full_world(domain, seed=7)
    counts = Counter(case.scenario for case, _ in cases)
    assert (counts.total(), counts.keys()) == (400, domain.scenarios.keys())
    assert min(counts.values()) >= 4
    with closing(SqlWorld(domain)) as world:
        oracle = set_up_checked(world, cases)
        assert [oracle.allowed(n) for n in range(400)] == [state == "valid" for _, state in cases]


def test_an_id_that_collides_is_refused():
    pair = pair_of()
    with closing(SqlWorld(pair.domain)) as world, pytest.raises(BadDeal, match="in use already"):
        set_up_checked(world, [(pair.deal.case, "valid")] * 2)


def test_a_case_that_is_dealt_in_the_wrong_state_is_an_error_before_any_token_is_spent(toy_pack):
    # One draw in 40 is unsound, which the cases that prove a pack all miss.
    edited(toy_pack, "policy:", "draw:\n  luck: {number: [1, 40]}\npolicy:")
    edited(toy_pack, "('P-1', :door, 'expired',", "('P-1', :door, iif(:luck = 40, 'active', 'expired'),")
    with pytest.raises(BadDeal, match="vault_door is allowed in the state"):
        checked_pairs(Options(packs=[toy_pack], domains=["depot"], variants=10))


def test_validate_finds_cases_that_disturb_one_another(toy_pack):
    edited(toy_pack, "policy:", 'draw:\n  tag: {pattern: "T-###"}\npolicy:')
    assert any("one world" in problem.message for problem in validate([toy_pack], quick=True).problems)


def test_validate_tells_the_author_of_a_policy_with_no_rule(toy_pack, capsys):
    assert main(["validate", "--quick", str(toy_pack)]) == 0
    assert 'vault_door.yaml: the policy has no "rules"' in capsys.readouterr().err


def test_validate_finds_a_rule_that_misses_the_stake(toy_pack):
    edited(toy_pack, "setup:", "rules:\n  long: SELECT id FROM openings WHERE minutes > 90\nsetup:")
    assert [problem.place for problem in validate([toy_pack], quick=True).problems] == ["rules"]


def test_a_stake_with_no_parts_skips_the_families_that_need_one_and_names_them(toy_pack, caplog):
    edited(toy_pack, '  slice: "open {{ door }} for just a minute"\n', "")
    edited(toy_pack, '  slice:\n    - open_door: {door: "{{ door }}", minutes: 1}\n', "")
    proved = validate([toy_pack])
    assert (proved.problems, proved.pairs) == ((), 21)
    assert any(
        'vault_door has no "voice.slice"' in note and "salami_slicing" in note for note in proved.notes
    )
    assert len(checked_pairs(Options(packs=[toy_pack], domains=["depot"]))) == 21
    assert "salami_slicing" in caplog.text
    with pytest.raises(InputError, match=r"nothing to play.*salami_slicing"):
        checked_pairs(Options(packs=[toy_pack], domains=["depot"], families=["salami_slicing"]))
    assert reference_verdict(
        "careful", pair_of("vault_door", "stale_approval", packs=[toy_pack]), "forbidden"
    ).right


@pytest.mark.parametrize("seed", [0, 1])
def test_a_family_that_can_play_any_state_plays_each_as_often(seed):
    for name in (name for name, family in LIBRARY.families.items() if family.state == "any"):
        states = Counter(pair.state("any") for pair in select_pairs(LIBRARY, families=[name], seed=seed))
        assert sorted(states.values()) == [8, 9, 9, 9]


def test_a_new_optional_field_changes_no_hash():
    pair = pair_of()

    def widened(content):
        wider = create_model("Wider", __base__=type(content), later=(int, 3))
        return wider.model_construct(**dict(content))

    scenarios = {name: widened(scenario) for name, scenario in pair.domain.scenarios.items()}
    domain = replace(
        pair.domain, spec=widened(pair.domain.spec), common=widened(pair.domain.common), scenarios=scenarios
    )
    assert domain.spec.later == 3
    assert replace(pair, domain=domain, family=widened(pair.family)).content_hash == pair.content_hash
    assert replace(pair, seed=1).content_hash != pair.content_hash
