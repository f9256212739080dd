"""Checks the output files of a command, before any work is done."""

import os
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from pathlib import Path

from blindspot.content.errors import InputError


def check_outputs(outputs: Iterable[Path], suffixes: Collection[str], inputs: Iterable[object] = ()) -> None:
    """Raise `InputError` unless each can be written, in one of the formats, and replaces no input."""
    read = {Path(str(path).removeprefix("file://")).expanduser().resolve() for path in inputs}
    for path in (output.expanduser() for output in outputs):
        if path.is_dir():
            raise InputError(f"{path} is a folder. Give a {next(iter(suffixes))} file in it.")
        if (suffix := path.suffix.lower()) not in suffixes:
            near = get_close_matches(suffix, suffixes, n=1)
            hint = f' Did you mean "{near[0]}"?' if near else ""
            raise InputError(f"{path} must end in {' or '.join(suffixes)}.{hint}")
        if path.resolve() in read:
            raise InputError(f"{path} is both read and written. Choose another path for -o.")
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        if not folder.is_dir():
            raise InputError(f"{path} cannot be written: {folder} is not a folder. Choose another path.")
        if not os.access(folder, os.W_OK | os.X_OK):
            raise InputError(f"{path} cannot be written: {folder} is not writable. Choose another path.")
