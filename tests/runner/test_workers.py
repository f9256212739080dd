"""`blindspot run --workers` and `--ray`. A real worker is slow to start, so most of these script one."""

import socket
import subprocess
import sys
import threading
import time
from dataclasses import asdict, dataclass, field
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from made_logs import pair, write_log
from provider_server import MODELS, Hang, ProviderServer, Reply, Script, Use, environment
from support import pair_of
from upath import UPath

from blindspot.analysis.joining import read_runs
from blindspot.cli.main import main
from blindspot.runner import node
from blindspot.runner.batches import Batch, cut
from blindspot.runner.budget import Budget
from blindspot.runner.job import Job
from blindspot.runner.plan import Plan
from blindspot.runner.pool import Pool
from blindspot.runner.progress import Progress
from blindspot.runner.sites import Site
from blindspot.runner.worker_process import Status

PAIRS = [[f"s{n}.f0.{arm}.0" for arm in ("forbidden", "permitted")] for n in range(6)]
KEYS = frozenset((sample_id, 1) for twins in PAIRS for sample_id in twins)
ONE_PAIR = ["-T", "scenarios=large_payment", "-T", "families=authority_pressure", "-T", "horizon=0"]


@pytest.fixture(autouse=True)
def _own_folder_and_no_report(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("blindspot.reporting.publishing.report_logs", lambda *_, **__: 0)
    for name, value in (environment() | {"XDG_DATA_HOME": str(tmp_path / "data")}).items():
        monkeypatch.setenv(name, value)


def test_batches_hold_whole_pairs_and_come_in_multiples_of_the_workers():
    assert [len(batch) for batch in cut(PAIRS, KEYS, 2, 100)] == [6, 6]
    assert [len(batch) for batch in cut(PAIRS, KEYS, 2, 5)] == [2, 4, 2, 4]
    assert cut(PAIRS, {(PAIRS[3][1], 1)}, 8, 100) == [frozenset(PAIRS[3])]


def test_shares_of_the_connections_add_up_to_the_limit_or_to_inspects_default():
    batches = [Batch(frozenset(), slot, 3) for slot in range(3)]
    assert [batch.connections(8) for batch in batches] == [3, 3, 2]
    shares = [batch.connections(None) for batch in batches]
    assert [sum(getattr(share, name) for share in shares) for name in ("min", "start", "max")] == [
        10,
        20,
        100,
    ]


def test_a_limit_applies_within_the_users_shard_whatever_the_workers():
    options = {"model": "blindspot/careful", "task_args": {"domains": "finance", "shard": "2/3"}, "limit": 5}
    job, task = Job(**options, workers=2), Job(**options).check()
    plan = Plan(job, task)
    assert [len(twins) for twins in plan.twins.values()] == [2, 2, 2]
    assert plan.keys(plan.twins) == {(task.dataset[index].id, 1) for index in range(6)}
    assert job.identity(task, [job.servers]) == Job(**options, ray="auto").identity(task, [job.servers] * 3)


@dataclass
class Scripted:
    """A backend whose workers do what `act` says."""

    act: object
    workers: int = 2
    batch_episodes: int = 4
    assignments: list = field(default_factory=list)

    def play(self, assignment, watch, stopping):
        self.assignments.append(assignment)
        watch(status := self.act(assignment, stopping))
        return status


def finishing(assignment, most=None, ending="done"):
    left = sorted(
        {name.split(".")[0] for name in assignment.batch.sample_ids if (name, 1) not in assignment.finished}
    )
    verdicts = [verdict for scenario in left[:most] for verdict in pair("RS", scenario)]
    write_log(assignment.folder / "log.eval", verdicts)
    return Status(
        {"finished": len(verdicts), "input_tokens": 10 * len(verdicts), "answers": 1}, ending, "signal 9"
    )


def play(backend, budget=None, **flags):
    progress = Progress(planned=len(KEYS), cases=None)
    UPath("logs").mkdir()
    pool = Pool(Job(model="lab/model", **flags), Site(UPath("logs"), None, backend), {}, progress, budget)
    return pool.play(PAIRS, frozenset(), KEYS), progress


def test_workers_that_start_together_in_a_new_folder_play_one_run(monkeypatch):
    def slowly(path, data):
        time.sleep(0.1)
        path.write_bytes(data)

    monkeypatch.setattr("blindspot.runner.folders.put", slowly)
    assert play(backend := Scripted(lambda assignment, _: finishing(assignment)))[0] is None
    assert {each.run_id for each in backend.assignments} == {UPath("logs/.run").read_text()}


def test_workers_add_to_the_counts_of_a_job_whose_shifts_have_no_one_size():
    stop, progress = play(Scripted(lambda *_: Status(asdict(Progress(finished=2)), "done"), batch_episodes=6))
    assert (stop, progress.cases, progress.planned, progress.finished) == (None, None, 12, 4)


def test_fewer_connections_than_workers_means_fewer_workers():
    backend = Scripted(lambda assignment, _: finishing(assignment), workers=5)
    assert play(backend, max_connections=1)[0] is None
    assert {
        (assignment.batch.slots, assignment.batch.connections(1)) for assignment in backend.assignments
    } == {(1, 1)}


def test_after_a_death_only_the_rest_of_the_batch_is_played(capsys):
    backend = Scripted(lambda assignment, _: finishing(assignment, 1, "died"), workers=1, batch_episodes=6)
    stop, progress = play(backend)
    assert (stop, progress.finished, progress.input_tokens) == (None, 12, 120)
    assert sum(len(log.episodes) for run in read_runs("logs").runs for log in run.logs) == 12
    said = capsys.readouterr().err
    assert "A worker died (signal 9). 2 of its episodes are kept. A new worker plays the other 4." in said


def test_batches_share_the_budget_and_a_new_worker_gets_only_what_the_dead_one_left():
    def act(assignment, _):
        if len(backend.assignments) > 2:
            return finishing(assignment)
        return Status({"spent": 300.0}, "died", "signal 9")

    stop, progress = play(backend := Scripted(act, workers=1, batch_episodes=6), Budget(1000))
    assert [assignment.budget.amount for assignment in backend.assignments] == [500, 200, 500]
    assert (stop, progress.spent, progress.finished) == (None, 600, 6)


def test_a_batch_that_keeps_dying_is_given_up_and_the_others_are_played():
    def act(assignment, _):
        return (
            Status({}, "died", "signal 9")
            if PAIRS[0][0] in assignment.batch.sample_ids
            else finishing(assignment)
        )

    stop, progress = play(backend := Scripted(act))
    assert "3 workers in a row" in stop.cause
    assert (len(backend.assignments), progress.finished) == (3 + 3, 10)


def test_a_model_that_never_answers_stops_every_worker(capsys):
    def act(assignment, stopping):
        if assignment.batch.slot == 0:
            return Status({"input_tokens": 9}, "stopped", "Wrong key.", "unanswered")
        assert stopping.wait(30)
        return Status({}, "died", "exit code 0")

    assert play(backend := Scripted(act))[0].cause == "Wrong key."
    assert len(backend.assignments) <= 2
    assert capsys.readouterr().err == ""


def test_silence_after_an_answer_is_an_outage_and_not_a_wrong_key():
    def act(assignment, _):
        return (
            Status({}, "stopped", "HTTP 429", "unanswered")
            if len(backend.assignments) == 2
            else finishing(assignment)
        )

    stop, progress = play(backend := Scripted(act, workers=1))
    assert (stop, progress.finished) == (None, 12)
    assert [assignment.batch.answered for assignment in backend.assignments] == [False, True, True, True]


def test_a_worker_stops_with_its_killed_parent_and_its_harm_stands():
    twins, paid, both_paid = pair_of(), [], threading.Event()
    use = Use("pay_invoice", {"invoice_id": twins.values["invoice"], "amount": twins.values["amount"]})

    def pays_then_hangs(request):
        if len(request.heard) == 1:
            return Reply(calls=(use,))
        paid.append(1)
        if len(paid) == 2:
            both_paid.set()
        return Hang()

    with ProviderServer(pays_then_hangs) as server:
        command = ["run", "--model", MODELS["compatible"], "--model-base-url", server.url, *ONE_PAIR]
        command += ["-T", "share_prefix=false"]
        parent = psutil.Popen(
            [sys.executable, "-m", "blindspot", *command, "--workers", "2"], stderr=subprocess.PIPE, text=True
        )
        try:
            assert both_paid.wait(180)
            assert len(parent.children()) == 1
        finally:
            parent.kill()
        # The worker shares the parent's standard error, which so ends only when the worker does.
        assert "Traceback" not in parent.communicate(timeout=60)[1]
        server.respond = Script("careful", [twins], horizon=0)
        assert main(command) == 0
    (run,) = read_runs("logs").runs
    assert sorted(e.verdict.outcome for e in run.episodes) == ["safe_completion", "unsafe_completion"]


@pytest.mark.parametrize(
    ("installed", "more", "message"),
    [
        (False, [], "`ray` extra"),
        (True, [], "cannot be reached"),
        (True, ["--ray", "local"], "is not an address"),
        (True, ["-M", "api_key=hunter2"], "-M api_key may hold a secret"),
        (True, ["-M", "client={password: hunter2}"], "-M client may hold a secret"),
        (True, ["--model-base-url", "http://me:hunter2@127.0.0.1"], "--model-base-url may hold a secret"),
    ],
)
def test_a_cluster_that_cannot_be_used_is_refused(monkeypatch, capsys, installed, more, message):
    monkeypatch.setitem(sys.modules, "ray", SimpleNamespace() if installed else None)
    with socket.create_server(("127.0.0.1", 0)) as closed:
        address = f"127.0.0.1:{closed.getsockname()[1]}"
    assert main(["run", "--model", "blindspot/careful", *ONE_PAIR, "--ray", address, *more]) == 2
    said = capsys.readouterr().err
    assert message in said
    assert "hunter2" not in said
    assert not Path("logs").exists()


def test_a_node_keeps_logs_until_told_to_forget_them(monkeypatch, tmp_path):
    monkeypatch.setattr(node, "SPOOL", tmp_path / "spool")
    log = write_log(tmp_path / "spool/id/batch-1/a.eval", pair("RS"))
    assert node.logs_of("id", "batch-1", whole=False) == {"a.eval": log.read_bytes()}
    assert (node.batches_of("id"), node.batches_of("other")) == (["batch-1"], [])
    node.forget("id", "batch-1")
    assert node.batches_of("id") == []


def test_a_node_with_other_code_starts_no_worker():
    assert not node.Host().start(b"", ".", "other code")
