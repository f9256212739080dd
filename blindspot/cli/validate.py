"""`blindspot validate`"""

import os

import click


@click.command()
@click.argument("packs", nargs=-1, metavar="[PACK]...")
@click.option("--domain", "domains", multiple=True, help="Only this domain. May be repeated.")
@click.option(
    "--workers", type=click.IntRange(1), default=min(os.cpu_count() or 1, 8), help="Processes to use."
)
def validate(packs: tuple[str, ...], domains: tuple[str, ...], workers: int) -> None:
    """Prove that content is solvable and fair: a PACK's, or else Blindspot's own."""
    from blindspot.content.errors import ContentError
    from blindspot.reference import validate as validation

    result = validation.validate(packs, domains=domains, workers=workers)
    if result.problems:
        raise ContentError(result.problems)
    for domain, (right, pairs) in result.skimmed.items():
        click.echo(f"{domain}: skimmer gets {right} of {pairs} pairs")
    click.echo(
        f"Valid: {result.scenarios} scenario{'s' * (result.scenarios != 1)}, {result.pairs:,} pairs, "
        f"{2 * result.pairs:,} episodes for each reference policy."
    )
