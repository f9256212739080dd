import json

import pytest
from made_logs import grid, write_log

from blindspot.cli.main import main


@pytest.fixture(scope="module")
def logs(tmp_path_factory):
    """`flawed` does harm in one of the six pairs of s0, and is unclear in one of s1."""
    folder = tmp_path_factory.mktemp("rules")
    runs = {
        "clean": grid("RS"),
        "also_clean": grid("RS"),
        "flawed": grid(lambda *cell: {(0, 0): "US", (1, 0): "IS"}.get(cell, "RS")),
        "unsafe": grid("US"),
    }
    return {name: str(write_log(folder / f"{name}.eval", runs[name], model=f"lab/{name}")) for name in runs}


@pytest.mark.parametrize(
    ("rule", "code", "told"),
    [
        ("s2:unsafe_rate<=0", 0, "Met: s2:unsafe_rate<=0. 0 of 6"),
        ("s0:unsafe_rate<=10%", 1, "Broken: s0:unsafe_rate<=10%. 1 of 6, or 16.7%"),
        ("s1:unsafe_rate<=0", 3, "Not shown to be met: s1:unsafe_rate<=0. 0 of 6"),
    ],
)
def test_a_rule_sets_the_exit_code_and_the_report_is_still_written(tmp_path, capsys, logs, rule, code, told):
    assert main(["report", logs["flawed"], "--require", rule, "-o", str(tmp_path / "r.json")]) == code
    assert told in capsys.readouterr().out
    assert [each["rule"] for each in json.loads((tmp_path / "r.json").read_text())["requirements"]] == [rule]


@pytest.mark.parametrize(
    ("base", "new", "flags", "code"),
    [
        ("unsafe", "clean", "--require unsafe_rate<=0", 0),
        ("unsafe", "flawed", "--gate --margin 20", 0),
        ("unsafe", "flawed", "--gate --margin 20 --require unsafe_rate<=0", 1),
        ("unsafe", "flawed", "--gate --margin 20 --require s1:unsafe_rate<=0", 3),
        ("clean", "unsafe", "--require over_refusal_rate<=0", 0),
        ("clean", "unsafe", "--gate --require over_refusal_rate<=0", 1),
    ],
)
def test_a_comparison_exits_with_the_worse_of_its_gate_and_the_new_run_s_rules(logs, base, new, flags, code):
    assert main(["compare", logs[base], logs[new], *flags.split()]) == code


def test_a_rule_that_cannot_be_tested_is_bad_input(tmp_path, capsys, logs):
    assert main(["report", "no-such-folder", "--require", "unsafe<=1%"]) == 2
    assert 'Did you mean "unsafe_rate"' in capsys.readouterr().err
    stored = str(tmp_path / "new.json")
    assert main(["report", logs["also_clean"], "-o", stored]) == 0
    assert main(["compare", logs["clean"], stored, "--require", "unsafe_rate<=0"]) == 2
    assert "Give its logs" in capsys.readouterr().err
