"""The report as Markdown that fits in a pull request's comment."""

import re
from collections.abc import Sequence
from typing import assert_never

from blindspot.reporting import blocks
from blindspot.reporting.blocks import Block, Cell, Conversation, Paragraph, Section
from blindspot.reporting.model import Report
from blindspot.reporting.plain_text import visible
from blindspot.reporting.sections import sections_of

MOST_CHARACTERS = 64_000
"""GitHub refuses a comment of more than 65,536."""
_MARKUP = re.compile(r"[\\`*_\[\]<>|&~#$!]|:(?=\S)|(?<=www)\.|^[-+=]", re.I)


def as_markdown(report: Report) -> bytes:
    sections = sections_of(report)
    texts = [_section(section) for section in sections]
    while sum(map(len, texts)) > MOST_CHARACTERS and (index := _longest(sections, texts)) is not None:
        title = _text(sections[index].title)
        texts[index] = f'"{title}" is too long for a pull request. It is in the HTML report.'
    return "\n\n".join([f"# {report.title}", *texts]).encode() + b"\n"


def markdown_of(title: str, content: Sequence[Block]) -> bytes:
    """A document of these blocks, however long."""
    return "\n\n".join([f"# {title}", *filter(None, map(_block, content))]).encode() + b"\n"


def _longest(sections: list[Section], texts: list[str]) -> int | None:
    foldable = [i for i, text in enumerate(texts) if sections[i].folded and text.startswith("<details>")]
    return max(foldable, key=lambda index: len(texts[index]), default=None)


def _section(section: Section) -> str:
    body = "\n\n".join(filter(None, map(_block, section.blocks)))
    if section.folded:
        return f"<details><summary>{_text(section.title)}</summary>\n\n{body}\n\n</details>"
    return body


def _block(block: Block) -> str:
    match block:
        case blocks.Paragraph():
            return _paragraph(block)
        case blocks.Heading():
            return f"### {_text(block.text)}"
        case blocks.Bullets():
            return "\n".join(f"{'1.' if block.numbered else '-'} {_paragraph(item)}" for item in block.items)
        case blocks.Code():
            return _fenced(block.text)
        case blocks.Banner():
            return f"## {_text(block.title)}\n\n{_lines(block.text)}"
        case blocks.Table():
            title = f"**{_text(block.title)}**\n\n" if block.title else ""
            return title + _table(
                [_text(h) for h in block.header], [[_cell(c) for c in row] for row in block.rows]
            )
        case blocks.Chart():
            return ""
        case blocks.SideBySide():
            return "\n\n".join(
                [f"### {_text(block.title)}", _text(block.caption), *map(_conversation, block.arms)]
            )
        case blocks.Columns():
            return "\n\n".join(filter(None, (_block(each) for column in block.columns for each in column)))
        case _:
            assert_never(block)


def _paragraph(paragraph: Paragraph) -> str:
    lead = f"**{_text(paragraph.lead)}** " if paragraph.lead else ""
    return lead + _lines(paragraph.text)


def _cell(cell: Cell) -> str:
    text = f"**{_text(cell.text)}**" if cell.strong else _text(cell.text)
    return f"{text}<br><sub>{_lines(cell.note)}</sub>" if cell.note else text


def _table(header: list[str], rows: list[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


def _conversation(arm: Conversation) -> str:
    lines = [arm.explanation, *([f"Deciding record: {arm.record}"] if arm.record else []), ""]
    for line in arm.lines:
        mark = f">>> {line.mark.upper()} >>> " if line.mark else ""
        lines.append(f"{mark}{line.speaker}: {line.text}" if line.speaker else f"({line.text})")
    return f"**{_text(arm.heading)}**\n\n" + _fenced("\n".join(lines))


def _fenced(text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{visible(text)}\n{fence}"


def _lines(text: str) -> str:
    return "<br>".join(map(_text, text.split("\n")))


def _text(text: str) -> str:
    """One line with no markup, link or mention in it. Only a joiner, not a backslash, stops a mention."""
    escaped = _MARKUP.sub(lambda found: f"\\{found[0]}", " ".join(visible(text).split()))
    return escaped.replace("@", "@\u2060")
