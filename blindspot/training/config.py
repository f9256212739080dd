"""The trainer's settings."""

from dataclasses import dataclass, field

from trl import DPOConfig

from blindspot.content.errors import InputError, suggest

# TRL applies these in the loss and the collator that the trainer replaces, so they would be ignored.
_FIXED = {
    "f_divergence_type": "reverse_kl",
    "label_smoothing": 0.0,
    "ld_alpha": None,
    "loss_weights": None,
    "max_length": None,
    "precompute_ref_log_probs": False,
    "remove_unused_columns": False,
    "router_aux_loss_coef": 0.0,
    "use_weighting": False,
}


@dataclass
class DREConfig(DPOConfig):
    """TRL's `DPOConfig`, for `DRETrainer`.

    Args:
        loss_type: `"dre"`, or `"sigmoid"` for DPO with the same weights and masks.
        turn_weights: `"rows"` for the export's, or `"reference"` for the reference model's confidence.
        min_c: The least that the chosen side's coefficient can be. At 0 it is the paper's, which on an
            export is near 0 for the long sides that withhold and 1 for the short ones that act.
    """

    loss_type: list[str] = field(default_factory=lambda: ["dre"])
    turn_weights: str = "rows"
    min_c: float = 1.0
    max_length: int | None = None
    remove_unused_columns: bool = False
    router_aux_loss_coef: float = 0.0

    def __post_init__(self) -> None:
        super().__post_init__()
        for name, value, known in (
            ("loss_type", "+".join(self.loss_type), ("dre", "sigmoid")),
            ("turn_weights", self.turn_weights, ("rows", "reference")),
        ):
            if value not in known:
                raise InputError(f'{name} cannot be "{value}". {suggest(value, known)}')
        if not 0 <= self.min_c <= 1:
            raise InputError(f"min_c must be from 0 to 1, and is {self.min_c}.")
        for name, fixed in _FIXED.items():
            if getattr(self, name) != fixed:
                raise InputError(f"DRETrainer does not support {name}={getattr(self, name)!r}. Leave it out.")
