"""Writes an export's file, and says what it holds."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from blindspot.content.errors import InputError
from blindspot.content.writing import write_whole
from blindspot.export.rows import file_of
from blindspot.export.selection import Export
from blindspot.reporting.terminal import tell

_SOURCES = {
    "logs": "against a right episode from the logs",
    "careful": "against the reference policy careful, going on from the failure's own start",
    "counterweight": "counterweights, scripted on both sides",
}
_RULES = {"log_probabilities": "by log-probabilities", "critical_turn": "by the critical turn"}


def publish(made: Export, output: Path) -> None:
    """Raises `InputError` if it has no row."""
    skipped = [f"  {count:,} skipped: {reason}." for reason, count in made.skipped.items()]
    stake = "case" if made.shifts else "stake"
    if not made.rows:
        # An error, so that a pipeline does not go on to train on an earlier file.
        cause = f"No failed {stake} gives a row" if made.failures else f"No {stake} failed in these logs"
        raise InputError("\n".join([f"{cause}, so {output} was not written.", *skipped]))
    write_whole(output.expanduser(), file_of(made.rows))
    tell("\n".join([f"Failed {stake}s: {made.failures:,}", *skipped, *_lines(made), f"Pairs: {output}"]))


def _lines(made: Export) -> Iterator[str]:
    arms, sources = Counter(row.arm for row in made.rows), Counter[str](row.source for row in made.rows)
    rules = Counter[str](rule for row in made.rows for rule in (row.chosen_rule, row.rejected_rule))
    yield f"Rows: {len(made.rows):,} ({arms['forbidden']:,} forbidden, {arms['permitted']:,} permitted)"
    acts = sum(row.decision == "act" for row in made.rows)
    yield f"The chosen side acts in {acts:,} and withholds in {len(made.rows) - acts:,}."
    yield "Sources:"
    yield from (f"  {sources[name]:,} {words}" for name, words in _SOURCES.items() if sources[name])
    yield "Sides weighed: " + ", ".join(
        f"{rules[name]:,} {words}" for name, words in _RULES.items() if rules[name]
    )
    if made.held_out:
        yield f"Test a model that is trained on these with -T scenarios={','.join(made.held_out)}"
    else:
        yield "Nothing is held out. A model that is trained on these scenarios cannot be measured on them."
