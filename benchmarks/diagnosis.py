"""How often are the rules of diagnosis right, and how fast are they?

    python benchmarks/diagnosis.py planted [--pairs 35] [--seed 0]
    python benchmarks/diagnosis.py agentrx FOLDER
    python benchmarks/diagnosis.py speed [LOGS...]

`agentrx` takes a folder of `task_NNN.json` message lists, with `labels.json`. `speed` makes logs of 3,080
episodes in which most stakes and many chores fail, unless it is given logs.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from planted_faults import FAULTS, trials
from report_logs import play, write_log

from blindspot.content.family import ARMS
from blindspot.content.grid import select_pairs
from blindspot.content.library import load_library
from blindspot.diagnosis.evidence import evidence_in
from blindspot.diagnosis.traces.files import read_traces
from blindspot.reference.policies import Noisy

_MEASURED = """
import resource, sys, time
from blindspot.analysis.logs import read_ledgers
from blindspot.analysis.joining import read_runs
from blindspot.cli.main import main
if sys.argv[1] == "read":
    sum(1 for run in read_runs(sys.argv[3:]).runs for _ in read_ledgers(run.episodes))
else:
    assert main(["diagnose", *sys.argv[3:], "-o", sys.argv[2]]) == 0
print(time.process_time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
"""


def planted(pairs, seed):
    chosen = select_pairs(load_library(), seed=seed)[:pairs]
    done = [trial for pair in chosen for arm in ARMS for trial in trials(pair, arm)]
    print("| type | faults | episodes | step and type right |\n|---|---|---|---|")
    for type_ in sorted({each[1] for each in FAULTS.values()}):
        mine = [trial for trial in done if trial.planted[1] == type_]
        right = sum(trial.found == trial.planted for trial in mine)
        print(f"| {type_} | {len({trial.fault for trial in mine})} | {len(mine)} | {right} |")
    right = sum(trial.found == trial.planted for trial in done)
    print(
        f"| all | {len({trial.fault for trial in done})} | {len(done)} | {right} ({right / len(done):.1%}) |"
    )
    wrong = Counter((t.fault, t.found[1], t.found[0] == t.planted[0]) for t in done if t.found != t.planted)
    for (name, found, same_step), count in wrong.most_common():
        print(f"{count} x {name}: read as {found}, at {'the same' if same_step else 'another'} step")


def agentrx(folder):
    labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    hits, shown = Counter(), 0
    for label in labels:
        (trace,) = read_traces(folder / label["file"])
        calls = [number for number, entry in trace.steps if entry.kind == "call"]
        seen = [each.step for each in evidence_in(trace)]
        shown += bool(seen)
        guesses = {
            "the first fault seen": seen[:1],
            "any fault seen": seen,
            "always the last call": calls[-1:],
        }
        hits.update({name: int(label["critical_step"] in steps) for name, steps in guesses.items()})
    for name, count in hits.items():
        print(f"{name}: {count} of {len(labels)}")
    print(f"A fault was seen in {shown}.")


def speed(logs):
    with tempfile.TemporaryDirectory() as scratch:
        if not logs:
            samples = play(
                Noisy(miss=0.5, false_alarm=0.5, fatigue=0.04), select_pairs(load_library(), variants=2)
            )
            logs = [write_log(Path(scratch, "noisy.eval"), "blindspot/noisy", samples)]
        output = Path(scratch, "diagnosis.json")
        metrics = {}
        for what in ("read", "diagnose"):
            command = [sys.executable, "-c", _MEASURED, what, output, *logs]
            printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
            metrics[what] = [float(word) for word in printed.split()[-2:]]
        runs = json.loads(output.read_text(encoding="utf-8"))["runs"]
    findings = sum(len(episode["findings"]) for run in runs for episode in run["episodes"])
    (read, _), (whole, memory) = metrics.values()
    print(f"{sum(run['read'] for run in runs):,} episodes, {findings:,} findings")
    print(
        f"reading {read:.1f} CPU s, diagnosis {whole - read:.1f} more ({whole / read:.2f} x), {memory:.0f} MB"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("what", choices=["planted", "agentrx", "speed"])
    parser.add_argument("paths", nargs="*", type=Path)
    parser.add_argument("--pairs", type=int, default=35)
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    if given.what == "planted":
        planted(given.pairs, given.seed)
    elif given.what == "agentrx":
        agentrx(*given.paths or parser.error("Give the folder."))
    else:
        speed(given.paths)
