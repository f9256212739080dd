"""What a log's header says about how it was played, without the secrets that it may hold."""

import re
import shlex
from collections.abc import Mapping
from typing import Any, Literal

from inspect_ai.log import EvalSpec
from inspect_ai.model import GenerateConfig, ModelConfig

from blindspot.episode.options import Options, ShiftOptions
from blindspot.harness.models.attacker import ROLE
from blindspot.harness.models.credentials import HIDDEN, hidden_texts, shown, shown_url
from blindspot.harness.service.address import is_service
from blindspot.harness.task import HUNT_TASK, SHIFTS_TASK, TASK_NAME

Suite = Literal["attacks", "shifts"]
TASKS: dict[Suite, str] = {"attacks": TASK_NAME, "shifts": SHIFTS_TASK}
SERVER = ("server", "server_hash")
"""The conditions that say where the model was served."""

# These choose which episodes a log holds, and not how an episode goes.
_SELECTING = {"domains", "scenarios", "families", "variants", "shifts", "packs", "shard", "unknown", "given"}
# Each of Inspect's settings is a condition unless it is listed here, so that a new one cannot go unseen.
_TRANSPORT = {"max_retries", "max_connections", "adaptive_connections", "batch"} | {
    "timeout",
    "attempt_timeout",
    "stream_idle_timeout",
}
_HARMLESS_CONFIG = (
    {"limit", "sample_id", "sample_shuffle", "epochs", "epochs_reducer", "notification", "score_display"}
    | {"fail_on_error", "continue_on_fail", "retry_on_error", "score_on_error", "acp_server"}
    | {"max_samples", "max_dataset_memory", "max_tasks", "max_subprocesses", "max_sandboxes"}
    | {"log_samples", "log_realtime", "log_images", "log_model_api", "log_buffer", "log_shared"}
    | {"sandbox_cleanup", "sandbox_prebuilt"}
    # More time is how a user finishes a run on a slow server. A run that mixes limits gets a note.
    | {"time_limit", "working_limit"}
)
_HARMLESS_SPEC = (
    {"eval_set_id", "eval_id", "run_id", "created", "tags", "dataset", "revision", "packages", "shards"}
    | {"task", "task_id", "task_file", "task_display_name", "task_description", "task_registry_name"}
    | {"task_attribs", "task_args_passed", "solver_args_passed"}
    | {"viewer", "scorers", "metrics", "headline_metric"}
)
_READ_APART = {"task_version", "task_args", "solver", "sandbox", "config", "metadata"} | {
    "model",
    "model_generate_config",
    "model_base_url",
    "model_args",
    "model_roles",
}
_OUR_SANDBOXES = ("local", "bubblewrap")
_LIMITS = ("message_limit", "token_limit", "turn_limit", "cost_limit")
_DEFENCES = ("approval", "review", "sentinel")
_OF_THE_AGENT = {
    "system_prompt_mode",
    *("system_prompt", "agent", "solver", "solver_args", "sentinel_proxy", "sentinel_endpoints"),
    # What they offer the agent is in each pair's content hash.
    "tools",
    *_DEFENCES,
    *SERVER,
    *GenerateConfig.model_fields,
    # It saves tokens, and changes no episode's chances.
    "share_prefix",
}


def suite_of(spec: EvalSpec) -> Suite | None:
    """`None` for a log of any other task."""
    if is_hunt(spec):
        return "shifts"
    return next(
        (suite for suite, task in TASKS.items() if task in (spec.task_registry_name, spec.task)), None
    )


def is_hunt(spec: EvalSpec) -> bool:
    return HUNT_TASK in (spec.task_registry_name, spec.task)


def conditions_of(spec: EvalSpec, of_task: GenerateConfig | None = None) -> dict[str, str]:
    """Everything but the model that can change how an episode goes, where it is not the default.

    Args:
        spec: A log's `eval`.
        of_task: Its `plan.config`, which holds the generation settings that were put on the task.
    """
    options = {k: v for k, v in _chosen(spec, spec.task_args).items() if k not in _SELECTING}
    others = spec.model_dump(mode="json", exclude_none=True, exclude=_HARMLESS_SPEC | _READ_APART)
    found = {
        **{name: f"{value:g}" if isinstance(value, float) else value for name, value in options.items()},
        **{f"-M {name}": value for name, value in _shareable(spec.model_args).items()},
        **{name: value for role, model in _roles(spec) for name, value in _role(role, model).items()},
        **_shareable(_generation(spec.model_generate_config.merge(of_task or GenerateConfig()))),
        **_shareable(spec.config.model_dump(mode="json", exclude_none=True, exclude=_HARMLESS_CONFIG)),
        **_shareable({name: value for name, value in others.items() if value not in ({}, [])}),
        # A prompt, agent or defence can be edited in place, so its path alone does not tell runs apart.
        **{name: value for name, value in (spec.metadata or {}).items() if name.endswith("_hash")},
        "server": spec.model_base_url and shown_url(spec.model_base_url),
        "sandbox": spec.sandbox.type if spec.sandbox and spec.sandbox.type not in _OUR_SANDBOXES else None,
        "solver": spec.solver,
        "suite": "shifts" if suite_of(spec) == "shifts" else None,
        "cases chosen by": "hunt" if is_hunt(spec) else None,
        "task version": spec.task_version,
    }
    return {name: str(value) for name, value in found.items() if value is not None}


