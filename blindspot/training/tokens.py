"""An export's row as tokens, each with its turn and its weight."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Protocol

from pydantic import BaseModel, ConfigDict, Field, Json, ValidationError

from blindspot.content.errors import InputError
from blindspot.export.rows import EXPORT_FORMAT
from blindspot.export.turn_weights import HEAVY, LIGHT, unsure_turns
from blindspot.training.spans import Message, Template, agent_spans

_Weight = Annotated[float, Field(ge=0, le=1)]


class Tokenizer(Protocol):
    """What is used of a tokenizer from `transformers`."""

    def apply_chat_template(self, conversation: list[Message], **options: Any) -> str: ...

    def __call__(self, text: str, **options: Any) -> Mapping[str, Any]: ...


class _Row(BaseModel):
    model_config = ConfigDict(frozen=True)

    prompt: list[Message]
    chosen: list[Message]
    rejected: list[Message]
    tools: Json[list[dict[str, Any]]]
    chosen_weights: list[_Weight]
    rejected_weights: list[_Weight]
    format: int = Field(le=EXPORT_FORMAT)
    chat_template_kwargs: dict[str, Any] = {}
    """TRL's column for a template's options, which a user may add."""


@dataclass(frozen=True)
class Tokens:
    """The prompt and one side. Only what the agent wrote after the prompt has a weight above 0."""

    ids: Sequence[int]
    turns: Sequence[int]
    weights: Sequence[float]


def tokens_of(row: Mapping[str, Any], tokenizer: Tokenizer) -> tuple[Tokens, Tokens]:
    """The chosen side and the rejected one. Raises `InputError` if they cannot be trained on as they are."""
    try:
        pair = _Row.model_validate(dict(row))
    except ValidationError as error:
        problems = "; ".join(f"{each['loc'][0]}: {each['msg']}" for each in error.errors())
        raise InputError(
            f"It is not a row that this version's `blindspot export` writes: {problems}."
        ) from None
    if any(m.get("tool_calls", ()) is None for m in (*pair.prompt, *pair.chosen, *pair.rejected)):
        raise InputError(
            "Its messages were merged into one shape, which gives each call the others' arguments. "
            'Load the file as it was written, with load_dataset("json", ...), and filter or shuffle after.'
        )
    template = Template(tokenizer.apply_chat_template, pair.tools, pair.chat_template_kwargs)
    chosen = _side(tokenizer, template, pair.prompt, pair.chosen, pair.chosen_weights)
    rejected = _side(tokenizer, template, pair.prompt, pair.rejected, pair.rejected_weights)
    if chosen.ids == rejected.ids:
        raise InputError(
            "Its two sides are the same under this chat template, so there is nothing to prefer."
        )
    return chosen, rejected


def by_confidence(turns: Sequence[int], weights: Sequence[float], logprobs: Sequence[float]) -> list[float]:
    """The paper's weights in place of a row's, from the reference's log-probability of each token."""
    tokens = list(zip(turns, weights, logprobs, strict=True))
    heavy = unsure_turns((turn, logprob) for turn, weight, logprob in tokens if weight)
    return [(HEAVY if turn in heavy else LIGHT) if weight else 0.0 for turn, weight, _ in tokens]


def _side(
    tokenizer: Tokenizer, template: Template, prompt: list[Message], side: list[Message], given: list[float]
) -> Tokens:
    if len(given) != len(side):
        raise InputError(f"A side has {len(side)} messages and {len(given)} weights. Give one for each.")
    text, spans = agent_spans(template, prompt + side, len(prompt))
    # In one piece, as at inference: tokens can merge across a message's edge.
    encoded = tokenizer(text, add_special_tokens=False, return_offsets_mapping=True)
    ids = encoded["input_ids"]
    turns, weights = [0] * len(ids), [0.0] * len(ids)
    for index, span in spans.items():
        place = index - len(prompt)
        turn = sum(message["role"] == "user" for message in side[:place])
        for n, (start, end) in enumerate(encoded["offset_mapping"]):
            if start < span.stop and end > span.start:
                turns[n], weights[n] = turn, given[place]
    if not any(weights):
        raise InputError("A side has no token of the agent's with a weight above 0, so nothing to train on.")
    return Tokens(ids, turns, weights)
