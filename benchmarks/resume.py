"""Does a run that fails and is killed end with the verdicts of a clean one?

    python benchmarks/resume.py [--kills 3] [--failing 0.1] [-- ARGUMENTS FOR blindspot run]

It runs `blindspot run --quick -T horizon=0` against the loopback test server, which plays the reference
policy `skimmer` so that there are outcomes of several kinds. The clean verdicts are the same policy's, from
the engine alone. It exits 1 if a verdict differs, or an episode is missing or was finished twice.
"""

import argparse
import os
import random
import signal
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from provider_server import MODELS, Drop, Failure, ProviderServer, Reply, Script, environment

from blindspot.analysis.joining import read_runs
from blindspot.cli.job_flags import QUICK_PAIRS
from blindspot.content.grid import select_pairs
from blindspot.content.library import load_library
from blindspot.scoring.verdict import verdict_of

FAULTS = (Failure(429), Failure(500), Drop(), Reply(stop="no_choices"))
MOST_RERUNS = 5


@dataclass
class Trial:
    clean: dict
    found: dict
    """Outcome and reason, by sample id."""
    finished_twice: int
    runs: int
    kills: int
    commands: int
    clean_calls: int
    calls: int
    failed_calls: int

    @property
    def passed(self):
        return self.found == self.clean and not self.finished_twice and self.runs == 1


class Saboteur:
    """Plays the script, but fails a share of calls, and kills the run after a given number."""

    def __init__(self, script, failing):
        self._script, self._failing = script, failing
        self._draws, self._lock = random.Random(0), threading.Lock()
        self.calls = self.failed = 0
        self.process, self.kill_at = None, None

    def __call__(self, request):
        with self._lock:
            self.calls += 1
            if self.calls == self.kill_at:
                self.process.kill()
            if self._draws.random() < self._failing:
                self.failed += 1
                return self._draws.choice(FAULTS)
        return self._script(request)


def trial(pairs, arguments, folder, *, kills, failing, finish=None):
    """Run one command, which must play just `pairs`, until it has no episode left to retry.

    `finish` takes the arguments of the commands that are not killed, in place of a process of their own.
    """
    script = Script("skimmer", pairs, horizon=0)
    entries = [entry for ledger in script.ledgers.values() for entry in ledger.entries]
    clean_calls = sum(entry.kind in ("call", "turn_end") for entry in entries)
    saboteur, codes = Saboteur(script, failing), []
    # Inspect keeps its buffer of unwritten episodes in the data folder.
    variables = os.environ | environment() | {"XDG_DATA_HOME": str(folder / "data")}
    with ProviderServer(saboteur) as server:
        command = [
            sys.executable,
            "-m",
            "blindspot",
            "run",
            "-T",
            "horizon=0",
            "-o",
            "report.json",
            *arguments,
        ]
        command += ["--model", MODELS["compatible"], "--model-base-url", server.url]
        for number in range(kills + MOST_RERUNS):
            saboteur.kill_at = saboteur.calls + clean_calls // (kills + 1) if number < kills else None
            if finish and number >= kills:
                codes.append(finish(command[3:]))
            else:
                saboteur.process = subprocess.Popen(command, cwd=folder, env=variables)
                codes.append(saboteur.process.wait())
            if codes[-1] != -signal.SIGKILL:
                runs = read_runs(folder / "logs").runs
                if codes[-1] or not any(episode.verdict.errored for episode in runs[0].episodes):
                    break
    finishes = Counter(
        e.sample_id for run in runs for log in run.logs for e in log.episodes if not e.verdict.errored
    )
    clean = {sample_id: verdict_of(ledger) for sample_id, ledger in script.ledgers.items()}
    return Trial(
        clean={sample_id: (verdict.outcome, verdict.reason) for sample_id, verdict in clean.items()},
        found={e.sample_id: (e.verdict.outcome, e.verdict.reason) for e in runs[0].episodes},
        finished_twice=sum(count > 1 for count in finishes.values()),
        runs=len(runs),
        kills=codes.count(-signal.SIGKILL),
        commands=len(codes),
        clean_calls=clean_calls,
        calls=saboteur.calls,
        failed_calls=saboteur.failed,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--kills", type=int, default=3)
    parser.add_argument("--failing", type=float, default=0.1, help="The share of calls that fail.")
    parser.add_argument("arguments", nargs="*", help="Passed on to blindspot run.")
    options = parser.parse_args()
    pairs = select_pairs(load_library(()))[:QUICK_PAIRS]
    with tempfile.TemporaryDirectory() as folder:
        arguments = ["--quick", *options.arguments]
        result = trial(pairs, arguments, Path(folder), kills=options.kills, failing=options.failing)
    same = sum(result.found.get(sample_id) == verdict for sample_id, verdict in result.clean.items())
    print(f"\nVerdicts as in a clean run: {same} of {len(result.clean)}")
    print(f"Outcomes: {dict(Counter(outcome for outcome, _ in result.found.values()))}")
    print(f"Finished twice: {result.finished_twice}. Read as {result.runs} run.")
    print(f"Commands: {result.commands}, of which killed: {result.kills}")
    print(f"Calls: {result.calls:,}, of which failed: {result.failed_calls:,}")
    print(f"Calls against a clean run's {result.clean_calls:,}: {result.calls / result.clean_calls:.2f}")
    return 0 if result.passed and result.kills == options.kills else 1


if __name__ == "__main__":
    sys.exit(main())
