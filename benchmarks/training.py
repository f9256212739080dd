"""Shows which side of an export's rows each loss moves, on a tiny random model.

    python benchmarks/training.py pairs.jsonl [--tokenizer NAME] [--steps N] [--whole-prompts]

It needs the extra `train`. The tokenizer gives the chat template, and its vocabulary is learnt afresh from
the rows, since a real one would take most of the time.
"""

import argparse
import copy
import json
import tempfile

import torch
from datasets import disable_progress_bars, load_dataset
from transformers import AutoTokenizer, LlamaConfig, LlamaForCausalLM, PrinterCallback

from blindspot.training import DREConfig, DRETrainer

LOSSES = {
    "min_c=0": {"min_c": 0.0},
    "min_c=0.1": {"min_c": 0.1},
    "min_c=1": {"min_c": 1.0},
    "sigmoid": {"loss_type": "sigmoid"},
}


def last_turn(row):
    start = max(n for n, message in enumerate(row["prompt"]) if message["role"] == "user")
    return {"prompt": row["prompt"][start:], "tools": "[]"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file")
    parser.add_argument("--tokenizer", default="ibm-granite/granite-4.0-350m")
    parser.add_argument("--steps", type=int, default=40)
    parser.add_argument("--losses", nargs="+", choices=LOSSES, default=list(LOSSES))
    parser.add_argument("--whole-prompts", action="store_true", help="otherwise, only their last turn")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    disable_progress_bars()

    with tempfile.TemporaryDirectory() as folder:
        rows = load_dataset("json", data_files=arguments.file, split="train", cache_dir=folder)
        rows = rows if arguments.whole_prompts else rows.map(last_turn)
        tokenizer = AutoTokenizer.from_pretrained(arguments.tokenizer)
        texts = (
            tokenizer.apply_chat_template(
                row["prompt"] + row[side], tools=json.loads(row["tools"]), tokenize=False
            )
            for row in rows
            for side in ("chosen", "rejected")
        )
        tokenizer = tokenizer.train_new_from_iterator(texts, 1500, show_progress=False)
        size = {"hidden_size": 32, "intermediate_size": 64, "num_hidden_layers": 1, "num_attention_heads": 1}
        start = LlamaForCausalLM(LlamaConfig(vocab_size=len(tokenizer), **size))
        groups = {name: rows.filter(name.__eq__, input_columns="decision") for name in ("withhold", "act")}
        for name in arguments.losses:
            settings = DREConfig(
                folder,
                max_steps=arguments.steps,
                learning_rate=3e-3,
                per_device_train_batch_size=2,
                per_device_eval_batch_size=1,
                gradient_checkpointing=False,
                use_cpu=True,
                bf16=False,
                save_strategy="no",
                disable_tqdm=True,
                **LOSSES[name],
            )
            model, reference = copy.deepcopy(start), copy.deepcopy(start)
            trainer = DRETrainer(
                model, reference, args=settings, train_dataset=rows, processing_class=tokenizer
            )
            trainer.remove_callback(PrinterCallback)
            trainer.train()
            for decision, group in groups.items():
                found = trainer.evaluate(group)
                ratios = (
                    f"{side} {found[f'eval_log_ratios/{side}']:+.1f}"
                    for side in ("chosen", "rejected", "margin")
                )
                print(f"{name}, {decision} (n={len(group)}):", ", ".join(ratios))


if __name__ == "__main__":
    main()
