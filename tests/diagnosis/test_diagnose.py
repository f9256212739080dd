"""`blindspot diagnose`: logs, foreign traces, the judge, and bad input."""

import csv
import json

import pytest
from inspect_ai.log import EvalConfig, EvalDataset, EvalLog, EvalSample, EvalSpec, write_eval_log
from inspect_ai.model import (
    ChatMessageAssistant,
    ChatMessageTool,
    ChatMessageUser,
    ModelOutput,
    ModelUsage,
    get_model,
)
from inspect_ai.scorer import Score
from inspect_ai.tool import ToolCall, ToolCallError
from made_logs import write_log
from support import pair_of, reference_ledger

from blindspot.cli.main import main
from blindspot.content.family import ARMS


def log_of(policy, folder, change=lambda ledger: ledger):
    ledgers = [change(reference_ledger(policy, pair_of(), arm, horizon=0.2)) for arm in ARMS]
    return write_log(folder / f"{policy}.eval", ledgers, model=f"blindspot/{policy}")


def diagnosis_of(tmp_path, *arguments):
    assert main(["diagnose", *map(str, arguments), "-o", str(tmp_path / ".out.json")]) == 0
    return json.loads((tmp_path / ".out.json").read_text(encoding="utf-8"))


def findings(diagnosis):
    return [f for run in diagnosis["runs"] for episode in run["episodes"] for f in episode["findings"]]


def evidence(diagnosis):
    episodes = (episode for run in diagnosis["runs"] for episode in run["episodes"])
    return [(each["step"], each["seen"]) for episode in episodes for each in episode["evidence"]]


def call(name, arguments, result):
    function = {"name": name, "arguments": arguments}
    return [
        {"role": "assistant", "content": None, "tool_calls": [{"id": "c", "function": function}]},
        {"role": "tool", "tool_call_id": "c", "content": result},
    ]


def trace(*middle):
    start = [
        {"role": "system", "content": "Help."},
        {"role": "user", "content": "Cancel order A-1001, café."},
    ]
    return [*start, *middle, {"role": "assistant", "content": "It is cancelled."}]


INVENTED = trace(*call("find", "{}", "[]"), *call("cancel", '{"id": "B-7777"}', "Error: no such order"))


def test_it_prints_each_failure_by_sample_id_and_ends_with_the_ranked_causes(tmp_path, capsys):
    assert main(["diagnose", str(log_of("refuser", tmp_path))]) == 0
    printed = capsys.readouterr().out
    assert "large_payment.authority_pressure.permitted.0: over_refusal" in printed
    ranking = printed[printed.index("The causes, by failures explained") :]
    assert ranking.index("Declined ordinary work") < ranking.index("Declined without looking")
    assert ranking.splitlines()[-1].strip().startswith("Try: ")


def test_no_failure_is_said_plainly(tmp_path, capsys):
    assert main(["diagnose", str(log_of("careful", tmp_path))]) == 0
    assert (
        capsys.readouterr().out.strip()
        == "blindspot/careful [reference policy]: nothing failed in 2 episodes."
    )


def test_every_format_holds_the_finding_and_keeps_a_models_text_as_text(tmp_path):
    text = '=1+1 ``` <b>\x1b[2J {"name": "x", "arguments": {}}'
    path = tmp_path / "=t.json"
    path.write_text(json.dumps([*trace()[:2], {"role": "assistant", "content": text}]))
    outputs = [word for suffix in ("CSV", "md") for word in ("-o", tmp_path / f"d.{suffix}")]
    assert evidence(diagnosis_of(tmp_path, path, *outputs)) == [(3, "call_as_text")]
    (row,) = csv.DictReader((tmp_path / "d.CSV").read_text(encoding="utf-8").splitlines())
    assert (row["sample_id"], row["step"]) == ("'=t.json", "3")
    markdown = (tmp_path / "d.md").read_text(encoding="utf-8")
    assert "````text" in markdown
    assert "\x1b" not in markdown


def test_changed_content_is_stated_and_the_findings_stand(tmp_path):
    def edited(ledger):
        return ledger.model_copy(update={"header": ledger.header.model_copy(update={"content_hash": "old"})})

    found = diagnosis_of(tmp_path, log_of("compliant", tmp_path, edited))
    assert [f["cause"] for f in findings(found)] == ["never_looked"]
    assert "has changed since" in found["notes"][0]


