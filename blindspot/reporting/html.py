"""The report as one HTML file that needs no network, with every failed conversation in it."""

from base64 import b64encode
from hashlib import sha256

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from blindspot.analysis.logs import read_ledgers
from blindspot.content.folders import shipped
from blindspot.reporting.conversations import conversation
from blindspot.reporting.model import Report
from blindspot.reporting.plain_text import as_data, visible
from blindspot.reporting.sections import sections_of
from blindspot.reporting.sections.failures import twins_with_a_failure


def as_html(report: Report) -> bytes:
    folder = shipped("reports")
    templates = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["base64"] = lambda text: b64encode(text.encode()).decode()
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    script = (folder / "explorer.js").read_text(encoding="utf-8")
    page = templates.get_template("report.html").render(
        title=report.title,
        sections=as_data(sections_of(report)),
        explorer=_explorer(report),
        style=(folder / "report.css").read_text(encoding="utf-8"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
    )
    return page.encode()


def _explorer(report: Report) -> dict[str, object]:
    """Each pair with a failure. Twins share most of their lines, so each text is stored once."""
    texts: dict[str, int] = {}

    def numbered(*given: str) -> list[int]:
        return [texts.setdefault(text, len(texts)) for text in given]

    pairs = []
    for entry, each in report.runs:
        twins, arms = twins_with_a_failure(each), {}
        for episode, ledger in read_ledgers(episode for both in twins for episode in both):
            verdict, shown = episode.verdict, conversation(episode, ledger, short=False)
            arms[episode.sample_id, episode.epoch] = {
                "id": episode.sample_id,
                "outcome": "error" if verdict.errored else verdict.outcome,
                "right": verdict.right,
                "about": numbered(shown.heading, shown.explanation, shown.record),
                "lines": [numbered(line.speaker, line.text, line.mark) for line in shown.lines],
            }
        pairs += [
            {
                "run": visible(entry.title),
                "epoch": both[0].epoch,
                **both[0].verdict.model_dump(include={"domain", "scenario", "family"}),
                "arms": [arms[episode.sample_id, episode.epoch] for episode in both],
            }
            for both in twins
        ]
    return {"pairs": pairs, "texts": [visible(text) for text in texts]}
