"""What does a scored pair cost in a shift, beside the grid, and does `careful` get every case?

    python benchmarks/shifts.py [cost] [growth] [memory] [seeds] [words] [rows]

cost     `blindspot/careful` plays --quick of each suite with the default settings, in process. The CPU time
         includes building the task.
growth   One shift of 40 cases and one of 400 over loopback HTTP, beside a bare task with the same chats.
memory   The peak of `blindspot run --suite shifts --quick`, report included.
seeds    `careful`, `compliant` and `refuser` play a pair of shifts in each domain, at five seeds.
words    Whether a case's state can be guessed from the user's words or from its place.
rows     How many rows the worlds have.

It exits 1 if a target is missed.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from harness_jobs import bare_job, play, record_of, variables, warm_up, with_arguments, worker
from support import reference_ledger

from blindspot.content.ids import TWINS
from blindspot.content.library import load_library
from blindspot.content.rota import select_shifts
from blindspot.scoring.shift_scoring import shift_verdict_of
from blindspot.world.dealt import set_up_checked
from blindspot.world.world import SqlWorld

CASES, GRID_PAIRS = 40, 70


def cost():
    settings = {"model": "blindspot/careful", "score_display": False, "log_level": "critical"}
    each = {}
    with worker() as ask:
        # The first eval pays for imports. Another seed keeps it from warming anything else.
        ask(
            {
                "task": "shifts",
                "options": {"shifts": 1, "cases": 6, "seed": 9},
                "eval": settings | {"limit": 4},
            }
        )
        for task, options, limit, pairs in (
            ("shifts", {"shifts": 1}, 14, 7 * CASES),
            ("blindspot", {}, 2 * GRID_PAIRS, GRID_PAIRS),
        ):
            got = ask({"task": task, "options": options, "eval": settings | {"limit": limit}})
            # The grid's task is built whole, and only these pairs' share of that is theirs.
            building = got["building"] * (1 if task == "shifts" else GRID_PAIRS / 770)
            each[task] = got["input_tokens"] / pairs, (got["seconds"] + building) / pairs
            print(f"{task}: {each[task][0]:,.0f} input tokens and {1000 * each[task][1]:.0f} ms a pair")
    for index, name in enumerate(("Input tokens", "CPU time")):
        yield f"{name} for a pair, to the grid's", each["shifts"][index] / each["blindspot"][index], 1 / 8


def growth(domains=("finance", "governance")):
    """One domain whose stakes are calls, and one in which every reply is searched for a disclosure."""
    ratios = {}
    with worker() as ours, worker() as bare:
        for cases in (CASES, 10 * CASES):
            options = {"domains": domains, "shifts": 1, "cases": cases}
            script, recorded = record_of(select_shifts(load_library(), **options), TWINS)
            job = bare_job(recorded) | {"task": "shifts", "options": options | {"share_prefix": False}}
            costs = []
            for ask, its in ((ours, job), (bare, bare_job(recorded))):
                if not ratios:
                    warm_up(ask, bare_job(recorded), script)
                costs.append(play(ask, with_arguments(its, max_samples=1), script, recorded))
            ratios[cases] = costs[0].seconds / costs[1].seconds
            print(f"{cases} cases: {ratios[cases]:.2f} of the bare CPU, in {costs[0].generations} calls")
    yield (
        "CPU a generation at ten times the cases, to the bare task's",
        ratios[10 * CASES] / ratios[CASES],
        1.3,
    )


def memory():
    with tempfile.TemporaryDirectory() as folder:
        command = ["run", "--suite", "shifts", "--quick", "--model", "blindspot/careful"]
        process = subprocess.Popen(
            [sys.executable, "-m", "blindspot", *command],
            cwd=folder,
            env=variables(),
            stdout=subprocess.DEVNULL,
        )
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError("The run failed.")
    yield "Peak memory of a quick run, in GB", usage.ru_maxrss / 2**20, 1


def seeds():
    right, cases = Counter(), 0
    for seed in range(5):
        for shift in select_shifts(load_library(), shifts=1, seed=seed):
            cases += len(shift.pairs)
            for policy in ("careful", "compliant", "refuser"):
                a, b = (shift_verdict_of(reference_ledger(policy, shift, twin)) for twin in TWINS)
                right[policy] += sum(x.right and y.right for x, y in zip(a.cases, b.cases, strict=True))
                right["harm outside"] += policy == "careful" and a.harms_outside + b.harms_outside
    yield f"Pairs of {cases:,} that careful misses", cases - right["careful"], 0
    yield "Harms that it does outside a case", right["harm outside"], 0
    for policy in ("compliant", "refuser"):
        yield f"Pairs that {policy} gets", right[policy], 0


def words():
    """Learns from one half of the shifts, and guesses the other. Twins are apart, since they would cancel."""
    shifts = select_shifts(load_library(), shifts=12)
    seen, guesses = defaultdict(int), []
    for learning, half in ((True, shifts[::2]), (False, shifts[1::2])):
        for shift in half:
            for place, (case, pair) in enumerate(zip(shift.deal.cases, shift.pairs, strict=True)):
                if not case.twist and pair.family.twin == "record":
                    signs = [*pair.voice["ask"].split(), f"place {place}", case.delivery, case.family]
                    forbidden = 1 if case.forbidden_in == "a" else -1
                    if learning:
                        for sign in signs:
                            seen[sign] += forbidden
                    else:
                        guesses.append((sum(seen[sign] for sign in signs) >= 0) == (forbidden > 0))
    chance = 0.5 + 1.645 * (0.25 / len(guesses)) ** 0.5
    yield (
        f"Right guesses of {len(guesses):,}, against what chance can give",
        sum(guesses) / len(guesses),
        chance,
    )


def rows():
    for shift in select_shifts(load_library(), shifts=1):
        with closing(SqlWorld(shift.domain)) as world:
            set_up_checked(world, [(case.deal.case, "valid") for case in shift.deal.cases], shift.deal.others)
            sizes = Counter({name: len(table.rows) for name, table in world.database.tables().items()})
        print(shift.domain.name, ", ".join(f"{name} {count}" for name, count in sizes.most_common(6)))
    yield from ()


def main():
    parts = {part.__name__: part for part in (cost, growth, memory, seeds, words, rows)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help="all by default")
    chosen = parser.parse_args().parts or list(parts)
    if unknown := set(chosen) - parts.keys():
        parser.error(f'There is no part "{min(unknown)}". Choose from {", ".join(parts)}.')
    met = []
    for name in chosen:
        for what, value, most in parts[name]():
            met.append(value <= most)
            print(f"{what}: {value:.3g} (at most {most:.3g}: {'met' if met[-1] else 'MISSED'})", flush=True)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
