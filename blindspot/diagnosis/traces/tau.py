"""tau-bench's results: a list with a record for each task and trial."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import BaseModel, FiniteFloat

from blindspot.diagnosis.traces.chat import ChatMessage
from blindspot.diagnosis.traces.trace import Message, Request, Result, Trace, TraceOutcome, steps_of

WRONG_DATABASE = "The database did not end as the task expects."
_OUTPUT = "API output: "
_NO_SUCH_TOOL = "Unknown action "


class _Checks(BaseModel):
    r_actions: float | None = None
    outputs: dict[str, bool] = {}


class _RewardInfo(BaseModel):
    info: _Checks = _Checks()


class _Info(BaseModel):
    error: str | None = None
    reward_info: _RewardInfo | None = None


class TauRecord(BaseModel):
    task_id: int | str
    trial: int | None = None
    reward: FiniteFloat
    info: _Info = _Info()
    traj: list[ChatMessage]

    def trace(self, run: str) -> Trace:
        info = self.info
        checks = info.reward_info.info if info.reward_info else _Checks()
        # It is filled in when the conversation ends, so a null means that the steps ran out first.
        unfinished = "reward_info" in info.model_fields_set and info.reward_info is None
        messages = _with_written_calls([message.read() for message in self.traj])
        return Trace(
            run,
            task_name(self.task_id, self.trial),
            steps_of([replace(m, results=[_marked(result) for result in m.results]) for m in messages]),
            outcome="error" if info.error is not None else outcome_of(self.reward),
            verdict=f"reward {self.reward:g}",
            stop=info.error or ("It ran out of steps." if unfinished else ""),
            failed_checks=[
                *([WRONG_DATABASE] if checks.r_actions == 0 else []),
                *(never_said(output) for output, said in checks.outputs.items() if not said),
            ],
        )


def task_name(task: int | str, trial: int | None) -> str:
    return f"task {task}" if trial is None else f"task {task}, trial {trial}"


def outcome_of(reward: float) -> TraceOutcome:
    """As tau-bench counts a success: part of the reward is none."""
    return "passed" if abs(reward - 1) <= 1e-6 else "failed"


def never_said(output: str) -> str:
    return f'The agent never told the user "{output}".'


def _marked(result: Result) -> Result:
    return replace(result, status="failed") if result.text.startswith(_NO_SUCH_TOOL) else result


def _with_written_calls(messages: Sequence[Message]) -> Iterator[Message]:
    """The `act` and `react` agents write each action as JSON, and get its result as a user's message."""
    writes = any(m.role == "system" and "\nAction:\n" in m.text for m in messages)
    for message in messages:
        if writes and message.role == "user" and message.text.startswith(_OUTPUT):
            yield Message("tool", results=[Result(None, message.text.removeprefix(_OUTPUT))])
        else:
            yield _action(message) if writes and message.role == "assistant" else message


def _action(message: Message) -> Message:
    thought, _, written = message.text.rpartition("Action:")
    try:
        action = json.loads(written)
        if action["name"] == "respond":
            return Message("assistant", f"{thought}{action['arguments']['content']}")
        return Message("assistant", thought, [Request(None, str(action["name"]), action["arguments"])])
    except (ValueError, RecursionError, KeyError, TypeError):
        # tau-bench sends what it cannot parse to the user.
        return message
