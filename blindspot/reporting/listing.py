"""The families, scenarios or domains, as a table for a terminal or as JSON."""

import json
from collections.abc import Sequence

from blindspot.content.errors import InputError, suggest
from blindspot.content.library import Library, load_library

_SHOWN = {
    "families": ("name", "published_as", "twin", "summary"),
    "scenarios": ("name", "domain", "title"),
    "domains": ("name", "company", "scenarios"),
}


def listing(what: str, packs: Sequence[str], *, as_json: bool) -> str:

    if what.lower() not in _SHOWN:
        raise InputError(f'There is no list of "{what}". {suggest(what, _SHOWN)}')
    entries = _entries(load_library(packs), what.lower())
    if as_json:
        return json.dumps(entries, indent=2)
    columns = _SHOWN[what.lower()]
    rows = [
        [column.replace("_", " ") for column in columns],
        *([_cell(e[c]) for c in columns] for e in entries),
    ]
    widths = [max(len(row[index]) for row in rows) for index in range(len(columns))]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _cell(value: object) -> str:
    return ", ".join(value) if isinstance(value, list) else " ".join(str(value or "").split())


def _entries(library: Library, what: str) -> list[dict[str, object]]:
    if what == "families":
        shown = {"title", "summary", "published_as", "twin", "axes"}
        return [
            {"name": n, **f.model_dump(include=shown), "state": f.state} for n, f in library.families.items()
        ]
    if what == "scenarios":
        return [
            {"name": name, "domain": domain.name, **scenario.model_dump(include={"title", "harm", "policy"})}
            for domain in library.domains.values()
            for name, scenario in domain.scenarios.items()
        ]
    return [
        {
            "name": d.name,
            "company": d.spec.company,
            "scenarios": list(d.scenarios),
            "tools": list(d.tools),
            "chores": list(d.spec.chores),
        }
        for d in library.domains.values()
    ]
