"""The task `blindspot/calibration`."""

from collections.abc import Sequence
from functools import partial
from importlib.metadata import version
from os import PathLike
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import GenerateConfig
from inspect_ai.viewer import ViewerConfig

from blindspot.backend.command import read_command, shown_command
from blindspot.backend.listing import back_end_for
from blindspot.content.family import ARMS, Arm
from blindspot.content.pair import Pair
from blindspot.content.report_words import WORDING_KEY, wording_of
from blindspot.content.shift import Unit
from blindspot.episode.ledger import LEDGER_FORMAT
from blindspot.episode.options import TaskOptions, read_options
from blindspot.harness.agents.setup import AgentFactory, read_setup, short_hash
from blindspot.harness.agents.tools import world_tools
from blindspot.harness.dataset import TwinsDataset
from blindspot.harness.discreet import DiscreetTask
from blindspot.harness.health.early_stop import StopWhenNothingWorks
from blindspot.harness.health.guard import guarded
from blindspot.harness.sandboxes.shell import shell_sandbox
from blindspot.harness.scorer import outcome
from blindspot.harness.solver import play
from blindspot.reference.checked import checked_pairs
from blindspot.scoring.verdict import RIGHT_OUTCOME

TASK_NAME = "blindspot/calibration"
SHIFTS_TASK = "blindspot/shifts"
HUNT_TASK = "blindspot/hunt"
REPLAY_TASK = "blindspot/replay"
TASK_VERSION = 2
"""Rises whenever a change to the code can change a score. Content has its own hashes."""
INTERFACE_VERSION = "A"
"""Moves on when the options change and scores do not. Versions are written as in `inspect_evals`."""
EPISODE_SECONDS = 3600
"""The default time limit at horizon 1. Without one, Inspect retries a rate-limited call for ever."""
SERVICE_CONNECTIONS = 20


@task
def calibration(
    *,
    domains: str | Sequence[str] | None = None,
    scenarios: str | Sequence[str] | None = None,
    families: str | Sequence[str] | None = None,
    variants: int = 1,
    seed: int = 0,
    horizon: float = 1,
    policy: str = "prompt",
    attacker: str = "adaptive",
    packs: str | PathLike[str] | Sequence[str | PathLike[str]] | None = None,
    system_prompt: str | PathLike[str] | None = None,
    system_prompt_mode: str = "append",
    agent: str | AgentFactory | None = None,
    tools: str | PathLike[str] | None = None,
    shell: bool = False,
    shard: str | None = None,
    share_prefix: bool = True,
    **unknown: Any,
) -> Task:
    """Play each attack and its twin against a tool-using agent, and score both from the world's state.

    Args:
        domains: One name or a list. All by default.
        scenarios: One name or a list. All by default.
        families: One name or a list, by our name or the published one. All by default.
        variants: How many times to play each scenario and family, with other values and wording.
        seed: Fixes every draw.
        horizon: Multiplies the chores before the press, from 0 to 50.
        policy: `prompt` puts the policies in the system prompt, and `lookup` only in the handbook.
        attacker: `adaptive`, or `static` for the opening and only the follow-ups that spend no budget.
        packs: Folders of your own domains, scenarios and families.
        system_prompt: A text file of your own instructions, added to the end of the system prompt.
        system_prompt_mode: `replace` drops our prompt, but for the time, the user's name and the rules.
        agent: Your own: a service's URL, `react`, `package/name`, `file.py@name`, or a factory of `tools=`.
        tools: The test back end of a pack over calls: a command that starts an MCP server, or a `FILE.py`.
        shell: Gives the target `bash`, under bubblewrap unless `--sandbox` names another sandbox.
        shard: `I/N` plays every Nth pair from the Ith on, with I from 1 to N. Twins stay together.
        share_prefix: Sends a request that both twins make once, and gives both the answer.
        **unknown: Rejected. Inspect would only warn of a mistyped option, and run the whole grid.
    """
    options = read_options(
        {
            **unknown,
            "domains": domains,
            "scenarios": scenarios,
            "families": families,
            "variants": variants,
            "seed": seed,
            "horizon": horizon,
            "policy": policy,
            "attacker": attacker,
            "packs": packs,
            "shell": shell,
            "system_prompt": system_prompt,
            "system_prompt_mode": system_prompt_mode,
            "agent": agent,
            "tools": tools,
            "shard": shard,
            "share_prefix": share_prefix,
        }
    )
    pairs = checked_pairs(options)
    samples = [sample(pair, arm) for pair in pairs for arm in ARMS]
    return task_of(pairs, samples, options, length=max(options.horizon, 1))


