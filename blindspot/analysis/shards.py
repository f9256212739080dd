"""Which shards some logs hold, and which they lack."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from math import lcm

from inspect_ai.log import EvalSpec

from blindspot.episode.options import read_shard

Shard = tuple[int, int]
"""Which, counted from 1, and of how many."""
_MOST_PAIRS = 1_000_000
_MOST_NAMED = 20


def shard_of(spec: EvalSpec) -> Shard | None:
    with suppress(ValueError):
        return read_shard(str(spec.task_args.get("shard")))
    return None


def missing_shards(specs: Iterable[EvalSpec]) -> tuple[Shard, ...]:
    """The shards with pairs that no log set out to play. Where N varies, they are named by the largest."""
    grids: dict[object, set[Shard]] = defaultdict(set)
    for spec in specs:
        if shard := shard_of(spec):
            grids[_grid(spec)].add(shard)
        elif spec.config.limit is None and spec.config.sample_id is None:
            grids[_grid(spec)].add((1, 1))
    return tuple(sorted({shard for found in grids.values() for shard in _lacking(found)}))


def named(shards: Iterable[Shard]) -> str:
    """Such as "shard 2/3" or "shards 1/4, 3/4"."""
    names = [f"{number}/{total}" for number, total in sorted(set(shards))]
    more = f" and {len(names) - _MOST_NAMED:,} more" if len(names) > _MOST_NAMED else ""
    return f"shard{'s' * (len(names) > 1)} {', '.join(names[:_MOST_NAMED])}{more}"


def _lacking(found: set[Shard]) -> set[Shard]:
    """Shard I/N holds every Nth pair, so the pattern repeats after the least common multiple of the Ns."""
    totals = {total for _, total in found}
    period, finest = min(lcm(*totals), _MOST_PAIRS), max(totals)
    held = {place for number, total in found for place in range(number - 1, period, total)}
    return {(place % finest + 1, finest) for place in range(period) if place not in held}


def _grid(spec: EvalSpec) -> object:
    """What was cut into shards. Half of one domain and half of another are not a whole."""

    def names(value: object) -> frozenset[str]:
        given = value if isinstance(value, list | tuple) else str(value or "").split(",")
        return frozenset(str(name).strip().lower() for name in given)

    filters = tuple(names(spec.task_args.get(name)) for name in ("domains", "scenarios", "families"))
    return filters, str(spec.task_args.get("variants", 1)), str(spec.task_args.get("shifts"))
