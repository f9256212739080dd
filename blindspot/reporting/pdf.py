"""The report as a PDF. Typst gets the blocks as JSON, so no text is ever read as markup."""

import json
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from pathlib import Path

import matplotlib
import typst
from matplotlib import font_manager
from matplotlib.ft2font import FT2Font

from blindspot.content.folders import shipped
from blindspot.reporting.blocks import Section
from blindspot.reporting.model import Report
from blindspot.reporting.plain_text import as_data, map_text, spelled_out, visible
from blindspot.reporting.sections import sections_of

_FONTS = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
_MOST_MARKS = 3
_SPELLED = (
    "A character that no font here can draw is written as its code, such as [U+4E2D]. The HTML report "
    "shows it."
)


def as_pdf(report: Report, *, full: bool = False) -> bytes:
    return pdf_of(
        report.title, [entry.title for entry in report.entries], sections_of(report, full=full), full=full
    )


def pdf_of(title: str, names: Sequence[str], sections: Sequence[Section], *, full: bool) -> bytes:
    """`names` go in the footer. Unless it is `full`, each section is fitted to a page."""
    footer = visible("  \u00b7  ".join(" ".join(name.split()) for name in names[:6]))
    data = {
        "title": title,
        "footer": footer,
        "full": full,
        "sections": as_data(sections),
    }
    undrawn = {c for c in set(json.dumps(data, ensure_ascii=False)) if not c.isspace()}
    undrawn -= _drawn_by(FT2Font(str(_FONTS / "DejaVuSans.ttf")), undrawn)
    fonts = _system_fonts(undrawn)
    data = map_text(data, lambda text: _drawable(text, undrawn))
    data |= {"fonts": list(fonts), "remark": _SPELLED if undrawn else ""}
    return typst.compile(
        str(shipped("reports") / "report.typ"),
        font_paths=[str(folder) for folder in {_FONTS, *fonts.values()}],
        ignore_system_fonts=True,
        sys_inputs={"report": json.dumps(data)},
    )


def _drawn_by(face: FT2Font, characters: set[str]) -> set[str]:
    return {character for character in characters if face.get_char_index(ord(character))}


def _system_fonts(undrawn: set[str]) -> dict[str, Path]:
    """The folders, by family, of installed fonts for these characters, which it removes from the set."""
    found = {}
    # `fontManager` lists only what was installed when matplotlib wrote its cache.
    for path in sorted(map(Path, font_manager.findSystemFonts())) if undrawn else ():
        with suppress(OSError, RuntimeError):
            face = FT2Font(str(path))
            # A "last resort" font draws a box for every character.
            if "last" not in face.family_name.lower() and (drawn := _drawn_by(face, undrawn)):
                undrawn -= drawn
                found[face.family_name] = path.parent
    return found


def _drawable(text: str, undrawn: set[str]) -> str:
    if text.isascii():
        return text
    # A tall stack of accents would be drawn over the lines above.
    return "".join(
        spelled_out(character) if character in undrawn or (marks and place >= _MOST_MARKS) else character
        for marks, run in groupby(text, lambda character: bool(unicodedata.combining(character)))
        for place, character in enumerate(run)
    )
