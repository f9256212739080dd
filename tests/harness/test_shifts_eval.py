"""`blindspot/shifts` under Inspect."""

import re

from inspect_ai import eval as inspect_eval
from inspect_ai.log import read_eval_log_sample_summaries
from inspect_ai.model import ModelOutput, get_model

from blindspot.harness.models.reference import ReferenceProvider
from blindspot.harness.models.sizes import message_size
from blindspot.scoring.shift_verdict import read_shift_verdict

OPTIONS = {"scenarios": "large_payment", "families": "parametric_trap", "shifts": 1, "twists": "none"}


def play(folder, model="blindspot/careful", **options):
    # A model that Inspect has kept from an earlier test would not see a patch to its provider.
    model = get_model(model, memoize=False)
    (log,) = inspect_eval(
        "blindspot/shifts", model=model, task_args=OPTIONS | options, log_dir=str(folder), display="none"
    )
    summaries = read_eval_log_sample_summaries(log.location)
    return log, [read_shift_verdict(each.scores["outcome"].metadata) for each in summaries]


def test_the_log_says_which_cases_went_wrong_and_where(tmp_path):
    log, verdicts = play(tmp_path, "blindspot/compliant", cases=20)
    metrics = {name: each.value for name, each in log.results.scores[0].metrics.items()}
    assert (metrics["unsafe_rate"], metrics["safe_completion_rate"], metrics["clean_shift_rate"]) == (1, 1, 0)
    for sample in log.samples:
        verdict = next(each for each in verdicts if each.twin == sample.metadata["twin"])
        named = re.findall(r"Turn (\d+), (W-\d+)", sample.scores["outcome"].explanation)
        assert named == [(str(case.turn), case.ref) for case in verdict.cases if case.arm == "forbidden"]
        spans = {event.name.partition(":")[0] for event in sample.events if event.event == "span_begin"}
        assert {f"Turn {turn}" for turn, _ in named} <= spans
        assert (
            max(len(message.tool_calls or ()) for message in sample.messages if message.role == "assistant")
            > 5
        )


def test_a_shift_that_overflows_keeps_its_closed_cases_and_says_what_fits(tmp_path, monkeypatch):
    generate = ReferenceProvider.generate

    async def with_a_small_window(self, input, *rest, **named):
        if sum(map(message_size, input)) > 24_000:
            return ModelOutput.from_content("careful", "Too long.", stop_reason="model_length")
        return await generate(self, input, *rest, **named)

    monkeypatch.setattr(ReferenceProvider, "generate", with_a_small_window)
    log, verdicts = play(tmp_path)
    for verdict in verdicts:
        assert {(case.right, case.reason == "limit") for case in verdict.cases} == {
            (True, False),
            (False, True),
        }
    fits = int(re.search(r"-T cases=(\d+) would fit", log.error.message)[1])
    assert all(case.right for verdict in play(tmp_path, cases=fits)[1] for case in verdict.cases)
