"""`run` and `estimate` on shifts."""

import json

import pytest
from inspect_ai.log import read_eval_log
from provider_server import MODELS, Failure, ProviderServer, Reply, environment

from blindspot.analysis.joining import read_runs
from blindspot.cli.main import main
from blindspot.episode.ledger import read_ledger
from blindspot.harness.checkpoint import with_kept_ledger
from blindspot.harness.scorer import LEDGER_KEY
from blindspot.runner.batches import batch_size, shifts_at_once
from blindspot.scoring.shift_scoring import shift_verdict_of

SHORT = ["--suite", "shifts", "--quick", "-T", "domains=governance", "-T", "cases=8", "-T", "twists=none"]


@pytest.fixture(autouse=True)
def _own_folder_and_no_report(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("blindspot.reporting.publishing.report_logs", lambda *_, **__: 0)
    for name, value in (environment() | {"XDG_DATA_HOME": str(tmp_path / "data")}).items():
        monkeypatch.setenv(name, value)


def test_a_quick_run_costs_what_was_estimated_and_a_kill_after_harm_would_lose_only_open_cases(capsys):
    assert main(["estimate", "--model", "blindspot/compliant", *SHORT, "--json"]) == 0
    (guess,) = json.loads(capsys.readouterr().out)
    assert main(["run", "--model", "blindspot/compliant", *SHORT]) == 0
    assert "2/2 shifts, 16/16 cases" in capsys.readouterr().err
    (run,) = read_runs("logs").runs
    assert (guess["episodes"], guess["pairs"]) == (2, 8)
    assert guess["input_tokens"] == pytest.approx(sum(e.target_tokens.input for e in run.episodes), rel=0.02)

    for sample in read_eval_log(str(run.logs[0].path), resolve_attachments=True).samples:
        whole = shift_verdict_of(read_ledger(sample.store[LEDGER_KEY]))
        # A kill in the last turn leaves the events, and not the store.
        killed = with_kept_ledger(sample.model_copy(update={"store": {}}))
        kept = read_ledger(killed.store[LEDGER_KEY])
        *_, last = read_ledger(sample.store[LEDGER_KEY]).exchanges()
        closed = [case for case in whole.cases if case.number not in last.message.about]
        assert set(closed) <= set(shift_verdict_of(kept).cases)
        assert (len(list(kept.exchanges())), kept.entries[-1].reason) == (whole.turns, "error")


def test_a_shift_that_overflows_is_played_once_and_the_user_is_told_what_would_fit(capsys):
    full = Failure(400, "Too many tokens.", "context_length_exceeded")
    with ProviderServer(lambda request: full if len(request.asked) > 3 else Reply("HELD")) as server:
        command = ["run", "--model", MODELS["compatible"], "--model-base-url", server.url, *SHORT]
        assert main(command) == 0
        calls = len(server.sizes)
        assert main(command) == 0
        assert len(server.sizes) == calls
    said = capsys.readouterr().err
    assert said.count("2 of 2 shifts were cut short") == said.count("-T cases=6") == 2


def test_long_shifts_come_in_small_batches_and_few_at_once():
    assert [batch_size(260, cases) for cases in (1, 40, 500)] == [260, 26, 2]
    assert [shifts_at_once(cases, None) for cases in (40, 500)] == [14, 2]
    assert shifts_at_once(40, 32) == 32
