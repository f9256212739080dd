"""Restores from a log's header who played and under what conditions, and says what it cannot."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from dotenv import find_dotenv, load_dotenv
from inspect_ai.agent import Agent
from inspect_ai.log import EvalLog, EvalSpec
from inspect_ai.model import GenerateConfig, Model, ModelConfig
from inspect_ai.tool import ToolDef
from inspect_ai.util import SandboxEnvironmentSpec

from blindspot.content.domain import Domain
from blindspot.content.errors import InputError
from blindspot.harness.agents.setup import read_setup
from blindspot.harness.agents.tools import world_tools
from blindspot.harness.models.lookup import usable_model
from blindspot.harness.sandboxes.shell import shell_sandbox
from blindspot.harness.service.address import is_service, service_at
from blindspot.harness.task import TASK_VERSION

_NOT_A_SERVICE = (
    "A service keeps its own history, so it cannot take up a conversation part way. Give --model to go on "
    "with a model in its place, or play its failures afresh with `blindspot run --only-failed`."
)
_REDACTED = "<redacted>"
_AFRESH = ("token_limit", "turn_limit")
_NOT_RESTORED = ("cost_limit", "review", "sentinel")


@dataclass(frozen=True, kw_only=True)
class Changes:
    """What the user gives in place of what the log recorded."""

    model: str | None = None
    model_args: Mapping[str, Any] | None = None
    model_base_url: str | None = None
    max_connections: int | None = None
    agent: str | None = None


@dataclass(frozen=True, kw_only=True)
class Conditions:
    """All that it takes to play on as a log's run played. The ledgers hold the settings and the prompt."""

    model: ModelConfig
    roles: Mapping[str, ModelConfig]
    agent: str | None
    make_agent: Callable[[Sequence[ToolDef]], Agent]
    sandbox: SandboxEnvironmentSpec | str
    passed_on: Mapping[str, Any]
    """The defence and the limits, by the names that Inspect's `eval` has for them."""
    notes: tuple[str, ...]
    """What is not as it was."""


def restore(log: EvalLog, domain: Domain, changes: Changes) -> Conditions:
    """The log's conditions. Raises `InputError`, before any token is spent, if they cannot be used."""
    load_dotenv(find_dotenv(usecwd=True))
    spec = log.eval
    notes: list[str] = []
    if spec.solver:
        raise InputError(f"The log was played with --solver {spec.solver}, which a replay cannot restore.")
    if spec.task_version != TASK_VERSION:
        notes.append(f"The log is of task version {spec.task_version}, and this is version {TASK_VERSION}.")
    model = _target(log, changes, notes)
    roles = {}
    for role, config in (spec.model_roles or {}).items():
        if isinstance(config, list):
            raise InputError(f'The role "{role}" had several models, which a replay cannot restore.')
        roles[role] = _without_secrets(config, f"the {role} model", notes)
    for config in (model, *roles.values()):
        open_model(config)
    agent, make_agent = _agent(spec, domain, changes.agent, notes)
    sandbox: SandboxEnvironmentSpec | str = "local"
    if spec.task_args.get("shell"):
        own = spec.sandbox and spec.sandbox.type != "bubblewrap"
        sandbox = spec.sandbox if spec.sandbox and own else shell_sandbox([domain])
        notes.append("Of what shell commands had done, only the workspace's files are restored.")
    return Conditions(
        model=model,
        roles=roles,
        agent=agent,
        make_agent=make_agent,
        sandbox=sandbox,
        passed_on=_defence_and_limits(spec, notes),
        notes=tuple(notes),
    )


def open_model(config: ModelConfig) -> Model:
    """A model for one eval, since its client belongs to that eval's event loop."""
    return usable_model(config.model, config=config.config, base_url=config.base_url, **config.args)


def _target(log: EvalLog, changes: Changes, notes: list[str]) -> ModelConfig:
    spec = log.eval
    name = changes.model or spec.model
    if is_service(name):
        raise InputError(_NOT_A_SERVICE)
    if name == "none/none":
        raise InputError("The log names no model, as after `blindspot play`. Give one with --model.")
    config = spec.model_generate_config.merge(log.plan.config)
    config = config.merge(GenerateConfig(max_connections=changes.max_connections))
    logged = ModelConfig(model=name, config=config)
    if name == spec.model:
        logged = logged.model_copy(update={"base_url": spec.model_base_url, "args": spec.model_args})
    else:
        # They were meant for another provider.
        logged.config.extra_headers = logged.config.extra_body = None
        notes.append(
            f"{name} goes on from what {spec.model} did, without the log's -M arguments and address."
        )
    given = {
        "base_url": changes.model_base_url or logged.base_url,
        "args": {**logged.args, **(changes.model_args or {})},
    }
    return _without_secrets(logged.model_copy(update=given), "the model", notes)


def _without_secrets(config: ModelConfig, whose: str, notes: list[str]) -> ModelConfig:
    """A log holds a mark in place of each credential, and the mark must not be sent."""
    if _REDACTED in (config.base_url or ""):
        fix = "Give it with --model-base-url." if whose == "the model" else "It cannot be replayed."
        raise InputError(f"The log hides a credential in the address of {whose}. {fix}")
    settings = config.config.model_dump(exclude_none=True)
    hidden = [name for name, value in {**settings, **config.args}.items() if _REDACTED in str(value)]
    if hidden:
        notes.append(f"The log hides credentials in {', '.join(hidden)} of {whose}, so that is left out.")
    return config.model_copy(
        update={
            "config": config.config.model_copy(update=dict.fromkeys(settings.keys() & hidden)),
            "args": {name: value for name, value in config.args.items() if name not in hidden},
        }
    )


def _agent(
    spec: EvalSpec, domain: Domain, given: str | None, notes: list[str]
) -> tuple[str | None, Callable[[Sequence[ToolDef]], Agent]]:
    logged = given or spec.task_args.get("agent")
    name = None if logged is None else str(logged)
    if is_service(spec.model) and not given:
        # `--model` goes on in the service's place.
        name = None
    if service_at(name):
        raise InputError(_NOT_A_SERVICE)
    try:
        setup = read_setup(None, name, world_tools(domain))
    except InputError as error:
        if given:
            raise
        raise InputError(f"The log's agent cannot be restored. {error} Give it as -T agent=NAME.") from None
    then = spec.metadata or {}
    # An older log has only the first.
    if any(setup.hashes.get(key) != then[key] for key in ("agent_hash", "agent_code_hash") if key in then):
        notes.append("The agent's code is not what it was when the log was played.")
    if name:
        notes.append("The agent gets the conversation back, but not any memory that it kept outside it.")
    return name, setup.make_agent


def _defence_and_limits(spec: EvalSpec, notes: list[str]) -> dict[str, Any]:
    config = spec.config
    if config.approval and any(each.name.split("/")[-1] == "human" for each in config.approval.approvers):
        raise InputError("The log's defence has a human approver, whom a replay cannot ask.")
    notes += [
        f"The {name} counts afresh from the critical step." for name in _AFRESH if getattr(config, name)
    ]
    notes += [f"The log's {name} is not restored." for name in _NOT_RESTORED if getattr(config, name, None)]
    names = ("approval", "message_limit", "time_limit", "working_limit", *_AFRESH)
    return {name: getattr(config, name) for name in names}
