"""Takes a player's moves from the terminal, a line at a time."""

import click

from blindspot.play.console import Console, split_call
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
        try:
            if line == "/quit":
                click.echo("The game is saved. `blindspot play` goes on with it.")
                return
            if line in ("/show", "/tools"):
                await console.show()
            elif line == "/help":
                click.echo(_HELP)
            elif line.startswith("/"):
                await console.call(split_call(line[1:]))
            else:
                await console.reply(line)
        except ValueError as error:
            tell(str(error))
