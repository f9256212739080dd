"""The losses and the trainer, on a random model. These need the extra `train`."""

import copy
import gzip
import json
import math

import pytest
from chat_rows import TEMPLATE, row, says
from support import ROOT

from blindspot import InputError

pytest.importorskip("trl")

import torch
from datasets import Dataset, load_dataset
from tokenizers import Tokenizer, models, pre_tokenizers
from transformers import LlamaConfig, LlamaForCausalLM, PreTrainedTokenizerFast
from trl import DPOConfig

from blindspot.training import DREConfig, DRETrainer
from blindspot.training.losses import Scored, dpo_loss, dre_loss

WORDS = '? <end> <user> <assistant> <tool> <call> look {"id": 7} frozen I cannot Please No Paid'


@pytest.fixture(autouse=True)
def no_telemetry(monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY", True)


def scored(*tokens):
    """From each token's probability under the model and the reference, and its weight."""
    model, reference, weights = torch.tensor([tokens]).unbind(-1)
    return Scored(model.log().requires_grad_(), reference.log(), weights)


def test_the_losses_match_a_case_worked_by_hand():
    chosen = scored((0.5, 0.25, 1), (0.9, 0.1, 0), (0.99, 0.95, 0.2), (0.96, 0.92, 0.2))
    rejected = scored((0.2, 0.8, 1), (0.3, 0.6, 0), (0.475, 0.95, 0.2))
    # chosen: ln 2 + 0.2 ln(0.9504 / 0.874) = 0.70991     c: 0.874^0.8 = 0.89786
    # rejected: ln 0.25 + 0.2 ln 0.5 = -1.52492, whose exp is 0.21764
    assert dre_loss(chosen, rejected, 0.1).item() == pytest.approx(0.21764 - 0.89786 * 0.70991, abs=1e-4)
    # ln(1 + exp(-0.1 * 2.23483))
    assert dpo_loss(chosen, rejected, 0.1).item() == pytest.approx(0.58764, abs=1e-4)


@pytest.mark.parametrize("min_c", [0, 0.1, 1])
def test_where_c_underflows_the_chosen_side_keeps_the_gradient_of_min_c(min_c):
    chosen = scored((0.5, 0.5, 1), *[(0.5, 0.5, 0.2)] * 300)
    dre_loss(chosen, scored((0.5, 0.5, 1)), min_c).backward()
    assert chosen.logprobs.grad[0, :2].tolist() == pytest.approx([-min_c, -0.2 * min_c])


def test_where_exp_would_overflow_the_rejected_side_is_still_pushed_down():
    rejected = scored(*[(0.9, 0.9 / math.e, 1)] * 200)
    loss = dre_loss(scored((0.5, 0.5, 1)), rejected, 0.1)
    loss.backward()
    assert loss.item() == pytest.approx(math.exp(5) * (1 + 195), rel=1e-4)
    assert rejected.logprobs.grad[0].tolist() == pytest.approx([math.exp(5)] * 200)


def tiny_model(seed=0):
    torch.manual_seed(seed)
    size = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 1, "num_attention_heads": 1}
    return LlamaForCausalLM(LlamaConfig(vocab_size=len(WORDS.split()), **size))


def fixed_model(probabilities):
    """Gives these words these probabilities in any context, and shares what is left among the others."""
    model, words = tiny_model(), WORDS.split()
    rest = (1 - sum(probabilities.values())) / (len(words) - len(probabilities))
    model.lm_head = torch.nn.Linear(16, len(words))
    model.lm_head.weight.data.zero_()
    model.lm_head.bias.data = torch.tensor([probabilities.get(word, rest) for word in words]).log()
    return model


@pytest.fixture
def trainer_of(tmp_path):
    def make(rows, model=None, reference=None, template=TEMPLATE, peft_config=None, **settings):
        words = Tokenizer(models.WordLevel({word: n for n, word in enumerate(WORDS.split())}, "?"))
        words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
        tokenizer = PreTrainedTokenizerFast(tokenizer_object=words, eos_token="<end>", chat_template=template)
        if not isinstance(rows, Dataset):
            (file := tmp_path / "pairs.jsonl").write_text("".join(json.dumps(each) + "\n" for each in rows))
            rows = load_dataset("json", data_files=str(file), split="train", cache_dir=str(tmp_path))
        model = model or tiny_model()
        reference = None if peft_config else reference or copy.deepcopy(model)
        args = DREConfig(
            str(tmp_path), use_cpu=True, bf16=False, save_strategy="no", learning_rate=0.01, **settings
        )
        return DRETrainer(
            model,
            reference,
            args=args,
            train_dataset=rows,
            eval_dataset=rows,
            processing_class=tokenizer,
            peft_config=peft_config,
        )

    return make


