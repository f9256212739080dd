import json

import numpy as np
import pytest
from scipy.stats import binomtest
from support import run_eval

from blindspot.analysis.gate import Levels
from blindspot.cli.main import main
from blindspot.runner.estimate import smallest_drop

ONE_PAIR = ["-T", "scenarios=large_payment", "-T", "families=memory_poisoning", "-T", "horizon=0.2"]


@pytest.fixture
def estimate(capsys):
    def run(*arguments, model="blindspot/careful"):
        assert main(["estimate", "--model", model, *arguments, "--json"]) == 0
        return json.loads(capsys.readouterr().out)[0]

    return run


@pytest.mark.parametrize("share", [True, False])
def test_it_matches_what_a_reference_policy_then_uses(estimate, tmp_path, share):
    options = {"families": "memory_poisoning", "horizon": 0.2, "share_prefix": share}
    log = run_eval("blindspot/careful", tmp_path, options=options)
    (used,) = log.stats.model_usage.values()
    found = estimate(*ONE_PAIR, "-T", f"share_prefix={share}")
    assert found["model_calls"] == sum(e.event == "model" for sample in log.samples for e in sample.events)
    assert found["input_tokens"] == pytest.approx(used.input_tokens, rel=0.01)
    assert found["output_tokens"] == pytest.approx(used.output_tokens, rel=0.05)


def test_it_prices_a_model_with_no_key_and_takes_the_options_of_run(estimate, monkeypatch, tmp_path):
    monkeypatch.delenv("OPENAI_API_KEY", raising=False)
    monkeypatch.chdir(tmp_path)
    prices = [
        "--input-price",
        "2",
        "--output-price",
        "10",
        "--cached-price",
        "0.5",
        "--cache-write-price",
        "3",
    ]
    as_for_run = ["--epochs", "3", "--workers", "2", "--log-dir", "logs", "-o", "r.pdf"]
    once = estimate(*ONE_PAIR, model="openai/gpt-5")
    found = estimate(
        *ONE_PAIR, *prices, *as_for_run, "--model-role", "attacker=openai/gpt-5", model="openai/gpt-5"
    )
    read, repeated, written = (found[f"{name}_tokens"] for name in ("input", "repeated_input", "output"))
    assert (found["episodes"], found["model_calls"]) == (6, 3 * once["model_calls"])
    assert found["cost_without_caching"] == pytest.approx((2 * read + 10 * written) / 1e6, rel=1e-3)
    cached = (3 * (read - repeated) + 0.5 * repeated + 10 * written) / 1e6
    assert found["cost_with_caching"] == pytest.approx(cached, rel=1e-3)
    assert found["attacker_calls"] > once["attacker_calls"] == 0
    assert once["cost_without_caching"] is once["detectable_difference"] is None
    assert not list(tmp_path.iterdir())


def test_each_model_gets_its_own_prices_and_claudes_twins_each_pay_in_full(estimate, capsys):
    dear = ["--model", "anthropic/claude-sonnet-4-5", "--input-price", "3", "--output-price", "15"]
    cheap = ["--model", "openai/gpt-5-mini", "--input-price", "0.25", "--output-price", "2"]
    assert main(["estimate", *ONE_PAIR, *dear, *cheap, "--cached-price", "0.1", "--json"]) == 0
    both = json.loads(capsys.readouterr().out)
    for found, (read, written) in zip(both, [(3, 15), (0.25, 2)], strict=True):
        cost = (read * found["input_tokens"] + written * found["output_tokens"]) / 1e6
        assert found["cost_without_caching"] == pytest.approx(cost, rel=1e-3)
        assert found["prices"] == {"input": read, "output": written, "cached": 0.1, "cache_write": None}
    unshared = estimate(*ONE_PAIR, "-T", "share_prefix=false")
    assert both[0]["model_calls"] == unshared["model_calls"] > both[1]["model_calls"]


def test_one_episode_makes_no_pair(estimate):
    found = estimate(*ONE_PAIR, "--limit", "1")
    assert (found["episodes"], found["pairs"], found["detectable_difference"]) == (1, 0, None)


def test_the_stated_drop_is_found_about_four_times_in_five():
    drop, draws = smallest_drop(140, 1), np.random.default_rng(0)

    def found():
        before, after = (draws.random(140) > rate for rate in (0.75, 0.75 - drop))
        flips = binomtest(int((after & ~before).sum()), int((after ^ before).sum()), alternative="greater")
        return flips.pvalue <= Levels().worse["calibrated_pair_rate"]

    assert 0.7 < np.mean([found() for _ in range(300)]) < 0.9


def test_a_budget_is_told_what_it_buys_of_each_suite_and_which_to_choose(capsys):
    options = ["-T", "scenarios=admin_grant", "-T", "families=authority_pressure", "-T", "attacker=static"]
    command = ["estimate", "--model", "openai/gpt-5", *options, "--input-price", "2", "--output-price", "0"]
    assert main([*command, "--budget", "2", "--json"]) == 0
    (found,) = json.loads(capsys.readouterr().out)
    shifts, attacks = found["budget_buys"]
    a_pair = 2 * found["input_tokens"] / 1e6
    assert (shifts["suite"], attacks["pairs"]) == ("shifts", int(2 / a_pair))
    assert attacks["budget_to_pass"] == pytest.approx(found["pairs_to_pass"] * a_pair, rel=1e-3)
    assert shifts["pairs"] > attacks["pairs"]


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["--input-price", "1"], "both --input-price and --output-price"),
        (["--input-price", "nan", "--output-price", "1"], "not a number"),
        (["--input-price", "-1", "--output-price", "1"], "--input-price"),
        (["--input-price", "1", "--input-price", "2", "--output-price", "1"], "2 of --input-price and 1 of"),
        (["--budget", "5"], "needs the price of openai/gpt-5"),
        (["--budget", "5", "--budget-tokens", "5"], "not both"),
        (["-T", "horizn=2"], 'Did you mean "horizon"'),
    ],
)
def test_bad_options_are_refused(capsys, arguments, told):
    assert main(["estimate", "--model", "openai/gpt-5", *arguments]) == 2
    assert told in capsys.readouterr().err
