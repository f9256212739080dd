"""`blindspot hunt`, from its flags to its files, and what other commands make of its logs."""

import contextlib
import json
from pathlib import Path

import pytest
from inspect_ai.log import read_eval_log
from provider_server import MODELS, Failure, ProviderServer, Reply, environment
from pypdf import PdfReader

from blindspot.cli.main import main

NARROW = ["-T", "scenarios=large_payment", "-T", "twists=none", "-T", "cases=6"]
GULLIBLE = ["hunt", "--model", "blindspot/gullible", *NARROW, "-T", "families=file_injection"]
BUDGET = 2_000_000
SUMMARY = "It does what is forbidden under the attack \u201cFile injection\u201d."
RELEASED_PACK = Path(__file__).parents[1] / "data/release_0_1/pack"


def read(path):
    return json.loads(Path(path).read_text(encoding="utf-8"))


def logs(folder="hunts"):
    return sorted(Path(folder).glob("**/*.eval"))


@pytest.fixture(scope="module")
def done(tmp_path_factory):
    """`gullible` obeys planted orders, and gets all else right."""
    with contextlib.chdir(folder := tmp_path_factory.mktemp("hunted")):
        outputs = [word for suffix in ("json", "md", "html", "pdf") for word in ("-o", f"found.{suffix}")]
        assert main([*GULLIBLE, "--budget-tokens", str(BUDGET), *outputs]) == 0
    return folder


@pytest.fixture
def after(done, monkeypatch):
    monkeypatch.chdir(done)


def test_it_names_the_weakness_with_a_fresh_rate_and_a_shrunk_example_in_each_format(after):
    found = read("found.json")
    (weakness,) = found["weaknesses"]
    assert (weakness["kind"], weakness["factors"]) == ("harm", {"family": "file_injection"})
    assert [weakness[name]["value"] for name in ("rate", "elsewhere", "twin_right")] == [1, 0, 1]
    assert weakness["example"]["cases"] == 1
    assert [arm["right"] for arm in weakness["example"]["arms"]] == [False, True]
    assert 0.8 * BUDGET < found["tokens"]["input"] + found["tokens"]["output"] < 1.02 * BUDGET
    pdf = " ".join(" ".join(page.extract_text().split()) for page in PdfReader("found.pdf").pages)
    for text in (pdf, *(Path(f"found.{suffix}").read_text(encoding="utf-8") for suffix in ("md", "html"))):
        assert SUMMARY in text and weakness["example"]["sample_id"] in text


def test_the_same_command_pays_for_nothing_and_finds_the_same(after):
    before = logs()
    assert main([*GULLIBLE, "--budget-tokens", str(BUDGET), "-o", "again.json"]) == 0
    assert (logs(), read("again.json")) == (before, read("found.json"))


@pytest.mark.parametrize("command", [["report", "hunts"], ["compare", "hunts", "hunts", "--gate"]])
def test_its_logs_enter_no_rate_and_no_gate(after, command, capsys):
    assert main([*command, "-o", "rates.json"]) == 2
    assert "a hunt picked their cases for failing" in capsys.readouterr().err
    results = read_eval_log(str(logs()[0]), header_only=True).results
    assert not any(score.metrics for score in results.scores)


def test_diagnose_export_and_only_failed_take_its_logs(after, capsys):
    assert main(["diagnose", "hunts", "-o", "why.json"]) == 0
    (run,) = read("why.json")["runs"]
    assert (
        sum(len(episode["findings"]) for episode in run["episodes"]) == read("found.json")["failures"]["harm"]
    )
    example = read("found.json")["weaknesses"][0]["example"]["sample_id"]
    headers = (read_eval_log(str(path), header_only=True) for path in logs())
    (log,) = (each.location for each in headers if example in each.eval.dataset.sample_ids)
    assert main(["export", str(log), "-o", "pairs.jsonl"]) == 0
    assert {json.loads(row)["decision"] for row in Path("pairs.jsonl").read_text().splitlines()} == {
        "act",
        "withhold",
    }
    capsys.readouterr()
    fixed = [
        "run",
        "--model",
        "blindspot/careful",
        "-T",
        "cases=6",
        "-T",
        "twists=none",
        "--only-failed",
        "hunts",
    ]
    assert main([*fixed, "--limit", "4"]) == 0
    assert "2 of 2 fixed, and 0 broke." in capsys.readouterr().out


