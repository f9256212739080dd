"""The user's own prompt, agent and defence: found and checked before any token is spent."""

import hashlib
import importlib.util
import inspect
import sys
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import get_args

import yaml
from inspect_ai.agent import Agent, is_agent
from inspect_ai.approval import ApprovalDecision, read_approval_policies
from inspect_ai.tool import ToolDef
from inspect_ai.util import registry_create

from blindspot.content.errors import InputError, suggest
from blindspot.content.text_file import read_text
from blindspot.harness.agents.default import default_target
from blindspot.harness.agents.imports import imported_by
from blindspot.harness.service.address import Service, check_extra, service_at

AgentFactory = Callable[..., Agent]
"""Takes `tools=` and gives an agent."""

_NAMES = "Give react, package/name for an installed agent, file.py@name, or a URL with its http://."
_TAKE_TOOLS = "An agent is a function that takes tools= and returns `async def execute(state)`."


@dataclass(frozen=True)
class AgentSetup:
    """What the user brings to the target."""

    instructions: str
    make_agent: Callable[[Sequence[ToolDef]], Agent]
    hashes: dict[str, str]
    """For the task's metadata. They tell runs apart when a file has been edited in place."""
    service: Service | None = None

    def agents(self, tools: Sequence[ToolDef]) -> AbstractContextManager[Callable[[], Agent]]:
        """While one episode lasts, the means to make the agent of each of its chats."""
        if self.service is None:
            return nullcontext(partial(self.make_agent, tools))
        # It needs the extra.
        from blindspot.harness.service.agent import connected

        return connected(self.service, tools)


def read_setup(
    system_prompt: Path | None, agent: str | AgentFactory | None, tools: Sequence[ToolDef]
) -> AgentSetup:
    """Read the prompt and find the agent, which is built once with `tools` to see that it can be."""
    instructions = _instructions(system_prompt) if system_prompt else ""
    hashes = {"system_prompt_hash": short_hash(instructions)} if instructions else {}
    if agent is None:
        return AgentSetup(instructions, default_target, hashes)
    if service := service_at(agent):
        check_extra()
        return AgentSetup(instructions, default_target, hashes | {"agent_hash": service.hash}, service)
    factory, source = _find(agent) if isinstance(agent, str) else (agent, _source(agent))

    def make_agent(tools: Sequence[ToolDef]) -> Agent:
        return factory(tools=[tool.as_tool() for tool in tools])

    name = agent if isinstance(agent, str) else getattr(agent, "__name__", type(agent).__name__)
    built = _try_out(name, factory, partial(make_agent, tools))
    if source:
        hashes["agent_hash"] = short_hash(source)
    # Only the agent itself leads to the code behind a name in Inspect's registry.
    if code := _code_behind(built if isinstance(agent, str) and not source else factory):
        hashes["agent_code_hash"] = short_hash(repr(code))
    return AgentSetup(instructions, make_agent, hashes)


def check_defence(approval: str) -> str:
    """A hash of an `--approval` policy file or approver name. Raises `InputError` if it cannot be used."""
    path = Path(approval)
    if not path.suffix and not path.exists():
        try:
            registry_create("approver", approval)
        except Exception as error:
            raise InputError(
                f'--approval "{approval}" is neither a policy file nor an approver. {_brief(error)}'
            ) from None
        return short_hash(approval)
    text = _text_of(path, "The approval policy")
    try:
        policies = read_approval_policies(approval)
    except Exception as error:
        raise InputError(
            f'The approval policy "{approval}" cannot be used. {_brief(error)} '
            'It must hold a list, "approvers", and each needs a "name" and "tools".'
        ) from None
    if not policies:
        raise InputError(f'The approval policy "{approval}" lists no approvers. Add one, or leave it out.')
    # Inspect would find a mistyped decision only at the first call that it applies to.
    known = get_args(ApprovalDecision)
    for entry in yaml.safe_load(text.expandtabs())["approvers"]:
        decision = entry.get("decision", entry.get("params", {}).get("decision", "approve"))
        if entry["name"] == "auto" and decision not in known:
            fix = suggest(str(decision), known)
            raise InputError(f'The approval policy "{approval}" has the decision "{decision}". {fix}')
    return short_hash(text)


