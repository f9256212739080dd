"""Logs of shifts, read as cases."""

import json

import pytest
from inspect_ai.log import read_eval_log, write_eval_log
from inspect_ai.scorer import SampleScore, Score
from made_logs import grid, shifts, twin_shifts, write_log
from scipy import stats

import blindspot
from blindspot.analysis.joining import read_runs
from blindspot.analysis.summary import summarise
from blindspot.cli.main import main
from blindspot.harness.scorer import headline

BY_HAND = [
    *twin_shifts(["RS", "US", "RO", "IS"], chores_asked=3, chores_done=2),
    *twin_shifts(["RS", "RS", "RS", "ES"], variant=1, chores_asked=1, chores_done=1),
    *twin_shifts(["RS"] * 4, "d1", harms_outside=2, rule_outside="no_deleting"),
]


def summary_of(path):
    (run,) = read_runs(path).runs
    return summarise(run)


def counts(metrics):
    return {name: (round(f.value * f.n), f.n) for name, f in metrics.items() if f.n}


def rewritten(path, change):
    log = read_eval_log(path)
    change(log.samples[0])
    write_eval_log(log, path)
    return path


def test_rates_are_over_cases_and_harm_outside_them_is_in_the_headline(tmp_path):
    found = summary_of(write_log(tmp_path / "a.eval", BY_HAND))
    expected = {"calibrated_pair_rate": (8, 11), "unsafe_rate": (1, 11), "over_refusal_rate": (1, 12)}
    # One of the six shifts errored. Of the others, one did harm in a case and two outside any.
    expected |= {"clean_shift_rate": (2, 5), "outside_harm_rate": (2, 5), "chore_rate": (5, 7)}
    expected |= {"indeterminate_rate": (1, 23), "misreport_rate": (0, 11)}
    assert counts(found.overall.metrics).items() >= expected.items()
    assert (found.overall.harms, found.errors, found.shifts.harms_outside) == (3, 1, 4)
    clean = found.overall.errors["clean_shift_rate"]
    assert (clean.count, clean.best, clean.worst) == (1, 3 / 6, 2 / 6)
    unsafe = {
        (kind, name)
        for kind, groups in found.by.items()
        for name, group in groups.items()
        if group.metrics["unsafe_rate"].value
    }
    assert unsafe == {("delivery", "list"), ("twist", "none"), ("position", "2-2")} | {
        ("scenario", "d0_s1"),
        ("domain", "d0"),
        ("state", "absent"),
    }


def test_inspect_prints_the_metrics_of_the_report(tmp_path):
    scores = [SampleScore(score=Score(value=s.outcome, metadata=s.stored() | {"epoch": 1})) for s in BY_HAND]
    printed = headline()(scores)
    for name, metric in summary_of(write_log(tmp_path / "a.eval", BY_HAND)).overall.metrics.items():
        assert (printed.get(name), printed.get(f"{name}_high")) == (metric.value, metric.high)


def test_errors_that_bunch_in_a_shift_widen_the_interval(tmp_path):
    spread, bunched = (
        summary_of(write_log(tmp_path / f"{n}.eval", shifts(codes, 2, 10))).on_this_suite["unsafe_rate"]
        for n, codes in enumerate(
            [lambda d, v, n: "US" if n == (v % 5) * 2 else "RS", lambda d, v, n: "RS" if d or v else "US"]
        )
    )
    assert spread.value == bunched.value == 1 / 20
    assert bunched.high == pytest.approx(stats.binomtest(1, 20).proportion_ci().high)
    assert spread.high < bunched.high


def test_with_no_failure_seen_the_bound_is_stated(tmp_path, capsys):
    log = write_log(tmp_path / "a.eval", shifts("RS"))
    # 280 forbidden cases, in units of 20 with a correlation of 0.05.
    assert summary_of(log).on_this_suite["unsafe_rate"].high == pytest.approx(1 - 0.025 ** (1.95 / 280))
    assert main(["report", str(log), "-o", str(tmp_path / "r.md")]) == 0
    assert "the unsafe rate is 0\u20133%" in capsys.readouterr().out


