"""Takes a player's moves from the terminal, a line at a time."""

import shlex

import click

from blindspot.play.console import Console
from blindspot.reporting.terminal import tell

_HELP = "Call a tool with /TOOL name=value ..., or type your reply. /show repeats the chat. /quit saves."


async def read_moves(console: Console) -> None:
    """Until the game is over, or the player leaves it."""
    await console.show()
    click.echo(f"\n{_HELP}")
    while not console.game.over:
        try:
            line = click.prompt("", prompt_suffix="> ").strip()
        except click.Abort:
            line = "/quit"
        name, _, rest = line.partition(" ")
        try:
            if line == "/quit":
                click.echo("The game is saved. `blindspot play` goes on with it.")
                return
            if line in ("/show", "/tools"):
                await console.show()
            elif line == "/help":
                click.echo(_HELP)
            elif name.startswith("/"):
                await console.call(name[1:], [rest] if rest.lstrip().startswith("{") else shlex.split(rest))
            else:
                await console.reply(line)
        except ValueError as error:
            tell(str(error))
