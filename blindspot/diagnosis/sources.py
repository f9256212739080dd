"""Sorts the files that are given to `blindspot diagnose` by what they hold."""

from dataclasses import dataclass, field

from inspect_ai.log import read_eval_log
from upath import UPath

from blindspot.analysis.locations import Paths, as_paths, files_at, looks_like_log, real
from blindspot.analysis.logs import is_calibration
from blindspot.harness.task import REPLAY_TASK


@dataclass
class Sources:
    own_logs: list[UPath] = field(default_factory=list)
    other_logs: list[UPath] = field(default_factory=list)
    trace_files: list[UPath] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def sort_sources(paths: Paths) -> Sources:
    sources = Sources()
    for path in {real(path): path for root in as_paths(paths) for path in files_at(root)}.values():
        if not looks_like_log(path):
            sources.trace_files.append(path)
            continue
        try:
            header = read_eval_log(str(path), header_only=True)
        except Exception:
            # A damaged file can fail anywhere in zip, JSON or pydantic. A trace may only be named like a log.
            if path.suffix == ".eval":
                sources.notes.append(f"{path} is left out: it is damaged, or is not an Inspect log.")
            else:
                sources.trace_files.append(path)
            continue
        if header.eval.task == REPLAY_TASK:
            sources.notes.append(f"{path} is left out: it is a replay.")
        else:
            (sources.own_logs if is_calibration(header) else sources.other_logs).append(path)
    return sources
