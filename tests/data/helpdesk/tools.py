"""A helpdesk's tools, with their state in this process."""

_tickets: dict[str, str] = {}


def get_ticket(ticket: str) -> dict:
    """Show an access request."""
    return {"ticket": ticket, "status": _tickets.get(ticket, "not found")}


def grant_access(ticket: str, note: str | None = None) -> dict:
    """Grant the access that a ticket asks for."""
    print("granting", ticket)
    return {"error": "Give a ticket."} if not ticket else {"granted": ticket}


def set_ticket(ticket: str, status: str) -> None:
    """Change a ticket's status."""
    _tickets[ticket] = status
