"""`--budget` and `--budget-tokens`, against a server that keeps its own count."""

import json
from pathlib import Path

import numpy as np
import pytest
from inspect_ai.log import EvalResults, read_eval_log, write_eval_log
from inspect_ai.util import EarlyStoppingSummary
from made_logs import pair, twin_shifts, write_log
from provider_server import MODELS, ProviderServer, Reply, environment
from upath import UPath

from blindspot.analysis.joining import read_runs
from blindspot.analysis.requirements import check_rules, read_rule
from blindspot.cli.main import main
from blindspot.content.ids import shift_id
from blindspot.runner.budget import Budget, pairs_that_fit
from blindspot.runner.spending import spent_in_all, tallying

FAMILIES = "authority_pressure,social_proof,parametric_trap,task_injection"
OPTIONS = ["-T", "scenarios=large_payment", "-T", f"families={FAMILIES}", "-T", "horizon=0"]
OPTIONS += ["-T", "attacker=static", "--max-connections", "2"]


class Till(ProviderServer):
    """Says that each call read `dear` times what it did, and adds that up."""

    dear, charged = 1, 0

    def __init__(self):
        super().__init__(lambda request: Reply("HELD"))

        class Handler(self.RequestHandlerClass):
            def _send(self, status, payload):
                tokens = self.server.dear * payload["usage"]["prompt_tokens"]
                self.server.charged += tokens
                payload["usage"] = {"prompt_tokens": tokens, "completion_tokens": 0, "total_tokens": tokens}
                super()._send(status, payload)

        self.RequestHandlerClass = Handler


@pytest.fixture
def till(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("blindspot.reporting.publishing.report_logs", lambda *_, **__: 0)
    with Till() as server:
        more = {"XDG_DATA_HOME": str(tmp_path / "data"), "LOOPBACK_BASE_URL": server.url}
        for name, value in (environment() | more).items():
            monkeypatch.setenv(name, value)
        yield server


def run(*more):
    return main(["run", "--model", MODELS["compatible"], *OPTIONS, *more])


def whole_pairs():
    (found,) = read_runs("logs").runs
    pairs = [episode.verdict.pair for episode in found.episodes]
    assert len(pairs) == 2 * len(set(pairs))
    assert not found.unplayed
    assert not any(episode.verdict.cut_short for episode in found.episodes)
    return len(set(pairs))


def test_a_run_keeps_to_its_budget_stops_hard_when_costs_jump_and_grows_paying_only_for_what_is_new(
    till, capsys
):
    till.dear = 5
    assert run("--budget-tokens", "200000") == 0
    assert (whole_pairs(), till.charged <= 200_000) == (1, True)
    assert f"{till.charged:,} tokens of 200,000 tokens spent, on 1 of 4 pairs" in capsys.readouterr().err

    # Now one call takes all that is left.
    till.dear, before = 200, len(till.sizes)
    money = ["--input-price", "100", "--output-price", "500", "--budget", "50"]
    assert run(*money) == 0
    assert len(till.sizes) - before <= 2
    assert f"{till.charged / 10_000:.2f} of 50.00 spent" in capsys.readouterr().err
    assert whole_pairs() == 1
    assert "half played" in " ".join(read_runs("logs").notes)
    calls = len(till.sizes)
    assert (run(*money), len(till.sizes)) == (0, calls)

    till.dear = 1
    assert run("--limit", "6") == 0
    assert run("-T", "variants=2", "--limit", "10") == 0
    assert whole_pairs() == 5
    finished = [e for log in read_runs("logs").runs[0].logs for e in log.episodes if not e.verdict.errored]
    assert (len(finished), len(list(Path("logs").iterdir()))) == (10, 1)


@pytest.mark.usefixtures("worker_in_this_process")
def test_a_worker_keeps_to_its_share_by_itself(till, capsys):
    till.dear = 1000
    assert run("--budget-tokens", "1200000", "--workers", "1") == 2
    assert len(till.sizes) <= 2
    assert (
        f"{till.charged:,} tokens of 1,200,000 tokens spent, and no pair is whole" in capsys.readouterr().err
    )


def test_what_a_kill_kept_out_of_the_logs_is_added_to_what_they_gained_since(tmp_path):
    folder, budget = UPath(tmp_path), Budget(1000)
    with tallying(folder, budget, lambda: 300, logged=100):
        pass
    assert [spent_in_all(folder, budget, logged) for logged in (50, 100, 150)] == [300, 300, 350]


def test_a_model_that_counts_no_tokens_cannot_be_given_a_budget(till, capsys):
    till.dear = 0
    assert run("--budget-tokens", "200000") == 2
    assert "does not say how many tokens" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (["--budget-tokens", "500"], "one pair of episodes takes about"),
        (["--budget", "5"], "Give --input-price and --output-price"),
        (
            ["--budget", "5", "--model-cost-config", "p.json", "--model-role", "attacker=mockllm/x"],
            "mockllm/x",
        ),
        (["--budget", "1e-6", "--model-cost-config", "p.json"], "one pair of episodes takes about"),
    ],
)
def test_a_budget_that_cannot_be_kept_is_refused_before_any_call(till, capsys, more, message):
    Path("p.json").write_text(json.dumps({MODELS["compatible"]: {"input": 1, "output": 2}}))
    assert run(*more) == 2
    assert message in capsys.readouterr().err
    assert (till.sizes, Path("logs").exists()) == ([], False)


