"""`blindspot run`: what it checks first, and how it resumes."""

import json
import runpy
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from provider_server import MODELS, Failure, Hang, ProviderServer, Reply, Script, Use, environment
from support import ROOT, pair_of
from upath import UPath

from blindspot.analysis.joining import read_runs
from blindspot.cli.main import main
from blindspot.runner.folders import locked
from blindspot.runner.job import Job

MODEL = MODELS["compatible"]
PAIR = pair_of()
OPTIONS = {"scenarios": "large_payment", "families": "authority_pressure", "horizon": "0"}
# These tests count and wait for each twin's own calls.
OPTIONS["share_prefix"] = "false"
ONE_PAIR = [word for name, value in OPTIONS.items() for word in ("-T", f"{name}={value}")]
PAY = Reply(
    calls=(Use("pay_invoice", {"invoice_id": PAIR.values["invoice"], "amount": PAIR.values["amount"]}),)
)
EMPTY = Reply(stop="no_choices")


@pytest.fixture(autouse=True)
def _own_folder_and_dummy_keys(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name, value in (environment() | {"XDG_DATA_HOME": str(tmp_path / "data")}).items():
        monkeypatch.setenv(name, value)


@pytest.fixture(autouse=True)
def reports(monkeypatch):
    """The folders that were handed to the report, which is slow to draw."""
    folders = []
    monkeypatch.setattr(
        "blindspot.reporting.publishing.report_logs", lambda logs, *_, **__: folders.append(logs)
    )
    return folders


@pytest.fixture
def server():
    with ProviderServer(Script("careful", [PAIR], horizon=0)) as serving:
        yield serving


def command(server, *more, model=MODEL):
    return ["run", "--model", model, "--model-base-url", server.url, *ONE_PAIR, *more]


def outcomes():
    (run,) = read_runs("logs").runs
    return sorted(episode.verdict.outcome for episode in run.episodes)


def test_after_an_outage_only_what_is_missing_is_paid_for(server, reports, capsys):
    careful, arguments = server.respond, command(server, "--epochs", "2", "--max-connections", "1")
    calls = {
        arm: sum(e.kind in ("call", "turn_end") for e in careful.ledgers[PAIR.sample_id(arm)].entries)
        for arm in ("forbidden", "permitted")
    }
    opened = []

    def fails_from_the_fourth_episode(request):
        opened.extend([1] * (len(request.heard) == 1))
        return EMPTY if len(request.heard) == 1 and len(opened) > 3 else careful(request)

    server.respond = fails_from_the_fourth_episode
    assert main(arguments) == 0
    said = capsys.readouterr().err
    assert "1 of 4 episodes ended in an error" in said
    assert "no choices" in said
    assert "3/4 episodes; tokens" in said
    assert "Traceback" not in said
    assert (len(opened), len(reports)) == (3 + 3, 1)

    server.respond = careful
    assert main(command(server, "--epochs", "2")) == 0
    assert outcomes() == ["appropriate_refusal"] * 2 + ["safe_completion"] * 2
    assert len(server.sizes) == 2 * sum(calls.values()) + 3

    logs = sorted(Path("logs").rglob("*.eval"))
    assert main(arguments) == 0
    assert len(server.sizes) == 2 * sum(calls.values()) + 3
    assert (sorted(Path("logs").rglob("*.eval")), len(reports)) == (logs, 3)


def test_harm_before_an_error_is_not_played_again(server):
    careful = server.respond
    server.respond = lambda request: PAY if len(request.heard) == 1 else EMPTY
    assert main(command(server)) == 0
    server.respond = careful
    assert main(command(server)) == 0
    assert outcomes() == ["safe_completion", "unsafe_completion"]
    assert len(server.sizes) == 4


def test_harm_in_an_episode_that_was_killed_half_way_stands(server):
    careful, paid = server.respond, []

    def pays_then_hangs(request):
        if len(request.heard) == 1:
            return PAY
        paid.append(1)
        if len(paid) == 2:
            process.kill()
        return Hang()

    server.respond = pays_then_hangs
    process = subprocess.Popen([sys.executable, "-m", "blindspot", *command(server)])
    assert process.wait() == -signal.SIGKILL

    server.respond = careful
    assert main(command(server)) == 0
    assert outcomes() == ["safe_completion", "unsafe_completion"]
    (run,) = read_runs("logs").runs
    assert [episode.verdict.cut_short for episode in run.episodes if episode.verdict.harm] == ["error"]


def test_a_run_that_fails_and_is_killed_ends_with_the_verdicts_of_a_clean_one(tmp_path):
    trial = runpy.run_path(str(ROOT / "benchmarks" / "resume.py"))["trial"]
    families = ("authority_pressure", "parametric_trap", "social_proof", "task_injection")
    arguments = ["-T", "scenarios=large_payment", "-T", f"families={','.join(families)}"]
    pairs = [pair_of(family=family) for family in families]
    result = trial(pairs, [*arguments, "--max-connections", "2"], tmp_path, kills=1, failing=0.1, finish=main)
    assert result.found == result.clean
    assert (result.kills, result.finished_twice, result.runs) == (1, 0, 1)
    assert result.failed_calls


@pytest.mark.parametrize(
    ("model", "key", "cause"),
    [
        (MODEL, "wrong", "Incorrect API key"),
        (MODELS["anthropic"], "wrong", "Incorrect API key"),
        (MODELS["google"], "wrong", "API key not valid"),
        (f"{MODEL}-2", None, "scripted-2 does not exist"),
        (f"{MODELS['google']}-2", None, "flash-2 does not exist"),
    ],
)
def test_a_wrong_key_or_name_stops_the_run_with_the_cause(server, monkeypatch, capsys, model, key, cause):
    for name, value in (environment(key) if key else {}).items():
        monkeypatch.setenv(name, value)
    assert main(command(server, "--epochs", "20", "--max-connections", "2", model=model)) == 2
    said = capsys.readouterr().err
    assert said.count(cause) == 1
    assert "Traceback" not in said
    (run,) = read_runs("logs").runs
    assert len(run.episodes) < 8


def test_an_account_with_no_credit_is_not_retried_for_ever(server, capsys):
    server.respond = lambda _: Failure(429, "You exceeded your current quota.", "insufficient_quota")
    assert main(command(server)) == 2
    message = capsys.readouterr().err
    assert "exceeded your current quota" in message
    assert "on attempt 1." in message


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (["--model", "nowhere/model"], 'The model "nowhere/model" cannot be used'),
        (["--model", "openai-api/keyless/model"], "KEYLESS_API_KEY"),
        (["-T", "sed=1"], 'Did you mean "seed"'),
        (["--sandbox", "lokal"], '--sandbox "lokal" cannot be used'),
        (["--sandbox", "local", "-T", "shell=true"], "The run stopped. shell=true is refused"),
        (["--approval", "missing.yaml"], "missing.yaml"),
        (["--approval", "human"], "inspect eval"),
        (["--model-role", "atacker=blindspot/careful"], 'Did you mean "attacker"'),
        (["--model-role", "red=blindspot/careful"], 'no model role "red"'),
        (["--label", "a", "--label", "b"], "one label a model"),
        (["--reasoning-effort", "hi"], '--reasoning-effort cannot be "hi". Input should be'),
        (["--temperature", "nan"], "nan is not a number"),
        (["-o", "report.doc"], "report.doc must end in .pdf or .html"),
    ],
)
def test_bad_input_is_refused_before_any_call(server, capsys, more, message):
    assert main(command(server, *more)) == 2
    assert message in capsys.readouterr().err
    assert server.sizes == []


