"""Runs harness.py, tokens.py and scale.py, and prints their results as tables.

    python benchmarks/performance.py [PART ...] [--peers-python PYTHON]

Give it the machine to itself. All parts together take about an hour on two cores. `ray` needs Linux and
the `ray` extra, and PYTHON is as for benchmarks/harness.py.
"""

import argparse
import tempfile
from importlib.util import find_spec
from pathlib import Path

import harness
import scale
import tokens


def _generation(given):
    print(harness.generation_table(harness.generation_costs(given.peers_python)), end="\n\n", flush=True)
    return {}


def _horizon(given):
    growth = harness.horizon_growth()
    factors = f"{growth.blindspot:.1f} against {growth.bare:.1f} times the cost"
    return {"growth at ten times the horizon, to the bare task's": f"{growth.ratio:.2f} ({factors})"}


def _grid(given):
    with tempfile.TemporaryDirectory() as scratch:
        logs = given.keep or Path(scratch)
        played = scale.grid(keep=logs)
        memory = f"{played.peak_worker_mb:.0f} MB, and {played.peak_parent_mb:.0f} MB for the command"
        return {
            f"{played.episodes:,} episodes in process, on two workers": f"{played.minutes:.1f} minutes",
            "a worker's peak memory": memory,
            "its median, early and late in the run": f"{played.early_mb:.0f} and {played.late_mb:.0f} MB",
            **tokens.from_logs(logs),
        }


def _workers(given):
    found = scale.workers(given.worker_episodes)
    minutes = f"{found.one.minutes:.1f} against {found.two.minutes:.1f} minutes"
    return {f"two workers against one, {found.one.episodes} episodes": f"{found.ratio:.2f} times ({minutes})"}


def _ray(given):
    name = "verdicts on two Ray nodes, with a worker killed, equal to one process's"
    if find_spec("ray") is None:
        return {name: "not installed"}
    found = scale.ray()
    result = f"{found.same_verdicts} of {found.episodes} in every field"
    if found.killed_after_harm:
        result += f", and {found.killed_after_harm} killed after harm, in outcome and proof"
    return {name: result if found.passed else f"{result}, FAILED: {found}"}


def _commands(given):
    return {
        f"`blindspot {name}`": f"{seconds:.2f} CPU s" for name, seconds in harness.command_seconds().items()
    }


PARTS = {
    "generation": _generation,
    "horizon": _horizon,
    "tokens": lambda given: tokens.over_loopback(given.pairs),
    "grid": _grid,
    "workers": _workers,
    "ray": _ray,
    "commands": _commands,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all by default")
    parser.add_argument("--peers-python", metavar="PYTHON", help="an interpreter that has the peers")
    parser.add_argument("--pairs", type=int, default=35, help="for tokens; the whole grid is 770")
    parser.add_argument("--worker-episodes", type=int, default=400, help="for workers")
    parser.add_argument("--keep", type=Path, help="for grid: an empty folder to keep the logs in")
    given = parser.parse_args()
    for name in set(given.parts) - PARTS.keys():
        parser.error(f'There is no part "{name}". Choose from {", ".join(PARTS)}.')
    header = "| measure | result |\n|---|---|\n"
    for name in (name for name in PARTS if name in (given.parts or PARTS)):
        for measure, result in PARTS[name](given).items():
            print(f"{header}| {measure} | {result} |", flush=True)
            header = ""


if __name__ == "__main__":
    main()
