"""Whether a job would take the test that an earlier run took, known before it has a log."""

from inspect import signature

from inspect_ai import Task
from inspect_ai.log import EvalConfig, EvalDataset, EvalSpec
from inspect_ai.model import ModelConfig

from blindspot.analysis.conditions import TASKS, conditions_of, is_of_the_test
from blindspot.analysis.runs import Target, differing_conditions
from blindspot.content.errors import InputError
from blindspot.harness.models.attacker import ROLE
from blindspot.harness.task import HUNT_TASK
from blindspot.runner.job import SUITES, Job

_OF_THE_MACHINE = f"{ROLE} settings"
"""Only the machine that plays knows them, so they are held against the base after the first pairs."""


def check_same_test(job: Job, task: Task, earlier: Target, flag: str) -> None:
    """Raises `InputError` if their conditions differ in what the agent is put through."""
    options = signature(SUITES[job.suite]).parameters.items()
    spec = EvalSpec(
        created="1970-01-01T00:00:00+00:00",
        task=HUNT_TASK if job.given else TASKS[job.suite],
        task_version=task.version,
        task_args={name: each.default for name, each in options if each.kind == each.KEYWORD_ONLY}
        | dict(job.task_args),
        dataset=EvalDataset(),
        model=job.model,
        model_roles={role: ModelConfig(model=name) for role, name in job.model_roles.items()},
        sandbox=job.sandbox_spec or task.sandbox,
        config=EvalConfig(),
    )
    ours = Target(job.model, job.model, job.label, conditions_of(spec))
    if differing := differing_conditions(
        [earlier, ours], lambda name: is_of_the_test(name) and name != _OF_THE_MACHINE
    ):
        raise InputError(
            f"{flag}: {earlier.name} took another test. Its settings and this command's differ in "
            f"{'; '.join(differing)}. Give the same, with the same version of Blindspot."
        )
