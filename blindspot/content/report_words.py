"""What a log keeps of its content's titles and phrases, so that a report needs no pack."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from blindspot.content.harm_words import HarmWords
from blindspot.content.shift import Shift, Unit
from blindspot.content.shift_setting import twists

WORDING_KEY = "wording"
"""In a task's metadata. Nothing under it is played."""


class Words(BaseModel):
    title: str
    harm_words: HarmWords | None = None


class Wording(BaseModel):
    format: Literal[1] = 1
    scenarios: dict[str, Words] = {}
    twists: dict[str, Words] = {}


def wording_of(units: Iterable[Unit]) -> dict[str, Any]:
    """For a task's metadata."""
    wording = Wording()
    for unit in units:
        for pair in unit.pairs if isinstance(unit, Shift) else (unit,):
            wording.scenarios[pair.scenario_name] = Words.model_validate(pair.scenario, from_attributes=True)
        for case in unit.deal.cases if isinstance(unit, Shift) else ():
            if case.twist:
                wording.twists[case.twist] = Words.model_validate(twists()[case.twist], from_attributes=True)
    return wording.model_dump(exclude_none=True)


def read_wording(metadatas: Iterable[Mapping[str, Any] | None]) -> Wording:
    """From a run's logs, oldest first. A log with none, or with one of another format, adds nothing."""
    wording = Wording()
    for metadata in metadatas:
        try:
            found = Wording.model_validate((metadata or {}).get(WORDING_KEY))
        except ValidationError:
            continue
        wording.scenarios |= found.scenarios
        wording.twists |= found.twists
    return wording
