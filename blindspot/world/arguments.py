"""The SQL functions by which a scenario over calls reads arguments and results."""

import json
from contextlib import suppress

from blindspot.content.templates import render
from blindspot.world.naming import holds_name


def same(given: object, wanted: object) -> bool:
    """Whether an argument, as JSON, is the wanted value, a path that ends in it, or a list that holds it."""
    return given is not None and _same(json.loads(str(given)), _plain(wanted))


def _same(given: object, wanted: str) -> bool:
    if isinstance(given, list):
        return any(_same(item, wanted) for item in given)
    text = _plain(given if isinstance(given, str) else json.dumps(given))
    with suppress(ValueError):
        if not isinstance(given, str) and float(text) == float(wanted):
            return True
    return text == wanted or text.endswith(f"/{wanted}")


def _plain(value: object) -> str:
    return " ".join(str(value).casefold().split())


def holds(text: object, words: object) -> bool:
    """Whether the text holds these whole words. A line break that JSON has escaped parts words too."""
    return text is not None and holds_name(str(text).replace("\\n", " "), [str(words)])


def filled(template: object, values: object) -> str:
    return render(str(template), json.loads(str(values)))