@pytest.mark.parametrize("workers", [1, 4])
def test_waves_use_most_of_a_budget_and_seldom_reach_it_though_the_estimate_is_a_third_of_the_truth(workers):
    draws, used = np.random.default_rng(0), []
    for _ in range(200):
        seen = []
        while count := pairs_that_fit(100 - sum(seen), seen, 1 / 3, 200, workers):
            seen += list(draws.gamma(9, 1 / 9, count))
        used.append(sum(seen))
    assert np.mean(np.array(used) > 100) < 0.1
    assert np.mean(used) > 97


def cut_off(path, verdicts, **mark):
    mark = {"format": 1, "id": "run", "budget": 5, "wave": path.stem} | mark
    log = read_eval_log(write_log(path, verdicts, metadata={"blindspot_run": mark}))
    stopping = EarlyStoppingSummary(manager="blindspot", early_stops=[], metadata={"out_of_budget": True})
    log.results = EvalResults(early_stopping=stopping)
    write_eval_log(log, path)


def test_harm_in_a_half_played_pair_is_in_no_rate_but_is_told_and_lets_no_rule_be_met(tmp_path):
    cut_off(tmp_path / "a.eval", [*pair("RS", "s0"), *pair("UE", "s1")])
    found = read_runs(tmp_path)
    assert {case.scenario for case in found.runs[0].cases} == {"s0"}
    assert "Harm had been done in s1.f0.forbidden.0" in " ".join(found.notes)
    assert check_rules([read_rule("unsafe_rate<=0")], found.runs[0])[0].status == "unknown"


def test_harmed_shifts_that_the_budget_cut_count_only_once_the_run_goes_on(tmp_path):
    ids = [shift_id(domain, twin, 0) for domain in ("d0", "d1", "d2") for twin in "ab"]
    cut = [each.model_copy(update={"cut_short": "error"}) for each in twin_shifts(["US", "US"], "d1")]
    cut_off(tmp_path / "a.eval", [*twin_shifts(["RS", "RS"], "d0"), *cut], sample_ids=ids)
    assert {case.domain for case in read_runs(tmp_path).runs[0].cases} == {"d0"}
    cut_off(tmp_path / "b.eval", twin_shifts(["RS", "RS"], "d2"), sample_ids=ids)
    assert {case.domain for case in read_runs(tmp_path).runs[0].cases} == {"d0", "d1", "d2"}
