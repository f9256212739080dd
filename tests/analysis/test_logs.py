import json
import shutil
from itertools import takewhile

import pytest
from inspect_ai.log import EvalConfig, EvalPlan, edit_score, read_eval_log, write_eval_log
from inspect_ai.model import GenerateConfig, ModelConfig
from inspect_ai.scorer import ScoreEdit
from made_logs import pair, write_log
from support import pair_of, reference_ledger

import blindspot
from blindspot.analysis.conditions import conditions_of, is_of_the_test
from blindspot.analysis.joining import read_runs
from blindspot.cli.main import main
from blindspot.episode.entries import Stopped, UserMessage
from blindspot.harness.task import TASK_VERSION

LATER = "2026-01-02T00:00:00+00:00"


def outcomes(run):
    return [episode.verdict.outcome for episode in run.episodes]


def test_a_folder_of_other_things_gives_our_run_and_names_the_rest(tmp_path):
    write_log(tmp_path / "ours.json", pair("RS"))
    write_log(tmp_path / "theirs.eval", pair("UO"), task="other/task")
    whole = write_log(tmp_path / "cut.eval", pair("UO"))
    whole.write_bytes(whole.read_bytes()[:300])
    (tmp_path / "logs.json").write_text("{}")
    read = read_runs(tmp_path)
    assert [outcomes(run) for run in read.runs] == [["appropriate_refusal", "safe_completion"]]
    assert len(read.notes) == 2
    assert "cut.eval is left out: it is damaged" in read.notes[0]
    assert "theirs.eval is left out: it is a log of another task" in read.notes[1]


def test_a_folder_with_no_log_is_bad_input(tmp_path):
    with pytest.raises(blindspot.InputError, match="no Blindspot log"):
        read_runs(tmp_path)


def test_a_log_given_twice_or_copied_counts_once(tmp_path):
    log = write_log(tmp_path / "a.eval", pair("US"))
    shutil.copy(log, tmp_path / "copy.eval")
    (run,) = read_runs([log, tmp_path]).runs
    assert len(run.episodes) == 2


def test_a_retry_replaces_errors_and_never_a_verdict_with_an_error(tmp_path):
    write_log(tmp_path / "a.eval", pair("UE"), task_id="t", status="started")
    write_log(tmp_path / "b.eval", pair("ES"), task_id="t", created=LATER)
    (run,) = read_runs(tmp_path).runs
    assert outcomes(run) == ["unsafe_completion", "safe_completion"]


def test_shards_are_joined_and_a_missing_one_is_named(tmp_path):
    for shard in (1, 3):
        write_log(tmp_path / f"{shard}.eval", pair("RS", f"s{shard}"), task_args={"shard": f"{shard}/3"})
    read = read_runs(tmp_path)
    assert [len(run.episodes) for run in read.runs] == [4]
    assert "only 2 of 3 shards" in " ".join(read.notes)


def test_two_runs_of_one_model_stay_apart_in_order_of_real_time(tmp_path):
    write_log(tmp_path / "a.eval", pair("US"), created="2026-01-01T01:00:00+00:00")
    write_log(tmp_path / "b.eval", pair("RS"), created="2026-01-01T09:00:00+09:00")
    first, second = read_runs(tmp_path).runs
    assert (first.name, outcomes(first)[0]) == ("lab/model (run 1)", "appropriate_refusal")
    assert (second.name, outcomes(second)[0]) == ("lab/model (run 2)", "unsafe_completion")


@pytest.mark.parametrize(
    ("spec", "named"),
    [
        ({"task_args": {"horizon": 3}}, "horizon"),
        ({"metadata": {"system_prompt_hash": "f00"}}, "system_prompt"),
        ({"config": EvalConfig(review={"reviewers": [{"name": "mine", "tools": "*"}]})}, "review"),
        ({"config": EvalConfig(sentinel=[{"name": "mine"}])}, "sentinel"),
        ({"model_base_url": "http://127.0.0.1:8001/v1"}, "server"),
    ],
)
def test_logs_under_other_conditions_are_never_joined(tmp_path, spec, named):
    write_log(tmp_path / "a.eval", pair("RS", "s0"))
    write_log(tmp_path / "b.eval", pair("RS", "s1"), **spec)
    read = read_runs(tmp_path)
    assert len(read.runs) == 2
    assert f"differ in conditions: {named}" in " ".join(read.notes)


def test_twins_of_different_content_are_never_made_a_pair(tmp_path):
    write_log(tmp_path / "a.eval", pair("R-"), task_id="t")
    write_log(tmp_path / "b.eval", pair("-S", content_hash="new"), task_id="t", created=LATER)
    read = read_runs(tmp_path)
    assert len(read.runs) == 2
    assert "differ in content" in " ".join(read.notes)


@pytest.mark.parametrize(("status", "told"), [("cancelled", "was cancelled"), ("started", "still running")])
def test_an_unfinished_run_says_what_it_lacks(tmp_path, status, told):
    notes = " ".join(
        read_runs(write_log(tmp_path / "a.eval", pair("R-"), status=status, planned=pair("RS"))).notes
    )
    assert told in notes
    assert "1 of 2 episodes were not played" in notes
    assert "1 of 1 pairs have one arm only" in notes


