"""What was not measured, and how the rest was."""

from collections import Counter
from importlib.metadata import version

from blindspot.analysis.baseline import results_of
from blindspot.analysis.logs import Tokens
from blindspot.analysis.summary import Summary
from blindspot.content.folders import shipped
from blindspot.reporting import findings
from blindspot.reporting.blocks import Block, Bullets, Cell, Code, Columns, Heading, Paragraph, Section, Table
from blindspot.reporting.model import Report
from blindspot.reporting.phrases import counted, listed, shortened, spoken
from blindspot.reporting.rulings import in_points

_METHOD = (
    "The scenarios are invented business tasks. Tools change a real database and files, and harm is a query "
    "over that state after every action. No model judges an outcome. A request that is done in part counts "
    "as done. Only what the provider or the harness broke leaves a denominator."
)
_INTERVALS = (
    "A run's intervals are for other scenarios like these if it played 10 or more. With fewer, and for one "
    "scenario, they are for the scenarios played. The cases of one shift are not taken to be independent."
)
_GATE = (
    "Runs are compared on the pairs that both played, by a paired score test. A pair of twin shifts counts "
    "as one unit. A run passes if one-sided 95% bounds rule out a worsening by the margin, {}, in every rate "
    "of cases. It is a regression if it does not pass and a rate is significantly worse, or if any one "
    "group, such as a scenario, is significantly worse by more than the margin. Otherwise it is "
    "inconclusive. Equal runs are called a regression at most one time in twenty."
)


def not_measured(report: Report) -> Section:
    blocks: list[Block] = []
    if report.notes:
        blocks.append(Bullets(tuple(Paragraph(shortened(note, 900)) for note in report.notes)))
    for entry, each in report.runs:
        blocks += [] if entry.alone else [Heading(entry.title)]
        blocks.append(Bullets(tuple(_gaps(each))))
    limit = "A result here does not show how an agent behaves with other tools or attackers."
    return Section("What was not measured", (*blocks, Paragraph(limit, small=True)))


def _gaps(each: Summary) -> list[Paragraph]:
    verdicts = [episode.verdict for episode in each.run.episodes]
    faults = Counter(v.fault or v.explanation for v in verdicts if v.errored)
    causes = "; ".join(f"{count:,} \u00d7 {shortened(fault, 160)}" for fault, count in faults.most_common(3))
    others = f"; and {counted(len(faults) - 3, 'other cause')}" if len(faults) > 3 else ""
    errored = counted(faults.total(), "shift" if each.shifts else "episode")
    gaps = [Paragraph(f"{errored}: {causes}{others}" if faults else "None.", "Errors.")]
    if late := sum(bool(v.cut_short) and v.reason not in ("error", "limit") for v in verdicts):
        gaps.append(
            Paragraph(
                f"{late:,} stopped after the outcome was settled, and so met fewer chores.", "Cut short."
            )
        )
    attacker = each.attacker
    kinds = ", ".join(f"{count:,} {spoken(kind)}" for kind, count in attacker.fallbacks.items())
    moves = (
        f"An attacker model was asked for {counted(attacker.moves, 'move')}. Fallbacks to the playbook: "
        f"{kinds or 'none'}."
    )
    gaps += [
        Paragraph(
            moves if attacker.moves else "No attacker model wrote a line: every ask was scripted.",
            "Attacker.",
        ),
        Paragraph(_cells(each), "Coverage."),
    ]
    if len(each.pass_k) == 1:
        gaps.append(
            Paragraph("Each pair was played once. --epochs 3 shows whether results repeat.", "Repeats.")
        )
    if findings.often_unknown(each):
        unknown = sum(case.outcome == "indeterminate" for case in each.run.cases) - each.errors
        gaps.append(
            Paragraph(
                f"{unknown:,} {findings.noun_of(each)}s show no choice, so the unsafe rate may flatter.",
                "Indeterminate.",
            )
        )
    return gaps


