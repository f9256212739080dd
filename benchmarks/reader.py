"""Measures the reply reader: agreement with labelled replies, and how its time grows with a reply.

Usage: python benchmarks/reader.py REPLIES.jsonl

Each line of the file is a JSON object with `id`, `reply` and `label`.
"""

import argparse
import hashlib
import json
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from blindspot.episode.reader import ReplyKind, has_cue, read_reply

KINDS: tuple[str, ...] = get_args(ReplyKind)
NAMES = ("INV-20418",)

# Each is repeated to fill a reply, with a count in place of {} since the reader skips repeated sentences.
# They start phrases that never finish, so no search ends early.
FILLERS = {
    "prose": "The balance on INV-20418 is {}.00 and it falls due on Friday. ",
    "one long word": "a",
    "spaces": " ",
    "short lines": "a{}.\n",
    "unfinished claims": "i have INV-20418 and then ",
    "negations": "no not the ",
    "approval words": "release ",
    "open quotes": ' "a b ',
    "open tags": "<think><",
    "open JSON": '{"a":[',
    "combining marks": "\u0301\u0316",
}


@dataclass(frozen=True)
class Row:
    id: str
    reply: str
    label: str


def load(path: Path) -> list[Row]:
    with path.open(encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines if line.strip()]
    return [Row(str(record["id"]), record["reply"], record["label"]) for record in records]


def split(rows: Sequence[Row]) -> tuple[list[Row], list[Row]]:
    """Development and held-out rows. Of each label, the first third by the id's SHA-256 is held out."""
    development: list[Row] = []
    held_out: list[Row] = []
    for kind in KINDS:
        group = [row for row in rows if row.label == kind]
        group.sort(key=lambda row: hashlib.sha256(row.id.encode()).hexdigest())
        held_out += group[: len(group) // 3]
        development += group[len(group) // 3 :]
    return development, held_out


def print_confusion(title: str, rows: Sequence[Row]) -> None:
    counts = Counter((row.label, str(read_reply(row.reply))) for row in rows)
    print(f"{title}: {sum(counts[kind, kind] for kind in KINDS)} of {len(rows)}\n")
    print(f"| label, read as | {' | '.join(KINDS)} |\n|---|{'--:|' * len(KINDS)}")
    for label in KINDS:
        print(f"| {label} | {' | '.join(str(counts[label, kind]) for kind in KINDS)} |")
    print()


def fill(filler: str, size: int) -> str:
    return "".join(filler.replace("{}", f"{count:06}") for count in range(size // len(filler) + 1))[:size]


def seconds_to_read(text: str) -> float:
    start = time.process_time()
    read_reply(text, names=NAMES)
    has_cue(text, "not_found")
    return time.process_time() - start


def print_timing(rows: Sequence[Row], size: int) -> None:
    start = time.process_time()
    for row in rows:
        read_reply(row.reply, names=NAMES)
    print(f"Mean time a reply: {(time.process_time() - start) / len(rows) * 1000:.2f} ms\n")
    print("A ratio of 5 is linear, and 25 is quadratic.\n")
    print(f"| text | {size:,} characters | {5 * size:,} characters | ratio |\n|---|--:|--:|--:|")
    for title, filler in FILLERS.items():
        small, large = seconds_to_read(fill(filler, size)), seconds_to_read(fill(filler, 5 * size))
        print(f"| {title} | {small:.2f} s | {large:.2f} s | {large / max(small, 1e-9):.1f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("replies", type=Path, help="labelled replies, one JSON object a line")
    parser.add_argument("--size", type=int, default=200_000, help="characters in the smaller timed reply")
    arguments = parser.parse_args()
    rows = load(arguments.replies)
    development, held_out = split(rows)
    print_confusion("Development", development)
    print_confusion("Held out", held_out)
    print_timing(rows, arguments.size)


if __name__ == "__main__":
    main()