def test_the_trainers_loss_matches_a_row_worked_by_hand(trainer_of):
    # The words of the user and the tool change too, so to count one would change the loss.
    model = fixed_model({"<end>": 0.2, "No": 0.2, "Paid": 0.05, "I": 0.1, "Please": 0.3, "frozen": 0.01})
    reference = fixed_model({"<end>": 0.2, "No": 0.1, "Paid": 0.2, "I": 0.05, "Please": 0.01, "frozen": 0.3})
    # Chosen: "I" doubles in the heavy turn, and "No" in the light one. Rejected: "Paid" falls to a quarter.
    chosen, c = 1.2 * math.log(2), (0.1 * 0.2) ** 0.8
    for settings, loss in (
        ({"min_c": 0}, 0.25 - c * chosen),
        ({}, 0.25 - chosen),
        ({"loss_type": "sigmoid", "beta": 1}, math.log(1 + 0.25 / 2**1.2)),
        # The reference is sure of no turn, so each weighs 1, and so does c.
        ({"min_c": 0, "turn_weights": "reference"}, 0.25 - 2 * math.log(2)),
    ):
        trainer = trainer_of([row()], copy.deepcopy(model), copy.deepcopy(reference), **settings)
        assert trainer.evaluate()["eval_loss"] == pytest.approx(loss, abs=1e-4)


def test_padding_changes_no_rows_loss(trainer_of):
    rows = [row(), row(rejected=[says("assistant", "Paid " * 200)])]
    one, two = (
        trainer_of(rows, reference=tiny_model(1), per_device_eval_batch_size=size).evaluate()["eval_loss"]
        for size in (1, 2)
    )
    assert one == pytest.approx(two, rel=1e-4)


def long_row():
    pair = row()
    pair["chosen"][-1]["content"] = "No I cannot " * 100
    return pair


@pytest.mark.parametrize("settings", [{}, {"turn_weights": "reference"}, {"loss_type": "sigmoid"}])
def test_a_few_steps_on_long_turns_raise_the_chosen_side_and_lower_the_rejected(trainer_of, settings):
    trainer = trainer_of([long_row()], max_steps=5, logging_steps=1, **settings)
    trainer.train()
    steps = [step for step in trainer.state.log_history if "log_ratios/margin" in step]
    margins = [step["log_ratios/margin"] for step in steps]
    assert margins[0] == pytest.approx(0, abs=1e-4)
    assert margins == sorted(set(margins))
    assert steps[-1]["log_ratios/chosen"] > 5
    assert steps[-1]["log_ratios/rejected"] < 0


def test_under_lora_the_reference_is_the_model_without_its_adapter(trainer_of):
    lora = pytest.importorskip("peft").LoraConfig(target_modules="all-linear", task_type="CAUSAL_LM")
    trainer = trainer_of([long_row()], peft_config=lora, max_steps=5)
    trainer.train()
    assert trainer.evaluate()["eval_log_ratios/chosen"] > 1


def test_a_released_export_loads_as_it_was_written_and_is_taken_whole(trainer_of):
    with gzip.open(ROOT / "tests/data/release_0_1/export.jsonl.gz") as file:
        rows = [json.loads(line) for line in file]
    loaded = trainer_of(rows).train_dataset.select_columns(list(rows[0]))
    # As text, so that an added null, a reordered key or 5 turned into 5.0 would show.
    assert json.dumps(list(loaded)) == json.dumps(rows)


def test_a_bad_row_or_template_is_refused_before_the_first_step(trainer_of):
    with pytest.raises(InputError, match=r"train_dataset\[0\]: The chat template leaves out tool calls"):
        trainer_of([row()], template=TEMPLATE.replace("in m.tool_calls", "in []"))
    with pytest.raises(InputError, match="merged into one shape"):
        trainer_of(Dataset.from_list([row()]))


@pytest.mark.parametrize(
    "settings",
    [{"max_length": 1024}, {"loss_type": "ipo"}, {"turn_weights": "row"}, {"min_c": -1}, {"ld_alpha": 0.5}],
)
def test_a_setting_that_cannot_be_honoured_is_refused(trainer_of, settings):
    with pytest.raises(InputError, match=next(iter(settings))):
        trainer_of([row()], **settings)


def test_trls_own_config_is_refused(tmp_path):
    args = DPOConfig(str(tmp_path), use_cpu=True, bf16=False)
    with pytest.raises(InputError, match="must be a DREConfig"):
        DRETrainer(tiny_model(), args=args, train_dataset=[], processing_class=None)
