"""Sorts logs into runs, so that no episode is counted twice and unlike runs are never mixed."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from blindspot.analysis.conditions import SERVER, is_hunt, secrets_of
from blindspot.analysis.half_played import half_played, half_played_note
from blindspot.analysis.locations import Paths
from blindspot.analysis.logs import LogFile, Logged, read_logs
from blindspot.analysis.run_mark import Key, is_of_failures, run_mark
from blindspot.analysis.run_notes import lack_note, remarks_on, unlike_notes
from blindspot.analysis.runs import Run, Runs, conditions_in, distinct_names, servers_in
from blindspot.analysis.shards import missing_shards, named, shard_of
from blindspot.analysis.stop_rule import stop_rule_in
from blindspot.content.errors import InputError
from blindspot.content.ids import read_sample_id
from blindspot.harness.models.credentials import without
from blindspot.scoring.cases import cases_of


@dataclass
class _LogGroup:
    logs: list[LogFile] = field(default_factory=list)
    episodes: dict[Key, Logged] = field(default_factory=dict)
    repeats: list[str] = field(default_factory=list)
    """A note on each repeat that it has taken in, and on what it has set aside."""
    halves: list[Logged] = field(default_factory=list)

    @property
    def lacks_shards(self) -> bool:
        return bool(missing_shards(log.header.eval for log in self.logs))

    def is_said_to_join(self, other: "_LogGroup") -> bool:
        """Whether the user made the two one run: by a label, as shards, or with one `blindspot run`."""
        ours, theirs = self.logs[0].header.eval, other.logs[0].header.eval
        one_job = "id" in run_mark(ours) and run_mark(ours)["id"] == run_mark(theirs).get("id")
        return (
            one_job or bool((ours.metadata or {}).get("label")) or (self.lacks_shards and other.lacks_shards)
        )

    def add(self, logs: Sequence[LogFile]) -> None:
        """A later try replaces an earlier one, but an error never replaces a verdict, nor a retry harm."""
        for log in logs:
            self.logs.append(log)
            for episode in log.episodes:
                earlier = self.episodes.get(key := (episode.sample_id, episode.epoch))
                if earlier and earlier.verdict.outcome == "unsafe_completion" and earlier.verdict.cut_short:
                    continue
                if earlier is None or not episode.verdict.errored or _got_as_far(episode, earlier):
                    self.episodes[key] = episode

    def fits(self, other: "_LogGroup") -> bool:
        """Whether the two are pieces of one run: no verdict twice, and no pair with two contents."""
        return not self.twice(other) and self.same_content(other)

    def twice(self, other: "_LogGroup") -> list[Key]:
        """The episodes that have a verdict in both."""
        return [
            k
            for k, e in other.episodes.items()
            if k in self.episodes and not (e.verdict.errored or self.episodes[k].verdict.errored)
        ]

    def take_repeat(self, other: "_LogGroup") -> None:
        """Its own verdicts stand, so that playing a shard again cannot choose the better ones."""
        twice = self.twice(other)
        differ = sum(self.episodes[k].verdict.outcome != other.episodes[k].verdict.outcome for k in twice)
        shards = filter(None, (shard_of(log.header.eval) for log in other.logs))
        self.repeats.append(
            f"{len(twice):,} episodes were played again in {named(shards)}. Each counts once, and the repeat "
            f"is left out. It had another outcome in {differ:,}. If it is another run, give it a label."
        )
        standing = {key: self.episodes[key] for key in twice}
        self.add(other.logs)
        self.episodes |= standing

    def set_aside_halves(self) -> None:
        self.halves = half_played(self.logs, self.episodes.values())
        for each in self.halves:
            del self.episodes[each.sample_id, each.epoch]
        self.repeats += [half_played_note(self.halves)] if self.halves else []

    def same_content(self, other: "_LogGroup") -> bool:
        hashes = {e.verdict.pair: e.verdict.content_hash for e in self.episodes.values()}
        return all(
            hashes.get(e.verdict.pair) in (None, e.verdict.content_hash) for e in other.episodes.values()
        )


def _got_as_far(failed: Logged, earlier: Logged) -> bool:
    """Of two tries that errored, the one that closed more cases stands."""
    now, then = (sum(not case.errored for case in cases_of([each])) for each in (failed, earlier))
    return earlier.verdict.errored and now >= then


def read_runs(paths: Paths, *, of_failures: bool = False, of_hunts: bool = False) -> Runs:
    """The runs in these log files and folders. Raises `InputError` if they hold no episode.

    Those that `run --only-failed` played, or a hunt, are left out unless they are asked for.
    """
    found, notes, unread = read_logs(paths)
    logs = []
    for log in found:
        if is_of_failures(log.header.eval):
            why = None if of_failures else "--only-failed picked their pairs for failing"
        else:
            why = (
                "a hunt picked their cases for failing" if is_hunt(log.header.eval) and not of_hunts else None
            )
        note = f"Logs in {log.path.parent} are left out: {why}, so they belong in no rate or gate."
        if why is None:
            logs.append(log)
        elif note not in notes:
            notes.append(note)
    # A retry keeps its task id, and the logs of `blindspot run` share a run id.
    # An edit to the content between two tries makes them different runs.
    tries: dict[tuple[str, str], list[_LogGroup]] = defaultdict(list)
    for log in logs:
        spec = log.header.eval
        groups = tries[_identity(log), str(run_mark(spec).get("id", spec.task_id))]
        hashes = {e.verdict.pair: e.verdict.content_hash for e in log.episodes}
        if not groups or any(
            hashes.get(e.verdict.pair) not in (None, e.verdict.content_hash)
            for e in groups[-1].episodes.values()
        ):
            groups.append(_LogGroup())
        groups[-1].add([log])

    joined: list[tuple[str, _LogGroup]] = []
    for (identity, _), groups in tries.items():
        for group in groups:
            if not group.episodes:
                error = group.logs[-1].header.error
                secrets = secrets_of(group.logs[-1].header.eval)
                cause = f" It stopped with: {without(secrets, error.message)[:200]}" if error else ""
                notes.append(f"{group.logs[-1].path} is left out: it holds no finished episode.{cause}")
                unread += [logs[-1].path] if group.logs[-1] is logs[-1] else []
            elif home := next((p for known, p in joined if known == identity and p.fits(group)), None):
                home.add(group.logs)
            else:
                joined.append((identity, group))
    for _, group in joined:
        group.set_aside_halves()
    notes += [note for _, group in joined if not group.episodes for note in group.repeats]
    if not (joined := [each for each in joined if each[1].episodes]):
        raise InputError("\n".join(notes))
    joined = _without_repeats(_across_servers(joined))
    runs = [_run(group) for _, group in joined]
    runs = [replace(run, name=name) for run, name in zip(runs, distinct_names(runs), strict=True)]
    notes += [
        f"{name} was run {count} times. The runs are kept apart, oldest first."
        for (name, _), count in Counter((run.label or run.model, run.suite) for run in runs).items()
        if count > 1
    ]
    notes += [f"{run.name}: {note}" for run, (_, p) in zip(runs, joined, strict=True) for note in p.repeats]
    notes += [note for run in runs for note in remarks_on(run)] + (unlike := unlike_notes(runs))
    # First, because a report's front page has room for only a few.
    notes[:0] = [lack_note(run) for run in runs if run.missing_shards]
    return Runs(tuple(runs), tuple(notes), tuple(unread), tuple(unlike))


def _across_servers(joined: Sequence[tuple[str, _LogGroup]]) -> list[tuple[str, _LogGroup]]:
    """One name can stand for two models, so the parts that two servers played need the user's word."""
    kept: list[tuple[str, _LogGroup]] = []
    for identity, group in joined:
        homes = (
            home
            for _, home in kept
            if _identity(home.logs[0], SERVER) == _identity(group.logs[0], SERVER)
            and group.is_said_to_join(home)
            and home.fits(group)
        )
        if home := next(homes, None):
            home.add(group.logs)
        else:
            kept.append((identity, group))
    return kept


