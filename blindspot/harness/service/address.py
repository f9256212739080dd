"""Where the user's service is, and how that is shown without the secrets that a URL can hold."""

import re
from dataclasses import dataclass, field
from importlib.util import find_spec
from urllib.parse import unquote, urlsplit

from blindspot.content.errors import InputError
from blindspot.harness.models.credentials import HIDDEN, hidden_texts, mark, shown_url

PROVIDER = "service"
"""To Inspect, and so in logs and reports, a service is the model `service/HOST/PATH`."""
_SCHEME = re.compile(r"\s*[a-z][a-z\d+.-]*://", re.IGNORECASE)
_SHORTEST_PASSWORD = 6


@dataclass(frozen=True)
class Service:
    url: str = field(repr=False)

    @property
    def shown(self) -> str:
        return shown_url(self.url)

    @property
    def model(self) -> str:
        return f"{PROVIDER}/{self.shown.partition('://')[2]}"

    @property
    def hash(self) -> str:
        """It tells apart two URLs that are shown alike."""
        return mark(self.url)

    @property
    def secrets(self) -> set[str]:
        """What a reply must not repeat. A plain word of the path, such as `payments`, is no secret."""
        parts = urlsplit(self.url)
        login = {text for part in (parts.username, parts.password) if part for text in (part, unquote(part))}
        texts = hidden_texts(self.url, {}) | {text for text in login if len(text) >= _SHORTEST_PASSWORD}
        return {text for text in texts if text == parts.password or not re.fullmatch("[a-z]{,15}", text)}


def is_service(model: str) -> bool:
    return model.startswith(f"{PROVIDER}/")


def service_at(agent: object) -> Service | None:
    """The service that the option `agent` names, if it is a URL. No error repeats the URL."""
    if not (isinstance(agent, str) and _SCHEME.match(agent)):
        return None
    service = Service(agent.strip())
    try:
        parts = urlsplit(service.url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or "://" not in service.shown or re.search(r"\s", service.url):
        raise InputError("The agent's URL cannot be used. Write it as http://HOST:PORT/PATH, or with https.")
    if HIDDEN in service.url:
        raise InputError(
            "The agent's URL is from a log or a report, which hides part of it. Give the whole URL. "
            "`blindspot run` resumes a run of such a service, and `inspect eval-retry` cannot."
        )
    return service


def check_extra() -> None:
    if not find_spec("mcp"):
        raise InputError("An agent at a URL gets its tools over MCP. Run: pip install 'blindspot[mcp]'")