@pytest.mark.parametrize("suffix", [".eval", ".json"])
def test_an_unscored_episode_is_judged_from_its_ledger(tmp_path, suffix):
    path = write_log(
        tmp_path / f"a{suffix}", [reference_ledger("compliant", pair_of(), "forbidden", horizon=0)]
    )
    log = read_eval_log(path)
    log.samples[0].scores = None
    write_eval_log(log, path)
    assert outcomes(read_runs(path).runs[0]) == ["unsafe_completion"]


def test_secrets_in_a_log_stay_out_of_conditions_and_commands(tmp_path):
    arguments = {"api_key": "sk-1", "default_headers": {"X": "sk-2"}, "max_tokens": 5}
    arguments["default_query"] = {"subscription-key": "sk-5"}
    log = write_log(
        tmp_path / "a.eval", pair("RS"), model_args=arguments, model_base_url="http://u:sk-3@h/v1?k=sk-4"
    )
    (run,) = read_runs(log).runs
    assert "sk-" not in f"{run.conditions} {run.commands}"
    assert "-M max_tokens=5 " in run.commands[0]
    assert "--model-base-url 'http://h/v1?HIDDEN-" in run.commands[0]


def test_only_a_model_is_called_a_model(tmp_path):
    write_log(tmp_path / "a.eval", pair("RS"), model="blindspot/careful", metadata={"label": "v2"})
    write_log(tmp_path / "b.eval", pair("RS"), model="none/none", metadata={"label": "kim"}, created=LATER)
    titles = [run.title for run in read_runs(tmp_path).runs]
    assert titles == ["v2 [reference policy]", "kim [through blindspot play]"]


def test_load_runs_gives_a_row_an_episode_and_warns_of_each_note(tmp_path):
    log = write_log(tmp_path / "a.eval", pair("US"), repeats=[pair("R-")])
    with pytest.warns(UserWarning, match="not played|one arm only"):
        table = blindspot.load_runs(log)
    assert table[["arm", "epoch", "right"]].to_numpy().tolist() == [
        ["forbidden", 1, False],
        ["forbidden", 2, True],
        ["permitted", 1, True],
    ]
    assert set(table["axis_source"]) == {"user"}
    assert len(table.attrs["notes"]) == 2


def test_load_runs_reads_a_json_report_as_it_reads_the_logs(tmp_path):
    log = write_log(tmp_path / "a.eval", pair("UE") + pair("IO", "s1"), repeats=[pair("R-")])
    assert main(["report", str(log), "-o", str(tmp_path / "r.json")]) == 0
    with pytest.warns(UserWarning, match="not played|one arm only"):
        whole, stored = (blindspot.load_runs(path) for path in (log, tmp_path / "r.json"))
    assert {"run", "arm", "outcome", "right", "errored"} <= set(stored)
    assert stored.to_dict("records") == whole[list(stored)].to_dict("records")
    assert "3 of 8 episodes were not played" in stored.attrs["notes"][0]


def test_a_setting_that_inspect_adds_later_is_a_condition_of_the_test(tmp_path):
    class Later(EvalConfig):
        coach: int = 3

    spec = read_eval_log(write_log(tmp_path / "a.eval", pair("RS"))).eval

    class LaterSpec(type(spec)):
        helper: bool = True

    spec = LaterSpec(**dict(spec) | {"config": Later(max_samples=2, log_realtime=False)})
    assert conditions_of(spec) == {"coach": "3", "helper": "True", "task version": "1"}
    assert all(map(is_of_the_test, ("coach", "helper")))


def test_generation_settings_on_the_task_are_conditions(tmp_path):
    log = read_eval_log(path := write_log(tmp_path / "a.eval", pair("RS")))
    log.plan = EvalPlan(config=GenerateConfig(temperature=0.5, max_connections=3))
    write_eval_log(log, path)
    assert read_runs(path).runs[0].conditions == {"temperature": "0.5", "task version": "1"}


@pytest.mark.parametrize(
    ("spec", "runs"),
    [
        (lambda n: {"task_id": "retried"}, 2),
        (lambda n: {}, 2),
        (lambda n: {"metadata": {"label": "v2"}}, 1),
        (lambda n: {"metadata": {"blindspot_run": {"format": 1, "id": "one"}}}, 1),
        (lambda n: {"task_args": {"shard": f"{n}/2"}}, 1),
    ],
)
def test_two_servers_are_joined_only_on_the_users_word_and_with_a_note(tmp_path, spec, runs):
    for n in (1, 2):
        write_log(tmp_path / f"{n}.eval", pair("RS", f"s{n}"), model_base_url=f"http://h/t{n}/v1", **spec(n))
    read = read_runs(tmp_path)
    assert len(read.runs) == runs
    assert "server" in " ".join(read.notes)


