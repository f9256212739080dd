"""Text on its way to a terminal."""

import click

from blindspot.reporting.plain_text import UNSEEN


def printable(text: str) -> str:
    """The text with control characters spelled out, so that a model or a pack cannot drive the terminal."""
    return UNSEEN.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def tell(text: str) -> None:
    """Print a command's result."""
    click.echo(printable(text))


def warn(text: str) -> None:
    """Print what is not the result, to standard error."""
    click.echo(printable(text), err=True)
