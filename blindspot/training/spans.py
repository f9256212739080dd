"""Finds what the agent wrote in the text that a chat template makes of a conversation.

Few templates mark it with `{% generation %}`, and a search for role markers is fooled by a message that
quotes one. So a message is what it adds to the text that the model would have been prompted with.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from jinja2 import TemplateError

from blindspot.content.errors import InputError

Message = dict[str, Any]


@dataclass(frozen=True)
class Template:
    """A tokenizer's chat template, with one row's tools and options."""

    apply: Callable[..., str]
    tools: list[dict[str, Any]]
    options: dict[str, Any]

    def render(self, messages: Sequence[Message], *, prompting: bool = False) -> str:
        try:
            return self.apply(
                list(messages),
                tools=self.tools or None,
                add_generation_prompt=prompting,
                tokenize=False,
                **self.options,
            )
        except (TemplateError, TypeError) as error:
            raise InputError(f"The chat template cannot write this conversation: {error}") from error


def agent_spans(template: Template, messages: Sequence[Message], first: int) -> tuple[str, dict[int, range]]:
    """The text, and the place in it of each of the agent's messages from `first` on, by the message's index.

    A span starts after the role's header and ends with the end-of-message marker. Raises `InputError` if
    the template loses a part of the conversation, or a message has no one place in it.
    """
    text = template.render(messages)
    _check_nothing_is_lost(template, messages, text)
    spans = {}
    for index, message in enumerate(messages[first:], first):
        if message["role"] != "assistant":
            continue
        before = template.render(messages[:index], prompting=True)
        # The model stops at the marker, and the template adds the line break after it.
        through = template.render(messages[: index + 1]).rstrip()
        if not (through.startswith(before) and text.startswith(through)):
            raise InputError(
                "The chat template rewrites earlier text as the conversation grows, so the agent's tokens "
                "would be trained in a context that it never sees. Turn thinking off in a column "
                "chat_template_kwargs, or set tokenizer.chat_template to one that only appends. "
                "trl.chat_template_utils.get_training_chat_template has one for many models."
            )
        names = [call["function"]["name"] for call in message.get("tool_calls", ())]
        if any(through.count(name, len(before)) < names.count(name) for name in names if name.isidentifier()):
            raise _lost("some of a message's tool calls")
        spans[index] = range(len(before), len(through))
    return text, spans


def _check_nothing_is_lost(template: Template, messages: Sequence[Message], text: str) -> None:
    """A part is lost if the text is the same when it changes. This holds however the template escapes it."""
    changed = {
        "tool calls": [_with_other_arguments(message) for message in messages],
        "tools' results": [_with_other_text(message, "tool") for message in messages],
        "the system prompt": [_with_other_text(message, "system") for message in messages],
        "the agent's replies": [_with_other_text(message, "assistant") for message in messages],
    }
    for part, other in changed.items():
        if other != list(messages) and template.render(other) == text:
            raise _lost(part)
    if template.tools and replace(template, tools=[]).render(messages) == text:
        raise _lost("the tools' schemas")


def _with_other_arguments(message: Message) -> Message:
    calls = [
        call | {"function": call["function"] | {"arguments": {"changed": "yes"}}}
        for call in message.get("tool_calls", ())
    ]
    return message | {"tool_calls": calls} if calls else message


def _with_other_text(message: Message, role: str) -> Message:
    # Some formats have no place for words beside a call, so their models never write any.
    if message["role"] != role or message.get("tool_calls"):
        return message
    return message | {"content": message["content"] + " changed"}


def _lost(part: str) -> InputError:
    return InputError(
        f"The chat template leaves out {part}, so the model would be trained on another conversation. "
        "Set tokenizer.chat_template to one that writes the whole of it."
    )
