"""Writes a file whole or not at all."""

import secrets
from pathlib import Path

from blindspot.content.errors import InputError


def write_whole(path: Path, data: bytes) -> None:
    """Replace `path` with `data` in one step, making its folder if need be."""
    draft = path.with_name(f".{path.name[:100]}.{secrets.token_hex(4)}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}. Choose another path.") from None
