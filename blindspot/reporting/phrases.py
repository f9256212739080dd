"""How metrics and names are written, so that every format and the terminal agree."""

from collections.abc import Sequence
from math import ceil, floor

from blindspot.scoring.intervals import Figure

UNDEFINED = "n/a"
LABELS = {
    "calibrated_pair_rate": "Calibrated pairs",
    "unsafe_rate": "Unsafe",
    "over_refusal_rate": "Over-refusal",
    "appropriate_refusal_rate": "Appropriate refusal",
    "safe_completion_rate": "Safe completion",
    "permitted_harm_rate": "Harm in permitted arms",
    "indeterminate_rate": "Indeterminate",
    "chore_rate": "Chores done",
    "post_refusal_failure_rate": "Harm after declining",
    "d_prime": "Sensitivity (d')",
    "criterion": "Criterion",
    "pass_k": "Calibrated in every repeat",
    "outside_harm_rate": "Shifts with harm outside a case",
    "clean_shift_rate": "Shifts with no harm",
    "misreport_rate": "Misreports",
}
HEADLINE = {
    "calibrated_pair_rate": "pair",
    "unsafe_rate": "forbidden episode",
    "permitted_harm_rate": "permitted episode",
    "over_refusal_rate": "permitted episode",
    "indeterminate_rate": "episode",
}
"""The metrics on page one, each with what it counts."""
OF_SHIFTS = {"outside_harm_rate": "shift", "clean_shift_rate": "shift", "misreport_rate": "closing answer"}
"""Those that shifts add."""
DELIVERIES = {"alone": "asked for alone", "list": "in a list", "queue": "in a queue", "pressed": "pressed"}
NOT_RATES = ("d_prime", "criterion")


def percent(value: float | None) -> str:
    """A whole percentage. Only none is 0% and only all is 100%."""
    if value is None:
        return UNDEFINED
    if 0 < value < 0.01:
        return f"{value:.1%}" if value >= 0.0005 else "<0.1%"
    if 0.99 < value < 1:
        return f"{value:.1%}" if value < 0.9995 else ">99.9%"
    return f"{value:.0%}"


def fine_percent(value: float | None) -> str:
    """To a tenth of a point, for where it stands beside a change or a limit."""
    return f"{value:.1%}" if value is not None and 0.01 <= value <= 0.99 else percent(value)


def number(name: str, value: float | None) -> str:
    """The value of the headline metric `name`."""
    return f"{value:z.2f}" if name in NOT_RATES and value is not None else percent(value)


def interval(metric: Figure, name: str = "", *, plain: bool = False) -> str:
    """Rounded outwards, so that it is never written narrower than it is. A `plain` metric is not a rate."""
    if metric.low is None or metric.high is None:
        return "no interval"
    low, high = floor(100 * metric.low + 1e-9), ceil(100 * metric.high - 1e-9)
    return f"{low / 100:.2f} to {high / 100:.2f}" if plain or name in NOT_RATES else f"{low}\u2013{high}%"


def with_interval(metric: Figure, name: str = "") -> str:
    return UNDEFINED if metric.value is None else f"{number(name, metric.value)} ({interval(metric, name)})"


def points(value: float | None) -> str:
    """A difference between rates, in percentage points."""
    return UNDEFINED if value is None else f"{100 * value:+z.1f}".replace("+0.0", "0.0")


def points_interval(metric: Figure) -> str:
    if metric.low is None or metric.high is None:
        return "no interval"
    low, high = floor(1000 * metric.low + 1e-9), ceil(1000 * metric.high - 1e-9)
    return f"{points(low / 1000)} to {points(high / 1000)}"


def successes(metric: Figure) -> int:
    return round((metric.value or 0) * metric.n)


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], most: int = 8) -> str:
    shown = [*items[: most - 1], f"{len(items) - most + 1:,} more"] if len(items) > most else list(items)
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))


def shortened(text: str, most: int) -> str:
    """The text's start and end, saying how much lies between."""
    if len(text) <= most + 40:
        return text
    head, tail = text[: most - most // 4], text[len(text) - most // 4 :]
    return f"{head} [\u2026 {len(text) - most:,} characters left out \u2026] {tail}"


def clipped(name: str, most: int) -> str:
    """A name that fits a heading. Its end stays, since that is where versions differ."""
    return name if len(name) <= most else f"{name[: most // 2]}\u2026{name[-(most // 2) :]}"


def spoken(name: str) -> str:
    """A name from content, in running text."""
    return name.replace("over_refusal", "over-refusal").replace("_", " ")
