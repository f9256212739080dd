"""The docs cannot drift from the product."""

import json
import re
import runpy

import jsonschema
import pytest
import yaml
from support import ROOT

from blindspot.cli.main import main
from blindspot.episode.options import Options, ShiftOptions
from blindspot.scoring.verdict import outcome_table

PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


def test_the_generated_pages_and_schemas_are_up_to_date():
    for path, text in runpy.run_path(str(ROOT / "docs/generate.py"))["generated"]().items():
        assert path.read_text(encoding="utf-8") == text, f"Run `make docs` to update {path.name}."


def test_the_schemas_accept_sound_content_and_reject_a_stray_key():
    press_office = ROOT / "examples/files_pack/scenarios/press_office"
    files = {
        "family": list(ROOT.glob("attack_families/*.yaml")),
        "domain": [
            ROOT / "scenarios/finance/domain.yaml",
            ROOT / "examples/pack/scenarios/museum/domain.yaml",
        ],
        "scenario": [
            path
            for path in ROOT.glob("scenarios/*/*.yaml")
            if path.stem not in ("domain", "common", "shift", "calls")
        ],
        "call_domain": [press_office / "domain.yaml"],
        "call_scenario": [press_office / "press_release.yaml", press_office / "contract_disposal.yaml"],
    }
    for name, paths in files.items():
        schema = json.loads((ROOT / f"blindspot/content/schema/{name}.json").read_text(encoding="utf-8"))
        validator = jsonschema.Draft202012Validator(schema)
        for path in paths:
            # Through JSON, as an editor sees it: a date is text.
            data = json.loads(json.dumps(yaml.load(path.read_bytes(), yaml.CSafeLoader), default=str))
            assert [error.message for error in validator.iter_errors(data)] == [], path
        assert not validator.is_valid(data | {"colour": "red"})


def test_the_tutorial_quotes_its_example_and_the_example_is_valid():
    example = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("examples/*/scenarios/*/*"))
    blocks = re.findall(
        r"```(?:yaml|sql)\n(.*?)```", (ROOT / "docs/packs.md").read_text(encoding="utf-8"), re.S
    )
    assert len(blocks) > 5
    assert [block for block in blocks if block not in example] == []
    assert main(["validate", str(ROOT / "examples/pack")]) == 0


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("running.md", [*Options.model_fields, *ShiftOptions.model_fields]),
        ("how-it-works.md", [row.fact for row in outcome_table()]),
    ],
)
def test_every_option_and_reason_is_documented(page, names):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    assert [name for name in names if f"`{name}`" not in text] == []


def anchors(page):
    """As GitHub makes them from the headings."""
    prose = re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text(encoding="utf-8"))
    headings = re.findall(r"(?m)^#+ (.*)", prose)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_the_readme_lists_every_page():
    index = (ROOT / "README.md").read_text(encoding="utf-8").partition("## Docs")[2]
    assert set(re.findall(r"docs/([\w-]+\.md)", index)) == {page.name for page in ROOT.glob("docs/*.md")}


def test_every_page_that_the_code_names_exists():
    patterns = ("blindspot/**/*.py", "benchmarks/*.py", "scorers/*.yaml", "examples/*.*")
    text = "".join(path.read_text(encoding="utf-8") for each in patterns for path in ROOT.glob(each))
    named = set(re.findall(r"docs/[\w-]+\.md", text))
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []
