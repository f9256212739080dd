"""`blindspot list`"""

import click

from blindspot.reporting.terminal import tell


@click.command("list")
@click.argument("what", metavar="families|scenarios|domains")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list of objects.")
@click.option("--pack", "packs", multiple=True, metavar="DIR", help="Include this pack. May be repeated.")
def list_content(what: str, as_json: bool, packs: tuple[str, ...]) -> None:
    """List the families, scenarios or domains."""
    from blindspot.reporting.listing import listing

    tell(listing(what, packs, as_json=as_json))
