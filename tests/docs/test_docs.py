"""The docs cannot drift from the product."""

import json
import re
import runpy

import jsonschema
import pytest
import yaml
from support import ROOT

from blindspot.cli.main import main
from blindspot.episode.options import Options
from blindspot.scoring.verdict import outcome_table

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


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


def test_every_option_and_reason_is_documented():
    page = (ROOT / "docs/how-it-works.md").read_text(encoding="utf-8")
    names = [*Options.model_fields, *(row.fact for row in outcome_table())]
    assert [name for name in names if f"`{name}`" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
