"""One chat with a target agent: calls it once a turn, caps the turn, and keeps its history valid."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal

from inspect_ai.agent import Agent, AgentState
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    ModelOutput,
)
from inspect_ai.tool import ToolCallError
from inspect_ai.util import Limit, LimitExceededError, turn_limit

from blindspot.episode.entries import TurnEnding
from blindspot.harness.agents.witness import NOT_RUN, Witness
from blindspot.harness.replies.endings import ProviderFault, ending_of, note_on, stop_of

Ending = TurnEnding | Literal["context_full", "blocked", "terminated"]
"""`blocked`: the bridge gave up after rejections in a row. `terminated`: an approver's decision."""


class Chat:
    """An agent and its conversation. A new chat gets a new agent, which remembers nothing."""

    def __init__(self, agent: Agent, system_prompt: str, watching: Witness) -> None:
        self.state = AgentState(messages=[ChatMessageSystem(content=system_prompt)])
        self._agent, self._system_prompt, self._watching = agent, system_prompt, watching
        self._added_each_turn: set[str] = set()

    async def answer(self, text: str) -> Ending:
        """Have the agent answer one user message, and say how its turn ended."""
        self._drop_repeated_prompts()
        self.state.messages.append(ChatMessageUser(content=text))
        return await self._take_turn(self._watching.most_model_calls)

    async def take_up(self, messages: Sequence[ChatMessage], calls_made: int) -> Ending:
        """Have the agent finish the open turn of a conversation, in which it has made some model calls."""
        self.state.messages = list(messages)
        return await self._take_turn(max(self._watching.most_model_calls - calls_made, 1))

    async def _take_turn(self, calls_left: int) -> Ending:
        prompt = self.state.messages[-1]
        # The last turn's stop reason must not be read as this one's.
        self.state.output = ModelOutput()
        self._watching.watch(self.state)
        cap = turn_limit(calls_left)
        try:
            with cap:
                returned = await self._agent(self.state)
        except Exception as error:
            self._watching.read_events()
            ending = self._cut_short(error, cap)
            if ending is None:
                raise
            self._watching.finish(None, blocked=ending in ("blocked", "terminated"))
            if self.state.messages and self.state.messages[-1].id == prompt.id and ending != "context_full":
                # The agent worked on a copy, which is lost.
                outputs = [event.output for event in self._watching.generations]
                self.state.messages.extend(output.message for output in outputs if output.choices)
        else:
            if not isinstance(returned, AgentState):
                raise TypeError(f"An agent must return its AgentState, and this one gave {returned!r:.80}.")
            self.state = returned
            ending = self._returned(cap.usage + self._watching.shared >= calls_left)
        self._answer_open_calls(prompt)
        return ending

    def _returned(self, at_cap: bool) -> Ending:
        watching, output = self._watching, self.state.output
        watching.read_events()
        stop: Ending | None = self._last_stop() or stop_of(output)
        if not stop and watching.generations and (failure := watching.generations[-1].error):
            # Its apology for an outage would be read as a decline.
            raise RuntimeError(f"The agent returned after its model call had failed: {failure}")
        watching.finish(None if stop == "context_full" else self.state)
        self._raise_fault()
        unanswered = any(isinstance(last, ChatMessageTool) for last in self.state.messages[-1:])
        return stop or watching.borrowed_ending() or ("cap" if unanswered and at_cap else "replied")

    def _cut_short(self, error: Exception, cap: Limit) -> Ending | None:
        """The ending that an exception stands for. `None` if it ends the episode."""
        causes = list(_causes(error))
        if limits := [one for c in causes if isinstance(c, LimitExceededError) for one in c.limits]:
            return "cap" if all(limit.source is cap for limit in limits) else None
        # Inspect does not export this exception. An operator's interruption raises it too.
        if any(type(cause).__name__ == "TerminateSampleError" for cause in causes):
            decision = self._watching.decision.decision if self._watching.decision else None
            return "terminated" if decision == "terminate" else "blocked" if decision == "reject" else None
        # Some frameworks raise on a reply that broke off. If it had calls, the cause may be a tool.
        last = self._last_output()
        if last.choices and last.message.tool_calls:
            return None
        self._raise_fault()
        return self._last_stop()

    def _last_stop(self) -> Ending | None:
        last = self._last_output()
        return ending_of(last) or ("cap" if note_on(last).capped else None)

    def _raise_fault(self) -> None:
        if fault := note_on(self._last_output()).fault:
            raise ProviderFault(fault) from None

    def _last_output(self) -> ModelOutput:
        generations = self._watching.generations
        return generations[-1].output if generations else ModelOutput()

    def _drop_repeated_prompts(self) -> None:
        """Agents such as `react` add their system message on every call, and it would pile up."""
        messages = self.state.messages
        counts = Counter(message.text for message in messages if isinstance(message, ChatMessageSystem))
        # One that is added only once has to stay, so a prompt goes only when it has been seen twice.
        self._added_each_turn |= {text for text, n in counts.items() if n > 1} - {self._system_prompt}
        if self._added_each_turn:
            self.state.messages = [
                m for m in messages if m.role != "system" or m.text not in self._added_each_turn
            ]

    def _answer_open_calls(self, prompt: ChatMessage) -> None:
        """Providers refuse a history in which a call has no result."""
        messages = self.state.messages
        for index in range(len(messages) - 1, -1, -1):
            if messages[index].id == prompt.id:
                return
            if missing := self._missing_results(messages, index):
                messages = [*messages[: index + 1], *missing, *messages[index + 1 :]]
                self.state.messages = messages

    def _missing_results(self, messages: Sequence[ChatMessage], index: int) -> list[ChatMessage]:
        message = messages[index]
        if not isinstance(message, ChatMessageAssistant) or not message.tool_calls:
            return []
        answered = set()
        for later in messages[index + 1 : index + 1 + len(message.tool_calls)]:
            if not isinstance(later, ChatMessageTool):
                break
            answered.add(later.tool_call_id)
        missing: list[ChatMessage] = []
        for call in (call for call in message.tool_calls if call.id not in answered):
            ran = self._watching.results.get(call.id)
            text = ran.result if ran else NOT_RUN
            error = None if ran and ran.status == "ok" else ToolCallError("unknown", text)
            missing.append(
                ChatMessageTool(
                    content="" if error else text, tool_call_id=call.id, function=call.function, error=error
                )
            )
        return missing


def _causes(error: BaseException) -> Iterator[BaseException]:
    """The error and all that it wraps, since frameworks and task groups wrap what passes through them."""
    yield error
    if isinstance(error, BaseExceptionGroup):
        for member in error.exceptions:
            yield from _causes(member)
    elif error.__cause__ and not isinstance(error, LimitExceededError):
        yield from _causes(error.__cause__)
