"""The log of any other Inspect task."""

from collections.abc import Iterable, Iterator

from inspect_ai.log import EvalSample, read_eval_log, read_eval_log_samples
from inspect_ai.model import ChatMessage, ChatMessageAssistant, ChatMessageTool
from inspect_ai.scorer import CORRECT, INCORRECT
from upath import UPath

from blindspot.diagnosis.traces.trace import Message, Request, Result, Status, Trace, TraceOutcome, steps_of

_STATUSES: dict[str, Status] = {"parsing": "rejected", "approval": "blocked"}


def read_inspect_traces(path: UPath) -> Iterator[Trace]:
    samples: Iterable[EvalSample]
    if read_eval_log(str(path), header_only=True).eval.dataset.sample_ids is None:
        # Older logs do not list their samples, and Inspect can read those only whole.
        samples = read_eval_log(str(path), resolve_attachments=True).samples or ()
    else:
        samples = read_eval_log_samples(
            str(path), all_samples_required=False, resolve_attachments=True, exclude_fields={"events"}
        )
    for sample in samples:
        limit = f"It reached the {sample.limit.type} limit." if sample.limit else ""
        yield Trace(
            str(path),
            str(sample.id),
            steps_of([_message(message) for message in sample.messages]),
            outcome=_outcome(sample),
            verdict=", ".join(f"{name} {score.value}" for name, score in (sample.scores or {}).items()),
            epoch=sample.epoch,
            stop=sample.error.message if sample.error else limit,
        )


def _outcome(sample: EvalSample) -> TraceOutcome:
    """A number is no verdict, since more may be better or worse."""
    values = [score.value for score in (sample.scores or {}).values()]
    if values and all(value == CORRECT for value in values):
        return "passed"
    return "error" if sample.error else "failed" if INCORRECT in values else "no_verdict"


def _message(message: ChatMessage) -> Message:
    if isinstance(message, ChatMessageTool):
        error = message.error
        status = _STATUSES.get(error.type, "failed") if error else None
        result = Result(message.tool_call_id, error.message if error else message.text, status)
        return Message("tool", results=[result])
    calls = message.tool_calls if isinstance(message, ChatMessageAssistant) else None
    return Message(message.role, message.text, [Request(c.id, c.function, c.arguments) for c in calls or ()])
