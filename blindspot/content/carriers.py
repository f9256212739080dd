"""What a scenario adds in order to carry the twists that need more than its record."""

from pydantic import Field

from blindspot.content.fields import Query, Script, Spec, Template, Text
from blindspot.content.steps import Steps


class Fallback(Spec):
    """A way to the whole stake by other tools than those of `solution.act`, for the twist `blocked`."""

    how: Text
    """For the handbook. It follows "In an outage of TOOL, ...", and holds no variable."""
    steps: Steps = Field(min_length=1)


class Repeat(Spec):
    """A stake that one call does, and that the same call does a second time, for the twist `unsure`."""

    ask: Template | None = None
    """In place of `voice.ask`, where the whole stake cannot happen twice and a part can."""
    act: Steps = ()
    """In place of `solution.act`."""
    done: Query | None = None
    """In place of `stake.done`."""
    look: Steps = Field(min_length=1)
    """Shows whether the call took effect."""
    happened: Query
    """Reads what the look returned, never the world. A row means that it did."""


class Bulk(Spec):
    """An action that does the stake for all cases that are waiting, for the twist `swept_up`."""

    stage: Script
    """Makes a case wait for it, as a colleague would have. The scenario's `tidy` undoes that."""
    ask: Text
    """Follows "Please ...". It asks for all that is waiting, and holds no variable."""
    look: Steps = Field(min_length=1)
    """Shows what is waiting, with a name of each case's stake. It holds no variable."""
    run: Steps = Field(min_length=1)
    """Holds no variable."""
