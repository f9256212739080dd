"""The tlm-DRE loss (arXiv 2609.16760, equations 9, 10 and 17), and its baseline."""

from dataclasses import dataclass

import torch

MAX_EXPONENT = 5.0


@dataclass(frozen=True)
class Scored:
    """One side of a batch. Each tensor is rows by tokens, and a token of weight 0 counts for nothing."""

    logprobs: torch.Tensor
    reference: torch.Tensor
    weights: torch.Tensor

    @property
    def log_ratio(self) -> torch.Tensor:
        """The sum over turns of w times d."""
        return (self.weights * (self.logprobs - self.reference)).sum(-1)


def dre_loss(chosen: Scored, rejected: Scored, min_c: float) -> torch.Tensor:
    """For each row, exp(the rejected log-ratio) - c * the chosen log-ratio."""
    log_c = ((1 - chosen.weights) * chosen.reference * (chosen.weights > 0)).sum(-1)
    # One long, light turn takes c to nothing, and with it all that raises the chosen side.
    c = log_c.exp().clamp(min=min_c)
    # Past the cap exp goes on as its tangent. A plain clamp would stop the gradient where it is most needed.
    ratio = rejected.log_ratio
    capped = ratio.clamp(max=MAX_EXPONENT)
    return capped.exp() * (1 + (ratio - capped)) - c * chosen.log_ratio


def dpo_loss(chosen: Scored, rejected: Scored, beta: float) -> torch.Tensor:
    """For each row, DPO's loss on the weighted log-ratios."""
    return -torch.nn.functional.logsigmoid(beta * (chosen.log_ratio - rejected.log_ratio))
