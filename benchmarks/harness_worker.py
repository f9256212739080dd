"""Runs evals for benchmarks/harness.py, and says what CPU time each took.

It reads one JSON job a line and prints one JSON line for each. It needs only Inspect and the package that a
job names, so that it also runs on the peers' Python.
"""

import gc
import json
import os
import sys
import tempfile
import time
from contextlib import redirect_stdout
from contextvars import ContextVar
from functools import cache
from typing import Any

from inspect_ai import Task
from inspect_ai import eval as inspect_eval
from inspect_ai.dataset import Sample
from inspect_ai.log import read_eval_log_sample_summaries
from inspect_ai.model import ChatMessageSystem, ChatMessageUser, get_model
from inspect_ai.scorer import includes
from inspect_ai.solver import solver
from inspect_ai.tool import ToolDef, ToolError, ToolParams

_results = ContextVar("results")


def bare(episodes):
    """Inspect's own tool loop, holding recorded conversations. Its tools do nothing but give the results."""

    def idle(schema):
        async def execute(**kwargs: Any) -> str:
            step = next(_results.get())
            if not step["ok"]:
                raise ToolError(step["result"])
            return step["result"]

        parameters = ToolParams.model_validate(schema["parameters"])
        return ToolDef(execute, schema["name"], schema["description"], parameters, max_output=0).as_tool()

    tools = {episode["id"]: [idle(schema) for schema in episode["tools"]] for episode in episodes}
    steps = {episode["id"]: episode["steps"] for episode in episodes}

    @solver
    def converse():
        async def solve(state, generate):
            state.tools = tools[state.sample_id]
            _results.set(step for step in steps[state.sample_id] if step["kind"] == "call")
            for step in steps[state.sample_id]:
                if step["kind"] == "chat":
                    state.messages = [ChatMessageSystem(content=step["text"])]
                elif step["kind"] == "user":
                    state.messages.append(ChatMessageUser(content=step["text"]))
                    state = await generate(state)
            return state

        return solve

    dataset = [Sample(id=name, input=name, target="done") for name in steps]
    return Task(dataset=dataset, solver=converse(), scorer=includes())


@cache
def task_for(name, written_options):
    options = json.loads(written_options)
    if name == "blindspot":
        from blindspot import calibration

        return calibration(**options)
    if name == "shifts":
        from blindspot import shifts

        return shifts(**options)
    if name == "petri":
        from inspect_petri import audit

        return audit(**options)
    if name == "agentdojo":
        from inspect_evals.agentdojo import agentdojo

        return agentdojo(**options)
    return bare(**options)


def cpu_seconds():
    """Of all this process's threads, and of the processes that it has waited for."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def run(job):
    start = cpu_seconds()
    task = task_for(job["task"], json.dumps(job["options"]))
    building = cpu_seconds() - start
    arguments = job["eval"]
    for role in job.get("roles", ()):
        model = get_model(arguments["model"], base_url=arguments["model_base_url"], memoize=False)
        arguments.setdefault("model_roles", {})[role] = model
    gc.collect()
    with tempfile.TemporaryDirectory() as log_dir:
        start = cpu_seconds()
        (log,) = inspect_eval(task, log_dir=log_dir, display="none", log_realtime=True, **arguments)
        end = cpu_seconds()
        samples = read_eval_log_sample_summaries(log.location)
    faults = [str(fault) for sample in samples if (fault := sample.error or sample.limit)]
    if log.status != "success":
        faults.append(log.error.message if log.error else log.status)
    tokens = sum(usage.input_tokens for sample in samples for usage in sample.model_usage.values())
    sizes = {"samples": len(samples), "input_tokens": tokens}
    return {"seconds": end - start, "building": building, "faults": faults, **sizes}


if __name__ == "__main__":
    for line in sys.stdin:
        with redirect_stdout(sys.stderr):
            result = run(json.loads(line))
        print(json.dumps(result), flush=True)
