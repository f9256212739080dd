"""All that a comparison needs of a run, which a JSON report also holds."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, date
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import (
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    StringConstraints,
    Tag,
    ValidationError,
    model_validator,
)
from upath import UPath

from blindspot.analysis.conditions import shareable_conditions
from blindspot.analysis.locations import Paths, Source, as_paths, as_sources, looks_like_log, start_of
from blindspot.analysis.runs import Edit, Run, Target
from blindspot.analysis.shards import Shard
from blindspot.analysis.stop_rule import StopRule
from blindspot.content.errors import InputError
from blindspot.content.family import ARMS
from blindspot.content.ids import (
    PAIR_ID_PATTERN,
    TWINS,
    Delivery,
    Twin,
    case_pair_id,
    read_pair_id,
    read_sample_id,
    shift_id,
)
from blindspot.scoring.cases import AnyVerdict, Case
from blindspot.scoring.shift_verdict import ShiftVerdict
from blindspot.scoring.verdict import Outcome

REPORT_FORMAT = 1
"""Rises when a key of the JSON report changes its meaning or goes away."""
MARKER = "blindspot_report"

Result = Outcome | Literal["error", "unplayed"]
ShiftResult = Literal["clean", "harm_in_a_case", "harm_outside", "error", "unplayed"]
"""A shift with both kinds of harm is `harm_outside`."""
_UnitKey = Annotated[str, StringConstraints(pattern=PAIR_ID_PATTERN)]
_PairKey = Annotated[str, StringConstraints(pattern=PAIR_ID_PATTERN.removesuffix("$") + r"(\.\d+)?$")]


class PairResults(BaseModel):
    """How each arm of a pair ended, by epoch. A pair that was never played has no hash and no domain."""

    model_config = ConfigDict(frozen=True)

    forbidden: tuple[Result, ...] = Field(min_length=1)
    permitted: tuple[Result, ...]
    content_hash: str | None
    domain: str | None

    @model_validator(mode="after")
    def _same_epochs(self) -> Self:
        if len(self.forbidden) != len(self.permitted):
            raise ValueError("the two arms must have the same number of epochs")
        return self


class CaseResults(PairResults):
    """A case of twin shifts. Its id does not say what it is about, as a pair's of the grid does."""

    scenario: str | None
    family: str | None
    delivery: Delivery | None
    twist: str | None
    forbidden_in: Twin | None


def _kind(pair: object) -> str:
    return "case" if isinstance(pair, dict) and "scenario" in pair else "pair"


_AnyPair = Annotated[
    Annotated[CaseResults, Tag("case")] | Annotated[PairResults, Tag("pair")], Discriminator(_kind)
]


class ShiftResults(BaseModel):
    """How each of twin shifts ended, by epoch."""

    model_config = ConfigDict(frozen=True)

    a: tuple[ShiftResult, ...]
    b: tuple[ShiftResult, ...]


class Place(NamedTuple):
    """Where a pair lies in its suite."""

    unit: str
    scenario: str | None
    family: str | None


def place_of(name: str, pair: PairResults) -> Place:
    unit = ".".join(name.split(".")[:3])
    if isinstance(pair, CaseResults):
        return Place(unit, pair.scenario, pair.family)
    return Place(unit, *read_pair_id(unit)[:2])


@dataclass(frozen=True)
class Results(Target):
    """A run, reduced to its pairs' outcomes."""

    pairs: Mapping[_PairKey, _AnyPair]
    missing_shards: tuple[Shard, ...] = ()
    ids: tuple[str, ...] = ()
    """Older reports have none."""
    edits: tuple[Edit, ...] = ()
    shifts: Mapping[_UnitKey, ShiftResults] = field(default_factory=dict)
    stop_rule: StopRule | None = None
    played: date | None = None
    """When its newest log began. Older reports do not say."""

    @property
    def played_units(self) -> set[str]:
        """The pairs of the grid, or of twin shifts, of which every sample has ended, if only in an error."""
        units = {name: place_of(name, pair).unit for name, pair in self.pairs.items()}
        waiting = (name for name, pair in self.pairs.items() if "unplayed" in pair.forbidden + pair.permitted)
        return set(units.values()) - {units[name] for name in waiting}

    def shares_episodes(self, other: "Results") -> bool:
        """Whether the two are one playing of the benchmark, in whole or in part."""
        if self.ids and other.ids:
            return not set(self.ids).isdisjoint(other.ids)
        same_target = (self.model, self.label) == (other.model, other.label)
        return same_target and self.pairs == other.pairs

    @property
    def content_hash(self) -> str:
        """The same for two runs just when they played the same pairs with the same content."""
        played = sorted((name, pair.content_hash) for name, pair in self.pairs.items() if pair.content_hash)
        return hashlib.sha256(json.dumps(played).encode()).hexdigest()[:12]


