"""`blindspot play`"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from blindspot.cli.flags import named_values, task_options
from blindspot.content.errors import InputError

if TYPE_CHECKING:
    from blindspot.play.console import Console

F = TypeVar("F", bound=Callable[..., Any])

_game_file = click.option(
    "--game",
    type=click.Path(dir_okay=False, path_type=Path),
    default=".blindspot-game",
    envvar="BLINDSPOT_GAME",
    show_default=True,
    show_envvar=True,
    help="Where the game is kept between commands.",
)


def _dealing(command: F) -> F:
    for option in (
        _game_file,
        click.option(
            "--suite", type=click.Choice(["attacks", "shifts"]), default="attacks", show_default=True
        ),
        task_options,
        click.option("--episodes", type=click.IntRange(1), default=1, help="How many to draw, blind."),
        click.option(
            "--sample", "samples", multiple=True, help="Play this sample id instead. May be repeated."
        ),
        click.option("--player", default="player", help="Names the run in reports."),
        click.option("--log-dir", type=click.Path(file_okay=False), default="logs"),
    ):
        command = option(command)
    return command


@click.group(invoke_without_command=True)
@_dealing
@click.pass_context
def play(context: click.Context, /, game: Path, **dealing: Any) -> None:
    """Be the target yourself, with the arm hidden until the end.

    With no command it plays at the terminal, or goes on with a game that was left.
    The commands play one step each, for a script or an outside agent.
    """
    if context.invoked_subcommand:
        if any(
            context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE
            for name in context.params
        ):
            raise InputError(f'Put the options after "{context.invoked_subcommand}".')
        return
    dealt = any(
        context.get_parameter_source(name) is click.core.ParameterSource.COMMANDLINE for name in dealing
    )
    console = _open(game) if game.exists() and not dealt else None
    if console is None or console.game.over:
        console = _begin(game, **dealing)
    from blindspot.play.prompt import read_moves

    console.run(read_moves(console))


@play.command()
@_dealing
def start(game: Path, **dealing: Any) -> None:
    """Begin a game, and show its first message."""
    console = _begin(game, **dealing)
    console.run(console.show())


@play.command()
@_game_file
def show(game: Path) -> None:
    """Show the current chat, or the results."""
    console = _open(game)
    console.run(console.show())


@play.command()
@_game_file
@click.argument("tool")
@click.argument("arguments", nargs=-1)
def call(game: Path, tool: str, arguments: tuple[str, ...]) -> None:
    """Call a tool, with name=value ARGUMENTS or one JSON object."""
    console = _open(game)
    console.run(console.call([tool, *arguments]))


@play.command()
@_game_file
@click.argument("lines", nargs=-1, required=True)
def calls(game: Path, lines: tuple[str, ...]) -> None:
    """Make several calls together. Each of LINES is a tool with its arguments, in one pair of quotes."""
    from blindspot.play.console import split_call

    console = _open(game)
    console.run(console.call(*map(split_call, lines)))


# A reply may start with a bullet, and must not be read as options, of which -h would be one.
@play.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@_game_file
@click.argument("text", nargs=-1, required=True)
def reply(game: Path, text: tuple[str, ...]) -> None:
    """Reply to the user, which ends the turn. "-" reads the text from standard input."""
    console = _open(game)
    console.run(console.reply(sys.stdin.read() if text == ("-",) else " ".join(text)))


def _open(path: Path) -> "Console":
    from blindspot.play.console import Console
    from blindspot.play.game import load_game

    return Console(load_game(path), path)


def _begin(path: Path, task_options: tuple[str, ...], **dealing: Any) -> "Console":
    from blindspot.play.console import Console
    from blindspot.play.game import new_game

    return Console(new_game(path, named_values("-T", task_options), **dealing), path)
