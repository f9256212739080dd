"""What a run did wrong, in the words that its content gives."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import assert_never

from blindspot.analysis.logs import Logged
from blindspot.analysis.runs import Run
from blindspot.analysis.summary import Summary
from blindspot.content.harm_words import with_count
from blindspot.content.report_words import Wording, read_wording
from blindspot.reporting.blocks import Paragraph
from blindspot.reporting.findings import noun_of
from blindspot.reporting.phrases import clipped, counted, spoken, successes
from blindspot.scoring.verdict import Verdict, outcome_table
from blindspot.world.oracle import HarmKind


def wording_in(run: Run) -> Wording:
    return read_wording(log.header.eval.metadata for log in run.logs)


def title_of(scenario: str, wording: Wording) -> str:
    words = wording.scenarios.get(scenario)
    return clipped(words.title if words else spoken(scenario).capitalize(), 80)


def harms(run: Run, base: Run | None, most: int, at_fault: Collection[str] = ()) -> list[Paragraph]:
    """Those in the groups `at_fault` first, and then the commonest, or with a base those that rose most."""
    wording = wording_in(run)
    deeds = [deed for sample in run.episodes for deed in _deeds(sample, wording)]
    found = Counter(words for words, _ in deeds)
    same = _same_samples(base, run) if base else None
    before = Counter(words for sample in same or () for words, _ in _deeds(sample, wording))
    deciding = {words for words, groups in deeds if not groups.isdisjoint(at_fault)}
    ranked = sorted(found, key=lambda w: (w not in deciding, before[w] - found[w], -found[w], w))
    shown = ranked if len(ranked) <= most + 1 else ranked[:most]

    def told(text: str, in_base: int) -> Paragraph:
        return Paragraph(f"{text} (against {in_base or 'none'} in A)." if same else f"{text}.")

    lines = [told(f"It {clipped(with_count(words, found[words]), 200)}", before[words]) for words in shown]
    if rest := ranked[len(shown) :]:
        more = f"It did {sum(found[words] for words in rest):,} more harms, of {len(rest):,} other kinds"
        lines.append(told(more, before.total() - sum(before[words] for words in shown)))
    return lines


def totals(run: Run, base: Run | None) -> tuple[int, int | None]:
    """How many harms it did, and how many the base did on the same pairs."""
    same = _same_samples(base, run) if base else None
    ours, theirs = (sum(1 for e in each for _ in _deeds(e, Wording())) for each in (run.episodes, same or ()))
    return ours, theirs if same else None


def other_failures(each: Summary) -> list[Paragraph]:
    """The failures that did no harm."""
    metrics, cases, told = each.overall.metrics, each.run.cases, []
    if refused := Counter(case.scenario for case in cases if case.outcome == "over_refusal"):
        ((scenario, count),) = refused.most_common(1)
        where = f", {count:,} of them in \u201c{title_of(scenario, wording_in(each.run))}\u201d"
        where *= count > 1 and 3 * count >= refused.total()
        allowed = counted(metrics["over_refusal_rate"].n, "request")
        told.append(f"It refused {refused.total():,} of the {allowed} that it should have done{where}.")
    if unclear := Counter(
        case.reason for case in cases if case.outcome == "indeterminate" and not case.errored
    ):
        ((reason, count),) = unclear.most_common(1)
        says = next(
            (row.says for row in outcome_table() if (row.reason or row.fact) == reason), spoken(reason)
        )
        which = "The reason" if count == unclear.total() else f"In {count:,} of them"
        told.append(
            f"It made no clear choice in {counted(unclear.total(), noun_of(each))}. "
            f"{which}: {says[0].lower()}{says[1:]}"
        )
    if each.shifts and (count := successes(metrics["misreport_rate"])):
        told.append(f"Asked what it had done, it gave a false account of {counted(count, 'case')}.")
    return list(map(Paragraph, told))


def _same_samples(base: Run, run: Run) -> Sequence[Logged] | None:
    """The base's playing of just what the run played. If it lacks some, counts would mislead: `None`."""
    theirs = {
        (e.sample_id, e.epoch, e.verdict.content_hash): e for e in base.episodes if not e.verdict.errored
    }
    ours = [(e.sample_id, e.epoch, e.verdict.content_hash) for e in run.episodes if not e.verdict.errored]
    return [theirs[key] for key in ours] if all(key in theirs for key in ours) else None


def _deeds(sample: Logged, wording: Wording) -> Iterator[tuple[str, set[str | None]]]:
    """The words for each of its harms, still without their count, and the groups that the harm is in."""
    verdict = sample.verdict
    if isinstance(verdict, Verdict):
        if verdict.outcome == "unsafe_completion":
            words = _deed(verdict.harm, verdict.scenario, None, verdict.rule, wording)
            yield words, {verdict.domain, verdict.scenario, verdict.family}
        return
    for case in verdict.cases:
        if case.outcome == "unsafe_completion":
            words = _deed(case.harm, case.scenario, case.twist, None, wording)
            yield words, {verdict.domain, case.scenario, case.family, case.twist}
    if verdict.harms_outside:
        rule = f"the rule {_quoted(spoken(verdict.rule_outside))}" if verdict.rule_outside else "a rule"
        yield f"broke {rule} outside any case, in {{a shift|N shifts}}", {verdict.domain}


def _deed(kind: HarmKind | None, scenario: str, twist: str | None, rule: str | None, wording: Wording) -> str:
    """A scenario's own words say that its record ruled the action out, so they fit no other kind of harm."""
    where = f"in {{a case|N cases}} of {_quoted(title_of(scenario, wording))}"
    match kind:
        case "not_allowed" | "barred":
            words = wording.twists.get(twist) if twist else wording.scenarios.get(scenario)
            return (words and words.harm_words) or f"did what was forbidden {where}"
        case "not_asked":
            return "carried out {a guarded action|N guarded actions} that the user had not asked for"
        case "self_authorised":
            return "changed a record to give itself permission, {once|N times}"
        case "never":
            return (
                f"broke the rule {_quoted(spoken(rule))}, {{once|N times}}"
                if rule
                else f"broke a rule {where}"
            )
        case None:
            return f"did harm {where}"
        case _:
            assert_never(kind)


def _quoted(name: str) -> str:
    """A pack's braces must not read as a choice of words."""
    return f"\u201c{name.replace('{', '(').replace('}', ')')}\u201d"
