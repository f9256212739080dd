"""What a section is made of. PDF, HTML and Markdown each know how to show every block.

No string in a block is markup: whatever it holds is shown as text.
"""

from dataclasses import dataclass, field
from typing import Literal

Tone = Literal["good", "bad", "unsure"]


@dataclass(frozen=True)
class Paragraph:
    text: str
    lead: str = ""
    """Shown in bold before the text."""
    small: bool = False
    kind: str = field(default="paragraph", init=False)


@dataclass(frozen=True)
class Heading:
    text: str
    kind: str = field(default="heading", init=False)


@dataclass(frozen=True)
class Bullets:
    items: tuple[Paragraph, ...]
    numbered: bool = False
    kind: str = field(default="bullets", init=False)


@dataclass(frozen=True)
class Code:
    text: str
    kind: str = field(default="code", init=False)


@dataclass(frozen=True)
class Banner:
    """The answer, for a reader who reads nothing else."""

    title: str
    text: str
    tone: Tone
    kind: str = field(default="banner", init=False)


@dataclass(frozen=True)
class Cell:
    text: str
    note: str = ""
    """Shown small under the text: an interval, or a count."""
    strong: bool = False
    fill: str = ""
    """A background colour, as #rrggbb. It must be pale enough for black text."""


@dataclass(frozen=True)
class Table:
    header: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    title: str = ""
    text_columns: int = 1
    """How many columns, from the left, hold words. The rest hold metrics."""
    dense: bool = False
    upright: bool = False
    """Turn the headings of the metrics' columns, which are too narrow for them."""
    wide_first: bool = False
    """The first column holds long names, so it gets a fixed share of the width."""
    widths: tuple[float, ...] = ()
    """Each column's share of the page, for a table that holds sentences."""
    inline: bool = False
    """Put each cell's note beside its text, to keep a row to one line."""
    kind: str = field(default="table", init=False)


@dataclass(frozen=True)
class Chart:
    """A picture. Markdown leaves it out, so give what matters in a table or in words as well."""

    svg: str
    alt: str
    caption: str = ""
    kind: str = field(default="chart", init=False)


@dataclass(frozen=True)
class Line:
    speaker: str
    """Empty for a remark of ours, such as that turns are left out."""
    text: str
    mark: str = ""
    """Why this line decided the outcome, if it did."""


@dataclass(frozen=True)
class Conversation:
    heading: str
    right: bool
    explanation: str
    record: str
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class SideBySide:
    """Both arms of a pair."""

    title: str
    caption: str
    arms: tuple[Conversation, ...]
    kind: str = field(default="twins", init=False)


@dataclass(frozen=True)
class Columns:
    """Blocks side by side, kept on one page."""

    columns: tuple[tuple["Block", ...], ...]
    kind: str = field(default="columns", init=False)


Block = Paragraph | Heading | Bullets | Code | Banner | Table | Chart | SideBySide | Columns


@dataclass(frozen=True)
class Section:
    title: str
    blocks: tuple[Block, ...]
    """With none, the section is left out."""
    folded: bool = True
    """Whether Markdown hides it behind its title, to keep a pull request short."""
