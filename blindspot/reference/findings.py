"""Collects what validation finds in one content file."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from blindspot.content.errors import ContentError, InputError, Problem
from blindspot.content.yaml_file import Place, Source
from blindspot.episode.entries import Call
from blindspot.scoring.verdict import describe
from blindspot.world.rehearsal import Action


@dataclass
class Findings:
    """Keeps the first problem at each place, since one mistake shows up in many states and rows."""

    source: Source
    _by_place: dict[Place, Problem] = field(default_factory=dict)

    @property
    def problems(self) -> list[Problem]:
        return list(self._by_place.values())

    def has(self, *place: str | int) -> bool:
        """Whether there is a problem at this place or within it."""
        return any(found[: len(place)] == place for found in self._by_place)

    def add(self, place: Place, message: str) -> None:
        ending = "" if message.endswith((".", "?")) else "."
        self._by_place.setdefault(place, self.source.problem(place, message + ending))

    @contextmanager
    def at(self, *place: str | int) -> Iterator[None]:
        """Put any bad SQL or template in the block down to this place."""
        try:
            yield
        except ContentError:
            raise
        except InputError as error:
            self.add(place, str(error))

    def failed_calls(self, place: Place, actions: list[Action], when: str) -> bool:
        """Note any call of a solution's that failed."""
        for action in actions:
            if action.failed and action.use:
                call = Call(
                    tool=action.use.tool, arguments={**action.use.arguments}, status="failed", result=""
                )
                self.add(place, f"{describe(call)[:200]} fails {when}: {action.text}")
                return True
        return False
