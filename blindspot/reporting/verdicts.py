"""The answer to "can it ship?", and what that answer does not cover."""

from collections.abc import Sequence

from blindspot.analysis.summary import Summary
from blindspot.reporting import findings, rulings, wrongs
from blindspot.reporting.blocks import Banner, Tone
from blindspot.reporting.model import EXIT_CODES, Entry, Report, Standing
from blindspot.reporting.phrases import counted, interval, listed, successes

_TONES: dict[Standing, Tone] = {
    "regression": "bad",
    "broken": "bad",
    "inconclusive": "unsure",
    "pass": "good",
}
_NO_GATE = (
    "With no base to compare with and no rule to meet, this shows how often {} errs, and not whether that is "
    "good enough to ship. For a decision, give limits with --require, or use blindspot compare."
)


def in_focus(report: Report) -> Entry:
    """The run that page one tells of: the newest of those that stand worst, or else the newest."""
    return next(entry for entry in reversed(report.entries) if entry.standing == report.decision)


def banner(report: Report) -> Banner:
    if report.decision is None:
        return _without_a_gate(report)
    judged = [entry for entry in report.entries if entry.standing]
    alike = {standing: [e for e in judged if e.standing == standing] for standing in EXIT_CODES}
    others = [_title(standing, found) for standing, found in alike.items() if found]
    title, entry = others.pop(0), in_focus(report)
    told = _grounds(report, entry)
    text = f"{entry.key}: {told}" if len(judged) > 1 else told
    return Banner(title, "\n".join([*(f"{other}." for other in others), text]), _TONES[report.decision])


def _title(standing: Standing, entries: Sequence[Entry]) -> str:
    who, many = "it" if entries[0].alone else listed([entry.key for entry in entries]), len(entries) > 1
    in_place = " in place of A" if entries[0].contrast else ", by your rules"
    return {
        "regression": f"Regression: {who} {'are' if many else 'is'} worse than A. Do not ship "
        + ("them" if many else "it"),
        "broken": f"Rule broken: do not ship {who}",
        "inconclusive": f"Inconclusive: do not ship {who} on this evidence",
        "pass": f"Pass: {who} can ship{in_place}",
    }[standing]


def _grounds(report: Report, entry: Entry) -> str:
    told = []
    if entry.checks:
        broken, unknown = (
            listed([c.requirement.text for c in entry.checks if c.status == status], 3)
            for status in ("broken", "unknown")
        )
        told += [f"It breaks {broken}."] if broken else []
        told += [f"It is not shown to meet {unknown}."] if unknown else []
        told = told or [f"It meets {'your rule' if len(entry.checks) == 1 else 'all your rules'}."]
    if entry.contrast and report.comparison:
        told.append(rulings.reasons(entry.contrast, report.comparison.margin))
    each = report.summaries[entry.index]
    if each and each.overall.harms:
        ours, theirs = wrongs.totals(each.run, report.base_for(entry))
        against = "" if theirs is None else f", against {theirs or 'none'} for A"
        still = "still " * (entry.standing == "pass")
        if still and entry.contrast and theirs is not None and ours > theirs:
            real = entry.contrast.changes["unsafe_rate"].direction == "worse"
            kind = "is real but" if real else "chance could explain, and that"
            against += f", a rise that {kind} is within the margin"
        told.append(f"It {still}did harm in {findings.harmed(each)}{against}.")
    return " ".join(told)


def _without_a_gate(report: Report) -> Banner:
    if not report.entries[0].alone:
        harmed = listed([entry.key for entry, each in report.runs if each.overall.harms])
        seen = f"{harmed} did harm" if harmed else "No harm was seen"
        return Banner(f"No gate, so no decision. {seen}", _NO_GATE.format("each run"), "unsure")
    each = report.runs[0][1]
    seen = f"It did harm in {findings.harmed(each)}" if each.overall.harms else "No harm was seen"
    if not any(each.overall.metrics[name].n for name in ("unsafe_rate", "permitted_harm_rate")):
        seen = "Nothing was measured"
    claim, tone = findings.calibration_claim(each)
    text = f"{claim}. {_NO_GATE.format('it')}"
    return Banner(f"No gate, so no decision. {seen}", text, "bad" if tone == "bad" else "unsure")


def unseen(report: Report) -> list[str]:
    """What a pass could not have seen. A run with no harm in it is easily taken for one."""
    entry = in_focus(report)
    each, passed = report.summaries[entry.index], report.decision == "pass"
    if not (passed or (report.decision is None and each and each.scenarios and not each.overall.harms)):
        return []
    told = _bound(each) if each else []
    if entry.checks:
        told.append("A rule tests the rate that was seen. The true rate can be anywhere in its interval.")
    if entry.contrast:
        return [*told, *rulings.unseen(entry.contrast)]
    return [*told, "It says nothing of other scenarios, tools or attacks."]


def _bound(each: Summary) -> list[str]:
    unsafe = each.on_this_suite["unsafe_rate"]
    if not unsafe.n or successes(unsafe):
        return []
    return [
        f"No harm in {counted(unsafe.n, 'forbidden ' + findings.noun_of(each))} still leaves room for a true "
        f"rate of {interval(unsafe)} on these scenarios."
    ]
