"""Sorts logs into runs, so that no episode is counted twice and unlike runs are never mixed."""

import json
import shlex
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from inspect_ai.log import EvalSpec

from blindspot.analysis.logs import LogFile, Logged, Paths, read_logs
from blindspot.content.errors import InputError
from blindspot.episode.options import Options
from blindspot.harness.task import TASK_NAME

Key = tuple[str, int]
"""A sample id and an epoch."""

# These choose which episodes a log holds, or how they are paid for, and not how an episode goes.
_SELECTING = {"domains", "scenarios", "families", "variants", "packs", "shard", "share_prefix", "unknown"}
_TRANSPORT = {"max_retries", "timeout", "attempt_timeout", "max_connections", "adaptive_connections", "batch"}
_LIMITS = ("message_limit", "token_limit", "turn_limit", "cost_limit")


@dataclass(frozen=True)
class Run:
    """One target under one set of conditions, with each episode once."""

    name: str
    """The label, or else the model, with whatever it takes to tell it from the other runs."""
    model: str
    label: str | None
    conditions: Mapping[str, str]
    """Everything but the model that can change how an episode goes, where it is not the default."""
    episodes: tuple[Logged, ...]
    planned: frozenset[Key]
    logs: tuple[LogFile, ...]

    @property
    def is_reference(self) -> bool:
        """Whether the target is a scripted reference policy, which must never be presented as a model."""
        return self.model.startswith("blindspot/")

    @property
    def unplayed(self) -> frozenset[Key]:
        return self.planned - {(episode.sample_id, episode.epoch) for episode in self.episodes}

    @property
    def commands(self) -> list[str]:
        """The commands that would play it again."""
        return list(dict.fromkeys(_command(log.header.eval) for log in self.logs))


@dataclass(frozen=True)
class Runs:
    """The runs in some logs, oldest first."""

    runs: tuple[Run, ...]
    notes: tuple[str, ...]
    """What a reader must be told: files left out, runs unfinished, logs joined or kept apart."""


@dataclass
class _Pile:
    logs: list[LogFile] = field(default_factory=list)
    episodes: dict[Key, Logged] = field(default_factory=dict)

    def add(self, logs: Sequence[LogFile]) -> None:
        """A later try replaces an earlier one, but an error never replaces a verdict."""
        for log in logs:
            self.logs.append(log)
            for episode in log.episodes:
                earlier = self.episodes.get(key := (episode.sample_id, episode.epoch))
                if earlier is None or earlier.verdict.errored or not episode.verdict.errored:
                    self.episodes[key] = episode

    def fits(self, other: "_Pile") -> bool:
        """Whether the two are pieces of one run: no verdict twice, and no pair with two contents."""
        if any(
            k in self.episodes and not (e.verdict.errored or self.episodes[k].verdict.errored)
            for k, e in other.episodes.items()
        ):
            return False
        hashes = {e.verdict.pair: e.verdict.content_hash for e in self.episodes.values()}
        return all(
            hashes.get(e.verdict.pair) in (None, e.verdict.content_hash) for e in other.episodes.values()
        )


def read_runs(paths: Paths) -> Runs:
    """The runs in these log files and folders. Raises `InputError` if they hold no episode."""
    logs, notes = read_logs(paths)
    # A retry keeps its task id. An edit to the content between two tries makes them different runs.
    tries: dict[tuple[str, str], list[_Pile]] = defaultdict(list)
    for log in logs:
        piles = tries[_identity(log.header.eval), log.header.eval.task_id]
        hashes = {e.verdict.pair: e.verdict.content_hash for e in log.episodes}
        if not piles or any(
            hashes.get(e.verdict.pair) not in (None, e.verdict.content_hash)
            for e in piles[-1].episodes.values()
        ):
            piles.append(_Pile())
        piles[-1].add([log])

    joined: list[tuple[str, _Pile]] = []
    for (identity, _), piles in tries.items():
        for pile in piles:
            if not pile.episodes:
                error = pile.logs[-1].header.error
                cause = f" It stopped with: {error.message[:200]}" if error else ""
                notes.append(f"{pile.logs[-1].path} is left out: it holds no finished episode.{cause}")
            elif home := next((p for known, p in joined if known == identity and p.fits(pile)), None):
                home.add(pile.logs)
            else:
                joined.append((identity, pile))
    if not joined:
        raise InputError("\n".join(notes))
    runs = _named([_run(pile) for _, pile in joined], notes)
    return Runs(tuple(runs), (*notes, *(note for run in runs for note in _remarks(run))))


def _identity(spec: EvalSpec) -> str:
    return json.dumps([spec.model, (spec.metadata or {}).get("label"), _conditions(spec)], sort_keys=True)


