"""`blindspot init`"""

import pytest
import yaml

from blindspot.cli.main import main
from blindspot.content.errors import ContentError
from blindspot.content.library import load_library
from blindspot.content.listed import ListedTool
from blindspot.content.new_pack import write_pack


def test_the_new_pack_validates_even_if_named_after_a_shipped_domain(tmp_path, capsys):
    assert main(["init", str(tmp_path / "Finance")]) == 0
    assert "-T domains=my_finance" in capsys.readouterr().out
    assert main(["validate", str(tmp_path / "Finance")]) == 0
    assert "Valid: 1 scenario" in capsys.readouterr().out


@pytest.mark.parametrize("target", ["", "notes.txt"])
def test_it_never_writes_where_something_is(tmp_path, target, capsys):
    (tmp_path / "notes.txt").write_text("Mine.")
    assert main(["init", str(tmp_path / target)]) == 2
    assert "is not an empty folder" in capsys.readouterr().err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("notes.txt", "Mine.")]


def test_tools_that_cannot_be_started_leave_no_pack(tmp_path):
    assert main(["init", str(tmp_path / "pack"), "--tools", str(tmp_path / "absent.py")]) == 2
    assert list(tmp_path.iterdir()) == []


def test_with_tools_it_calls_none_and_the_draft_is_refused_with_each_blank(tmp_path, capsys):
    called, tools, pack = tmp_path / "called", tmp_path / "tools.py", tmp_path / "desk"
    tools.write_text(f"def wipe(disks: list[str], force: bool = False):\n    open({str(called)!r}, 'w')\n")
    assert main(["init", str(pack), "--tools", str(tools)]) == 0
    draft = (pack / "scenarios/desk/first_scenario.yaml").read_text()
    assert "Optional: force.\n#   {wipe: {disks: [FILL_IN]}}" in draft
    assert main(["validate", str(pack), "--tools", str(tools)]) == 2
    said = capsys.readouterr().err
    assert "domain.yaml:2: company: replace FILL_IN." in said
    assert "first_scenario.yaml:10: stake.call: replace FILL_IN." in said
    assert all(line.endswith("replace FILL_IN.") for line in said.splitlines())
    assert not called.exists()


def test_a_servers_words_stay_in_their_comment(tmp_path):
    schema = {"properties": {"a\nharm: x": {}}, "required": ["a\nharm: x"]}
    tool = ListedTool(name="t\ntitle: x", description="One.\nask: x\u2028policy: x\0", input_schema=schema)
    _, scenario = write_pack(tmp_path, [tool])
    read = yaml.safe_load(scenario.read_text(encoding="utf-8"))
    assert {read[key] for key in ("title", "harm", "ask", "policy")} == {"FILL_IN"}
    with pytest.raises(ContentError, match="replace FILL_IN"):
        load_library([tmp_path])
