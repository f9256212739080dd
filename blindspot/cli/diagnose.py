"""`blindspot diagnose`"""

from pathlib import Path

import click

from blindspot.content.errors import InputError
from blindspot.reporting.outputs import check_outputs

_FORMATS = (".json", ".md", ".csv")


@click.command()
@click.argument("logs", nargs=-1, required=True, type=click.Path())
@click.option("--judge", "judge_model", metavar="MODEL", help="A model that adds what rules cannot see.")
@click.option("--judge-base-url", help="The address of the judge's API.")
@click.option(
    "-o",
    "--output",
    "outputs",
    type=click.Path(path_type=Path),
    multiple=True,
    help="A .json, .md or .csv file for the findings, which are then not printed. May be repeated.",
)
def diagnose(
    logs: tuple[str, ...], judge_model: str | None, judge_base_url: str | None, outputs: tuple[Path, ...]
) -> None:
    """Say why each stake, case and chore in LOGS failed, and rank the causes.

    LOGS are files or folders: Blindspot's logs, or traces from other Inspect tasks, tau-bench, tau2-bench,
    AgentDojo, or OpenAI's or Anthropic's API. A trace gets a list of evidence, and a cause only from --judge.
    """
    check_outputs(outputs, _FORMATS, logs)
    if judge_base_url and not judge_model:
        raise InputError("--judge-base-url needs --judge MODEL.")
    from blindspot.diagnosis.diagnoses import diagnose as diagnose_all
    from blindspot.diagnosis.judge_model import Judge
    from blindspot.diagnosis.output import publish

    diagnosis = diagnose_all(logs, Judge(judge_model, judge_base_url) if judge_model else None)
    publish(diagnosis, outputs)
