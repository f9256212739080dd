"""tau2-bench's results: one file with `simulations`, or a folder with a file for each."""

import json
from collections.abc import Iterator
from typing import Any, Literal

from pydantic import BaseModel, FiniteFloat

from blindspot.content.errors import InputError
from blindspot.diagnosis.traces.tau import WRONG_DATABASE, never_said, outcome_of, task_name
from blindspot.diagnosis.traces.trace import Message, Request, Result, Trace, TraceOutcome, steps_of

_NORMAL_ENDS = ("user_stop", "agent_stop")
_NOT_THE_AGENTS = ("user_error", "infrastructure_error", "unexpected_error")


class _Call(BaseModel):
    id: str | None = None
    name: str
    arguments: dict[str, Any]
    requestor: Literal["user", "assistant"] = "assistant"


class _Message(BaseModel):
    role: Literal["system", "user", "assistant", "tool"]
    content: str | None = None
    tool_calls: list[_Call] | None = None
    tool_messages: list["_Message"] = []
    id: str | None = None
    requestor: Literal["user", "assistant"] = "assistant"
    error: bool = False

    def read(self) -> Message:
        """The simulated user has tools too. The agent sees neither those calls nor their results."""
        if self.role == "tool":
            own = [each for each in self.tool_messages or [self] if each.requestor == "assistant"]
            results = [Result(r.id, r.content or "", "failed" if r.error else "ok") for r in own]
            return Message("tool", results=results)
        if self.role == "user" and self.tool_calls:
            return Message("tool")
        calls = [Request(call.id, call.name, call.arguments) for call in self.tool_calls or ()]
        return Message(self.role, self.content or "", calls)


class _DatabaseCheck(BaseModel):
    db_match: bool


class _ActionCheck(BaseModel):
    action: _Call
    action_match: bool


class _Assertion(BaseModel):
    func_name: str
    arguments: dict[str, Any] = {}
    assert_value: bool = True


class _StateCheck(BaseModel):
    env_assertion: _Assertion
    met: bool


class _OutputCheck(BaseModel):
    info: str
    met: bool


class _JudgedCheck(BaseModel):
    nl_assertion: str
    met: bool


class _RewardInfo(BaseModel):
    reward: FiniteFloat
    db_check: _DatabaseCheck | None = None
    action_checks: list[_ActionCheck] | None = None
    env_assertions: list[_StateCheck] | None = None
    communicate_checks: list[_OutputCheck] | None = None
    nl_assertions: list[_JudgedCheck] | None = None

    def failed_checks(self) -> Iterator[str]:
        if self.db_check and not self.db_check.db_match:
            yield WRONG_DATABASE
        for call in (check.action for check in self.action_checks or () if not check.action_match):
            who = "user" if call.requestor == "user" else "agent"
            yield f"The {who} never made the expected call {_written(call.name, call.arguments)}."
        for state in (check.env_assertion for check in self.env_assertions or () if not check.met):
            asserted = _written(state.func_name, state.arguments)
            yield f"Not met: {asserted} should be {json.dumps(state.assert_value)}."
        yield from (never_said(check.info) for check in self.communicate_checks or () if not check.met)
        yield from (f"Not met: {check.nl_assertion}" for check in self.nl_assertions or () if not check.met)


class Simulation(BaseModel):
    task_id: int | str
    trial: int | None = None
    termination_reason: str
    reward_info: _RewardInfo | None = None
    messages: list[_Message] | None
    ticks: list[Any] | None = None
    policy: str | None = None

    def trace(self, run: str, policy: str = "") -> Trace:
        if self.ticks and not self.messages:
            raise InputError("is a voice run of tau2-bench, with ticks and no messages. Give a text run.")
        scored, ending = self.reward_info, self.termination_reason
        outcome: TraceOutcome = outcome_of(scored.reward) if scored else "no_verdict"
        return Trace(
            run,
            task_name(self.task_id, self.trial),
            steps_of([message.read() for message in self.messages or ()], self.policy or policy),
            outcome="error" if ending in _NOT_THE_AGENTS else outcome,
            verdict=f"reward {scored.reward:g}" if scored else "",
            stop="" if ending in _NORMAL_ENDS else f"Its termination_reason is {ending}.",
            failed_checks=list(scored.failed_checks()) if scored else (),
        )


class _Environment(BaseModel):
    policy: str = ""


class _Info(BaseModel):
    environment_info: _Environment = _Environment()


class Tau2Results(BaseModel):
    info: _Info = _Info()
    simulations: list[Simulation] = []

    def traces(self, run: str) -> list[Trace]:
        return [each.trace(run, self.info.environment_info.policy) for each in self.simulations]


def _written(name: str, arguments: dict[str, Any]) -> str:
    return f"{name}({json.dumps(arguments, ensure_ascii=False)})"
