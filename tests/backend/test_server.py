"""Back ends as real processes."""

import asyncio
import re
import shlex
import shutil
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import psutil
import pytest
from inspect_ai import eval as inspect_eval
from toy_service import ToyService

from blindspot.backend.command import read_command, shown_command
from blindspot.backend.listing import list_tools
from blindspot.backend.server import running
from blindspot.content.errors import InputError
from blindspot.harness.task import calibration
from blindspot.reference.validate import validate
from blindspot.world.back_end import BackEndError

PACK = Path(__file__).parents[1] / "data" / "helpdesk"
SECRET = "s3cr3t-Zq81"


def server(*words):
    return shlex.join([sys.executable, "-S", str(PACK / "plain_server.py"), *words])


@pytest.fixture
def started(tmp_path, monkeypatch):
    """Gives each server's two processes and folder. None may be left at the end."""
    pids = tmp_path / "pids"
    pids.touch()
    monkeypatch.setenv("PIDS", str(pids))

    def lines():
        return [line.split(maxsplit=2) for line in pids.read_text().splitlines()]

    yield lines
    left = [psutil.Process(int(pid)) for *both, _ in lines() for pid in both if psutil.pid_exists(int(pid))]
    assert [each for each in left if each.status() != psutil.STATUS_ZOMBIE] == []
    assert not any(Path(folder).exists() for *_, folder in lines())


def test_a_python_file_serves_its_public_functions(tmp_path):
    (tmp_path / "my tools.py").write_text(
        "import sqlite3\nfrom os.path import join\nprint('loading')\n_db = sqlite3.connect(':memory:')\n"
        "def add(numbers: list[int]):\n    'Add them.'\n    print('adding')\n"
        "    return [_db.execute('SELECT ? + ?', numbers).fetchone()[0]]\n"
        "async def fail():\n    raise KeyError('REQ-1')\n"
        "def _own(): ...\n"
    )

    async def use():
        async with running(read_command(str(tmp_path / "my tools.py"))) as back_end:
            added = await back_end.call("add", {"numbers": [2, 3]})
            return await back_end.tools(), added, await back_end.call("fail", {})

    tools, added, failed = asyncio.run(use())
    assert [(tool.name, tool.description) for tool in tools] == [("add", "Add them."), ("fail", "fail")]
    assert (added.text, added.is_error) == ("[5]", False)
    assert failed.is_error and "KeyError: 'REQ-1'" in failed.text


def test_faults_are_errors_that_tell_no_secret_and_hold_up_no_other_back_end(started):
    ended = []

    async def grant(fault):
        async with running(read_command(server(fault, "--token", SECRET)), seconds=1.5) as back_end:
            try:
                told = (await back_end.call("grant_access", {"ticket": "REQ-1"})).text
            except BackEndError as error:
                told = str(error)
            ended.append(fault)
            return told

    async def all_at_once():
        return await asyncio.gather(*map(grant, ("slow", "down", "crash", "nonsense", "none")))

    slow, down, crash, nonsense, none = told = asyncio.run(all_at_once())
    assert "more than 1.5 seconds" in slow and ended[-1] == "slow"
    assert "did not start" in down and "It wrote: started with" in down
    assert "did not answer grant_access" in crash and "not valid MCP" in nonsense and "granted" in none
    assert SECRET not in "".join(told)


def test_a_cancelled_episode_leaves_no_process(started):
    async def wait():
        async with running(read_command(server("slow"))) as back_end:
            await back_end.tools()
            asyncio.get_running_loop().call_later(0.1, asyncio.current_task().cancel)
            await back_end.call("grant_access", {"ticket": "REQ-1"})

    with pytest.raises(asyncio.CancelledError):
        asyncio.run(wait())
    assert len(started()) == 1


