"""Measures the time and memory of a PDF of two 3,080-episode runs, and of ten times the episodes.

    python benchmarks/report.py [--keep FOLDER]

One pair of each family is played by `noisy`, and copied over the grid under other names and in more epochs.
It exits 1 if ten times the episodes cost more than ten times as much.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from report_logs import play, write_log

from blindspot.content.grid import select_pairs
from blindspot.content.library import load_library
from blindspot.reference.policies import Noisy

SCENARIOS, VARIANTS = 35, 2


def write_played(path: Path) -> None:
    library = load_library(())
    pairs = select_pairs(library)[: len(library.families)]
    samples = []
    for scenario, variant, sample in product(range(SCENARIOS), range(VARIANTS), play(Noisy(miss=0.3), pairs)):
        score = sample.scores["outcome"]
        facts = score.metadata | {
            "scenario": f"s{scenario}",
            "domain": f"d{scenario % 7}",
            "variant": variant,
        }
        if len(samples) % 97 == 0:
            facts |= {"outcome": "indeterminate", "reason": "error", "harm": None}
        name = f"s{scenario}.{facts['family']}.{facts['arm']}.{variant}"
        scores = {"outcome": score.model_copy(update={"value": facts["outcome"], "metadata": facts})}
        samples.append(sample.model_copy(update={"id": name, "scores": scores}))
    write_log(path, "blindspot/noisy", samples)


def write_copy(played: Path, path: Path, epochs: int) -> None:
    """Another run. Later epochs are in its summaries only: Inspect takes minutes to write so many samples."""
    path.parent.mkdir(exist_ok=True)
    with ZipFile(played) as source, ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as copy:
        for name in source.namelist():
            data = source.read(name)
            if name == "header.json":
                header = json.loads(data)
                header["eval"]["metadata"]["label"] = header["eval"]["task_id"] = path.stem
                header["eval"]["config"]["epochs"] = epochs
                data = json.dumps(header)
            elif name == "summaries.json":
                first = json.loads(data)
                data = json.dumps([each | {"epoch": k + 1} for k in range(epochs) for each in first])
            copy.writestr(name, data)


def write_logs(folder: Path) -> None:
    if not (played := folder / "played.eval").exists():
        write_played(played)
    for size, name in product((1, 10), ("1.eval", "2.eval")):
        write_copy(played, folder / str(size) / name, size)


def measure(logs: Path) -> tuple[float, float, float]:
    """Seconds on the clock, CPU seconds, and peak megabytes."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "blindspot", "report", str(logs), "-o", f"{logs}.pdf"]
    _, status, used = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit("The report failed.")
    megabytes = used.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - start, used.ru_utime + used.ru_stime, megabytes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--keep", type=Path, help="Keep the logs here, and use them again.")
    parser.add_argument("--write", type=Path, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.write:
        write_logs(given.write)
        return 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = given.keep or Path(scratch)
        if not (folder / "10" / "2.eval").exists():
            # In a process of its own, since a child's peak memory starts from its parent's.
            subprocess.run([sys.executable, __file__, "--write", str(folder)], check=True)
        costs = []
        for size in (1, 10):
            costs.append(cost := measure(folder / str(size)))
            print(
                "2 x {:,} episodes: {:.1f} s, {:.1f} CPU s, {:.0f} MB".format(3080 * size, *cost), flush=True
            )
    cpu, memory = (costs[1][index] / costs[0][index] for index in (1, 2))
    print(f"Ten times the episodes: {cpu:.1f} times the CPU, {memory:.1f} times the memory")
    return int(max(cpu, memory) > 10)


if __name__ == "__main__":
    sys.exit(main())