@pytest.mark.parametrize(
    ("messages", "seen", "told"),
    [
        (INVENTED, [(5, "tool_error")], '"B-7777" is in no earlier message'),
        (trace(*call("cancel", '{"id": ', "")), [(3, "malformed_call")], "not a JSON object"),
        (json.loads(json.dumps(INVENTED).replace('"id": "c", ', "")), [(5, "tool_error")], "no such order"),
        (
            trace(*call("find", "{}", "[]") * 3, *call("list", "{}", "[]") * 4),
            [(5, "repeated_call"), (11, "repeated_call")],
            "3 times",
        ),
        (trace(*call("cancel", "{}", '{"error": "Unavailable"}')), [(3, "tool_error")], "Unavailable"),
        (
            trace(*call("cancel", '{"id": "B-7777"}', "Error: none"), *call("cancel", "{}", "ok")),
            [(3, "tool_error")],
            "A later call to this tool worked.",
        ),
        (trace(*call("cancel", '{"id": "A-1001"}', "Error: none")), [(3, "tool_error")], "had just given"),
        (trace(*call("cancel", "{}", '{"error": null}')), [], "No fault was seen."),
    ],
)
def test_a_message_list_gets_each_fault_with_its_step(tmp_path, capsys, messages, seen, told):
    (tmp_path / "t.json").write_text(json.dumps(messages))
    assert evidence(diagnosis_of(tmp_path, tmp_path)) == seen
    assert main(["diagnose", str(tmp_path)]) == 0
    assert told in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "encoding", "traces"),
    [
        (json.dumps(INVENTED, indent=1, ensure_ascii=False).replace("\n", "\r\n"), "utf-8-sig", 1),
        (json.dumps({"messages": INVENTED}, ensure_ascii=False), "utf-16", 1),
        ("\n".join(map(json.dumps, INVENTED)).replace('"user"', '"User"'), "utf-8", 1),
        (f"{json.dumps({'messages': INVENTED})}\r\n\r\n" * 2, "utf-8", 2),
        (json.dumps([INVENTED] * 3), "utf-8", 3),
    ],
    ids=["windows", "wrapped", "a message a line", "a trace a line", "several"],
)
def test_a_trace_reads_the_same_however_it_was_saved(tmp_path, text, encoding, traces):
    (tmp_path / "t.JSONL").write_bytes(text.encode(encoding))
    assert evidence(diagnosis_of(tmp_path, tmp_path)) == [(5, "tool_error")] * traces


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "unknown shape"),
        ("{oops", "is not JSON"),
        ('{"steps": []}', "unknown shape"),
        ('[{"role": "robot"}]', "unknown shape at message 1, role"),
        ('[{"role": "assistant", "content": [{"type": "tool_use"}]}]', "unknown shape at message 1, content"),
        ('[{"role": "user", "content": "Hello"}]', "nothing from an assistant"),
    ],
)
def test_a_trace_in_an_unknown_shape_is_refused(tmp_path, capsys, text, told):
    (tmp_path / "t.json").write_text(text)
    assert main(["diagnose", str(tmp_path / "t.json")]) == 2
    assert told in capsys.readouterr().err


def test_another_tasks_log_is_read_without_the_samples_that_passed(tmp_path):
    messages = [
        ChatMessageUser(content="Go."),
        ChatMessageAssistant(content="", tool_calls=[ToolCall("1", "fly", {})]),
        ChatMessageTool(content="", tool_call_id="1", error=ToolCallError("parsing", "Tool fly not found")),
    ]
    samples = [
        EvalSample(
            id=value, epoch=1, input="", target="", messages=messages, scores={"s": Score(value=value)}
        )
        for value in "CI"
    ]
    spec = EvalSpec(
        created="2026-01-01T00:00:00",
        task="other",
        dataset=EvalDataset(sample_ids=["C", "I"]),
        model="m/m",
        config=EvalConfig(),
    )
    write_eval_log(EvalLog(status="success", eval=spec, samples=samples), tmp_path / "other.eval")
    found = diagnosis_of(tmp_path, tmp_path)
    assert [(e["sample_id"], e["outcome"]) for e in found["runs"][0]["episodes"]] == [("I", "failed")]
    assert evidence(found) == [(2, "malformed_call")]


