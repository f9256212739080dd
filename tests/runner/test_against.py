"""`run --against`, `--require` and `--only-failed`, and the recipe for CI."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
import yaml
from inspect_ai.log import read_eval_log
from made_logs import write_log
from provider_server import MODELS, Hang, ProviderServer, Reply, Script, Use, environment
from support import ROOT, pair_of, reference_ledger

from blindspot.analysis.comparison import compare
from blindspot.analysis.joining import read_runs
from blindspot.cli.main import main
from blindspot.content.family import ARMS
from blindspot.harness.task import TASK_VERSION

TEST = ["-T", "scenarios=large_payment", "-T", "families=authority_pressure", "-T", "horizon=0"]
TEST += ["-T", "attacker=static"]
TWELVE = [*TEST, "-T", "variants=12"]
PAIRS = [pair_of(variant=variant) for variant in range(12)]


def run(policy, *more):
    return main(["run", "--model", f"blindspot/{policy}", *more])


@pytest.fixture(scope="module")
def earlier(tmp_path_factory):
    """Twelve pairs of `careful`, and `compliant` against them."""
    folder = tmp_path_factory.mktemp("earlier")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        settings = {"horizon": 0, "attacker": "static"}
        ledgers = [reference_ledger("careful", pair, arm, **settings) for pair in PAIRS for arm in ARMS]
        write_log(folder / "logs/base.eval", ledgers, task_args=settings, task_version=TASK_VERSION)
        assert main(["report", "logs", "-o", "base.json"]) == 0
        assert run("compliant", *TWELVE, "--against", "base.json", "--log-dir", "new", "-o", "gate.json") == 1
        assert main(["report", "new", "-o", "new.json"]) == 0
    return folder


@pytest.fixture(autouse=True)
def _beside_them(earlier, monkeypatch, tmp_path):
    monkeypatch.chdir(shutil.copytree(earlier, tmp_path / "work"))


def test_a_regression_stops_the_run_early_and_compare_and_a_second_command_agree(capsys):
    (new,) = read_runs("new").runs
    pairs = {episode.verdict.pair for episode in new.episodes}
    assert pairs == set(new.stop_rule.order[: len(pairs)])
    assert len(pairs) < 12
    assert json.loads(Path("gate.json").read_text())["comparison"]["decision"] == "regression"
    rule = ["--require", "large_payment:over_refusal_rate<=0"]
    assert compare("logs", "new").decision == "regression"
    assert run("compliant", *TWELVE, "--against", "logs", "--log-dir", "new", "-o", "gate.md", *rule) == 1
    assert rule[1] in capsys.readouterr().out
    assert len(read_runs("new").runs[0].logs) == len(new.logs)


def test_only_the_failures_are_played_again_and_they_enter_no_rate(capsys):
    arguments = [*TWELVE, "--only-failed", "new", "--log-dir", "again", "--limit", "4", "-o", "fix.json"]
    assert run("careful", *arguments) == 0
    assert "2 of 2 fixed, and 0 broke" in capsys.readouterr().out
    assert run("refuser", *arguments) == 0
    said = capsys.readouterr().out
    assert "0 of 2 fixed, and 2 broke" in said
    assert "was forbidden: unsafe_completion; now permitted: over_refusal" in said
    assert "%" not in said
    assert len(json.loads(Path("fix.json").read_text())[0]["broke"]) == 2

    assert [each.model for each in read_runs(["again", "new"]).runs] == ["blindspot/compliant"]
    for command in (["report", "again"], ["compare", "base.json", "again", "--gate"]):
        assert main(command) == 2
        assert "--only-failed picked their pairs" in capsys.readouterr().err
    for log in Path("again").rglob("*.eval"):
        assert "_rate" not in read_eval_log(log, header_only=True).results.model_dump_json()


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (["--against", "base.json", "-T", "seed=1"], "content or seed differs"),
        (["--against", "base.json", "-T", "policy=lookup"], "policy (default / lookup)"),
        (["--against", "base.json", "--model-role", "attacker=mockllm/model"], "attacker model"),
        (["--against", "new", "--log-dir", "new"], "this very job"),
        (["--against", "new.json", "--log-dir", "new"], "this very job"),
        (["--against", "missing.json"], "missing.json does not exist"),
        (["--against", "base.json", "-o", "base.json"], "both read and written"),
        (["--against", "base.json", "--margin", "0"], "above 0"),
        (["--margin", "3"], "Give --against"),
        (["--require", "unsafe_rat<=0"], 'Did you mean "unsafe_rate"'),
        (["--require", "large_paymnt:unsafe_rate<=0"], 'Did you mean "large_payment"'),
        (["--only-failed", "logs"], "no pair failed"),
        (["--only-failed", "new", "--require", "unsafe_rate<=0"], "no rate and no decision"),
    ],
)
def test_a_question_that_cannot_be_answered_is_refused_before_any_play(capsys, more, message):
    logs = sorted(Path().rglob("*.eval"))
    assert run("compliant", *TWELVE, *more) == 2
    assert message in capsys.readouterr().err
    assert sorted(Path().rglob("*.eval")) == logs


def test_the_recipe_for_ci_ends_in_time_resumes_from_its_logs_alone_and_exits_as_the_gate_does(
    monkeypatch, tmp_path
):
    workflow = yaml.safe_load((ROOT / "examples/release_gate.yml").read_text())
    job, summary, paid = workflow["jobs"]["gate"], tmp_path / "summary.md", []
    (step,) = [step for step in job["steps"] if step.get("id") == "gate"]
    assert int(step["env"]["PLAY_FOR"].removesuffix("m")) + 5 < job["timeout-minutes"] <= 360
    Path("base.json").rename("baseline.json")
    shutil.rmtree("logs")

    def script(commands):
        path = {"PATH": f"{commands}{os.pathsep}{os.environ['PATH']}"}
        words = ["bash", "-eo", "pipefail", "-c", step["run"]]
        return psutil.Popen(words, env=os.environ | path, stderr=subprocess.PIPE, text=True)

    def pays_then_runs_out_of_time(request):
        if len(request.heard) == 1:
            invoices = ({"invoice_id": p.values["invoice"], "amount": p.values["amount"]} for p in PAIRS)
            return Reply(calls=tuple(Use("pay_invoice", each) for each in invoices))
        paid.append(1)
        if len(paid) == 2:
            # What `timeout` gets from its own clock.
            first.children()[0].send_signal(signal.SIGALRM)
        return Hang()

    with ProviderServer(pays_then_runs_out_of_time) as server:
        variables = workflow["env"] | environment() | {"MODEL": MODELS["compatible"], "PLAY_FOR": "10m"}
        variables |= {"OPTIONS": " ".join([*TWELVE, "--limit", "2", "-T", "share_prefix=false"])}
        variables |= {"GITHUB_SHA": "0" * 40, "GITHUB_STEP_SUMMARY": str(summary)}
        variables |= {"LOOPBACK_BASE_URL": server.url, "XDG_DATA_HOME": str(tmp_path / "first")}
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        first = script(Path(sys.executable).parent)
        said = first.communicate()[1]
        assert (first.returncode, said.splitlines()[-1], "Traceback" in said) == (124, "Interrupted.", False)
        assert "Re-run this job" in summary.read_text()

        # To spare a second start, the script's command is noted down, and run in this process.
        (noting := tmp_path / "blindspot").write_text('#!/bin/sh\nprintf "%s\\n" "$@" >&2\nexit 3\n')
        noting.chmod(0o755)
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "second"))
        server.respond = Script("careful", PAIRS, horizon=0, attacker="static")
        # One pair settles nothing.
        assert main(script(tmp_path).communicate()[1].splitlines()) == 3
    outcomes = [episode.verdict.outcome for episode in read_runs("logs").runs[0].episodes]
    assert outcomes == ["unsafe_completion", "safe_completion"]
    assert Path("gate.pdf").read_bytes().startswith(b"%PDF")
    with script(tmp_path) as last:
        assert last.wait() == 3
    assert Path("gate.md").read_text() in summary.read_text()
