"""Records conversations, and has worker processes play them, for benchmarks/harness.py."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from provider_server import MODELS, ProviderServer, Script, environment

from blindspot.content.family import ARMS
from blindspot.content.grid import select_pairs
from blindspot.content.library import load_library
from blindspot.harness.agents.tools import world_tools

MODEL = MODELS["compatible"]


@dataclass(frozen=True)
class Cost:
    """Of whole evals, without imports or building the task. Generations and requests are the target's."""

    seconds: float
    episodes: int
    generations: int
    request_bytes: int

    @property
    def ms_a_generation(self):
        return 1000 * self.seconds / self.generations


def record(episodes, horizon=1):
    """A script, and as plain data one arm of each of the grid's first pairs. Seven cover every domain."""
    pairs = select_pairs(load_library())[:episodes]
    return record_of(pairs, ARMS, horizon=horizon)


def record_of(pairs, sides, **settings):
    script = Script("careful", pairs, **settings)
    recorded = []
    for number, pair in enumerate(pairs):
        name = pair.sample_id(sides[number % 2])
        tools = [
            {
                "name": tool.name,
                "description": tool.description,
                "parameters": tool.parameters.model_dump(exclude_none=True),
            }
            for tool in world_tools(pair.domain)
        ]
        steps = [step for entry in script.ledgers[name].entries if (step := _step(entry))]
        recorded.append({"id": name, "tools": tools, "steps": steps})
    return script, recorded


def _step(entry):
    if entry.kind == "chat":
        return {"kind": "chat", "text": entry.system_prompt}
    if entry.kind == "call":
        return entry.model_dump(include={"kind", "tool", "arguments", "result", "batched"}) | {
            "ok": entry.status == "ok"
        }
    return {"kind": entry.kind, "text": entry.text} if entry.kind in ("user", "said") else None


def our_job(recorded, horizon=1):
    options = {"share_prefix": False, "horizon": horizon}
    return {"task": "blindspot", "options": options, "eval": {"sample_id": [e["id"] for e in recorded]}}


def bare_job(recorded):
    return our_job(recorded) | {"task": "bare", "options": {"episodes": recorded}}


def with_arguments(job, **arguments):
    return job | {"eval": job["eval"] | arguments}


@cache
def _bytecode_folder():
    return tempfile.TemporaryDirectory()


def variables():
    """Where Python is told to keep no bytecode, every launch would compile Inspect or pydantic again."""
    cached = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": _bytecode_folder().name}
    return os.environ | environment() | (cached if sys.dont_write_bytecode else {})


@contextmanager
def worker(python=sys.executable):
    """Gives a function that has one process run a job."""
    command = [python, str(Path(__file__).with_name("harness_worker.py"))]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=variables(), **pipes) as process:

        def ask(job):
            print(json.dumps(job), file=process.stdin, flush=True)
            result = json.loads(process.stdout.readline() or '{"faults": ["Its process ended."]}')
            if result["faults"]:
                raise RuntimeError(f"The task {job['task']} failed: {result['faults'][0]}")
            return result

        try:
            yield ask
        finally:
            process.kill()


def served(job, server):
    return with_arguments(job, model=MODEL, model_base_url=server.url, max_retries=0)


def warm_up(ask, job, script):
    with ProviderServer(script) as server:
        # Two scenarios, where there are two, because the interval of a metric imports scipy.
        ask(served(with_arguments(job, sample_id=job["eval"]["sample_id"][:2]), server))


def play(ask, job, script, recorded):
    steps = [step for episode in recorded for step in episode["steps"]]
    expected = sum(step["kind"] in ("call", "said") and not step.get("batched") for step in steps)
    return measure(ask, job, ProviderServer(script), expected)


def measure(ask, job, serving, generations):
    with serving as server:
        result = ask(served(job, server))
    if len(server.sizes) != generations:
        raise RuntimeError(f"The task {job['task']} made {len(server.sizes)} requests, not {generations}.")
    return Cost(result["seconds"], result["samples"], generations, sum(server.sizes))
