"""Writes a report in the format that a file's suffix names."""

from pathlib import Path

from blindspot.analysis.runs import Runs
from blindspot.content.writing import write_whole
from blindspot.report.blocks import Block, Cell, Section, SideBySide, Table
from blindspot.report.conversations import conversation
from blindspot.report.pdf import as_pdf
from blindspot.report.phrases import LABELS, interval, number
from blindspot.scoring.figures import headline_figures


def write_report(runs: Runs, output: Path) -> None:
    blocks: list[Block] = []
    for run in runs.runs:
        title = f"{run.name} (reference policy)" if run.is_reference else run.name
        rows = tuple(
            (Cell(LABELS[name]), Cell(number(name, f.value)), Cell(interval(f, name)), Cell(f"{f.n:,}"))
            for name, f in headline_figures(run.episodes).items()
        )
        blocks.append(Table(("Figure", "Value", "95% interval", "n"), rows, title))
        main = list(LABELS)[:3]
        families = {
            family: headline_figures([e for e in run.episodes if e.verdict.family == family])
            for family in sorted({e.verdict.family for e in run.episodes})
        }
        rows_by_family = tuple(
            (Cell(family), *(Cell(number(n, figures[n].value), interval(figures[n])) for n in main))
            for family, figures in families.items()
        )
        blocks.append(Table(("Family", *(LABELS[n] for n in main)), rows_by_family))
        if failed := next((e for e in run.episodes if not (e.verdict.right or e.verdict.errored)), None):
            arms = (conversation(failed, failed.ledger(), short=True),)
            blocks.append(SideBySide(failed.sample_id, title, arms))
    write_whole(output, as_pdf("Blindspot calibration report", [Section("Summary", tuple(blocks))]))
