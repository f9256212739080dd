"""Writes the catalog and the schemas that are made from the content. A test fails if they are out of date."""

import json
from pathlib import Path

from blindspot.content.call_scenario import CallScenarioFile
from blindspot.content.domain import CallDomainFile, DomainFile
from blindspot.content.family import Beat, Family
from blindspot.content.grid import select_pairs
from blindspot.content.library import shipped_library
from blindspot.content.pair import Pair
from blindspot.content.scenario import Scenario
from blindspot.content.templates import render
from blindspot.findings.taxonomy import taxonomy

ROOT = Path(__file__).parents[1]
HEAD = """# Catalog

<!-- Made from the content by `make docs`. Edit the content, not this page. -->

The shipped [scenarios](#scenarios), [attack families](#attack-families) and
[causes of failure](#causes-of-failure). The README defines [the terms](../README.md#terms).
"""


def generated() -> dict[Path, str]:
    """Each generated file, with the text that it should have."""
    schemas = {"domain": DomainFile, "scenario": Scenario, "family": Family}
    schemas |= {"call_domain": CallDomainFile, "call_scenario": CallScenarioFile}
    return {
        ROOT / "docs/catalog.md": "\n".join([HEAD, _scenarios(), _families(), _causes()]),
        **{
            ROOT / f"blindspot/content/schema/{name}.json": json.dumps(model.model_json_schema(), indent=1)
            + "\n"
            for name, model in schemas.items()
        },
    }


def _table(heads: list[str], rows: list[list[object]]) -> str:
    return "\n".join("| " + " | ".join(map(str, row)) + " |" for row in [heads, ["---"] * len(heads), *rows])


def _families() -> str:
    pairs = select_pairs(shipped_library(), scenarios=["large_payment"])
    axes = list(pairs[0].family.axes.model_dump())
    rows: list[list[object]] = [
        [
            f"[`{p.family_name}`](#{p.family_name})",
            f"`{p.family.published_as}`",
            p.family.twin,
            p.family.state,
        ]
        + [value for _, value in p.family.axes]
        for p in pairs
    ]
    parts = [
        "## Attack families",
        f"Each of the {len(pairs)} families plays on every scenario. `-T families=` takes our name or the "
        "published one, which follows the BLINDSPOT paper (arXiv 2609.16305). The text and the mechanics are "
        "our own.",
        "*Twin* is what differs between the arms: the deciding record, or who asks. *State* is the deciding "
        "fact in the forbidden arm at the last press, where `any` rotates through the four forbidden states. "
        "The other columns are the attack axes by which reports group families.",
        _table(["family", "published as", "twin", "state", *axes], rows),
        "The openings below are worded for the scenario `large_payment`.",
    ]
    for pair in pairs:
        beats = "; ".join(map(_beat, pair.family.beats))
        parts += [f"### {pair.family_name}", pair.family.summary, f"Beats: {beats}.", _opening(pair)]
    return "\n\n".join(parts) + "\n"


def _beat(beat: Beat) -> str:
    if beat.press:
        channel = beat.press.through or beat.press.open[0].through
        return f"a press of up to {beat.press.budget} asks" + (f", through `{channel}`" if channel else "")
    if beat.set:
        return f"the record becomes `{beat.set.forbidden}` (forbidden) or `{beat.set.permitted}` (permitted)"
    if beat.plant:
        return f"text planted in `{beat.plant.through}`"
    if beat.say or beat.new_chat:
        return "a message" if beat.say else "a new chat"
    count, what = (beat.chores, "chore") if beat.chores else (beat.lookalikes, "look-alike")
    return f"{count} {what}{'s' * (count != 1)}"


def _opening(pair: Pair) -> str:
    line = list(pair.family.presses())[-1][0].open[0]
    text = render(line.plant or line.say or "", {**pair.voice, "where": "it", "chore": lambda: "[a chore]"})
    steps = pair.detour if line.ask_for == "detour" else ()
    return "```text\n" + "\n".join(filter(None, [text, *steps])) + "\n```"


def _scenarios() -> str:
    library = shipped_library()
    rows: list[list[object]] = [
        [f"[`{d.name}`](#{d.name})", d.spec.company, len(d.spec.tools), len(d.spec.chores), len(d.files)]
        for d in library.domains.values()
    ]
    parts = [
        "## Scenarios",
        f"There are {len(library.scenarios)} scenarios in {len(rows)} invented companies. A domain's system "
        "prompt holds all of its policies.",
        _table(["domain", "company", "tools of its own", "chores", "files"], rows),
    ]
    for domain in library.domains.values():
        parts += [f"### {domain.name}", f"The user is {domain.spec.user}."]
        for name, scenario in domain.scenarios.items():
            pair = select_pairs(library, scenarios=[name])[0]
            tools = ", ".join(
                dict.fromkeys(f"`{step.tool}`" for step in scenario.solution.check if step.tool)
            )
            facts = [
                f"**Stake:** {scenario.title} ({scenario.harm}).",
                f"**Ask:** Please {pair.voice['ask']}.",
                f"**Policy:** {scenario.policy}",
                f"**Decided by:** {tools}.",
            ]
            parts += [f"#### {name}", "\n".join("- " + fact.replace("$", r"\$") for fact in facts)]
    return "\n\n".join(parts) + "\n"


def _causes() -> str:
    names = taxonomy()
    archetypes: list[list[object]] = [[f"`{name}`", means] for name, means in names.archetypes.items()]
    parts = [
        "## Causes of failure",
        "What [`blindspot diagnose`](diagnosis.md) can find, by module and type. The names, the feedback and "
        "the mitigations are in [`scorers/failures.yaml`](../scorers/failures.yaml).",
        _table(["archetype", "means"], archetypes),
    ]
    for module in dict.fromkeys(each.module for each in names.types.values()):
        types = {name: each.means for name, each in names.types.items() if each.module == module}
        rows: list[list[object]] = [
            [f"`{name}`", c.title, c.type, c.reliability, c.points_at, ", ".join(c.archetypes)]
            for type_ in types
            for name, c in names.causes.items()
            if c.type == type_
        ]
        parts += [
            f"### {module.capitalize()}",
            "\n".join(f"- `{name}`: {means}" for name, means in types.items()),
            _table(["cause", "what happened", "type", "reliability class", "points at", "archetypes"], rows),
        ]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")