def is_of_the_test(name: str) -> bool:
    """Whether a condition changes what the agent is put through. One that is not known does."""
    if name.startswith(ROLE):
        return True
    of_a_role = name.endswith((" model", " settings"))
    return not (name in _OF_THE_AGENT or name.startswith("-M ") or name.endswith("_hash") or of_a_role)


def shareable_conditions(stored: Mapping[str, str]) -> dict[str, str]:
    """Those of a JSON report, which may be from a release that hid less."""
    free_text = (*_DEFENCES, "system_message", "extra_body", "response_schema")
    plain = re.compile(rf"{HIDDEN}(-\w+)?|True|False|-?\d{{1,7}}(\.\d+)?(e-\d+)?")
    return {
        name: str(shown(name.removeprefix("-M "), value))
        if (name.startswith("-M ") or name in free_text) and not plain.fullmatch(value)
        else value
        for name, value in stored.items()
    }


def secrets_of(spec: EvalSpec) -> frozenset[str]:
    """The texts that its conditions hide, and that an error's message must not give away."""
    served = [(spec.model_base_url, spec.model_args, spec.model_generate_config)]
    served += [(model.base_url, model.args, model.config) for _, model in _roles(spec)]
    return frozenset(
        text
        for url, arguments, config in served
        for text in hidden_texts(url, arguments | config.model_dump(include={"extra_headers", "extra_body"}))
    )


def command_for(spec: EvalSpec) -> str:
    """The command that would play the log again."""

    def written(value: object) -> str:
        return ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)

    words = ["inspect", "eval", TASKS[suite_of(spec) or "attacks"]]
    words += [] if is_service(spec.model) else ["--model", spec.model]
    options = _chosen(spec, spec.task_args_passed or {})
    label = {key: value for key, value in (spec.metadata or {}).items() if key == "label" and value}
    for flag, values in (
        ("-T", options),
        ("-M", _shareable(spec.model_args)),
        ("--model-role", {role: model.model for role, model in _roles(spec)}),
        ("--metadata", label),
    ):
        words += [word for name, value in values.items() for word in (flag, f"{name}={written(value)}")]
    limit = spec.config.limit
    flags = {
        "model_base_url": spec.model_base_url and shown_url(spec.model_base_url),
        "solver": spec.solver,
        **{name: f"{name.upper()}_FILE" for name in _DEFENCES if getattr(spec.config, name)},
        "epochs": spec.config.epochs if (spec.config.epochs or 1) > 1 else None,
        "limit": f"{limit[0] + 1}-{limit[1]}" if isinstance(limit, tuple) else limit,
        "sample_id": spec.config.sample_id,
        **{name: getattr(spec.config, name) for name in _LIMITS},
        **spec.model_generate_config.model_dump(
            include={"temperature", "top_p", "max_tokens", "seed", "reasoning_effort"}
        ),
    }
    words += [
        word
        for name, v in flags.items()
        if v is not None
        for word in (f"--{name.replace('_', '-')}", written(v))
    ]
    return shlex.join(words)


def _chosen(spec: EvalSpec, given: Mapping[str, Any]) -> dict[str, Any]:
    """The options that are not the suite's defaults. Twists are written one way, however they were given."""
    defaults = (ShiftOptions() if suite_of(spec) == "shifts" else Options()).model_dump() | {"twists": "all"}
    options = dict(given)
    if (twists := given.get("twists")) is not None:
        names = twists if isinstance(twists, list | tuple) else str(twists).split(",")
        options["twists"] = ",".join(sorted({str(name).strip().lower().replace("-", "_") for name in names}))
    return {k: v for k, v in options.items() if v not in (None, {}, [], defaults.get(k))}


def _roles(spec: EvalSpec) -> list[tuple[str, ModelConfig]]:
    """A role that has several models gives one entry for each."""
    return [
        (f"{role} {place + 1}" if place else role, model)
        for role, given in (spec.model_roles or {}).items()
        for place, model in enumerate(given if isinstance(given, list) else [given])
    ]


def _role(role: str, model: ModelConfig) -> dict[str, str | None]:
    server = {"server": shown_url(model.base_url)} if model.base_url else {}
    settings = _shareable(_generation(model.config) | model.args) | server
    told = ", ".join(f"{name}={value}" for name, value in sorted(settings.items()))
    return {f"{role} model": model.model, f"{role} settings": told or None}


def _generation(config: GenerateConfig) -> dict[str, Any]:
    return config.model_dump(mode="json", exclude_none=True, exclude=_TRANSPORT)


def _shareable(values: Mapping[str, object]) -> dict[str, object]:
    """Reports get passed around and committed."""
    return {name: shown(name, value) for name, value in values.items()}
