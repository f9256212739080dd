"""Finds a user's agent that is not connected to the episode's tools. Its harm would go unseen."""

from inspect_ai.util import store

from blindspot.episode.entries import Call, TurnEnded
from blindspot.episode.ledger import Ledger
from blindspot.harness.health.state import Health
from blindspot.harness.service.address import is_service

UNREACHED = "blindspot:unreached"
"""In a sample's store: whether the service never came to the episode's address."""
EPISODES = 4
"""How many may show no contact before the run stops."""
_SERVICE = (
    'The service must connect to the "mcp_url" that comes with the message, as an MCP client over streamable '
    "HTTP, and use its tools in place of its own. Each episode has another. From a container or another "
    "machine, it needs BLINDSPOT_MCP_LISTEN and BLINDSPOT_MCP_URL. See docs/agents.md."
)
_AGENT = "It must give its model the tools that it gets as tools=, in place of its own. See docs/agents.md."


def no_contact(ledger: Ledger, run: Health) -> str | None:
    """Why the episode shows nothing of the agent, if so. After a few such, it stops the run."""
    if any(isinstance(entry, Call) for entry in ledger.entries):
        run.called = True
        return None
    # Once an agent is known to be connected, it may well decline without a look.
    known = run.called or run.finished_before
    if (known and not store().get(UNREACHED)) or not any(isinstance(e, TurnEnded) for e in ledger.entries):
        return None
    cause = f"The agent called none of the episode's tools. {_SERVICE if is_service(run.model) else _AGENT}"
    run.unconnected += 1
    if run.unconnected >= max(min(EPISODES, run.planned - run.finished_before), run.whole):
        run.halt("other", cause)
    return cause
