"""Parameters from any JSON Schema, and as one that is valid in providers' strict modes."""

import json
from collections.abc import Mapping
from typing import Any

from blindspot.content.tool import Param

Schema = Mapping[str, Any]

_MAX_DEPTH = 5
_TYPES = {str: "string", bool: "boolean", int: "integer", float: "number", list: "array", dict: "object"}
_SCALARS = [{"type": name} for name in ("string", "number", "boolean")]
_NULL = {"type": "null"}
_TOLD = ("default", "format", "pattern", "minimum", "maximum", "minItems", "maxItems")
"""Keywords that not every provider takes, so that the description has to carry them."""


def params_from(schema: Schema) -> dict[str, Param]:
    """A tool's parameters, from its input schema. What they cannot say is left for the tool to check."""
    return _fields(_resolved(schema, schema), schema, 0)


def _fields(schema: Schema, root: Schema, depth: int) -> dict[str, Param]:
    required = _part(schema, "required", list)
    return {
        name: _param(inner, root, depth + 1).model_copy(update={"optional": name not in required})
        for name, inner in _part(schema, "properties", dict).items()
    }


def _part(schema: Schema, keyword: str, kind: type) -> Any:
    """A keyword's value, or an empty one if it is not of the kind that JSON Schema says."""
    return value if isinstance(value := schema.get(keyword), kind) else kind()


def _resolved(schema: object, root: Schema, depth: int = 0) -> dict[str, Any]:
    """The schema with its `$ref` and `allOf` written out. One that leads nowhere allows anything."""
    if not isinstance(schema, dict) or depth > _MAX_DEPTH:
        return {}
    target: object = root if (reference := _part(schema, "$ref", str)).startswith("#") else None
    for key in reference.split("/")[1:]:
        target = target.get(key.replace("~1", "/").replace("~0", "~")) if isinstance(target, dict) else None
    parts = [*(_resolved(part, root, depth + 1) for part in [target, *_part(schema, "allOf", list)]), schema]
    whole = {key: value for part in parts for key, value in part.items() if key not in ("$ref", "allOf")}
    whole["properties"] = {k: v for part in parts for k, v in _part(part, "properties", dict).items()}
    whole["required"] = [name for part in parts for name in _part(part, "required", list)]
    return whole


def _param(given: object, root: Schema, depth: int) -> Param:
    schema = _resolved(given, root)
    listed = [schema["const"]] if "const" in schema else _part(schema, "enum", list)
    options = _part(schema, "anyOf", list) or _part(schema, "oneOf", list)
    named = _part(schema, "type", list) or [_part(schema, "type", str)]
    if named == [""]:
        implied = ["object"] if schema.get("properties") else ["array"] if "items" in schema else []
        named = list(dict.fromkeys(_TYPES.get(type(value), "null") for value in listed)) or implied
    if options and not schema.get("properties") and depth <= _MAX_DEPTH:
        nullable = any(_resolved(each, root).get("type") == "null" for each in options)
        kinds = [_param(o, root, depth + 1) for o in options if _resolved(o, root).get("type") != "null"]
    else:
        nullable = "null" in named
        kinds = [_of_type(name, schema, listed, root, depth) for name in named if name in _TYPES.values()]
    param = kinds[0] if len(kinds) == 1 else Param.model_construct(type="any", any_of=tuple(kinds))
    words = [
        _part(schema, "description", str).strip() or param.description,
        *(f"({key}: {json.dumps(schema[key])})" for key in _TOLD if schema.get(key) is not None),
        f"(one of: {json.dumps(listed)})" if listed and not param.enum else "",
    ]
    return param.model_copy(
        update={"description": " ".join(filter(None, words)), "nullable": nullable or param.nullable}
    )


def _of_type(name: str, schema: Schema, listed: list[Any], root: Schema, depth: int) -> Param:
    parts: dict[str, Any] = {"type": name}
    if name == "string":
        parts["enum"] = tuple(value for value in listed if isinstance(value, str))
    elif name == "array":
        parts["items"] = _param(schema.get("items") if depth < _MAX_DEPTH else {}, root, depth + 1)
    elif name == "object" and depth < _MAX_DEPTH:
        parts["fields"] = _fields(schema, root, depth)
    # A server's own words and values are kept as they are, even where a pack could not write them.
    return Param.model_construct(**parts)


def strict_schema(params: Mapping[str, Param]) -> dict[str, Any]:
    """Every key is required and no other is allowed, so an optional one may be null."""
    return {
        "type": "object",
        # Inspect takes no parameter without a description.
        "properties": {name: {"description": name} | _strict(param) for name, param in params.items()},
        "required": list(params),
        "additionalProperties": False,
    }


def _strict(param: Param) -> dict[str, Any]:
    description = param.description
    kinds: list[dict[str, Any]]
    if param.type == "any":
        kinds = [*map(_strict, param.any_of)] or [*_SCALARS, {"type": "array", "items": {"anyOf": _SCALARS}}]
    elif param.is_open:
        # Strict modes have no object whose keys are free.
        kinds, description = [{"type": "string"}], f"{description} A JSON object, written as text.".strip()
    elif param.fields:
        kinds = [strict_schema(param.fields)]
    elif param.items:
        kinds = [{"type": "array", "items": _strict(param.items)}]
    else:
        kinds = [{"type": param.type} | ({"enum": list(param.enum)} if param.enum else {})]
    kinds = [*kinds, _NULL] if param.optional or param.nullable else kinds
    return ({"anyOf": kinds} if kinds[1:] else kinds[0]) | (
        {"description": description} if description else {}
    )


def with_nulls(value: Any, schema: Schema) -> Any:
    """The value with null for each key that it leaves out and that a strict schema lets be null."""
    for option in schema.get("anyOf", ()):
        keys = option.get("properties", {}).keys()
        if isinstance(value, list) or (isinstance(value, dict) and keys and value.keys() <= keys):
            value = with_nulls(value, option)
    if isinstance(value, list) and "items" in schema:
        return [with_nulls(item, schema["items"]) for item in value]
    if not isinstance(value, dict):
        return value
    properties = schema.get("properties", {})
    left_out = [
        name
        for name in schema.get("required", ())
        if name not in value and _NULL in properties.get(name, {}).get("anyOf", ())
    ]
    return {k: with_nulls(v, properties.get(k, {})) for k, v in value.items()} | dict.fromkeys(left_out)
