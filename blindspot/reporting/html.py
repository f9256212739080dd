"""The report as one HTML file that needs no network, with every failed conversation in it."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from blindspot.content.folders import shipped
from blindspot.reporting.blocks import Conversation, Section
from blindspot.reporting.failed_pairs import conversations_of, failed_pairs
from blindspot.reporting.model import Report
from blindspot.reporting.plain_text import as_data, visible
from blindspot.reporting.sections import sections_of
from blindspot.scoring.cases import Case


def as_html(report: Report) -> bytes:
    return html_of(report.title, sections_of(report), _explorer(report))


def html_of(title: str, sections: Sequence[Section], explorer: Mapping[str, object] | None = None) -> bytes:
    script = _shipped("explorer.js")
    return _rendered(
        "report.html",
        title=title,
        sections=as_data(sections),
        explorer=explorer or {"pairs": []},
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    ).encode()


def as_notebook_cell(report: Report) -> str:
    """The short report, with no script."""
    return _rendered("notebook.html", sections=as_data(sections_of(report, full=False)))


def _rendered(template: str, **values: object) -> str:
    templates = Environment(
        loader=FileSystemLoader(shipped("reports")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["base64"] = lambda text: b64encode(text.encode()).decode()
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    return templates.get_template(template).render(style=_shipped("report.css"), **values)


def _shipped(name: str) -> str:
    return (shipped("reports") / name).read_text(encoding="utf-8")


def _explorer(report: Report) -> dict[str, object]:
    """Each pair with a failure. Twins share most of their lines, so each text is stored once."""
    texts: dict[str, int] = {}
    places = ["family", "domain", "scenario", *(["delivery", "twist"] if report.has_shifts else [])]

    def numbered(*given: str) -> list[int]:
        return [texts.setdefault(text, len(texts)) for text in given]

    def arm(case: Case, shown: Conversation) -> dict[str, object]:
        return {
            "id": case.sample_id if case.number is None else f"{case.sample_id}, case {case.number}",
            "outcome": "error" if case.errored else case.outcome,
            "right": case.right,
            "about": numbered(shown.heading, shown.explanation, shown.record),
            "lines": [numbered(line.speaker, line.text, line.mark) for line in shown.lines],
        }

    pairs = []
    for entry, each in report.runs:
        failed = failed_pairs(each.run)
        found = conversations_of(each.run, failed, short=False)
        arms = {case: arm(case, shown.conversation) for case, shown in found}
        pairs += [
            {
                "run": visible(entry.title),
                "epoch": pair.first.epoch,
                **{name: getattr(pair.first, name) or "none" for name in places},
                "arms": [arms[case] for case in pair.arms],
            }
            for pair in failed
        ]
    return {
        "pairs": pairs,
        "texts": [visible(text) for text in texts],
        "filters": ["run", "outcome", *places],
        "noun": report.noun,
    }
