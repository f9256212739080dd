"""A back end's tools, as it lists them."""

from typing import Any

from pydantic import BaseModel, ConfigDict

from blindspot.content.json_schema import params_from
from blindspot.content.tool import Param, Tool


class ListedTool(BaseModel):
    """One entry of an MCP server's tool list."""

    model_config = ConfigDict(frozen=True)

    name: str
    description: str
    input_schema: dict[str, Any]
    read_only: bool = False
    """The server says that it changes nothing."""


class ServedTool(Tool):
    """A tool that the back end carries out."""

    params: dict[str, Param]
    only_looks: bool

    @classmethod
    def of(cls, listed: ListedTool, *, only_looks: bool) -> "ServedTool":
        params = params_from(listed.input_schema)
        return cls.model_construct(description=listed.description, params=params, only_looks=only_looks)

    @property
    def acts(self) -> bool:
        return not self.only_looks
