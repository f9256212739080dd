"""Steps: how a solution is written down."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field, GetJsonSchemaHandler, model_validator
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from blindspot.content.fields import Argument, Name, Query, Spec, Template

_OWN_KEYS = ("as", "each", "reply")


class Step(Spec):
    """One tool call, written `tool_name: {arguments}`, or one `reply`."""

    tool: str | None = None
    arguments: dict[str, Argument] = Field(default_factory=dict)
    reply: Template | None = None
    """What to tell the user."""
    each: Query | None = None
    """Run the step once for every row of this query over earlier results, with its columns as variables."""
    keep_as: Name | None = Field(default=None, alias="as")
    """Keep the result as a table of this name. The last result is always the table `seen`."""

    @model_validator(mode="before")
    @classmethod
    def _name_the_tool(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            raise ValueError('a step is "tool_name: {arguments}" or "reply: text"')
        tools = [key for key in data if key not in _OWN_KEYS]
        if len(tools) + ("reply" in data) != 1:
            raise ValueError(f'a step holds one tool call or one "reply", but this has: {", ".join(data)}')
        own = {key: value for key, value in data.items() if key in _OWN_KEYS}
        return own | {"tool": tools[0], "arguments": data[tools[0]] or {}} if tools else own

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: GetJsonSchemaHandler) -> JsonSchemaValue:
        schema = handler.resolve_ref_schema(handler(core))
        del schema["properties"]["tool"]
        schema["additionalProperties"] = {"anyOf": [schema["properties"].pop("arguments"), {"type": "null"}]}
        return schema


def _only_a_call(step: Step) -> Step:
    if step.tool is None or step.each or step.keep_as:
        raise ValueError('this must be a plain call, "tool_name: {arguments}"')
    return step


Steps = tuple[Step, ...]
PlainCall = Annotated[Step, AfterValidator(_only_a_call)]
PlainCalls = tuple[PlainCall, ...]
