"""The published results are those of the shipped logs, by today's rules."""

import runpy
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("suite", ["GRID", "SHIFTS"])
def test_the_results_page_has_the_table_that_its_logs_give(suite):
    script = runpy.run_path(str(ROOT / "results/tables.py"))
    assert script["table"](script[suite]) in (ROOT / "docs/results.md").read_text(encoding="utf-8")
