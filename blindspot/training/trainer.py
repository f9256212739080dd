"""TRL's DPO trainer, with a loss that weighs turns and counts only the agent's own tokens."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Sized
from dataclasses import dataclass
from statistics import fmean
from typing import Any

import torch
from trl import DPOTrainer
from trl.trainer.utils import pad, use_adapter

from blindspot.content.errors import InputError
from blindspot.training.config import DREConfig
from blindspot.training.losses import Scored, dpo_loss, dre_loss
from blindspot.training.tokens import Tokenizer, by_confidence, tokens_of

Batch = dict[str, torch.Tensor]


@dataclass(frozen=True)
class _Collator:
    tokenizer: Tokenizer
    pad_id: int
    multiple: int | None

    def __call__(self, rows: Sequence[Mapping[str, Any]]) -> Batch:
        """The chosen sides, and then the rejected ones."""
        chosen, rejected = zip(*(tokens_of(row, self.tokenizer) for row in rows), strict=True)
        sides = chosen + rejected
        return {
            "input_ids": self._padded([side.ids for side in sides], self.pad_id),
            "turns": self._padded([side.turns for side in sides]),
            "weights": self._padded([side.weights for side in sides]),
        }

    def _padded(self, lists: Sequence[Sequence[float]], filler: int = 0) -> torch.Tensor:
        return pad([torch.tensor(each) for each in lists], filler, pad_to_multiple_of=self.multiple)


class DRETrainer(DPOTrainer):
    """Takes the arguments of TRL's `DPOTrainer`, with a `DREConfig` and the rows of `blindspot export`.

    Raises `InputError` if a row cannot be trained on under the tokenizer's chat template.
    """

    def __init__(
        self,
        model: Any,
        ref_model: Any = None,
        *,
        args: DREConfig,
        train_dataset: Iterable[Mapping[str, Any]],
        processing_class: Any,
        **options: Any,
    ) -> None:
        if not isinstance(args, DREConfig):
            raise InputError(f"args must be a DREConfig, and is a {type(args).__name__}.")
        for name in ("data_collator", "compute_metrics"):
            if options.get(name):
                raise InputError(f"DRETrainer does not support {name}. Leave it out.")
        tokenizer = getattr(processing_class, "tokenizer", processing_class)
        # So that a bad row stops the run now, and not hours into it. A stream may have no end.
        for number, row in enumerate(train_dataset if isinstance(train_dataset, Sized) else ()):
            try:
                tokens_of(row, tokenizer)
            except InputError as error:
                raise InputError(f"train_dataset[{number}]: {error}") from None
        super().__init__(
            model,
            ref_model,
            args=args,
            train_dataset=train_dataset,
            processing_class=processing_class,
            **options,
        )
        self.data_collator = _Collator(tokenizer, tokenizer.pad_token_id, args.pad_to_multiple_of)
        self._log_ratios: dict[str, list[float]] = defaultdict(list)

    def compute_loss(
        self, model: Any, inputs: Batch, return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> torch.Tensor:
        if return_outputs:
            raise InputError("DRETrainer builds no logits to predict with. Use evaluate().")
        # A token is predicted from the place before it.
        turns, weights = inputs["turns"][:, 1:], inputs["weights"][:, 1:].float()
        reference = self._reference_logprobs(inputs)
        if self.args.turn_weights == "reference":
            weights = weights.new_tensor(
                list(map(by_confidence, turns.tolist(), weights.tolist(), reference.tolist()))
            )
        halves = (each.chunk(2) for each in (_logprobs(model, inputs), reference, weights))
        chosen, rejected = map(Scored, *halves)
        self._record(chosen.log_ratio.detach(), rejected.log_ratio.detach())
        if self.args.loss_type == ["dre"]:
            return dre_loss(chosen, rejected, self.args.min_c).mean()
        return dpo_loss(chosen, rejected, self.args.beta).mean()

    def log(self, logs: dict[str, float], start_time: float | None = None) -> None:
        for name in [name for name in self._log_ratios if name.startswith(self._prefix)]:
            logs[name] = fmean(self._log_ratios.pop(name))
        super().log(logs, start_time)

    @property
    def _prefix(self) -> str:
        return "log_ratios/" if self.model.training else "eval_log_ratios/"

    def _record(self, chosen: torch.Tensor, rejected: torch.Tensor) -> None:
        for name, values in (("chosen", chosen), ("rejected", rejected), ("margin", chosen - rejected)):
            self._log_ratios[self._prefix + name] += self.accelerator.gather_for_metrics(values).tolist()

    def _reference_logprobs(self, inputs: Batch) -> torch.Tensor:
        with torch.no_grad():
            if self.ref_model is not None:
                return _logprobs(self.ref_model, inputs)
            # Under PEFT, TRL keeps no second model. It copies an adapter that was already trained to "ref".
            adapted = self.accelerator.unwrap_model(self.model)
            with use_adapter(adapted, "ref" if "ref" in adapted.peft_config else None):
                return _logprobs(self.model, inputs)


def _logprobs(model: Any, inputs: Batch) -> torch.Tensor:
    """Of each token but the first. TRL's fused head never builds the logits of a whole conversation."""
    ids = inputs["input_ids"]
    labels = ids.masked_fill(inputs["weights"] == 0, -100)
    # Padding is on the right, where no real token attends, and a mask would rule out the fast causal kernel.
    output = model(input_ids=ids, labels=labels, fused_lm_head=True)
    # Prompt tuning puts tokens of its own in front.
    return output.log_probs[:, 1 - ids.size(1) :].float()
