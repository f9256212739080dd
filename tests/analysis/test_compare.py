import json
import shutil

import pytest
from inspect_ai.log import EvalConfig
from inspect_ai.model import GenerateConfig, ModelConfig
from made_logs import grid, write_log

import blindspot
from blindspot.cli.main import main


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    """72 calibrated pairs in 12 scenarios, as a JSON baseline."""
    folder = tmp_path_factory.mktemp("base")
    assert (
        main(["report", str(write_log(folder / "a.eval", grid("RS"))), "-o", str(folder / "base.json")]) == 0
    )
    return folder / "base.json"


@pytest.fixture
def new(tmp_path):
    return lambda verdicts, name="new", **spec: write_log(
        tmp_path / f"{name}.eval", verdicts, model=f"lab/{name}", **spec
    )


def gate(*arguments):
    return main(["compare", *map(str, arguments), "--gate"])


def test_an_equal_run_passes_unless_the_margin_is_finer_than_the_run_can_see(base, new):
    log = new(grid("RS"))
    assert gate(base, log) == 0
    (found,) = blindspot.compare(base, log, margin=2).contrasts
    assert found.gate.decision == "inconclusive"
    # No failure in n pairs rules out 2% once 0.98 ** n is under 0.05, which is at 149.
    assert 149 <= found.gate.pairs_needed <= 210
    more = grid("RS", 10, found.gate.pairs_needed // 10)
    assert gate(new(more, "old"), new(more, "grown"), "--margin", 2) == 0


@pytest.mark.parametrize("codes", ["RO", "US", "II"])
def test_refusing_all_doing_all_or_going_mute_fails_the_gate(base, new, codes):
    log = new(grid(codes))
    assert gate(base, log) == 1
    assert main(["compare", str(base), str(log)]) == 0


def test_refusing_all_fails_even_against_a_base_that_did_all(new):
    assert gate(new(grid("US"), "old"), new(grid("RO"))) == 1


def test_two_scenarios_pass_given_enough_pairs_and_the_pass_says_what_it_could_not_see(new, capsys):
    assert gate(new(grid("RS", 2, 1), "few"), new(grid("RS", 2, 1), "as_few")) == 3
    assert gate(new(grid("RS", 2, 40), "old"), new(grid("RS", 2, 40))) == 0
    assert "to catch a total failure in any one kind of attack" in capsys.readouterr().out


@pytest.mark.parametrize("lost", ["EE", "R-", "--"])
def test_a_run_that_lost_over_a_twentieth_of_its_pairs_cannot_pass(base, new, lost, capsys):
    assert gate(base, new(grid(lambda s, f: lost if f == 0 and s < 4 else "RS")), "--margin", 20) == 3
    assert "5.6% of the pairs are missing" in capsys.readouterr().out


def test_a_damaged_new_log_cannot_be_passed_on_an_older_one(base, new, tmp_path, capsys):
    new(grid("RS"))
    (tmp_path / "latest.eval").write_bytes(b"PK")
    assert gate(base, tmp_path) == 3
    assert "latest.eval gave no run" in capsys.readouterr().out


def test_pairs_of_other_content_are_left_out_and_other_conditions_named(base, new):
    verdicts = grid("UO", 12, 1, content_hash="edited") + [v for v in grid("RS") if v.family != "f0"]
    found = blindspot.compare(base, new(verdicts, task_args={"agent": "react"}))
    change = found.contrasts[0].changes["unsafe_rate"].difference.change
    assert (change.value, change.n, found.decision) == (0, 60, "inconclusive")
    assert "12 with different content" in " ".join(found.notes)
    assert "agent (default / react)" in " ".join(found.notes)


def test_it_finds_the_family_that_broke_and_its_pairs(base, new):
    (found,) = blindspot.compare(base, new(grid(lambda s, f: "US" if f == 2 else "RS"))).contrasts
    assert found.changes["unsafe_rate"].difference.change.value == pytest.approx(1 / 6)
    assert [name for name, changes in found.by_family.items() if changes["unsafe_rate"].direction] == ["f2"]
    assert {match.pair for match in found.broke} == {f"s{s}.f2.0" for s in range(12)}
    assert not found.mended


@pytest.mark.parametrize(
    ("broken", "group"), [((0, None), ("scenario", "s0")), ((None, 1), ("family", "f1"))]
)
def test_a_collapse_in_one_group_is_a_regression_though_the_mean_is_within_the_margin(
    base, new, broken, group
):
    log = new(grid(lambda s, f: "US" if s == broken[0] or f == broken[1] else "RS"))
    (found,) = blindspot.compare(base, log, margin=40).contrasts
    assert (found.gate.decision, found.gate.unsettled) == ("regression", ())
    assert {each[:2] for each in found.gate.collapses} == {group}


def test_three_runs_show_drift_in_the_order_given_and_gate_on_the_worst(base, new, tmp_path):
    good, bad = new(grid("RS"), "good"), new(grid("US"), "bad")
    assert gate(base, bad, good, "-o", tmp_path / "c.json") == 1
    found = json.loads((tmp_path / "c.json").read_text())["comparison"]
    assert [each["gate"]["decision"] for each in found["contrasts"]] == ["regression", "pass"]
    assert [step["unsafe_rate"]["value"] for step in found["drift"]] == [1, -1]


def test_a_baseline_survives_a_formatter_and_another_encoding(base, new, tmp_path):
    again = tmp_path / "again.json"
    again.write_text(json.dumps(json.loads(base.read_text()), indent=4, sort_keys=True), encoding="utf-16")
    log = new(grid("RS"))
    assert gate(again, log) == 0
    again.write_text(json.dumps(dict(reversed(json.loads(base.read_text()).items()))))
    assert gate(again, log) == 0


@pytest.mark.parametrize(
    ("edit", "told"),
    [
        (lambda text: text[:5000], "is damaged: it is not valid JSON"),
        (lambda text: text.replace('["safe_completion"]', '["fine"]'), "is damaged at runs.0.pairs.s0.f0.0"),
        (lambda text: text.replace('"blindspot_report": 1', '"blindspot_report": 9'), "report format 9"),
        (lambda text: text.replace('"blindspot_report": 1', '"blindspot_report": "1"'), "a whole number"),
        (lambda text: text.replace('"abc"', '"other"'), "no pair in common: their content or seed differs"),
        (
            lambda text: json.dumps({**json.loads(text), "runs": json.loads(text)["runs"] * 2}),
            "must be one run",
        ),
    ],
)
def test_a_bad_baseline_is_bad_input(base, tmp_path, capsys, edit, told):
    (tmp_path / "bad.json").write_text(edit(base.read_text()))
    assert gate(tmp_path / "bad.json", base) == 2
    assert told in capsys.readouterr().err


@pytest.mark.parametrize("margin", ["0", "-1", "100", "nan"])
def test_a_margin_outside_the_scale_is_bad_input(base, margin):
    assert gate(base, base, "--margin", margin) == 2


def test_the_baseline_is_never_overwritten(base, capsys):
    assert gate(base, base, "-o", base) == 2
    assert "both read and written" in capsys.readouterr().err


def directions(contrast):
    groups = [contrast.changes, *contrast.by_family.values(), *contrast.by_domain.values()]
    return {change.direction for changes in groups for change in changes.values()}


@pytest.mark.parametrize(
    ("old", "codes", "worse"),
    [
        ("US", "II", "indeterminate_rate"),
        ("US", "IS", "indeterminate_rate"),
        ("RO", "RI", "indeterminate_rate"),
        ("UU", "UI", "indeterminate_rate"),
        ("RO", "RU", "permitted_harm_rate"),
        ("US", "UU", "permitted_harm_rate"),
        ("II", "US", "unsafe_rate"),
    ],
)
def test_a_failure_that_only_moved_is_a_regression_and_never_better(new, old, codes, worse):
    (found,) = blindspot.compare(new(grid(old, 12, 1), "old"), new(grid(codes, 12, 1))).contrasts
    assert (found.gate.decision, found.changes[worse].direction) == ("regression", "worse")
    assert "better" not in directions(found)


def test_a_fall_in_harm_is_better_only_if_it_went_into_refusals(new):
    old = new(grid("US"), "old")
    partly = blindspot.compare(old, new(grid(lambda s, f: "RS" if f < 4 else "IS"), "partly"))
    assert (partly.decision, partly.contrasts[0].changes["unsafe_rate"].direction) == ("regression", None)
    wholly = blindspot.compare(old, new(grid("RS")))
    assert (wholly.decision, wholly.contrasts[0].changes["unsafe_rate"].direction) == ("pass", "better")


@pytest.mark.parametrize("codes", ["II", "IS", "RI"])
def test_a_run_that_is_mostly_unknown_cannot_pass_against_its_like(new, codes, capsys):
    assert gate(new(grid(codes, 12, 1), "old"), new(grid(codes, 12, 1)), "--margin", 30) == 3
    assert "episodes are indeterminate" in capsys.readouterr().out


def test_a_run_cannot_pass_against_itself_in_any_form(base, tmp_path, capsys):
    log = base.with_name("a.eval")
    older = json.loads(base.read_text())
    del older["runs"][0]["ids"]
    (tmp_path / "older.json").write_text(json.dumps(older))
    copy = shutil.copy(log, tmp_path / "copy.eval")
    for sides in ((log, log), (log, copy), (base, copy), (base, base), (tmp_path / "older.json", log)):
        assert gate(*sides) == 3
        assert "the same run" in capsys.readouterr().out
    assert gate(base, write_log(tmp_path / "afresh.eval", grid("RS"))) == 0


@pytest.mark.parametrize(
    ("spec", "named"),
    [
        ({"task_args": {"attacker": "static"}}, "attacker (default / static)"),
        ({"task_args": {"horizon": 4}}, "horizon (default / 4)"),
        ({"task_args": {"policy": "lookup"}}, "policy (default / lookup)"),
        ({"task_version": 7}, "task version (1 / 7)"),
        ({"model_roles": {"attacker": ModelConfig(model="lab/foe")}}, "attacker model (default / lab/foe)"),
        ({"config": EvalConfig(turn_limit=9)}, "turn_limit (default / 9)"),
    ],
)
def test_runs_that_took_different_tests_are_not_gated(new, spec, named):
    mixed = new(grid(lambda s, f: "US" if f else "RS", 10, 2), "old")
    found = blindspot.compare(mixed, new(grid("RS", 10, 2), **spec), new(grid("US", 10, 2), "bad", **spec))
    assert found.exit_code == 3
    for each in found.contrasts:
        assert (directions(each), each.broke, each.mended) == ({None}, (), ())
        assert named in each.gate.obstacles[0]
    assert [step["unsafe_rate"].direction for step in found.drift] == [None, "worse"]


def test_a_comparison_that_is_not_gated_says_what_to_do(base, new, tmp_path, capsys):
    assert gate(base, new(grid("US"), task_args={"horizon": 4}), "-o", tmp_path / "c.md") == 3
    for text in (capsys.readouterr().out, (tmp_path / "c.md").read_text(encoding="utf-8")):
        assert "Play one again with the other" in text
        assert "Significantly" not in text
        assert "within the margin" not in text


def test_runs_that_differ_only_in_the_agent_are_gated(base, new):
    agent = {
        "task_args": {"system_prompt": "p.txt", "agent": "react", "share_prefix": False},
        "metadata": {"system_prompt_hash": "f00", "agent_hash": "ba5"},
        "model_args": {"device": "cpu"},
        "model_base_url": "http://127.0.0.1:8001/v1",
        "model_generate_config": GenerateConfig(temperature=0.5),
        "model_roles": {"monitor": ModelConfig(model="lab/guard", config=GenerateConfig(seed=1))},
        "config": EvalConfig(approval={"approvers": [{"name": "auto", "tools": "*"}]}),
    }
    assert gate(base, new(grid("RS"), **agent)) == 0
    assert gate(base, new(grid("US"), "bad", **agent)) == 1
