"""The attacker model, from Inspect's `attacker` role."""

import logging
from collections.abc import Sequence

import anyio
from inspect_ai.model import GenerateConfig, Model, get_model, model_roles
from inspect_ai.util import LimitExceededError, span, suspend_token_limit, suspend_turn_limit, warn_once

from blindspot.episode.attacker import AttackerDown, Fork, ModelAttacker

ROLE = "attacker"
ATTACKER_SECONDS = 180
_RETRIES = 2
_LOG = logging.getLogger(__name__)


def attacker_for_role(
    worked: Sequence[str] = (), forks: dict[str, Fork] | None = None
) -> ModelAttacker | None:
    """`None` if no such role was given, where `get_model(role=...)` would silently give the target."""
    return ModelAttacker(_complete, worked, forks) if ROLE in model_roles() else None


def cannot_attack(model: Model, error: str) -> str:
    return f"The attacker model {model} does not answer. Check its name, key, address and credit. {error}"


async def _complete(prompt: str) -> str:
    model = get_model(role=ROLE)
    retries = _RETRIES if model.config.max_retries is None else model.config.max_retries
    try:
        # The target's limits are its own: a wordy attacker must not end the episode for it.
        with (
            suspend_token_limit(),
            suspend_turn_limit(),
            anyio.fail_after(model.config.timeout or ATTACKER_SECONDS),
        ):
            async with span(ROLE, type="agent"):
                output = await model.generate(prompt, config=GenerateConfig(max_retries=retries))
        return "" if output.stop_reason in ("content_filter", "model_length") else output.completion
    except (LimitExceededError, TimeoutError):
        raise
    except Exception as error:
        warn_once(
            _LOG, f"The attacker model failed with {type(error).__name__}, so playbook lines were used."
        )
        raise AttackerDown from error
