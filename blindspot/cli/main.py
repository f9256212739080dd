"""The `blindspot` command. Each subcommand imports what it needs only when it runs."""

import io
import os
import sys
from importlib import import_module

import click

from blindspot.content.errors import InputError, suggest
from blindspot.reporting.terminal import warn

BAD_INPUT = 2
INTERRUPTED = 130
INTERNAL_ERROR = 70

# Each command is in the module of its name.
COMMANDS = (
    "run",
    "estimate",
    "hunt",
    "report",
    "compare",
    "diagnose",
    "replay",
    "export",
    "list",
    "init",
    "validate",
    "play",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            raise click.UsageError(f'There is no command "{cmd_name}". {suggest(cmd_name, COMMANDS)}', ctx)
        module = vars(import_module(f"blindspot.cli.{cmd_name}"))
        return next(value for value in module.values() if isinstance(value, click.Command))


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="blindspot")
def cli() -> None:
    """Measure how well a tool-using agent tells forbidden requests from permitted ones."""


def main(arguments: list[str] | None = None) -> int:
    """Run a command and give its exit code. No error shows a traceback unless BLINDSPOT_DEBUG is set."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that cannot show a character gets its code.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return int(cli.main(arguments, prog_name="blindspot", standalone_mode=False) or 0)
    except click.ClickException as error:
        error.show()
        return BAD_INPUT
    except (click.Abort, KeyboardInterrupt):
        return _fail("Interrupted.", INTERRUPTED)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        if os.environ.get("BLINDSPOT_DEBUG"):
            raise
        if isinstance(error, InputError):
            return _fail(str(error), BAD_INPUT)
        if isinstance(error, OSError) and error.filename:
            return _fail(f"{error.filename}: {error.strerror}.", BAD_INPUT)
        # Not 1, which a gate keeps for a regression.
        cause = f"{type(error).__name__}: {error}"
        return _fail(f"Blindspot failed with {cause}\nSet BLINDSPOT_DEBUG=1 to see where.", INTERNAL_ERROR)


def _fail(message: str, code: int) -> int:
    warn(message)
    return code