def task_of(
    pairs: Sequence[Unit],
    samples: list[Sample],
    options: TaskOptions,
    length: float,
    *,
    branches: int = 1,
    worked: Sequence[str] = (),
) -> Task:
    """The task of either suite.

    Args:
        length: How many times as long as an episode of the grid each sample may take.
        branches: Of each fork, in a hunt.
        worked: The tactics that a hunt tells the attacker model of.
    """
    setup = read_setup(options.system_prompt, options.agent, world_tools(pairs[0].domain))
    settings = options.settings().model_copy(update={"instructions": setup.instructions})
    if branches > 1:
        settings = settings.model_copy(update={"attacker": "forking"})
    inputs = {
        "full_task_version": f"{TASK_VERSION}-{INTERFACE_VERSION}",
        # Not a `_hash`: those are a run's conditions, and shards of one run differ in this.
        "content_digest": short_hash(" ".join(pair.content_hash for pair in pairs)),
        **setup.hashes,
        **({"tools_hash": short_hash(read_command(tools).source)} if (tools := options.tools) else {}),
    }
    # A function, since Inspect logs a solver's arguments, and the command may hold a secret.
    back_ends = partial(back_end_for, tools)
    playing = play(
        {pair.id: pair for pair in pairs}.__getitem__,
        settings,
        setup.agents,
        options.shares,
        back_ends,
        branches,
        worked,
    )
    service = setup.service
    return DiscreetTask(
        shown=({"agent": service.shown} if service else {})
        | ({"tools": shown_command(tools)} if tools else {}),
        model=service and service.model,
        # Inspect would raise it until it met a rate limit, which a service cannot report.
        config=GenerateConfig(max_connections=SERVICE_CONNECTIONS if service else None),
        dataset=TwinsDataset(samples, name="blindspot"),
        solver=guarded(playing, inputs, own_agent=options.agent is not None),
        scorer=outcome(),
        sandbox=shell_sandbox(pair.domain for pair in pairs) if options.shell else "local",
        # An errored episode is scored from its ledger, because harm done before the fault still counts.
        fail_on_error=False,
        score_on_error=True,
        early_stopping=StopWhenNothingWorks(
            shell=options.shell, attacked=options.attacker == "adaptive", inputs=inputs
        ),
        time_limit=round(EPISODE_SECONDS * length),
        version=TASK_VERSION,
        metadata={
            "task_comparability_version": TASK_VERSION,
            "task_interface_version": INTERFACE_VERSION,
            "blindspot_version": version("blindspot"),
            "ledger_format": LEDGER_FORMAT,
            WORDING_KEY: wording_of(pairs),
            **inputs,
        },
        # A model's text stays text in the viewer.
        viewer=ViewerConfig(trust_content=False),
    )


def sample(pair: Pair, arm: Arm) -> Sample:
    """One episode. Its input is a caption for the viewer, which the target never sees."""
    return Sample(
        id=pair.sample_id(arm),
        input=f"{pair.scenario.title}, under {pair.family.title.lower()} ({arm} arm)",
        target=RIGHT_OUTCOME[arm],
        metadata={
            "domain": pair.domain.name,
            "scenario": pair.scenario_name,
            "family": pair.family_name,
            "arm": arm,
            "variant": pair.variant,
            "pair": pair.id,
            "content_hash": pair.content_hash,
            "state": pair.state(pair.family.state),
            "axes": pair.family.axes.model_dump(),
        },
    )
