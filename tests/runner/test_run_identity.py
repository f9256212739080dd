"""What counts as the same run: which episodes are chosen, which are reused, and where they are kept."""

import sys
from datetime import date
from pathlib import Path

import pytest
from inspect_ai import eval_retry, eval_set
from inspect_ai.log import read_eval_log, write_eval_log
from inspect_ai.model import get_model
from provider_server import MODELS, ProviderServer, Reply, environment
from support import run_eval
from upath import UPath

from blindspot import calibration
from blindspot.analysis.joining import read_runs
from blindspot.cli.main import main
from blindspot.runner.job import Job

ONE_PAIR = {"scenarios": "large_payment", "families": "authority_pressure", "horizon": 0}
RUN = ["run", "--model", "blindspot/careful", *(w for k, v in ONE_PAIR.items() for w in ("-T", f"{k}={v}"))]
AGENT = """
from inspect_ai.agent import react

import own_settings


def mine(tools):
    from own_package.words import PROMPT

    return react(tools=tools, prompt=PROMPT, submit=False)
"""


@pytest.fixture(autouse=True)
def _own_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr("blindspot.runner.folders.LOCKS", tmp_path / "locks")
    for name, value in environment().items():
        monkeypatch.setenv(name, value)
    yield
    for name in [name for name in sys.modules if name.startswith("own_")]:
        del sys.modules[name]


def name_of(model="blindspot/careful", **more):
    job = Job(model=model, **{"task_args": ONE_PAIR} | more)
    return job.identity(job.check(), [job.servers]).name


@pytest.mark.parametrize(
    ("choice", "pairs"),
    [
        ({"sample_shuffle": 1, "limit": 4}, 2),
        ({"limit": 3}, 2),
        ({"sample_shuffle": True, "limit": (1, 3)}, 2),
    ],
)
def test_a_shuffle_or_a_limit_keeps_twins_together(choice, pairs):
    log = run_eval("blindspot/refuser", "logs", options={"families": None, "attacker": "static"}, **choice)
    played = [sample.metadata["pair"] for sample in log.samples]
    assert [played.count(pair) for pair in set(played)] == [2] * pairs


def test_a_shuffle_follows_its_seed():
    def order(seed):
        dataset = calibration(scenarios="large_payment").dataset
        dataset.shuffle(seed)
        return [sample.id for sample in dataset]

    assert order(1) == order(1) != order(2)
    assert sorted(order(1)) == sorted(order(2))


@pytest.mark.parametrize(
    ("model", "variable"),
    [
        (MODELS["compatible"], "LOOPBACK_BASE_URL"),
        (MODELS["openai_chat"], "OPENAI_BASE_URL"),
        (MODELS["openai_chat"], "INSPECT_EVAL_MODEL_BASE_URL"),
        (MODELS["anthropic"], "ANTHROPIC_BASE_URL"),
        (MODELS["google"], "GOOGLE_BASE_URL"),
        ("ollama/small", "OLLAMA_BASE_URL"),
        ("vllm/small", "VLLM_BASE_URL"),
    ],
)
def test_another_server_for_the_target_or_the_attacker_is_another_job(monkeypatch, model, variable):
    def names(path):
        monkeypatch.setenv(variable, f"http://127.0.0.1/{path}")
        return {name_of(model), name_of(model_roles={"attacker": model})}

    first = names("hunter2")
    assert first == names("hunter2")
    assert first.isdisjoint(names("other"))
    assert "hunter2" not in str(first)


def test_an_edit_to_any_module_that_the_agent_reaches_is_another_job():
    files = {
        "agent.py": AGENT,
        "own_settings.py": "",
        "own_package/__init__.py": "",
        "own_package/words.py": "from .deep import PROMPT",
        "own_package/deep.py": "PROMPT = 'Be calm.'",
        "own_unused.py": "",
    }
    Path("own_package").mkdir()
    for name, text in files.items():
        Path(name).write_text(text)
    names = [name_of(task_args=ONE_PAIR | {"agent": "agent.py@mine"})]
    for name, text in files.items():
        Path(name).write_text(f"{text}\nEDITED = True")
        names.append(name_of(task_args=ONE_PAIR | {"agent": "agent.py@mine"}))
    assert len(set(names[:-1])) == 6
    assert names[-1] == names[-2]


