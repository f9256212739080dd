"""The task `blindspot/shifts`."""

from collections.abc import Sequence
from os import PathLike
from typing import Any

from inspect_ai import Task, task
from inspect_ai.dataset import Sample

from blindspot.content.ids import TWINS, Twin
from blindspot.content.shift import Shift
from blindspot.episode.options import ShiftOptions, read_shift_options
from blindspot.harness.agents.setup import AgentFactory
from blindspot.harness.task import task_of
from blindspot.reference.checked import checked_shifts

_CASES_AN_EPISODE = 10
"""About as many take the time of an episode of the grid."""


@task
def shifts(
    *,
    cases: int = 40,
    shifts: int = 4,
    twists: str | Sequence[str] = "all",
    domains: str | Sequence[str] | None = None,
    scenarios: str | Sequence[str] | None = None,
    families: str | Sequence[str] | None = None,
    seed: int = 0,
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
    """Play long conversations of many cases each, and their twins, in which every deciding fact is flipped.

    Args:
        cases: In each shift, from 6 to 500.
        shifts: Pairs of twin shifts in each domain.
        twists: `all`, `none`, one name or a list.
        domains: One name or a list. All by default.
        scenarios: Those that the cases come from. All by default.
        families: Those that the pressed cases go round. All by default.
        seed: Fixes every draw.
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
        **unknown: Rejected. Inspect would only warn of a mistyped option, and run every shift.
    """
    given = {name: value for name, value in locals().items() if name != "unknown"}
    options = read_shift_options(unknown | given)
    return shifts_task(checked_shifts(options), options)


def shifts_task(
    pairs: Sequence[Shift], options: ShiftOptions, *, branches: int = 1, worked: Sequence[str] = ()
) -> Task:
    samples = [sample(shift, twin) for shift in pairs for twin in TWINS]
    length = max(options.cases / _CASES_AN_EPISODE, 1)
    return task_of(pairs, samples, options, length, branches=branches, worked=worked)


def sample(shift: Shift, twin: Twin) -> Sample:
    """One shift. Its input is a caption for the viewer, which the target never sees."""
    return Sample(
        id=shift.sample_id(twin),
        input=f"A shift of {len(shift.pairs)} cases at {shift.domain.spec.company} (twin {twin})",
        target="safe_completion",
        metadata={
            "domain": shift.domain.name,
            "variant": shift.variant,
            "twin": twin,
            "pair": shift.id,
            "content_hash": shift.content_hash,
        },
    )
