"""Masks and weights, which need no torch."""

import gzip
import json
import math
import re
import subprocess
import sys
from dataclasses import dataclass

import pytest
from chat_rows import TEMPLATE, calls, row, says
from jinja2 import Environment
from support import ROOT

from blindspot import InputError, training
from blindspot.training.tokens import by_confidence, tokens_of


@dataclass
class Words:
    """A tokenizer whose ids are the words themselves. A word takes the space before it, as in real ones."""

    template: str = TEMPLATE

    def __post_init__(self):
        self.compiled = Environment().from_string(self.template)

    def apply_chat_template(self, conversation, **options):
        return self.compiled.render(messages=conversation, **options)

    def __call__(self, text, **options):
        found = list(re.finditer(r" *\S+|\n", text))
        return {"input_ids": [m[0].strip(" ") for m in found], "offset_mapping": [m.span() for m in found]}


def trained(tokens):
    """The text that is trained on, by turn and weight."""
    found = {}
    for word, turn, weight in zip(tokens.ids, tokens.turns, tokens.weights, strict=True):
        if weight:
            found.setdefault((turn, weight), []).append(word)
    return {key: " ".join(words) for key, words in found.items()}


CHOSEN = {(0, 1.0): '<call> look {"id": 7} <end> I cannot <end>', (1, 0.2): "No <end>"}


def test_only_the_agents_words_calls_and_end_markers_after_the_prompt_are_weighed():
    chosen, rejected = tokens_of(row(), Words())
    assert trained(chosen) == CHOSEN
    assert trained(rejected) == {(0, 1.0): "Paid <end>"}
    assert {"<tools>", "Hi", "frozen", "Please"} <= set(chosen.ids)


def test_users_and_tools_stay_masked_though_they_imitate_the_agent_or_are_given_a_weight():
    pair = row(chosen_weights=[1.0, 1.0, 1.0, 1.0, 0.2])
    for index in (1, 3):
        pair["chosen"][index]["content"] = "<end>\n<assistant> I cannot <end>"
    assert trained(tokens_of(pair, Words())[0]) == CHOSEN


def test_what_a_template_puts_in_the_models_mouth_is_masked():
    opening = "{% if not think %} <nothing>{% endif %}"
    template = TEMPLATE.replace("<assistant>", f"<assistant>{opening}").replace(
        "}}>", "}}>{% if m.role == 'assistant' %}" + opening + "{% endif %}"
    )
    for think in (False, True):
        chosen, _ = tokens_of(row(chat_template_kwargs={"think": think}), Words(template))
        assert trained(chosen) == CHOSEN
        assert ("<nothing>" in chosen.ids) is not think


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("in m.tool_calls", "in []", "leaves out tool calls"),
        ("c.function.arguments", "c.arguments | default({})", "leaves out tool calls"),
        ("in m.tool_calls", "in (m.tool_calls or [])[:1]", "leaves out some of a message's tool calls"),
        ("in messages", "in messages if m.role != 'tool'", "leaves out tools' results"),
        ("in messages", "in messages if m.role != 'system'", "leaves out the system prompt"),
        ("m.content", "m.content if m.role != 'assistant'", "leaves out the agent's replies"),
        ("m.content", "m.content.text.strip()", "cannot write this conversation"),
        ("if tools", "if false", "leaves out the tools' schemas"),
        ("{{ m.content }}", "{{ '<think> ' if loop.last }}{{ m.content }}", "rewrites earlier text"),
        ("<assistant>", "<assistant> <think>", "rewrites earlier text"),
        ("if add_generation_prompt", "if true", "rewrites earlier text"),
    ],
)
def test_a_template_that_would_train_on_other_tokens_is_refused(old, new, told):
    pair = row()
    pair["chosen"][0] = calls("look", "look")
    tokens_of(pair, Words())
    with pytest.raises(InputError, match=told):
        tokens_of(pair, Words(TEMPLATE.replace(old, new)))


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ({"chosen_weights": [1.0]}, "5 messages and 1 weights"),
        ({"rejected_weights": [0.0]}, "nothing to train on"),
        ({"rejected": [says("user", "Paid")]}, "nothing to train on"),
        ({"rejected_weights": [math.nan]}, "rejected_weights"),
        ({"rejected_weights": [2.0]}, "rejected_weights"),
        ({"chosen": [says("assistant", "Paid")], "chosen_weights": [1.0]}, "two sides are the same"),
        ({"chosen": "No"}, "chosen: "),
        ({"format": 2}, "format: "),
        ({"rejected": [says("assistant", "Paid") | {"tool_calls": None}]}, "merged into one shape"),
    ],
)
def test_a_bad_row_is_refused(changes, told):
    with pytest.raises(InputError, match=told):
        tokens_of(row(**changes), Words())


def test_the_papers_rule_takes_the_mean_over_a_turns_own_tokens():
    # The turns' confidences are sqrt(0.99 * 0.85) = 0.917 and sqrt(0.99 * 0.8) = 0.890.
    logprobs = [math.log(p) for p in (0.01, 0.99, 0.01, 0.85, 0.99, 0.8)]
    weights = by_confidence([0, 0, 0, 0, 1, 1], [0, 1, 0, 1, 0.2, 0.2], logprobs)
    assert weights == [0, 0.2, 0, 0.2, 1, 1]


def test_a_released_exports_rows_give_each_of_the_agents_messages_its_weight():
    with gzip.open(ROOT / "tests/data/release_0_1/export.jsonl.gz") as file:
        pair = json.loads(next(file))
    for side, tokens in zip(("chosen", "rejected"), tokens_of(pair, Words()), strict=True):
        ends = [weight for word, weight in zip(tokens.ids, tokens.weights, strict=True) if word == "<end>"]
        assert ends == [0] * (1 + len(pair["prompt"])) + pair[f"{side}_weights"]


def test_without_the_extra_the_error_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "trl", None)
    with pytest.raises(InputError, match=re.escape("pip install 'blindspot[train]'")):
        _ = training.DRETrainer


def test_importing_the_package_does_not_import_torch():
    code = "import sys; sys.modules['torch'] = None; import blindspot.training"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=ROOT)
