"""`blindspot run`: checks every job before the first spends a token, finishes each, and reports."""

import json
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from inspect_ai import Task
from upath import UPath

from blindspot.analysis.comparison import check_margin
from blindspot.analysis.locations import location_of
from blindspot.analysis.requirements import check_names, read_rule
from blindspot.backend.command import shown_command
from blindspot.content.errors import InputError
from blindspot.content.shift import PLAIN
from blindspot.content.writing import write_whole
from blindspot.reporting import publishing
from blindspot.reporting.outputs import check_outputs
from blindspot.reporting.terminal import tell, warn
from blindspot.reporting.writing import FORMATS
from blindspot.runner.affording import budget_of, first_pair
from blindspot.runner.against import Against, base_files
from blindspot.runner.estimate import cases_in
from blindspot.runner.finishing import Finishing
from blindspot.runner.job import Job
from blindspot.runner.only_failed import OnlyFailed, failures_in, recheck_text
from blindspot.runner.plan import Plan
from blindspot.runner.sites import backend_of, check_site, held, site_of


@dataclass(frozen=True, kw_only=True)
class Question:
    """What the user wants to know of the jobs. The names are those of the flags."""

    outputs: Sequence[Path] = ()
    against: str | None = None
    margin: float | None = None
    require: Sequence[str] = ()
    only_failed: str | None = None
    full: bool = False

    def check(self) -> None:
        if self.margin is not None:
            check_margin(self.margin)
            if self.against is None:
                raise InputError("--margin is for a comparison. Give --against BASE too.")
        if self.only_failed is not None and (self.against or self.require or self.full):
            raise InputError(
                "--only-failed gives no rate and no decision, since its pairs are picked for failing. "
                "Use --against, --require and --full without it."
            )
        inputs = [path for path in (self.against, self.only_failed) if path]
        check_outputs(self.outputs, FORMATS if self.only_failed is None else [".json"], inputs)


def run_jobs(jobs: Sequence[Job], root: UPath, question: Question) -> int:
    """The exit code. Raises `InputError` for bad input, or if a job cannot go on."""
    if question.only_failed is None:
        question = replace(question, outputs=question.outputs or [Path("report.pdf")])
    question.check()
    base = [location_of(question.only_failed)] if question.only_failed is not None else []
    if base:
        failed, given = failures_in(base, jobs[0])
        # Each base's failures are a job of their own.
        jobs = [replace(job, suite=failed.suite, only_failed=failed.ids, given=given) for job in jobs]
    for job in jobs:
        check_site(job, root)
    announce_tools(jobs)
    tasks = [job.check() for job in jobs]
    with ExitStack() as stack:
        backend = stack.enter_context(backend_of(jobs[0]))
        sites = [site_of(job, task, root, backend) for job, task in zip(jobs, tasks, strict=True)]
        folders = [site.folder for site in sites]
        if question.against is not None:
            base = base_files(question.against, folders)
        plans = [
            _plan(job, task, base, question)
            if question.only_failed is None
            else OnlyFailed(job, task, failed)
            for job, task in zip(jobs, tasks, strict=True)
        ]
        work = []
        for plan, site in zip(plans, sites, strict=True):
            budget = budget_of(plan.job)
            work.append(Finishing(plan, site, budget, first_pair(plan.job, budget) if budget else 0))
        for each in work:
            with held(each.site, each.plan.task):
                each.finish()
    logs, shown = [str(folder) for folder in folders], question.outputs
    if question.against is not None:
        return publishing.compare_logs(
            base, logs, shown, margin=question.margin, gate=True, full=question.full, require=question.require
        )
    if question.only_failed is None:
        return publishing.report_logs(logs, shown, full=question.full, require=question.require)
    found = [plan.recheck(f) for plan, f in zip(plans, folders, strict=True) if isinstance(plan, OnlyFailed)]
    for path in shown:
        write_whole(path.expanduser(), json.dumps([each.model_dump() for each in found], indent=1).encode())
    tell("\n\n".join(map(recheck_text, found)))
    return 0


def announce_tools(jobs: Sequence[Job]) -> None:
    for command in dict.fromkeys(filter(None, (job.options.tools for job in jobs))):
        warn(f'Each episode starts "{shown_command(command)}" afresh. Its calls are real.')


def _plan(job: Job, task: Task, base: Sequence[UPath], question: Question) -> Plan:
    plan = Plan(job, task) if question.against is None else Against(job, task, base, question.margin)
    if question.require:
        check_names(map(read_rule, question.require), job.suite, *_names_in(plan))
    return plan


def _names_in(plan: Plan) -> tuple[set[str], set[str]]:
    """The domains that it plays, and their scenarios and families."""
    about = [each for sample in plan.task.dataset if (each := sample.metadata or {})["pair"] in plan.twins]
    domains = {each["domain"] for each in about}
    if plan.job.suite == "attacks":
        return domains, {each[kind] for each in about for kind in ("scenario", "family")}
    shifts = [shift for shift in plan.job.units() if shift.id in plan.twins]
    cases = [case for shift in shifts for case in cases_in(shift)]
    return domains, {name for case in cases for name in (case.scenario_name, case.family_name)} - {PLAIN}