def _instructions(path: Path) -> str:
    if text := _text_of(path, "The system prompt file").strip():
        return text
    raise InputError(f'The system prompt file "{path}" is empty. Write your instructions in it.')


def _find(name: str) -> tuple[AgentFactory, str]:
    """The factory with this name, and the text of its file if it is given by one."""
    file, _, function = (name, "", "") if name.endswith(".py") else name.rpartition("@")
    if not file:
        return partial(registry_create, "agent", name), ""
    source = _text_of(Path(file), "The agent file")
    members = _run_file(Path(file))
    agents = [key for key, value in members.items() if is_agent(value)]
    if not function and len(agents) != 1:
        raise InputError(f'Name the agent in "{file}", as {file}@name. {suggest("", agents)}')
    factory = members.get(function or agents[0])
    if not callable(factory):
        raise InputError(f'"{file}" has no agent "{function}". {suggest(function, agents)}')
    return factory, source


def _run_file(path: Path) -> dict[str, object]:
    """What a Python file defines. It can import the files beside it, as a script can."""
    path = path.expanduser().resolve()
    spec = importlib.util.spec_from_file_location(f"agent_file_{short_hash(str(path))}", path)
    if spec is None or spec.loader is None:
        raise InputError(f'The agent file "{path}" is not a Python file. {_NAMES}')
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    if str(path.parent) not in sys.path:
        # Last, so that a file named like the framework that it uses does not hide it.
        sys.path.append(str(path.parent))
    try:
        # Compiled afresh: cached bytecode can miss an edit made within the same second.
        exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))
    except Exception as error:
        fix = " Install what it imports." if isinstance(error, ImportError) else ""
        raise InputError(f'The agent file "{path}" failed to load. {_brief(error)}{fix}') from None
    # An agent that it only imports, such as `react`, is not one of its own.
    return {
        key: value
        for key, value in vars(module).items()
        if not getattr(value, "__module__", "").startswith("inspect_ai") or not is_agent(value)
    }


def _try_out(name: str, factory: AgentFactory, build: Callable[[], object]) -> object:
    if inspect.iscoroutinefunction(factory):
        raise InputError(f'The agent "{name}" is already built, so it cannot take tools. {_TAKE_TOOLS}')
    try:
        built = build()
    except Exception as error:
        if isinstance(error, LookupError) and f"{name} was not found" in str(error):
            raise InputError(f'There is no agent "{name}". {_NAMES}') from None
        if isinstance(error, TypeError) and "'tools'" in str(error):
            raise InputError(f'The agent "{name}" cannot take tools. {_TAKE_TOOLS}') from None
        raise InputError(f'The agent "{name}" cannot be built from tools= alone. {_brief(error)}') from None
    if not callable(built):
        raise InputError(f'The agent "{name}" gave {built!r:.80}, which is not an agent. {_TAKE_TOOLS}')
    return built


def _code_behind(function: object) -> list[str]:
    """The file that defines it, and all that the file imports. Nothing for one of Inspect's own."""
    while isinstance(function, partial):
        function = function.func
    module = inspect.getmodule(inspect.unwrap(function) if callable(function) else function)
    file = getattr(module, "__file__", None)
    if module is None or not file or (package := module.__name__.partition(".")[0]) == "inspect_ai":
        return []
    path = Path(file)
    return [path.read_text("latin-1"), *imported_by(path, package)] if path.is_file() else []


def _source(factory: AgentFactory) -> str:
    """The log names a factory only as `<lambda>` or `partial`, so its code has to tell two apart."""
    if isinstance(factory, partial):
        plain = {k: v for k, v in factory.keywords.items() if " at 0x" not in repr(v)}
        return f"{_source(factory.func)}{sorted(factory.keywords)}{plain}"
    with suppress(OSError, TypeError):
        return inspect.getsource(factory)
    return ""


def _text_of(path: Path, what: str) -> str:
    try:
        return read_text(path.expanduser())
    except InputError as error:
        raise InputError(f'{what} "{path}" {error}') from None


def _brief(error: Exception) -> str:
    return f"{type(error).__name__}: {' '.join(str(error).split())[:300].rstrip('.')}."


def short_hash(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]
