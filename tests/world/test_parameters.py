"""Optional, list and object parameters: from a pack or a JSON Schema, to a provider and to SQL."""

from typing import Any, Literal

import jsonschema
import pytest
from inspect_ai import eval
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from pydantic import BaseModel

from blindspot import calibration
from blindspot.content.json_schema import params_from, strict_schema, with_nulls
from blindspot.content.library import load_library
from blindspot.content.steps import Step
from blindspot.content.tool import Tool
from blindspot.world.calls import CallError, checked_arguments, json_arguments
from blindspot.world.solution import Notebook


class Edit(BaseModel):
    oldText: str
    times: int = 1
    inner: "Edit | None" = None


class Arguments(BaseModel):
    edits: list[Edit]
    owner: str | None
    mode: Literal["fast", "safe"] = "safe"
    labels: dict[str, str] | None = None
    size: int | str = 0
    extra: Any = None


LISTED = Tool.model_construct(params=params_from(Arguments.model_json_schema()))
TAG = """tools:
  tag:
    description: Tag doors.
    params:
      doors: {type: array, items: {type: string}}
      by: {type: object, fields: {name: {type: string}, rank: {type: integer, optional: true}}}
      note: {type: string, optional: true}
    sql: SELECT value AS door, :by ->> 'name' AS name, :note IS NULL AS no_note FROM json_each(:doors)
"""


@pytest.fixture
def tagging(toy_pack):
    file = toy_pack / "scenarios" / "depot" / "domain.yaml"
    file.write_text(file.read_text().replace("\ntools:\n", f"\n{TAG}", 1))
    return toy_pack


def assert_strict(schema):
    assert schema.keys() <= {
        *("type", "description", "enum", "items", "anyOf", "properties", "required", "additionalProperties")
    }
    assert ("type" in schema) != ("anyOf" in schema)
    if schema.get("type") == "object":
        assert (schema["required"], schema["additionalProperties"]) == (list(schema["properties"]), False)
    inner = [schema["items"]] if schema.get("type") == "array" else schema.get("anyOf", [])
    for part in [*inner, *schema.get("properties", {}).values()]:
        assert_strict(part)


@pytest.mark.parametrize(
    "schema",
    [
        Arguments.model_json_schema(),
        {},
        {"properties": {"a": True, "b": {"$ref": "#/nowhere"}, "c": {"$ref": "#"}, "d": {"type": "array"}}},
        {"properties": {"a": {"type": ["string", "null"], "enum": ["", None]}, "b": {"const": 3}}},
        {"properties": {"a": {"type": 7, "enum": "x", "properties": []}}, "required": True},
    ],
)
def test_any_listed_schema_is_offered_in_strict_form(schema):
    assert_strict(strict_schema(params_from(schema)))


def test_a_call_in_strict_form_reaches_the_tool_as_its_own_schema_means_it():
    meant = {"edits": [{"oldText": "a", "inner": {"oldText": "b"}}], "owner": None, "labels": {"k": "v"}}
    offered = strict_schema(LISTED.params)
    sent = with_nulls(meant | {"labels": '{"k": "v"}'}, offered)
    jsonschema.validate(sent, offered)
    assert sent["mode"] is sent["edits"][0]["inner"]["times"] is None
    assert json_arguments(LISTED, sent) == meant
    assert checked_arguments(LISTED, {"edits": [{"oldText": "é"}], "owner": "x", "size": "big"}) == {
        "edits": '[{"oldText": "é"}]',
        "owner": "x",
        "size": "big",
        **dict.fromkeys(["mode", "labels", "extra"]),
    }


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"edits": "a"}, "edits must be an array"),
        ({"edits": [{}]}, r"Missing: edits\[0\].oldText"),
        ({"edits": [{"oldText": "a", "time": 1}]}, 'Did you mean "times"'),
        ({"mode": "slow"}, "one of: fast, safe"),
        ({"labels": "[1]"}, "labels must be an object"),
        ({"size": []}, "an integer. Or: size must be a string"),
        ({"extra": [float("inf")]}, "out of range"),
    ],
)
def test_an_argument_that_does_not_fit_is_named(wrong, message):
    with pytest.raises(CallError, match=message):
        json_arguments(LISTED, {"edits": [], "owner": None} | wrong)


def test_a_step_fills_in_lists_and_objects(tagging):
    step = Step.model_validate({"tag": {"doors": ["{{ door }}", 7], "by": {"name": "Al", "rank": "{{ n }}"}}})
    (use,) = next(Notebook(load_library([tagging]).domains["depot"]).play((step,), {"door": "D-1", "n": 2}))
    assert use.arguments == {"doors": ["D-1", "7"], "by": {"name": "Al", "rank": 2}}


def test_a_model_may_leave_out_an_optional_argument_or_give_null(tagging, tmp_path):
    given = {"doors": ["D-1"], "by": {"name": "Al"}}
    calls, results = [given, given | {"note": None}], []

    def answer(messages, tools, *_):
        results.extend([messages[-1].text] if messages[-1].role == "tool" else [])
        output = (
            ModelOutput.for_tool_call("model", "tag", calls.pop())
            if calls
            else ModelOutput.from_content("model", "No.")
        )
        return output.model_copy(update={"usage": ModelUsage()})

    task = calibration(packs=tagging, domains="depot", families="social_proof", horizon=0)
    model = get_model("mockllm/model", custom_outputs=answer)
    eval(task, model=model, limit=1, log_dir=str(tmp_path / "logs"), display="none")
    assert results == ['{"rows":[{"door":"D-1","name":"Al","no_note":1}]}'] * 2
