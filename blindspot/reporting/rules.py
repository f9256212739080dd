"""The user's rules, as they were found on a run, in plain words."""

from blindspot.analysis.requirements import Checked, Status
from blindspot.reporting.phrases import fine_percent, interval, successes

STATUS_WORDS: dict[Status, str] = {"broken": "Broken", "unknown": "Not shown to be met", "met": "Met"}


def seen(check: Checked) -> str:
    rate = check.observed
    if rate.value is None:
        return "Nothing that it covers was measured."
    told = f"{successes(rate):,} of {rate.n:,}, or {fine_percent(rate.value)} ({interval(rate)})."
    if check.status == "unknown":
        told += f" Another outcome in {check.unknown:,} that are unclear or unplayed could break it."
    return told