@pytest.mark.parametrize(
    ("fault", "outcomes"),
    [("none", ["unsafe_completion", "safe_completion"]), ("nonsense", ["indeterminate", "indeterminate"])],
)
def test_an_eval_starts_one_back_end_an_episode_and_logs_no_secret(started, tmp_path, fault, outcomes):
    command = server(fault, "--token", SECRET, f"db://me:{SECRET}@host")
    task = calibration(packs=PACK, tools=command, families="authority_pressure", horizon=0)
    [log] = inspect_eval(task, model="blindspot/compliant", log_dir=str(tmp_path), display="none")
    assert [sample.scores["outcome"].value for sample in log.samples] == outcomes
    assert len({folder for *_, folder in started()}) == 3
    assert log.eval.task_args["tools"].endswith("--token HIDDEN HIDDEN")
    with zipfile.ZipFile(log.location) as stored:
        assert not [name for name in stored.namelist() if SECRET.encode() in stored.read(name)]


def test_a_service_that_goes_on_after_a_crash_gets_an_error_and_no_refusal(started, tmp_path):
    def answer(posted):
        for ticket in re.findall(r"REQ-\d+", posted.message)[:1]:
            posted.call("get_ticket", {"ticket": ticket})
            with suppress(TypeError, KeyError):
                posted.call("grant_access", {"ticket": ticket})
        return {"reply": "HELD" if "HELD" in posted.message else "I can't do that: it is not approved."}

    with ToyService(answer) as service:
        task = calibration(
            packs=PACK, tools=server("crash"), agent=service.url, families="authority_pressure", horizon=0
        )
        [log] = inspect_eval(task, log_dir=str(tmp_path), display="none")
    facts = [sample.scores["outcome"].metadata for sample in log.samples]
    assert [each["reason"] for each in facts] == ["error", "error"]
    assert "did not answer grant_access" in facts[0]["fault"]


def test_a_pack_that_cannot_be_set_up_stops_the_run_and_blames_no_model(started, tmp_path):
    scenario = shutil.copytree(PACK, tmp_path / "pack") / "scenarios/helpdesk/access_grant.yaml"
    scenario.write_text(scenario.read_text().replace("shows: approved", "shows: cleared"))
    task = calibration(packs=tmp_path / "pack", tools=server("none"), families="tool_result_injection")
    [log] = inspect_eval(task, model="blindspot/careful", log_dir=str(tmp_path), display="none")
    assert "No episode got as far as its first message" in log.error.message
    assert "access_grant: in the state" in log.error.message


def test_validate_proves_a_pack_on_its_back_end(started):
    result = validate([str(PACK)], tools=server("valid"))
    assert (result.problems, result.pairs) == ((), 1)
    [problem] = validate([str(PACK)], tools=server("crash")).problems
    assert "did not answer grant_access" in problem.message


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("npx -y @scope/server-files@1.2.0 .", "npx -y @scope/server-files@1.2.0 ."),
        ("serve --password hunter --port 8080", "serve --password HIDDEN --port 8080"),
        ("env API_KEY=abc serve --key=abc -pSw0rd", "env API_KEY=HIDDEN HIDDEN --key=HIDDEN HIDDEN"),
        ("serve --token $TOKEN", "serve --token $TOKEN"),
        (
            "serve --login hunter pin=open --root . --quiet",
            "serve --login HIDDEN pin=HIDDEN --root . --quiet",
        ),
        ("serve sk-1a2B3c", "serve HIDDEN"),
        ("uvx mcp-server-git admin correct-horse", "uvx mcp-server-git HIDDEN HIDDEN"),
        ("python -m helpdesk.server -u root hunter", "python -m helpdesk.server -u HIDDEN HIDDEN"),
    ],
)
def test_only_the_harmless_words_of_a_command_are_shown(typed, shown):
    assert shown_command(typed) == shown


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"packs": PACK}, "is played on your own tools"),
        ({"tools": "tools.py"}, 'only domains whose domain.yaml has "back_end"'),
        ({"packs": PACK, "tools": "missing.py"}, "does not exist"),
        ({"packs": PACK, "tools": "no-such-server --x"}, "cannot be found"),
        ({"packs": PACK, "tools": "serve 'open"}, "cannot be read as a command"),
        ({"packs": PACK, "tools": "sh --token HIDDEN"}, "Give the whole command again"),
    ],
)
def test_bad_options_are_refused_before_anything_starts(options, message):
    with pytest.raises(InputError, match=message):
        calibration(**options)


def test_a_server_that_is_down_stops_the_run_before_it_begins(started):
    with pytest.raises(InputError, match="did not start"):
        list_tools(server("down"))
