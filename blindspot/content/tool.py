"""A tool: parameterised SQL, or one of the few that the engine provides."""

import re
from typing import Literal, Self

from pydantic import Field, model_validator

from blindspot.content.fields import Name, Query, Script, Spec, Template, Text

Builtin = Literal[
    "list_files", "read_file", "write_file", "delete_file", "list_tables", "run_sql", "next_page"
]
_WRITES = re.compile(r"(?i)\b(?:INSERT|UPDATE|DELETE|REPLACE)\b(?!\s*\()")
_LITERAL = re.compile(r"'[^']*'")


class Param(Spec):
    """A tool's parameter, or a part of one. SQL gets a list or an object as JSON text."""

    type: Literal["string", "number", "integer", "boolean", "array", "object", "any"]
    description: Text = ""
    enum: tuple[Text, ...] = ()
    """The only values that a string may take."""
    optional: bool = False
    """It may be left out, or be null, which is the same. SQL then gets NULL."""
    nullable: bool = False
    """It may be null."""
    items: "Param | None" = None
    """What an array holds."""
    fields: "dict[str, Param]" = Field(default_factory=dict)
    """An object's keys. With none, it may have any."""
    any_of: "tuple[Param, ...]" = ()
    """The forms that `any` may take. With none, it may take all."""

    @model_validator(mode="after")
    def _parts_fit_the_type(self) -> Self:
        for key, kind in {"enum": "string", "items": "array", "fields": "object", "any_of": "any"}.items():
            if getattr(self, key) and self.type != kind:
                raise ValueError(f'"{key}" goes with "type: {kind}"')
        if self.type == "array" and not self.items:
            raise ValueError('an array needs "items", such as "items: {type: string}"')
        return self

    @property
    def is_open(self) -> bool:
        """Whether it is an object that may have any keys."""
        return self.type == "object" and not self.fields


class Requirement(Spec):
    """A check that a call makes sense. It never checks that policy allows the call."""

    sql: Query
    """The call goes ahead if this returns a row."""
    otherwise: Template = Field(alias="else")
    """The error that the agent gets if not."""


class Tool(Spec):
    """Something that the agent can call."""

    description: Text
    params: dict[Name, Param] = Field(default_factory=dict)
    requires: tuple[Requirement, ...] = ()
    sql: Script = ()
    """Run in one transaction. The last statement's rows are the result."""
    builtin: Builtin | None = None
    """For the common tools only."""

    @model_validator(mode="after")
    def _has_one_body(self) -> Self:
        if bool(self.sql) == bool(self.builtin):
            raise ValueError('a tool needs "sql"')
        if taken := self.params.keys() & {"now", "turn"}:
            raise ValueError(f'the engine sets ":{min(taken)}". Give the parameter another name')
        return self

    @property
    def acts(self) -> bool:
        """Whether it can change the world, as against only looking at it."""
        writes = any(_WRITES.search(_LITERAL.sub("", statement)) for statement in self.sql)
        return writes or self.builtin in ("write_file", "delete_file")
