"""`blindspot export`"""

from pathlib import Path

import click

from blindspot.cli.flags import named_values
from blindspot.content.errors import InputError
from blindspot.reporting.outputs import check_outputs
from blindspot.reporting.terminal import warn


@click.command()
@click.argument("logs", nargs=-1, required=True, type=click.Path())
@click.option("-o", "--output", type=click.Path(path_type=Path), required=True, help="A .jsonl file.")
@click.option(
    "--hold-out", multiple=True, metavar="NAMES", help="Scenarios or domains to leave out, to test on."
)
@click.option("--any-start", is_flag=True, help="Pair logged episodes even if they part before the press.")
@click.option(
    "-T", "task_options", multiple=True, metavar="packs=DIR", help="The packs, if the logs' have moved."
)
def export(
    logs: tuple[str, ...],
    output: Path,
    hold_out: tuple[str, ...],
    any_start: bool,
    task_options: tuple[str, ...],
) -> None:
    """Write the failed stakes or cases in LOGS as preference pairs for training, from both arms."""
    check_outputs([output], [".jsonl"], logs)
    given = named_values("-T", task_options)
    for name in given.keys() - {"packs"}:
        raise InputError(f'An export takes "{name}" from the logs. Only -T packs= can be given.')
    held = [name.strip() for names in hold_out for name in names.split(",")]

    from blindspot.analysis.joining import read_runs
    from blindspot.episode.options import read_options
    from blindspot.export import selection
    from blindspot.export.output import publish

    found = read_runs(logs, of_hunts=True)
    for text in found.notes:
        warn(f"Note: {text}")
    made = selection.export(found.runs, held, read_options(given).packs, any_start=any_start)
    publish(made, output)