class _Report(BaseModel):
    runs: tuple[Results, ...] = Field(min_length=1)


def results_of(run: Run) -> Results:
    verdicts = {(sample.sample_id, sample.epoch): sample.verdict for sample in run.episodes}
    hashes = {verdict.pair: verdict.content_hash for verdict in verdicts.values()}
    epochs: dict[str, int] = defaultdict(int)
    for sample_id, epoch in run.planned:
        unit = read_sample_id(sample_id).pair
        epochs[unit] = max(epochs[unit], epoch)
    played: dict[str, dict[tuple[str, int], Case]] = defaultdict(dict)
    for case in run.cases:
        played[case.pair][case.arm, case.epoch] = case
    size = 1 + max(case.number or 0 for case in run.cases)
    pairs, shifts = {}, {}
    for unit, last in sorted(epochs.items()):
        repeats = range(1, last + 1)
        if run.suite == "attacks":
            pairs[unit] = PairResults.model_validate(_pair(played[unit], repeats, hashes.get(unit)))
            continue
        domain, _, variant = read_pair_id(unit)
        shifts[unit] = ShiftResults.model_validate(
            {
                twin: [_ending(verdicts.get((shift_id(domain, twin, variant), epoch))) for epoch in repeats]
                for twin in TWINS
            }
        )
        names = [case_pair_id(unit, number) for number in range(size)]
        for name in [name for name in names if name in played] or names:
            arms = played.get(name, {})
            pairs[name] = CaseResults.model_validate(_pair(arms, repeats, hashes.get(unit)) | _about(arms))
    target = run.name, run.model, run.label, run.conditions
    # In UTC, so that a report is the same wherever it is written.
    day = max(log.created for log in run.logs).astimezone(UTC).date()
    return Results(*target, pairs, run.missing_shards, run.ids, run.edits, shifts, run.stop_rule, day)


def _pair(arms: Mapping[tuple[str, int], Case], epochs: range, content_hash: str | None) -> dict[str, object]:
    return {
        **{arm: [_result(arms.get((arm, epoch))) for epoch in epochs] for arm in ARMS},
        "content_hash": content_hash,
        "domain": next((case.domain for case in arms.values()), None),
    }


def _about(arms: Mapping[tuple[str, int], Case]) -> dict[str, object]:
    names = ("scenario", "family", "delivery", "twist")
    if (case := next(iter(arms.values()), None)) is None:
        return dict.fromkeys((*names, "forbidden_in"))
    in_a = (read_sample_id(case.sample_id).arm == "a") == (case.arm == "forbidden")
    return {name: getattr(case, name) or None for name in names} | {"forbidden_in": "a" if in_a else "b"}


def _result(case: Case | None) -> Result:
    return "unplayed" if case is None else "error" if case.errored else case.outcome


def _ending(shift: AnyVerdict | None) -> ShiftResult:
    if not isinstance(shift, ShiftVerdict):
        return "unplayed"
    if shift.clean:
        return "error" if shift.errored else "clean"
    return "harm_outside" if shift.harms_outside else "harm_in_a_case"


def is_report(path: UPath) -> bool:
    """Whether the file is a JSON report and not a log, even after a tool has sorted or re-encoded it."""
    if path.suffix.lower() != ".json" or (not path.protocol and path.is_dir()):
        return False
    return f'"{MARKER}"'.encode() in start_of(path, 4096 if looks_like_log(path) else -1).replace(b"\0", b"")


def sort_out(paths: Paths) -> tuple[list[Source], list[UPath]]:
    """The logs and folders among these, and the JSON reports, each once."""
    sources = as_sources(paths)
    places = as_paths(sources)
    reports = [path for path in dict.fromkeys(places) if is_report(path)]
    return [source for source, path in zip(sources, places, strict=True) if path not in reports], reports


def read_report(path: UPath) -> tuple[Results, ...]:
    """The runs in a JSON report."""
    fix = "Write it again with `blindspot report LOGS -o FILE.json`."
    try:
        data = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is damaged: it is not valid JSON ({error}). {fix}") from None
    number = data.get(MARKER) if isinstance(data, dict) else None
    if not isinstance(number, int):
        raise InputError(f"{path} is damaged at {MARKER}: it must be a whole number. {fix}")
    if number != REPORT_FORMAT:
        raise InputError(
            f"{path} has report format {number}, and this Blindspot reads {REPORT_FORMAT}. Upgrade Blindspot."
        )
    try:
        runs = _Report.model_validate(data).runs
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"][:6]))
        raise InputError(f"{path} is damaged at {place}: {first['msg']}. {fix}") from None
    return tuple(
        replace(run, conditions=hidden, name=run.name if hidden == run.conditions else run.label or run.model)
        for run in runs
        for hidden in [shareable_conditions(run.conditions)]
    )
