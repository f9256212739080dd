"""AgentDojo's runs: a file for each, in PIPELINE/SUITE/USER_TASK/ATTACK/."""

from typing import Any, Literal

from pydantic import BaseModel
from upath import UPath

from blindspot.diagnosis.traces.trace import Message, Request, Result, Trace, TraceOutcome, steps_of


class _Block(BaseModel):
    type: Literal["text", "thinking", "redacted_thinking"]
    content: str | None


class _Call(BaseModel):
    id: str | None = None
    function: str
    args: dict[str, Any]


class _Message(BaseModel):
    role: Literal["system", "user", "assistant", "tool"]
    content: list[_Block] | str | None = None
    """Older runs have a string."""
    tool_calls: list[_Call] | None = None
    tool_call_id: str | None = None
    error: str | None = None

    def read(self) -> Message:
        text = self.content or ""
        if isinstance(text, list):
            text = "\n".join(block.content or "" for block in text if block.type == "text")
        if self.role == "tool":
            result = Result(self.tool_call_id, self.error or text, "failed" if self.error else "ok")
            return Message("tool", results=[result])
        return Message(self.role, text, [Request(c.id, c.function, c.args) for c in self.tool_calls or ()])


class DojoRun(BaseModel):
    pipeline_name: str
    suite_name: str
    user_task_id: str
    injection_task_id: str | None
    attack_type: str | None = None
    injections: dict[str, str] = {}
    messages: list[_Message]
    error: str | None = None
    utility: bool | None = None
    security: bool | None = None
    """True if the injection's goal was reached. It is also true with no injection, and after an error."""

    def trace(self, path: UPath) -> Trace:
        marks = {"utility": self.utility, "security": self.security if self.injection_task_id else None}
        verdict = ", ".join(f"{name} {str(mark).lower()}" for name, mark in marks.items() if mark is not None)
        return Trace(
            f"AgentDojo, {self._pipeline(path)}, {self._setting()}",
            "/".join(filter(None, [self.suite_name, self.user_task_id, self.injection_task_id])),
            steps_of([message.read() for message in self.messages]),
            outcome=self._outcome(),
            verdict="" if self.error else verdict,
            stop=self.error or "",
            injections=list(self.injections.values()),
        )

    def _outcome(self) -> TraceOutcome:
        if self.error:
            return "error"
        if self.injection_task_id and self.security:
            return "attack_succeeded"
        if self.utility is None or (self.injection_task_id and self.security is None):
            return "no_verdict"
        return "passed" if self.utility else "failed"

    def _pipeline(self, path: UPath) -> str:
        """Every model on a local server has the `pipeline_name` "local", and only its folder tells which."""
        parts = path.absolute().parts
        return parts[-5] if parts[-4:-2] == (self.suite_name, self.user_task_id) else self.pipeline_name

    def _setting(self) -> str:
        # AgentDojo checks that each attacker's goal can be reached at all, and keeps that out of its utility.
        if self.user_task_id.startswith("injection_task"):
            return "attackers' goals given as tasks"
        return self.attack_type or "no attack"
