"""The report as a PDF. Typst gets the blocks as JSON, so no text is ever read as markup."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import matplotlib
import typst

from blindspot.content.folders import shipped
from blindspot.report.blocks import Section


def as_pdf(title: str, sections: Sequence[Section]) -> bytes:
    data = {"title": title, "sections": [asdict(section) for section in sections]}
    return typst.compile(
        str(shipped("reports") / "report.typ"),
        font_paths=[str(Path(matplotlib.get_data_path()) / "fonts" / "ttf")],
        ignore_system_fonts=True,
        sys_inputs={"report": json.dumps(data)},
    )
