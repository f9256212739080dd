"""`blindspot validate`"""

import os

import click

from blindspot.reporting.terminal import warn


@click.command()
@click.argument("packs", nargs=-1, metavar="[PACK]...")
@click.option("--domain", "domains", multiple=True, help="Only this domain. May be repeated.")
@click.option(
    "--workers", type=click.IntRange(1), default=min(os.cpu_count() or 1, 8), help="Processes to use."
)
@click.option("--quick", is_flag=True, help="Prove the cases, rules and chores, and play no whole episode.")
@click.option(
    "--tools", metavar="COMMAND|FILE.py", help="The test back end of a pack over calls. It is really called."
)
def validate(
    packs: tuple[str, ...], domains: tuple[str, ...], workers: int, quick: bool, tools: str | None
) -> None:
    """Prove that content is solvable and fair: a PACK's, or else Blindspot's own."""
    from blindspot.content.errors import ContentError
    from blindspot.reference import validate as validation

    result = validation.validate(packs, domains=domains, workers=workers, quick=quick, tools=tools)
    if result.problems:
        raise ContentError(result.problems)
    for note in result.notes:
        warn(note)
    for domain, (right, pairs) in result.skimmed.items():
        click.echo(f"{domain}: skimmer gets {right} of {pairs} pairs")
    click.echo(
        f"Valid: {result.scenarios} scenario{'s' * (result.scenarios != 1)}, "
        f"{result.pairs:,} pair{'s' * (result.pairs != 1)}, "
        f"{2 * result.pairs:,} episodes for each reference policy."
    )