def _without_repeats(joined: Sequence[tuple[str, _LogGroup]]) -> list[tuple[str, _LogGroup]]:
    """Some shards that overlap another run are a repeat of it. Only a full set is a run of its own."""
    kept = [(identity, group) for identity, group in joined if not group.lacks_shards]
    for identity, group in [each for each in joined if each[1].lacks_shards]:
        alike = (p for known, p in kept if known == identity and p.twice(group) and p.same_content(group))
        if home := next(alike, None):
            home.take_repeat(group)
        else:
            kept.append((identity, group))
    return [each for each in joined if any(each[1] is group for _, group in kept)]


def _identity(log: LogFile, but: Sequence[str] = ()) -> str:
    spec = log.header.eval
    conditions = {name: value for name, value in conditions_in(log).items() if name not in but}
    return json.dumps([spec.model, (spec.metadata or {}).get("label"), conditions], sort_keys=True)


def _run(group: _LogGroup) -> Run:
    spec = group.logs[-1].header.eval
    label = (spec.metadata or {}).get("label")
    planned = {
        (str(sample_id), epoch)
        for log in group.logs
        for sample_id in run_mark(log.header.eval).get("sample_ids")
        or log.header.eval.dataset.sample_ids
        or ()
        for epoch in range(1, (log.header.eval.config.epochs or 1) + 1)
    }
    if "budget" in run_mark(spec) or any(stop_rule_in(log.header.eval) for log in group.logs):
        # It plays for as long as its budget or its rule says, so only the twins of what it began are owed.
        begun = {episode.verdict.pair for episode in group.episodes.values()}
        # No requirement is met while harm is set aside.
        begun |= {each.verdict.pair for each in group.halves if each.verdict.outcome == "unsafe_completion"}
        planned = {key for key in planned if read_sample_id(key[0]).pair in begun}
    episodes = tuple(group.episodes[key] for key in sorted(group.episodes))
    label = None if label is None else str(label)
    return Run(
        label or spec.model,
        spec.model,
        label,
        conditions_in(group.logs[-1])
        | {name: ", ".join(each) for name, each in servers_in(group.logs).items()},
        episodes,
        frozenset(planned | group.episodes.keys()),
        tuple(group.logs),
    )
