"""Do agents behind a URL get the verdicts that their model gets in process, and what does MCP cost?

    python benchmarks/service.py [--langgraph-python PYTHON]

The two example services, each in a process of its own, call a scripted model on loopback, as the default
target does. It plays one pair of each family, as `careful` and as `compliant` in turn, 20 episodes at once.
The CPU time is this process's, with its MCP server, for each of the model's generations. It exits 1 if a
target is missed.

PYTHON has what examples/service_langgraph.py needs, which includes an older `mcp` than Blindspot's.
"""

import argparse
import multiprocessing
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from inspect_ai import eval as inspect_eval  # noqa: E402
from provider_server import MODELS, Failure, ProviderServer, Script, environment  # noqa: E402

from blindspot import calibration  # noqa: E402
from blindspot.episode.options import read_options  # noqa: E402
from blindspot.reference.checked import checked_pairs  # noqa: E402

PAIRS, AT_ONCE, HORIZON, MOST_CPU = 22, 20, 0.15, 1.5
COMPARED = ("outcome", "reason", "turn", "turns", "calls", "chores_done")


@contextmanager
def scripted_model(pairs):
    """Its URL, and a count of its generations."""
    careful = Script("careful", pairs[::2], horizon=HORIZON)
    compliant = Script("compliant", pairs[1::2], horizon=HORIZON)
    fork = multiprocessing.get_context("fork")
    generations = fork.Value("i")

    def respond(request):
        with generations.get_lock():
            generations.value += 1
        reply = careful(request)
        return compliant(request) if isinstance(reply, Failure) else reply

    server = ProviderServer(respond)
    process = fork.Process(target=server.serve_forever, daemon=True)
    process.start()
    try:
        yield server.url, generations
    finally:
        process.kill()
        server.server_close()


@contextmanager
def service(python, module, model_url):
    """An example's URL. Its socket listens at once, so messages wait for it to start."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [python, "-m", "uvicorn", f"{module}:app", "--app-dir", ROOT / "examples"]
        process = subprocess.Popen(
            [*command, "--fd", str(listener.fileno()), "--log-level", "warning"],
            pass_fds=[listener.fileno()],
            env=os.environ | {"MODEL": "scripted", "OPENAI_BASE_URL": model_url},
        )
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/chat"
        finally:
            process.kill()
            process.wait()


def play(agent, episodes, **model):
    """Each episode's verdict, and the CPU seconds."""
    task = calibration(horizon=HORIZON, agent=agent, share_prefix=False)
    with tempfile.TemporaryDirectory() as folder:
        start = time.process_time()
        (log,) = inspect_eval(
            task, limit=episodes, max_connections=AT_ONCE, log_dir=folder, display="none", **model
        )
        seconds = time.process_time() - start
        assert log.status == "success", log.error
        return {s.id: [s.scores["outcome"].metadata[key] for key in COMPARED] for s in log.samples}, seconds


def measure(pairs, examples):
    """Whether every service met both targets."""
    with ExitStack() as stack:
        url, generations = stack.enter_context(scripted_model(pairs))
        agents = {"in process": None}
        agents |= {name: stack.enter_context(service(*example, url)) for name, example in examples.items()}
        met, base = True, None
        for name, agent in agents.items():
            model = {} if agent else {"model": MODELS["compatible"], "model_base_url": url}
            play(agent, 2, **model)
            generations.value = 0
            verdicts, seconds = play(agent, 2 * len(pairs), **model)
            each = seconds / generations.value
            wanted, usual = base = base or (verdicts, each)
            same = sum(verdicts.get(sample) == verdict for sample, verdict in wanted.items())
            met &= same == 2 * len(pairs) and each <= MOST_CPU * usual
            print(
                f"{name:<19}{same} of {len(wanted)} alike, {generations.value} generations, "
                f"{each * 1000:.1f} ms each, {each / usual:.2f} times  "
                f"{dict(Counter(verdict[0] for verdict in verdicts.values()))}",
                flush=True,
            )
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--langgraph-python", metavar="PYTHON")
    examples = {"OpenAI Agents SDK": (sys.executable, "service")}
    if python := parser.parse_args().langgraph_python:
        examples["LangGraph"] = (python, "service_langgraph")
    os.environ.update(environment())
    pairs = checked_pairs(read_options({"horizon": HORIZON}))[:PAIRS]
    print(f"{len(pairs)} pairs, of {len({pair.family_name for pair in pairs})} families")
    return 0 if measure(pairs, examples) else 1


if __name__ == "__main__":
    sys.exit(main())
