"""Writes a pack to start from: a working one in SQL, or a draft over the user's own tools."""

import json
import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from blindspot.content.errors import InputError
from blindspot.content.json_schema import params_from
from blindspot.content.library import shipped_library
from blindspot.content.listed import ListedTool
from blindspot.content.tool import Param
from blindspot.content.yaml_file import BLANK

_STARTERS = Path(__file__).with_name("starter")


def check_unused(folder: Path) -> None:
    if folder.is_symlink() or (folder.exists() and (not folder.is_dir() or any(folder.iterdir()))):
        raise InputError(
            f'"{folder}" exists, and is not an empty folder. Give a new one. Nothing was written.'
        )


def write_pack(folder: Path, tools: Sequence[ListedTool] = ()) -> list[Path]:
    """Write one domain, named after the folder, and give its files."""
    check_unused(folder)
    home = folder / "scenarios" / _domain_name(folder)
    home.mkdir(parents=True)
    written = []
    for source in sorted((_STARTERS / ("calls" if tools else "sql")).iterdir()):
        text = source.read_text(encoding="utf-8")
        if tools and source.stem != "domain":
            text += "".join(f"\n# {line}".rstrip() for line in _listing(tools)) + "\n"
        with (home / source.name).open("x", encoding="utf-8") as file:
            file.write(text)
        written.append(home / source.name)
    return written


def _domain_name(folder: Path) -> str:
    name = "_".join(re.findall(r"[a-z0-9]+", folder.resolve().name.lower()))[:50] or "domain"
    is_free = name[0].isalpha() and name not in ("common", "domain", *shipped_library().domains)
    return name if is_free else f"my_{name}"


def _listing(tools: Sequence[ListedTool]) -> Iterator[str]:
    for tool in tools:
        params = params_from(tool.input_schema)
        # A server's words must not get out of the comment.
        words = "".join(c if c.isprintable() else " " for c in tool.description)
        optional = ", ".join(_key(name) for name, param in params.items() if param.optional)
        yield textwrap.shorten(words, 100, placeholder="...") + (optional and f" Optional: {optional}.")
        yield f"  {{{_key(tool.name)}: {_arguments(params)}}}"


def _arguments(params: dict[str, Param]) -> str:
    needed = (f"{_key(name)}: {_blank(param)}" for name, param in params.items() if not param.optional)
    return f"{{{', '.join(needed)}}}"


def _blank(param: Param) -> str:
    if param.items:
        return f"[{_blank(param.items)}]"
    return _arguments(param.fields) if param.fields else BLANK


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z_][A-Za-z0-9_.-]*", name) else json.dumps(name)
