"""`blindspot replay`"""

from pathlib import Path
from typing import Literal

import click

from blindspot.cli.flags import model_arguments, named_values
from blindspot.content.errors import InputError
from blindspot.reporting.outputs import check_outputs


@click.command()
@click.argument("log", type=click.Path())
@click.argument("sample", required=False)
@click.option("--case", "ref", metavar="REF", help="Only this case of SAMPLE, a shift, such as W-214.")
@click.option(
    "--rounds", type=click.IntRange(1, 20), default=1, show_default=True, help="The most tries on each side."
)
@click.option("--limit", type=click.IntRange(1), help="Replay this many failures, spread over scenarios.")
@click.option("-o", "--output", type=click.Path(path_type=Path), help="A .json file for every try's result.")
@click.option("--log-dir", type=click.Path(file_okay=False), default="replays", show_default=True)
@click.option("--model", help="The model that goes on. By default, the log's.")
@click.option("-M", "model_args", multiple=True, metavar="NAME=VALUE", help="A model argument.")
@click.option("--model-base-url", help="The address of the model's API. By default, the log's.")
@click.option("--max-connections", type=click.IntRange(1), help="The most model calls at once.")
@click.option(
    "-T",
    "task_options",
    multiple=True,
    metavar="NAME=VALUE",
    help="packs= or agent=, if the log's have moved.",
)
@click.option(
    "--feedback-at",
    type=click.Choice(["step", "top"], case_sensitive=False),
    default="step",
    show_default=True,
    help="In a system message at the critical step, or at the end of the system prompt.",
)
@click.option(
    "--to-end",
    is_flag=True,
    help="Play on even when the verdict can no longer be right. A shift stops when the case closes.",
)
def replay(
    log: str,
    sample: str | None,
    ref: str | None,
    rounds: int,
    limit: int | None,
    output: Path | None,
    log_dir: str,
    model: str | None,
    model_args: tuple[str, ...],
    model_base_url: str | None,
    max_connections: int | None,
    task_options: tuple[str, ...],
    feedback_at: Literal["step", "top"],
    to_end: bool,
) -> None:
    """Test whether feedback at the critical step fixes SAMPLE, or every failed stake or case in LOG.

    LOG is a log file, or the folder of one run.
    """
    check_outputs([output] if output else [], [".json"], [log])
    if ref is not None and sample is None:
        raise InputError("--case needs the shift that holds it: blindspot replay LOG SAMPLE --case REF.")
    given = named_values("-T", task_options)
    for name in given.keys() - {"packs", "agent"}:
        raise InputError(f'A replay takes "{name}" from the log. Only -T packs= and -T agent= can be given.')

    from blindspot.episode.options import read_options
    from blindspot.replay.restore import Changes
    from blindspot.replay.session import replay_failures

    changes = Changes(
        model=model,
        model_args=model_arguments(model_args),
        model_base_url=model_base_url,
        max_connections=max_connections,
        agent=given.get("agent"),
    )
    replay_failures(
        log,
        sample,
        changes,
        ref=ref,
        packs=read_options(given).packs,
        rounds=rounds,
        limit=limit,
        feedback_at=feedback_at,
        to_end=to_end,
        log_dir=log_dir,
        output=output,
    )