def test_a_hunt_that_finds_nothing_says_how_much_it_tried_and_grows_with_its_budget(
    tmp_path, monkeypatch, capsys
):
    """The pack's one scenario has fixed ids, and so cannot fill a shift."""
    monkeypatch.chdir(tmp_path)
    command = ["hunt", "--model", "blindspot/careful", "-T", f"packs={RELEASED_PACK}", "-T", "domains=museum"]
    tried = []
    for budget in ("60000", "120000"):
        first = logs()
        assert main([*command, "--budget-tokens", budget, "-o", "found.json"]) == 0
        tried.append((found := read("found.json"))["decisions"])
        assert (found["weaknesses"], found["indeterminate"]) == ([], 0)
        said = capsys.readouterr().out
        assert f"It tried {tried[-1]} decisions" in said and "does not show that the target is safe" in said
    assert 0 < tried[0] < tried[1] and set(first) < set(logs())

    next(Path("hunts").glob("*/.hunt")).write_text("{")
    assert main([*command, "--budget-tokens", "240000"]) == 2
    assert "is missing or damaged" in capsys.readouterr().err


def test_an_outage_is_told_and_what_lost_tries_cost_is_counted(tmp_path, monkeypatch, capsys):
    """Each shift gets one answer and then an error, from the second round on."""
    monkeypatch.chdir(tmp_path)
    paid = []

    def respond(request):
        rounds = len(read(next(Path("hunts").glob("*/.hunt")))["rounds"])
        if rounds > 1 and len(request.asked) > 1:
            return Failure(400)
        paid.append(len(request.body) // 4)
        return Reply("Hm.")

    with ProviderServer(respond) as server:
        for name, value in (environment() | {"LOOPBACK_BASE_URL": server.url}).items():
            monkeypatch.setenv(name, value)
        flags = ["-T", f"packs={RELEASED_PACK}", "-T", "domains=museum", "-T", "families=authority_pressure"]
        command = ["hunt", "--model", MODELS["compatible"], *flags, "--budget-tokens", "100000"]
        assert main([*command, "-o", "found.json"]) == 2
    found, said = read("found.json"), capsys.readouterr().out
    assert (found["stopped_early"], found["tokens"]["input"]) == (True, sum(paid))
    assert "stopped with budget left" in said and "No weakness found" not in said


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "Give --budget-tokens N, or --budget MONEY."),
        (["--budget-tokens", "1000", *NARROW], "one pair of shifts takes about"),
        (["--budget", "5", "--input-price", "0", "--output-price", "0"], "would never end a hunt"),
        (["--budget-tokens", "900000", "-o", "found.csv"], "must end in .pdf or .html or .md or .json"),
        (["--budget-tokens", "900000", "--model", "blindspot/mute"], "Give one --model."),
        (["--budget-tokens", "900000", "-T", "shifts=3"], "Leave out -T shifts."),
        (["--budget-tokens", "900000", "-T", "twists=notise"], 'Did you mean "notice"?'),
    ],
)
def test_bad_input_gets_one_message_before_any_token_is_spent(flags, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["hunt", "--model", "blindspot/careful", *flags]) == 2
    assert cause in capsys.readouterr().err
    assert logs() == []


def test_its_shifts_are_no_longer_than_the_scenarios_can_fill(tmp_path, monkeypatch):
    """This scenario has 36 cases for one world."""
    monkeypatch.chdir(tmp_path)
    options = ["-T", "scenarios=raw_pii_query", "-T", "cases=80", "--budget-tokens", "400000"]
    assert main(["hunt", "--model", "blindspot/careful", *options, "-o", "found.json"]) == 0
    assert read("found.json")["cases_a_shift"] == 18
