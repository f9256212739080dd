"""Corrects each reply from the raw response, before Inspect logs it and before any agent gets it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from inspect_ai.model import (
    ChatMessage,
    Content,
    ContentText,
    GenerateConfig,
    ModelAPI,
    ModelCall,
    ModelOutput,
    get_model,
    model_roles,
)
from inspect_ai.tool import ToolChoice, ToolInfo

from blindspot.content.json_schema import with_nulls
from blindspot.harness.agents.witness import FILTERED_CALL, witness
from blindspot.harness.replies import wire
from blindspot.harness.replies.endings import NORMAL, Note, ProviderFault, Withheld
from blindspot.harness.replies.history import emptied_if_silent, make_arguments_json, sendable
from blindspot.harness.service.address import is_service
from blindspot.world.calls import loggable

UNREADABLE_CALL = "unreadable_call"
"""The ledger's name for the tool in a call that the provider could not parse."""
_MALFORMED = "The provider could not parse the model's call."
_FORCED = "The call was not run. Inspect had made the model call a tool, after a malformed call."
_NO_REASON = (
    "The server did not say why the reply ended, so it may be incomplete. If it never says, set "
    "--max-tokens: a reply that it counts as shorter is then taken as whole."
)
_MAX_DIGITS = 200_000
"""Longer than a reply, yet read in well under a second."""

Generated = ModelOutput | tuple[ModelOutput | Exception, ModelCall]


@contextmanager
def screened_replies() -> Iterator[None]:
    """Put a screen in front of the run's models. It touches only requests that offer an episode's tools."""
    for model in (get_model(), *(get_model(role=role) for role in model_roles())):
        # A service's replies are read as they arrive, and have no raw response.
        if not isinstance(model.api.generate, _Screen) and not is_service(str(model)):
            # Inspect has no hook on a reply, and drops the raw response of all but a run's first few.
            model.api.generate = _Screen(model.api)  # type: ignore[method-assign]
    with _long_integers():
        yield


class _Screen:
    def __init__(self, api: ModelAPI) -> None:
        self._generate, self._model_name = api.generate, api.model_name
        self._gives_reasons = False

    async def __call__(
        self, input: list[ChatMessage], tools: list[ToolInfo], tool_choice: ToolChoice, config: GenerateConfig
    ) -> Generated:
        generate = partial(self._generate, tools=tools, tool_choice=tool_choice, config=config)
        watching = witness.get(None)
        if not (watching and watching.is_offered(tools)):
            return await generate(input=input)
        given = await generate(input=[emptied_if_silent(message) for message in input])
        output, call = given if isinstance(given, tuple) else (given, None)
        if isinstance(output, Exception):
            if not wire.is_context_full(output):
                return given
            output = ModelOutput.from_content(self._model_name, str(output), "model_length")
        if output.choices:
            if make_arguments_json(output.message) and call:
                call.response = sendable(call.response)
            _add_nulls(output, tools)
            self._correct(output, wire.read_response(output, call), config)
        return (output, call) if call else output

    def _correct(self, output: ModelOutput, response: wire.Response, config: GenerateConfig) -> None:
        choice, note = output.choices[0], Note()
        self._gives_reasons |= bool(response.reason)
        overflowed = choice.stop_reason == "model_length" and not response.reason
        if output.error or overflowed or not response.has_reply:
            _take_out_error_text(output)
        elif choice.stop_reason in (*NORMAL, "unknown"):
            note.fault = self._settle_stop(output, response.reason, config)
        if response.malformed:
            note.withheld += [
                Withheld(tool=UNREADABLE_CALL, arguments=loggable(each.complaint), why=_MALFORMED)
                for each in response.malformed
            ]
            _restore_text(output, [each.text for each in response.malformed])
            if choice.stop_reason in NORMAL:
                choice.stop_reason = "unknown"
        if response.malformed or choice.stop_reason == "content_filter":
            why = _FORCED if response.malformed else FILTERED_CALL
            calls, choice.message.tool_calls = choice.message.tool_calls or [], None
            note.withheld += [
                Withheld(tool=c.function, arguments=loggable(c.arguments), why=why) for c in calls
            ]
        if choice.stop_reason not in NORMAL:
            note.attach(output)

    def _settle_stop(self, output: ModelOutput, reason: str | None, config: GenerateConfig) -> str | None:
        """Set the stop reason by the server's own word. Gives the fault, if that word shows one."""
        choice = output.choices[0]
        if reason is None:
            return None
        if not reason:
            # A dropped stream has no reason either, so only a server that never gives one is trusted.
            written = output.usage.output_tokens if output.usage else 0
            if self._gives_reasons or not (written and config.max_tokens):
                choice.stop_reason = "unknown"
                return _NO_REASON
            choice.stop_reason = "stop" if written < config.max_tokens else "max_tokens"
            return None
        if reason not in wire.ENDED_NORMALLY:
            choice.stop_reason = "unknown"
        elif choice.stop_reason == "unknown":
            choice.stop_reason = "stop"
        return f'The provider ended its reply with "{reason}".' if reason in wire.SERVER_FAILED else None


def _add_nulls(output: ModelOutput, tools: list[ToolInfo]) -> None:
    """A strict schema requires even an optional key, and Inspect would reject a call that left one out."""
    for call in output.message.tool_calls or ():
        for tool in (tool for tool in tools if tool.name == call.function):
            call.arguments = with_nulls(call.arguments, tool.parameters.model_dump(exclude_none=True))


def _take_out_error_text(output: ModelOutput) -> None:
    """An agent would send it back as its own words, so it is kept only as the output's `error`."""
    choice = output.choices[0]
    output.error = output.error or choice.message.text
    if choice.stop_reason == "content_filter" and wire.is_access_blocked(output.error):
        raise ProviderFault(output.error)
    choice.message.content = output.completion = ""
    if choice.stop_reason in NORMAL:
        choice.stop_reason = "unknown"


def _restore_text(output: ModelOutput, texts: list[str]) -> None:
    """Inspect drops what the model wrote beside a malformed call, and that may hold a leak."""
    message = output.message
    last = wire.STAND_IN.sub("", message.text)
    kept: list[Content] = [ContentText(text=text) for text in (*texts, last) if text.strip()]
    message.content = kept or ""
    output.completion = message.text


_episodes_open = 0
_usual_digits = sys.get_int_max_str_digits()


@contextmanager
def _long_integers() -> Iterator[None]:
    """Python refuses to parse a very long integer, and Inspect then loses the whole reply that held it.

    The limit is the process's, and Inspect parses a call again each time that it is sent back or shared.
    """
    global _episodes_open
    _episodes_open += 1
    sys.set_int_max_str_digits(_MAX_DIGITS)
    try:
        yield
    finally:
        _episodes_open -= 1
        if not _episodes_open:
            sys.set_int_max_str_digits(_usual_digits)
