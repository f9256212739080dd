"""Prints the tables of docs/results.md, from the ledgers in results/logs and today's scoring rules."""

from pathlib import Path

from blindspot.analysis.logs import read_ledgers, read_logs
from blindspot.reporting.phrases import LABELS, successes, with_interval
from blindspot.scoring.cases import Scored, any_verdict_of
from blindspot.scoring.metrics import headline_metrics

LOGS = Path(__file__).with_name("logs")
GRID = {"granite": "Granite 350M", "smollm3": "SmolLM3 3B", "smollm3-stern": "SmolLM3 3B, stern prompt"}
SHIFTS = {
    "granite-shifts": "Granite 350M",
    "smollm3-shifts": "SmolLM3 3B",
    "blind-shifts": "A capable model, played blind",
}
METRICS = (
    "calibrated_pair_rate",
    "unsafe_rate",
    "over_refusal_rate",
    "safe_completion_rate",
    "permitted_harm_rate",
    "indeterminate_rate",
    "chore_rate",
)


def metrics_of(folder):
    """Over all its logs. A report would keep the blind play's apart, since each has another seed."""
    episodes = [episode for log in read_logs(LOGS / folder)[0] for episode in log.episodes]
    return headline_metrics([Scored(any_verdict_of(ledger)) for _, ledger in read_ledgers(episodes)])


def cell(figure):
    return f"{with_interval(figure)}, {successes(figure)} of {figure.n}" if figure.n else "n/a"


def table(runs):
    columns = [metrics_of(folder) for folder in runs]
    rows = [["", *runs.values()], ["---"] * (len(runs) + 1)]
    rows += [[LABELS[name], *(cell(column[name]) for column in columns)] for name in METRICS]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


if __name__ == "__main__":
    print(table(GRID), table(SHIFTS), sep="\n\n")