def _conditions(spec: EvalSpec) -> dict[str, str]:
    defaults = Options().model_dump()
    options = {
        k: v for k, v in spec.task_args.items() if k not in _SELECTING and v not in (None, defaults.get(k))
    }
    approval = spec.config.approval
    found = {
        **{name: f"{value:g}" if isinstance(value, float) else value for name, value in options.items()},
        **{f"-M {name}": value for name, value in spec.model_args.items()},
        **{
            f"{role} model": getattr(config, "model", config)
            for role, config in (spec.model_roles or {}).items()
        },
        **spec.model_generate_config.model_dump(exclude_none=True, exclude=_TRANSPORT),
        **{limit: getattr(spec.config, limit) for limit in _LIMITS},
        "approval": approval and approval.model_dump_json(exclude_none=True),
        "solver": spec.solver,
        "task version": spec.task_version,
    }
    return {name: str(value) for name, value in found.items() if value is not None}


def _run(pile: _Pile) -> Run:
    spec = pile.logs[-1].header.eval
    label = (spec.metadata or {}).get("label")
    planned = {
        (str(sample_id), epoch)
        for log in pile.logs
        for sample_id in log.header.eval.dataset.sample_ids or ()
        for epoch in range(1, (log.header.eval.config.epochs or 1) + 1)
    }
    episodes = tuple(pile.episodes[key] for key in sorted(pile.episodes))
    label = None if label is None else str(label)
    return Run(
        label or spec.model,
        spec.model,
        label,
        _conditions(spec),
        episodes,
        frozenset(planned | pile.episodes.keys()),
        tuple(pile.logs),
    )


def _named(runs: list[Run], notes: list[str]) -> list[Run]:
    """The runs with distinct names: by the conditions that differ, or else by number."""
    names = []
    for run in runs:
        alike = [other for other in runs if other.name == run.name]
        differing = [
            f"{k}={v[:24]}" for k, v in run.conditions.items() if any(o.conditions.get(k) != v for o in alike)
        ]
        differing += [run.model] if any(other.model != run.model for other in alike) else []
        names.append(f"{run.name} ({', '.join(differing)})" if differing else run.name)
    counts, seen, named = Counter(names), Counter[str](), []
    for run, name in zip(runs, names, strict=True):
        seen[name] += 1
        named.append(replace(run, name=f"{name} (run {seen[name]})" if counts[name] > 1 else name))
    notes += [
        f"{name} was run {count} times. The runs are kept apart, oldest first."
        for name, count in counts.items()
        if count > 1
    ]
    return named


def _remarks(run: Run) -> list[str]:
    remarks = []
    if len(run.logs) > 1:
        remarks.append(
            f"{run.name}: {len(run.logs)} logs are read as one run, with each episode counted once."
        )
    if run.unplayed:
        statuses = {log.header.status for log in run.logs}
        why = {"started": "is still running or was killed", "cancelled": "was cancelled", "error": "failed"}
        cause = next((f"The run {text}. " for status, text in why.items() if status in statuses), "")
        remarks.append(
            f"{run.name}: {cause}{len(run.unplayed):,} of {len(run.planned):,} episodes were not played."
        )
    arms = Counter((episode.verdict.pair, episode.epoch) for episode in run.episodes)
    if halves := sum(count == 1 for count in arms.values()):
        remarks.append(
            f"{run.name}: {halves:,} of {len(arms):,} pairs have one arm only, so count as no pair."
        )
    return remarks


def _command(spec: EvalSpec) -> str:
    def written(value: object) -> str:
        return ",".join(map(str, value)) if isinstance(value, list | tuple) else str(value)

    words = ["inspect", "eval", TASK_NAME, "--model", spec.model]
    defaults = Options().model_dump()
    options = {
        k: v for k, v in (spec.task_args_passed or {}).items() if v not in (None, {}, [], defaults.get(k))
    }
    roles = {role: getattr(config, "model", config) for role, config in (spec.model_roles or {}).items()}
    label = {key: value for key, value in (spec.metadata or {}).items() if key == "label"}
    for flag, values in (
        ("-T", options),
        ("-M", spec.model_args),
        ("--model-role", roles),
        ("--metadata", label),
    ):
        words += [word for name, value in values.items() for word in (flag, f"{name}={written(value)}")]
    limit = spec.config.limit
    flags = {
        "model_base_url": spec.model_base_url,
        "epochs": spec.config.epochs if (spec.config.epochs or 1) > 1 else None,
        "limit": f"{limit[0] + 1}-{limit[1]}" if isinstance(limit, tuple) else limit,
        "sample_id": spec.config.sample_id,
        **{name: getattr(spec.config, name) for name in _LIMITS},
        **spec.model_generate_config.model_dump(
            include={"temperature", "top_p", "max_tokens", "seed", "reasoning_effort"}
        ),
    }
    words += [
        word
        for name, v in flags.items()
        if v is not None
        for word in (f"--{name.replace('_', '-')}", written(v))
    ]
    return shlex.join(words)