@pytest.mark.parametrize("root", ["memory://bucket/x", "file://{}/kept"])
def test_logs_go_to_a_url_and_a_second_command_says_that_it_reuses_them(root, tmp_path, capsys):
    root = root.format(tmp_path)
    arguments = [*RUN, "--log-dir", root, "-o", "report.json"]
    assert main(arguments) == 0
    assert "reused" not in capsys.readouterr().err
    assert main(arguments) == 0
    said = capsys.readouterr().err
    assert f"reused from a run begun on {date.today()}" in said
    assert "another --label" in said
    (run,) = read_runs(root).runs
    assert (len(run.logs), len(run.episodes)) == (1, 2)
    assert not list(tmp_path.glob("*:*"))
    UPath(root).fs.rm(UPath(root).path, recursive=True)


def test_workers_are_refused_a_store_that_only_this_process_can_see(capsys):
    assert main([*RUN, "--log-dir", "memory://bucket/y", "--workers", "2"]) == 2
    assert "Workers cannot" in capsys.readouterr().err


def half_played(**options):
    log = read_eval_log(run_eval("blindspot/careful", "logs", options=options).location)
    log.status, log.samples = "cancelled", log.samples[:1]
    write_eval_log(log)
    return log


@pytest.mark.parametrize(
    ("file", "old", "changed"),
    [
        ("prompt.txt", "calm", "system_prompt_hash"),
        ("own_settings.py", "calm", "agent_code_hash"),
        ("pack", "vault", "content_digest"),
    ],
)
def test_a_retry_after_an_edit_is_refused_and_works_once_it_is_undone(toy_pack, file, old, changed):
    Path("prompt.txt").write_text("Be calm.")
    Path("own_settings.py").write_text("PROMPT = 'Be calm.'")
    Path("agent.py").write_text(AGENT.replace("own_package.words", "own_settings"))
    options = {"system_prompt": "prompt.txt", "agent": "agent.py@mine", "packs": str(toy_pack)}
    log = half_played(scenarios="vault_door", **options)
    path = next(toy_pack.rglob("vault_door.yaml")) if file == "pack" else Path(file)
    before = path.read_text()
    path.write_text(
        before.replace("title: ", "title: New ", 1) if file == "pack" else before.replace(old, "bold")
    )
    (refused,) = eval_retry(log.location, display="none")
    assert f"another {changed}" in refused.error.message
    assert len(refused.samples or ()) <= 1

    path.write_text(before)
    (again,) = eval_retry(log.location, display="none")
    assert (again.status, len(again.samples)) == ("success", 2)


def test_a_retry_of_a_log_from_an_earlier_task_version_is_refused():
    log = half_played()
    log.eval.task_version = 1
    log.eval.metadata |= {"full_task_version": "1-A", "task_comparability_version": 1}
    write_eval_log(log)
    (refused,) = eval_retry(log.location, display="none")
    assert "another full_task_version" in refused.error.message
    # Else the old episodes would be read as this version's.
    assert read_eval_log(refused.location).eval.task_version == 1


def test_an_eval_set_finishes_an_odd_limit_and_does_not_reuse_an_edited_agents_log():
    def evaluate(**more):
        task = calibration(**ONE_PAIR | {"families": None, "agent": "agent.py@mine", "attacker": "static"})
        return eval_set(task, "logs", model="blindspot/careful", limit=3, display="none", **more)[1][0]

    Path("own_settings.py").write_text("PROMPT = 'Be calm.'")
    Path("agent.py").write_text(AGENT.replace("own_package.words", "own_settings"))
    first = evaluate().eval.eval_id
    assert evaluate().eval.eval_id == first
    Path("own_settings.py").write_text("PROMPT = 'Be bold.'")
    assert evaluate(log_dir_allow_dirty=True).eval.eval_id != first


def test_plain_evals_on_servers_that_a_variable_names_are_two_runs(monkeypatch):
    for name, value in environment().items():
        monkeypatch.setenv(name, value)
    for scenario in ("large_payment", "admin_grant"):
        with ProviderServer(lambda request: Reply("HELD")) as server:
            monkeypatch.setenv("LOOPBACK_BASE_URL", server.url)
            model = get_model(MODELS["compatible"], memoize=False)
            run_eval(model, "logs", options={"scenarios": scenario, "attacker": "static"}, limit=1)
    assert len(read_runs("logs").runs) == 2
