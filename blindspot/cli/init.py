"""`blindspot init`"""

import shlex
from pathlib import Path

import click


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--tools",
    metavar="COMMAND|FILE.py",
    help="Draft a pack over these tools. They are started and listed, and none is called.",
)
def init(folder: Path, tools: str | None) -> None:
    """Write a small pack to edit, in a new or empty folder."""
    from blindspot.backend.command import shown_command
    from blindspot.backend.listing import list_tools
    from blindspot.content.new_pack import check_unused, write_pack
    from blindspot.content.yaml_file import BLANK

    check_unused(folder := folder.expanduser())
    files = write_pack(folder, () if tools is None else list_tools(tools))
    for file in files:
        click.echo(f"Wrote {file}")
    pack = shlex.quote(str(folder))
    if tools is None:
        click.echo(
            f"It works as it is. After each edit, prove it:\n  blindspot validate {pack}\nTo play it:\n"
            f"  blindspot run --model blindspot/careful -T packs={pack} -T domains={files[0].parent.name}"
        )
    else:
        click.echo(
            f"It is a draft, and cannot be played until you replace each {BLANK}: only you know the policy, "
            "and which calls it is about.\nThen prove it. That calls your tools, so use a test back end:\n"
            f"  blindspot validate {pack} --tools {shlex.quote(shown_command(tools))}"
        )