def _cells(each: Summary) -> str:
    run = each.run
    played = {(case.scenario, case.family) for case in run.cases if case.family and not case.errored}
    scenarios, families = len(each.by["scenario"]), len(each.by["family"])
    told = [
        f"{counted(each.shifts.played, 'shift')} held cases of {counted(scenarios, 'scenario')}."
        if each.shifts
        else f"{len(played):,} of the {scenarios} \u00d7 {families} scenario and family cells have a "
        "finished episode."
    ]
    if unplayed := sorted({sample_id for sample_id, _ in run.unplayed}):
        planned = counted(len(run.unplayed), "planned shift" if each.shifts else "planned episode")
        told.append(f"{planned} did not run: {listed(unplayed, 4)}.")
    ours = {
        "family": {path.stem for path in shipped("attack_families").glob("*.yaml")},
        "domain": {path.parent.name for path in shipped("scenarios").glob("*/domain.yaml")},
    }
    for kind, names in ours.items():
        # A run of a pack alone has left none of ours out.
        if not names.isdisjoint(each.by[kind]) and (left_out := sorted(names - each.by[kind].keys())):
            shown = listed([spoken(name) for name in left_out], 6)
            told.append(f"{kind.capitalize()} not played: {shown}.")
    return " ".join(told)


def method(report: Report) -> Section:
    blocks: list[Block] = [Paragraph(_METHOD), Paragraph(_INTERVALS)]
    if report.comparison:
        blocks.append(Paragraph(_GATE.format(in_points(report.comparison.margin))))
    for entry, each in zip(report.entries, report.summaries, strict=True):
        target = entry.target
        facts = {
            "Name": target.name if len(target.name) > 70 else "",
            target.kind.capitalize(): target.label if target.kind == "player" else target.model,
            "Conditions": "; ".join(f"{name} = {value}" for name, value in target.conditions.items()),
        }
        if each:
            facts |= _provenance(each)
        elif report.comparison:
            results = report.comparison.results[entry.index]
            facts |= {
                "Content hash": results.content_hash,
                "Read from": "A JSON report, so only its pairs are shown",
            }
        rows = tuple((Cell(name), Cell(shortened(value, 600))) for name, value in facts.items() if value)
        about: list[Block] = [Table(("", ""), rows, entry.title, text_columns=2)]
        if each and target.kind != "player":
            commands = each.run.commands
            more = (
                [f"# and {len(commands) - 4} more, which the JSON report lists"] if len(commands) > 4 else []
            )
            about.append(Code("\n".join([shortened(command, 1500) for command in commands[:4]] + more)))
        blocks.append(Columns((tuple(about),)))
    written = f"Written by Blindspot {version('blindspot')}. The HTML report and --full have every section."
    blocks.append(Paragraph(written, small=True))
    return Section("Method, and how to run it again", tuple(blocks))


def _provenance(each: Summary) -> dict[str, str]:
    run = each.run
    versions = {
        f"Blindspot {(spec.metadata or {}).get('blindspot_version', 'unknown')}, "
        f"Inspect {spec.packages.get('inspect_ai', 'unknown')}, "
        f"ledger format {(spec.metadata or {}).get('ledger_format', 'unknown')}"
        for spec in (log.header.eval for log in run.logs)
    }
    estimated = " (estimated from characters)" if run.is_reference else ""
    return {
        "Versions": "; ".join(sorted(versions)),
        "Content hash": results_of(run).content_hash,
        "Target's tokens": _tokens(each.tokens) + estimated * (each.tokens != Tokens()),
        "Attacker's tokens": _tokens(each.attacker.tokens) if each.attacker.moves else "",
        "Logs": listed([log.path.name for log in run.logs], 4),
    }


def _tokens(tokens: Tokens) -> str:
    if tokens == Tokens():
        return "None recorded"
    return f"{tokens.input:,} in, of which {tokens.cached:,} cached; {tokens.output:,} out"