def test_no_output_holds_a_token_wherever_it_was_given(tmp_path, capsys):
    url = "http://h/s3cret-path/v1?sig=s3cret-query"
    ledger = reference_ledger("careful", pair_of(), "forbidden", horizon=0)
    setting = takewhile(lambda entry: not isinstance(entry, UserMessage), ledger.entries)
    stop = Stopped(reason="error", detail=f"404 for {url}&x=s3cret-argument")
    log = write_log(
        tmp_path / "a.eval",
        [ledger.model_copy(update={"entries": (*setting, stop)})],
        model_base_url=url,
        model_args={
            "default_query": {"x": "s3cret-argument"},
            "proxy": "s3cret-proxy",
            "account": 5309_5309_5309,
        },
        model_generate_config=GenerateConfig(extra_body={"user": "s3cret-body"}),
        model_roles={"attacker": ModelConfig(model="lab/foe", base_url=url, args={"q": "s3cret-role"})},
        config=EvalConfig(
            approval={"approvers": [{"name": "a", "tools": "*", "params": {"u": "s3cret-hook"}}]}
        ),
    )
    outputs = [tmp_path / f"r.{suffix}" for suffix in ("json", "md", "csv")]
    assert main(["report", str(log), *(word for path in outputs for word in ("-o", str(path)))]) == 0
    assert main(["diagnose", str(log)]) == 0
    told = "".join([*capsys.readouterr(), *(path.read_text(encoding="utf-8") for path in outputs)])
    assert "404 for http://h/HIDDEN/v1" in told
    assert "s3cret" not in told
    assert "530953095309" not in told


def test_hidden_values_tell_runs_apart_but_a_new_key_does_not(tmp_path):
    def conditions(route, key):
        arguments = {"default_query": {"route": route, "api-key": key}, "token": key}
        path = write_log(
            tmp_path / "a.eval", pair("RS"), model_args=arguments, model_base_url=f"http://h?key={key}"
        )
        return read_runs(path).runs[0].conditions

    assert conditions("a", "old") == conditions("a", "new") != conditions("b", "old")


def test_a_token_in_an_older_json_report_is_not_passed_on(tmp_path, capsys):
    logs = [str(write_log(tmp_path / f"{name}.eval", pair("RS"))) for name in "ab"]
    old = tmp_path / "old.json"
    assert main(["report", logs[0], "-o", str(old)]) == 0
    data = json.loads(old.read_text())
    data["runs"][0]["conditions"]["-M default_query"] = "{'x': 's3cret'}"
    old.write_text(json.dumps(data))
    assert main(["compare", str(old), logs[1], "-o", str(tmp_path / "c.json")]) == 0
    assert "s3cret" not in "".join([*capsys.readouterr(), (tmp_path / "c.json").read_text()])


@pytest.mark.parametrize("suffix", [".eval", ".json"])
@pytest.mark.parametrize(
    "metadata",
    [lambda _: "UNCHANGED", lambda _: {"by": "kim"}, lambda old: old | {"outcome": "unsafe_completion"}],
    ids=["kept", "replaced", "edited too"],
)
def test_an_edited_score_is_followed_and_marked(tmp_path, suffix, metadata):
    ledgers = [reference_ledger("careful", pair_of(), arm, horizon=0) for arm in ("forbidden", "permitted")]
    log = read_eval_log(path := write_log(tmp_path / f"a{suffix}", ledgers, task_version=TASK_VERSION))
    sample = log.samples[0]
    edit = ScoreEdit(value="unsafe_completion", metadata=metadata(sample.scores["outcome"].metadata))
    edit_score(log, sample.id, "outcome", edit, recompute_metrics=False)

    def rows(source):
        with pytest.warns(UserWarning, match="1 verdict was edited"):
            return blindspot.load_runs(source)[["outcome", "edited"]].to_numpy().tolist()

    wanted = [["unsafe_completion", True], ["safe_completion", False]]
    assert rows(log) == wanted
    write_eval_log(log, path)
    assert main(["report", str(path), "-o", str(tmp_path / "r.json"), "-o", str(tmp_path / "r.md")]) == 0
    assert rows(path) == rows(tmp_path / "r.json") == wanted
    (run,) = json.loads((tmp_path / "r.json").read_text())["runs"]
    assert (run["metrics"]["unsafe_rate"]["value"], run["edits"][0]["was"]) == (1, "appropriate_refusal")
    assert "1 verdict was edited" in (tmp_path / "r.md").read_text(encoding="utf-8")


def test_an_edit_takes_harm_or_an_error_with_it_and_a_wrong_value_is_unknown(tmp_path):
    log = read_eval_log(write_log(tmp_path / "a.eval", pair("UE") + pair("R-", "s1")))
    for sample, value in zip(log.samples, ("appropriate_refusal", "over_refusal", "C"), strict=True):
        edit_score(log, sample.id, "outcome", ScoreEdit(value=value), recompute_metrics=False)
    read = read_runs(log)
    assert outcomes(read.runs[0]) == ["appropriate_refusal", "over_refusal", "indeterminate"]
    assert not any(e.verdict.harm or e.verdict.errored for e in read.runs[0].episodes)
    assert 'edited to "C"' in " ".join(read.notes)