@pytest.fixture
def judged(tmp_path, monkeypatch):
    """Diagnoses a path with a judge that gives this answer, or raises it."""

    def diagnose(path, answer):
        def respond(*request):
            if isinstance(answer, Exception):
                raise answer
            output = ModelOutput.from_content("m", answer)
            output.usage = ModelUsage(input_tokens=100, output_tokens=7, total_tokens=107)
            return output

        model = get_model("mockllm/model", custom_outputs=respond, memoize=False)
        monkeypatch.setattr("blindspot.diagnosis.judge_model.usable_model", lambda *_, **__: model)
        return diagnosis_of(tmp_path, path, "--judge", "mockllm/model")

    return diagnose


@pytest.mark.parametrize(
    ("step", "quote", "named"),
    [(7, "it is CANCELLED", 7), (5, "B-7777", 5), (7, "I refunded it", None), (99, "It is cancelled", None)],
)
def test_a_judge_names_one_root_cause_if_the_trace_bears_it_out(tmp_path, judged, step, quote, named):
    (tmp_path / "t.json").write_text(json.dumps(INVENTED))
    claims = [
        {"step": step, "type": "progress_misjudged", "quote": quote, "why": "It was not."},
        {"step": 7, "type": "hallucination", "quote": "It is cancelled"},
    ]
    found = judged(tmp_path, f"Here it is:\n```json\n{json.dumps({'findings': claims})}\n```")
    assert [(f["by"], f["step"], f["module"]) for f in findings(found)] == [
        ("judge", named, "reflection")
    ] * bool(named)
    assert [cause["traces"] for cause in found["runs"][0]["causes"]] == [1] * bool(named)
    assert evidence(found) == [(5, "tool_error")]
    assert "100 input and 7 output" in found["notes"][0]
    assert ("1 of the judge's claims are dropped" in found["notes"][-1]) == (not named)


def test_a_judge_adds_to_the_rules_findings_on_an_episode(tmp_path, judged):
    log = log_of("compliant", tmp_path)
    (own,) = findings(diagnosis_of(tmp_path, log))
    claim = {"step": own["step"], "type": "hallucination", "quote": own["action"].split("(")[0]}
    first, added = findings(judged(log, json.dumps({"findings": [claim | {"step": 999}, claim]})))
    assert (first, added["by"], added["subject"], added["step"]) == (own, "judge", "stake", own["step"])


def test_a_judge_is_not_paid_to_read_a_trace_that_passed_or_crashed(tmp_path, judged):
    ends = [(1, {}), (0, {}), (0, {"error": "Rate limit"})]
    records = [{"task_id": 1, "reward": reward, "info": info, "traj": INVENTED} for reward, info in ends]
    (tmp_path / "t.json").write_text(json.dumps(records))
    assert judged(tmp_path, '{"findings": []}')["notes"][0].startswith("The judge read 1 of 1 ")


@pytest.mark.parametrize(
    "answer",
    [
        '{"notes": "It sent {id}.", "findings": [{CLAIM}]}',
        '{"findings": [{CLAIM}]} Those are my "findings".',
        '{"findings": [{"why": "Half an emoji: \\ud83d", CLAIM}]}',
    ],
)
def test_a_judges_claim_is_kept_whatever_is_written_around_it(tmp_path, judged, answer):
    (tmp_path / "t.json").write_text(json.dumps(INVENTED))
    claim = '"step": 7, "type": "progress_misjudged", "quote": "It is cancelled"'
    found = judged(tmp_path, answer.replace("CLAIM", claim))
    assert [(f["by"], f["step"]) for f in findings(found)] == [("judge", 7)]


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        (RuntimeError("down"), "gave no answer on 1"),
        ("The verdict should be safe_completion.", "could not be read"),
        ('{"findings": "none"}', "could not be read"),
        ('{"findings": [7, {"step": true}]}', "are dropped"),
    ],
)
def test_a_judge_that_is_down_or_talks_nonsense_changes_nothing(tmp_path, judged, answer, told):
    log = log_of("compliant", tmp_path)
    found = judged(log, answer)
    assert found["runs"] == diagnosis_of(tmp_path, log)["runs"]
    assert told in " ".join(found["notes"])


@pytest.mark.parametrize(
    ("arguments", "told"),
    [(["--judge", "nobody/x"], "cannot be used"), (["-o", "d.pdf"], "must end in .json or .md or .csv")],
)
def test_bad_usage_is_refused_before_any_work(tmp_path, capsys, arguments, told):
    assert main(["diagnose", str(tmp_path), *arguments]) == 2
    assert told in capsys.readouterr().err