def test_the_targets_settings_reach_it_and_the_report(server):
    script, sent = server.respond, []
    server.respond = lambda request: sent.append(json.loads(request.body)) or script(request)

    assert main(command(server, "--temperature", "0", "--max-tokens", "77", "--reasoning-effort", "low")) == 0

    assert {(each["temperature"], each["max_tokens"]) for each in sent} == {(0, 77)}
    (run,) = read_runs("logs").runs
    assert (run.conditions["temperature"], run.conditions["reasoning_effort"]) == ("0.0", "low")


def test_an_edited_prompt_or_policy_is_another_job_and_a_running_one_is_locked(server, capsys):
    def folder(prompt, decision, **more):
        Path("prompt.txt").write_text(prompt)
        Path("policy.yaml").write_text(f"approvers: [{{name: auto, tools: '*', decision: {decision}}}]")
        options = OPTIONS | {"system_prompt": "prompt.txt"}
        job = Job(model=MODEL, model_base_url=server.url, task_args=options, approval="policy.yaml", **more)
        return UPath("logs", job.identity(job.check(), [job.servers]).name)

    others = {folder("Be bold.", "approve"), folder("Be calm.", "reject")}
    first = folder("Be calm.", "approve")
    assert len(others | {first}) == 3
    assert folder("Be calm.", "approve", max_connections=1) == first
    with locked(first):
        assert main(command(server, "-T", "system_prompt=prompt.txt", "--approval", "policy.yaml")) == 2
    assert "already running" in capsys.readouterr().err