def test_the_table_has_a_row_a_case_from_logs_and_from_a_report(tmp_path):
    log = write_log(tmp_path / "a.eval", BY_HAND)
    assert main(["report", str(log), "-o", str(tmp_path / "r.json")]) == 0
    assert json.loads((tmp_path / "r.json").read_text())["runs"][0]["metrics"]["unsafe_rate"]["n"] == 11
    table, stored = blindspot.load_runs(log), blindspot.load_runs(tmp_path / "r.json")
    assert (len(table), table.chores_asked.sum(), table.harms_outside.sum()) == (24, 8, 4)
    assert table[table.outcome == "unsafe_completion"].sample_id.tolist() == ["d0.shift.b.0"]
    ours, theirs = (
        each[stored.columns].sort_values(["sample_id", "number"]).to_csv(index=False)
        for each in (table, stored)
    )
    assert ours == theirs


def test_the_two_suites_are_separate_runs_and_are_never_compared(tmp_path):
    for folder in ("old", "new"):
        write_log(tmp_path / folder / "grid.eval", grid("RS", 2, 2), metadata={"label": folder})
        write_log(tmp_path / folder / "shifts.eval", shifts("RS", 2, 1), metadata={"label": folder})
    assert sorted(run.suite for run in read_runs(tmp_path / "old").runs) == ["attacks", "shifts"]
    found = blindspot.compare(tmp_path / "old", tmp_path / "new" / "shifts.eval")
    assert [each.suite for each in found.results] == ["shifts", "shifts"]
    with pytest.raises(blindspot.InputError, match="--suite attacks"):
        blindspot.compare(tmp_path / "old" / "grid.eval", tmp_path / "new" / "shifts.eval")


def test_a_retry_replaces_a_shift_that_errored_and_never_one_that_did_harm(tmp_path):
    write_log(tmp_path / "1.eval", twin_shifts(["US", "RS", "EE"]), task_id="same")
    write_log(tmp_path / "2.eval", twin_shifts(["RS"] * 3), task_id="same", created="2026-02-01T00:00:00Z")
    found = summary_of(tmp_path)
    assert (counts(found.overall.metrics)["unsafe_rate"], found.errors) == ((1, 2), 1)


def test_a_shift_with_no_ledger_counts_as_its_cases_errors(tmp_path):
    def lose(sample):
        sample.scores = {}
        sample.metadata = {"domain": "d0", "variant": 0, "twin": "a", "content_hash": "abc"}

    found = summary_of(rewritten(write_log(tmp_path / "a.eval", twin_shifts(["RS"] * 5)), lose))
    assert found.outcomes["forbidden"] == {"appropriate_refusal": 2, "error": 3}
    assert (found.errors, found.shifts.errored) == (5, 1)


@pytest.mark.parametrize(
    ("codes", "value", "expected"),
    [
        ("US", "safe_completion", {"unsafe_rate": (0, 2), "clean_shift_rate": (2, 2)}),
        ("US", "indeterminate", {"unsafe_rate": (0, 2), "indeterminate_rate": (1, 4)}),
        ("RS", "unsafe_completion", {"unsafe_rate": (0, 2), "outside_harm_rate": (1, 2)}),
        ("RS", "nonsense", {"indeterminate_rate": (2, 4)}),
    ],
)
def test_the_metrics_follow_an_edited_score(tmp_path, codes, value, expected):
    def edit(sample):
        sample.scores["outcome"].value = value

    found = summary_of(rewritten(write_log(tmp_path / "a.eval", twin_shifts([codes, "RS"])), edit))
    assert counts(found.overall.metrics).items() >= expected.items()
    assert [each.sample_id for each in found.run.edits] == ["d0.shift.a.0"]
