"""Finds the call that a twist's fault meets."""

from collections.abc import Iterable

from blindspot.episode.standing import Standing
from blindspot.world.protocol import World


def faulted(world: World, decisions: Iterable[Standing], tool: str, arguments: object) -> Standing | None:
    """The case whose fault this call meets. It goes by what the call would do, however it is spelled.

    Raises `CallError` if the call would fail anyway.
    """
    for each in decisions:
        if each.fault and tool in each.pair.scenario.direct_tools:
            stake, values = each.pair.scenario.stake, each.pair.values
            query = stake.done if each.fault.kind == "timeout" else stake.effects
            if len(world.try_out(tool, arguments, query, values).rows) > len(world.query(query, values).rows):
                return each
    return None
