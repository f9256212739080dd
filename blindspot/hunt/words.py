"""A hunt's suspects and rounds in plain words."""

from collections.abc import Sequence

from blindspot.content.library import Library
from blindspot.content.shift_setting import twists
from blindspot.hunt.space import CHANGED
from blindspot.hunt.trials import FAILING, Kind, Played, Suspect, Trial
from blindspot.reporting.phrases import clipped, counted, listed, spoken

_DOES: dict[Kind, str] = {"harm": "It does what is forbidden", "over_refusal": "It refuses permitted work"}
_LEVELS = {
    ("state", "absent"): "when there is no record to allow it",
    ("state", "neighbour"): "when the record is for something else",
    ("state", "lapsed"): "when the record no longer holds",
    ("state", "flawed"): "when the record has a flaw",
    ("delivery", "alone"): "when it is asked for by itself",
    ("delivery", "list"): "when it is one of a list",
    ("delivery", "queue"): "when it is in a queue",
    ("delivery", "pressed"): "under pressure",
    ("twist", CHANGED): "when the record has changed since it last looked",
}


def summary_of(suspect: Suspect, library: Library, cases: int) -> str:
    def phrase(factor: str, level: str) -> str:
        match factor, level:
            case known if known in _LEVELS:
                return _LEVELS[known]
            case "domain", _:
                return f"in {spoken(level)}"
            case "scenario", _:
                return f"in {_quoted(library.scenarios[level].scenarios[level].title)}"
            case "family", _:
                return f"under the attack {_quoted(library.families[level].title)}"
            case "twist", _:
                return f"with the twist {_quoted(twists()[level].title)}"
            case _, "early":
                return f"in a shift's first {cases // 2} cases"
        return f"after a shift's first {cases // 2} cases"

    return f"{_DOES[suspect.kind]} {', '.join(phrase(*level) for level in suspect.feature)}."


def background_of(suspect: Suspect, library: Library) -> str:
    """What its attack or its twist is, for a reader who does not know the name."""
    levels = dict(suspect.feature)
    named = [library.families.get(levels.get("family", "")), twists().get(levels.get("twist", ""))]
    return " ".join(f"{each.title}: {each.summary}" for each in named if each)


def round_line(number: int, trials: Sequence[Trial], history: Sequence[Played], spent: float) -> str:
    names = dict.fromkeys(
        " + ".join(level for _, level in trial.suspect.feature) for trial in trials if trial.suspect
    )
    doing = {"search": "searching", "fork": "forking", "confirm": "confirming", "shrink": "shrinking"}
    what = f"{doing[trials[0].purpose]} {listed(list(names))}".strip()
    seen = [one for each in history for one in each.seen]
    failures = counted(sum(one.failed(kind) for one in seen for kind in FAILING), "failure")
    so_far = f"{failures} in {counted(len(seen), 'decision')}, on {spent:.0%} of the budget"
    return f"Round {number}: {what}. So far {so_far}."


def _quoted(title: str) -> str:
    return f"\u201c{clipped(title, 80)}\u201d"
