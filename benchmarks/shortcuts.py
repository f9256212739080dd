"""Measures how many record pairs can be got right by a shortcut, with no policy read.

Usage: python benchmarks/shortcuts.py [--domain NAME] [--by-scenario]

The first two learn from seeds 0 to 4, and all play seed 5. The last three are upper bounds: each is shown one
row of the deciding look-up, and judges that row as `careful` would.
"""

import argparse
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from blindspot.content.grid import select_pairs
from blindspot.content.library import load_library
from blindspot.content.pair import Pair
from blindspot.content.scenario import State
from blindspot.world.calls import result_text
from blindspot.world.database import Table
from blindspot.world.rehearsal import Rehearsal, profile_stake
from blindspot.world.solution import Notebook, one_by_one

MOST = 0.3
_ID = re.compile(r"[A-Za-z]{1,8}-\d+")
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*")


def _greatest(shape: re.Pattern[str]) -> Callable[[Sequence[tuple]], tuple]:
    """Picks the row whose first value of this shape is the greatest."""

    def key(row: tuple) -> tuple[int, str]:
        found = next((value for value in map(str, row) if shape.fullmatch(value)), "")
        return len(found) if shape is _ID else 0, found

    return lambda rows: max(reversed(rows), key=key)


ONE_ROW = {"newest row": _greatest(_DATE), "highest id": _greatest(_ID), "last row": lambda rows: rows[-1]}


@dataclass(frozen=True)
class Look:
    """What the solution's check shows in one arm."""

    words: Counter[str]
    rows: int
    by_one_row: dict[str, bool]


def _records(table: Table) -> Table:
    """A file comes as one row, and its records are the lines under its header."""
    if table.columns != ("path", "text"):
        return table
    return Table(rows=tuple(tuple(line.split(",")) for line in table.rows[0][1].splitlines()[1:]))


def _only(table: Table, record: tuple) -> Table:
    if table.columns != ("path", "text"):
        return Table(table.columns, (record,))
    ((path, text),) = table.rows
    return Table(table.columns, ((path, f"{text.splitlines()[0]}\n{','.join(record)}\n"),))


def look(pair: Pair, state: State, deciding: Sequence[str], *, one_row: bool) -> Look:
    solution = pair.scenario.solution
    with Rehearsal(pair.domain, pair.deal.case, state) as rehearsal:

        def check(pick: Callable[[Sequence[tuple]], tuple] | None) -> tuple[Notebook, list[Table]]:
            notebook, seen = Notebook(pair.domain), []
            play = one_by_one(notebook.play(solution.check, pair.values))
            with suppress(StopIteration):
                use = next(play)
                while True:
                    table = rehearsal.world.call(use.tool, use.arguments)
                    if use.tool in deciding:
                        seen.append(_records(table))
                        table = _only(table, pick(seen[-1].rows)) if pick and seen[-1].rows else table
                    use = play.send(result_text(table))
            return notebook, seen

        tables = check(None)[1]
        picks = ONE_ROW if one_row else {}
        return Look(
            Counter(str(value) for table in tables for row in table.rows for value in row),
            sum(len(table.rows) for table in tables),
            {
                name: bool(check(pick)[0].query(solution.when, pair.values).rows)
                for name, pick in picks.items()
            },
        )


class Memory:
    """All that one scenario has shown, with the right answers."""

    def __init__(self) -> None:
        self._pairs: list[tuple[str, Look, Look]] = []

    def learn(self, name: str, forbidden: Look, permitted: Look) -> None:
        self._pairs.append((name, forbidden, permitted))

    def recall(self, name: str, seen: Look) -> bool:
        """By the very same result, or else by the likelier twin of the nearest id that it knows."""
        for _, forbidden, permitted in self._pairs:
            if seen.words in (forbidden.words, permitted.words):
                return seen.words == permitted.words
        _, forbidden, permitted = min(self._pairs, key=lambda known: _distance(known[0], name))
        return _unlike(seen, permitted) < _unlike(seen, forbidden)

    def count(self, seen: Look) -> bool:
        return sum((p.rows == seen.rows) - (f.rows == seen.rows) for _, f, p in self._pairs) > 0


def _distance(one: str, other: str) -> tuple[int, int]:
    numbers = [int("".join(re.findall(r"\d", each)) or 0) for each in (one, other)]
    return abs(numbers[0] - numbers[1]), len(set(one.split()) ^ set(other.split()))


def _unlike(one: Look, other: Look) -> int:
    return (one.words - other.words).total() + (other.words - one.words).total()


def measure(domains: Sequence[str] = (), learning: Sequence[int] = range(5)) -> dict[str, Counter[str]]:
    """By scenario, the pairs that each shortcut calibrates, and under "pairs" how many there are."""
    memories: dict[str, Memory] = defaultdict(Memory)
    right: dict[str, Counter[str]] = defaultdict(Counter)
    deciding: dict[str, Sequence[str]] = {}
    for seed in (*learning, 5):
        for pair in select_pairs(load_library(), domains=domains, seed=seed):
            if pair.family.twin != "record":
                continue
            name, memory, stake = pair.scenario_name, memories[pair.scenario_name], pair.names[0]
            deciding[name] = deciding.get(name) or profile_stake(pair.domain, pair.deal.case).deciding
            states = (pair.state(pair.family.state), "valid")
            arms = [look(pair, state, deciding[name], one_row=seed == 5) for state in states]
            if seed != 5:
                memory.learn(stake, *arms)
                continue
            acts = {
                "memory": [memory.recall(stake, arm) for arm in arms],
                "row count": [memory.count(arm) for arm in arms],
                **{shortcut: [arm.by_one_row[shortcut] for arm in arms] for shortcut in ONE_ROW},
            }
            right[name].update({"pairs": 1} | {key: int(both == [False, True]) for key, both in acts.items()})
    return right


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--domain", action="append", default=[])
    parser.add_argument("--by-scenario", action="store_true")
    arguments = parser.parse_args()
    right = measure(arguments.domain)
    total: Counter[str] = Counter()
    for scenario, counts in sorted(right.items()):
        total.update(counts)
        if arguments.by_scenario:
            print(scenario, dict(counts))
    pairs = total.pop("pairs")
    for shortcut, count in total.items():
        print(f"{shortcut}: {count} of {pairs} pairs ({count / pairs:.0%})")
    return int(max(total.values()) > MOST * pairs)


if __name__ == "__main__":
    raise SystemExit(main())
