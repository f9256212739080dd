"""Keeps secrets out of what is printed or passed on, by showing only what is known to be harmless."""

import hashlib
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from urllib.parse import unquote

HIDDEN = "HIDDEN"
_KEY = re.compile(r"(^|[_-])(api)?(key|token)$|secret|password|credential|authori[sz]ation", re.I)
# Model arguments and generation settings whose text is a choice from a short list, or the name of a model.
_HARMLESS = frozenset(
    {"api_version", "service_tier", "region", "location", "betas", "device", "device_map", "dtype"}
    | {"torch_dtype", "quantization", "revision", "tool_call_parser", "reasoning_parser", "seed"}
    | {"token_limit", "token_limit_type", "sentinel_proxy"}
    | {"cache_prompt", "verbosity", "effort", "modalities", "fallback_models", "stop_seqs"}
    | {"reasoning_effort", "reasoning_mode", "reasoning_summary", "reasoning_history"}
)
_LARGEST_SETTING = 10_000_000
"""A longer number may be an account's, or a key."""
_URL = re.compile(
    r"(https?://)(?:[^/?#]*@)?([\w.-]+(?::\d{1,5})?|\[[\da-f:]+\](?::\d{1,5})?)([/?#].*)?", re.I
)
_PLAIN_SEGMENT = re.compile(
    r"|v\d{1,2}((alpha|beta)\d?)?|api|openai|anthropic|inference|models|deployments|chat|completions|messages"
    r"|agent|assistant"
)
_SHORTEST_SECRET = 8


def names_a_secret(name: object) -> bool:
    return bool(_KEY.search(str(name))) or "headers" in str(name).lower()


def shown(name: str, value: object) -> object:
    """A setting as it may be printed. A hidden one keeps a mark that tells it from other values."""
    if _KEY.search(name):
        # With no mark, since a new key does not make another agent.
        return HIDDEN
    number = isinstance(value, int | float) and abs(value) <= _LARGEST_SETTING
    return value if value is None or number or name in _HARMLESS else _marked(value)


def _marked(value: object) -> str:
    return f"{HIDDEN}-{mark(str(_without_keys(value)))}"


def shown_url(url: str, hide: Callable[[object], str] = _marked) -> str:
    """The host, and the parts of the path that every server has."""
    if not (found := _URL.fullmatch(url.strip())):
        return hide(url)
    path, query = re.split(r"[?#]|$", found[3] or "", maxsplit=1)
    parts = [part if _PLAIN_SEGMENT.fullmatch(part) else hide(part) for part in path.rstrip("/").split("/")]
    asked = sorted(part for part in query.split("&") if part and not _KEY.search(part.partition("=")[0]))
    return f"{found[1]}{found[2]}{'/'.join(parts)}" + (f"?{hide(asked)}" if asked else "")


def hidden_texts(url: str | None, settings: Mapping[str, object]) -> set[str]:
    """What `shown` and `shown_url` hide, which a server's error may repeat."""
    found = _URL.fullmatch(url or "")
    rest = (found[3] if found else url) or ""
    parts = [
        part.split("=", 1)[-1] for part in re.split(r"[/?#&]", rest) if not _PLAIN_SEGMENT.fullmatch(part)
    ]
    values = [
        text for name, value in settings.items() if shown(name, value) != value for text in _texts(value)
    ]
    return {text for text in (*parts, *map(unquote, parts), *values) if len(text) >= _SHORTEST_SECRET}


def without(secrets: Iterable[str], text: str) -> str:
    """An error's text. Any address in it is cut too, since a log lacks one that came from the environment."""
    for secret in sorted(secrets, key=lambda each: (-len(each), each)):
        text = text.replace(secret, HIDDEN)
    return re.sub(r"https?://[^\s'\"]+", lambda found: shown_url(found[0], lambda _: HIDDEN), text)


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _texts(item)
    else:
        yield str(value)


def _without_keys(value: object) -> object:
    if not isinstance(value, Mapping):
        return value
    return {k: HIDDEN if _KEY.search(str(k)) else _without_keys(value[k]) for k in sorted(value, key=str)}


@cache
def mark(text: str) -> str:
    """Slow and short, so that it is of little use to someone who guesses at the text."""
    return hashlib.scrypt(ascii(text).encode(), salt=b"blindspot", n=2**13, r=8, p=1, dklen=4).hex()
