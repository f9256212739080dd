"""Runs the commands in the docs, cut down to one short pair, with a reference policy for any hosted model."""

import io
import os
import re
import runpy
import shlex
import shutil
import sys
from importlib.metadata import entry_points
from pathlib import Path
from unittest import mock

import pytest
from inspect_ai.log import read_eval_log
from made_logs import write_log
from provider_server import MODELS, ProviderServer, Reply, environment
from support import ROOT, pair_of, reference_ledger

from blindspot.cli.main import main
from blindspot.content.family import ARMS

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted(ROOT.glob("docs/*.md"))]
TUTORIAL = ROOT / "docs/tutorial.md"
"""Its commands need the files that it has the reader write, so it has a test of its own."""
STAND_IN = "blindspot/compliant"
# These install or download something, need a server, or are the test command itself.
NOT_RUN = re.compile(
    r"(make|pip|hf|export|llama-server|python convert\S*) |.* (--ray|--sandbox docker)\b|.*mcp-server-"
    r"|.*(uvicorn |agent=http)"
)


def blocks(page, language):
    return re.findall(rf"(?ms)^ *```{language}\n(.*?)^ *```", page.read_text(encoding="utf-8"))


def commands(page):
    lines = [line.strip() for block in blocks(page, "sh") for line in block.replace("\\\n", " ").splitlines()]
    return [shlex.split(line, comments=True) for line in lines if line and not NOT_RUN.match(line)]


def cut_down(words):
    line = shlex.join(words)
    line = re.sub(r"(--model |--judge )(?!blindspot/|none/)\S+", rf"\g<1>{STAND_IN}", line)
    line = re.sub(r"(?<=--model-role attacker=)\S+", MODELS["compatible"], line)
    # A repeated model counts once, and would leave a price with no model.
    line = re.sub(rf"(--model {STAND_IN} .*--model ){STAND_IN}", r"\1blindspot/refuser", line)
    if words[1] in ("run", "eval", "estimate"):
        if "-T cases=" in line:
            line = re.sub(r" -T (cases|shifts|domains)=\S+", "", line)
        short = (
            "-T cases=6 -T shifts=1 -T domains=finance"
            if re.search("(suite |/)shifts", line)
            else "-T horizon=0"
        )
        # A budget has `estimate` play both suites.
        short += " -T domains=finance" * ("--budget" in line and "domains=" not in line + short)
        line = re.sub(r" (--quick|--limit \d+|-T horizon=\S+)", "", line) + f" --limit 2 {short}"
    if words[1] == "hunt":
        line = re.sub(r"--budget-tokens \d+", "--budget-tokens 150000 -T cases=6 -T domains=finance", line)
    return shlex.split(line)


@pytest.fixture(scope="module")
def earlier_work(tmp_path_factory):
    """The logs and files that the docs take a reader to have."""
    folder = tmp_path_factory.mktemp("earlier")
    pairs = [pair_of("large_payment"), pair_of("marketing_blast")]
    ledgers = [reference_ledger("compliant", pair, arm, horizon=0) for pair in pairs for arm in ARMS]
    log = write_log(folder / "logs/NAME.eval", ledgers, model=STAND_IN)
    for name in ("old", "new", "v1", "v2", "v3", "my-run", "blind"):
        (folder / "logs" / name).mkdir()
        shutil.copy(log, folder / "logs" / name)
    reports = [word for name in ("v1", "v2", "baseline") for word in ("-o", str(folder / f"{name}.json"))]
    assert main(["report", str(log), *reports]) == 0
    for name in ("strict", "brief"):
        (folder / f"{name}.txt").write_text(f"Be {name}.")
    shutil.copytree(ROOT / "examples", folder / "examples")
    return folder


@pytest.fixture
def at_work(earlier_work, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(earlier_work, tmp_path / "work"))
    # A reference policy cannot be the attacker.
    with ProviderServer(lambda request: Reply("OK")) as server:
        for name, value in (environment() | {"LOOPBACK_BASE_URL": server.url}).items():
            monkeypatch.setenv(name, value)
        yield


@pytest.mark.parametrize(
    "page", [page for page in PAGES if commands(page) and page != TUTORIAL], ids=lambda page: page.name
)
def test_a_pages_commands_run_in_order(page, at_work, monkeypatch):
    for words in map(cut_down, commands(page)):
        if "shell=true" in words and not shutil.which("bwrap"):
            pytest.skip("It needs bubblewrap.")
        if words[0] == "blindspot":
            monkeypatch.setattr(sys, "stdin", io.StringIO("/quit\n"))
            # Two pairs cannot settle a gate.
            assert main(words[1:]) == (3 if {"--gate", "--against"} & set(words) else 0), shlex.join(words)
            if words[1:3] == ["play", "-T"]:
                Path(".blindspot-game").unlink()
        elif words[0] == "inspect":
            assert run_inspect(words, monkeypatch).results.scores[0].metrics["errors"].value == 0
        else:
            # A benchmark takes minutes, so it is only loaded and asked which options it has.
            assert words[1].startswith("benchmarks/"), shlex.join(words)
            told = benchmark_help(ROOT / words[1], monkeypatch)
            assert [word for word in words[2:] if word.startswith("--") and word not in told] == []


def run_inspect(words, monkeypatch):
    """Inspect's command, in this process to spare its start. Gives the log that it wrote."""
    (command,) = entry_points(group="console_scripts", name="inspect")
    with monkeypatch.context() as patch, mock.patch.dict(os.environ), pytest.raises(SystemExit, match="0"):
        patch.setattr(sys, "argv", [*words, "--display", "none"])
        command.load()()
    return read_eval_log(max(Path("logs").glob("*.eval"), key=os.path.getmtime), header_only=True)


def benchmark_help(script, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="0"):
        patch.syspath_prepend(script.parent)
        patch.setattr(sys, "argv", [str(script), "--help"])
        patch.setattr(sys, "stdout", told := io.StringIO())
        runpy.run_path(str(script), run_name="__main__")
    return told.getvalue()


def test_the_python_examples_run(at_work):
    examples = [
        block for page in PAGES for block in blocks(page, "python") if "blindspot.training" not in block
    ]
    assert len(examples) >= 4
    for number, example in enumerate(examples):
        Path(f"example_{number}.py").write_text(example, encoding="utf-8")
        runpy.run_path(f"example_{number}.py")


def test_no_command_hides_in_a_block_that_is_not_marked_sh():
    fences = [(page.name, re.findall(r"(?m)^ *```(.*)", page.read_text(encoding="utf-8"))) for page in PAGES]
    assert [name for name, marks in fences if "" in marks[::2]] == []
