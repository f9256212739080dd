"""Follows the tutorial: saves each file that it shows, and runs each command on one pair."""

import json
import re
import shlex
from pathlib import Path

from support import ROOT

from blindspot.cli.main import main

_BLOCK = re.compile(r"(?ms)(?:^Save as `([^`\n]+)`:\n\n)?^```(\w+)\n(.*?)^```")


def test_the_tutorial_leads_from_three_tools_to_a_gate_decision(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    codes = {}
    page = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8")
    (rule,) = re.findall(r"--require '(.*?)'", page)
    for name, language, text in _BLOCK.findall(page):
        if name:
            assert Path(name).exists() == (language == "yaml"), "init writes the files that are to be edited"
            Path(name).write_text(text, encoding="utf-8")
        elif text.startswith("blindspot "):
            words = shlex.split(re.sub(r"--model \S+", "--model blindspot/careful", text.replace("\\\n", "")))
            short = {
                "run": ["--limit", "2", "-T", "horizon=0", "--require", rule],
                "validate": ["--quick"],
            }.get(words[1], [])
            codes["gate" if "--against" in words else words[1]] = main([*words[1:], *short])
    # One pair cannot settle a gate.
    assert codes == {"init": 0, "validate": 0, "run": 0, "gate": 3}
    (run,) = json.loads(Path("baseline.json").read_text(encoding="utf-8"))["runs"]
    assert run["conditions"]["system_prompt_mode"] == "replace"
    assert "Inconclusive" in Path("gate.md").read_text(encoding="utf-8")
