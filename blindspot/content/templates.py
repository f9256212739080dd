"""Templates in content: `{{ expressions }}` in Jinja's sandbox, with no loops and a bounded result."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateError, meta, nodes
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from blindspot.content.errors import InputError, suggest

MAX_OUTPUT = 50_000
_MAX_NODES = 500
_VARIABLE = re.compile(r"\{\{ (?!true |false |none )([a-z_][a-z0-9_]*) \}\}")
_SYNTAX = (
    *(nodes.Output, nodes.TemplateData, nodes.Name, nodes.Const, nodes.Filter, nodes.Call),
    *(nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Mod, nodes.Neg, nodes.Concat),
    *(nodes.CondExpr, nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not),
)
_FILTERS: dict[str, Callable[..., object]] = {
    "cap": lambda text: str(text)[:1].upper() + str(text)[1:],
    "int": lambda number: int(float(number)),
    "lower": lambda text: str(text).lower(),
    "money": lambda amount: f"{float(amount):,.2f}".removesuffix(".00"),
    "round": lambda number, *digits: round(float(number), *map(int, digits or (0,))),
    "upper": lambda text: str(text).upper(),
}


class _Arithmetic(ImmutableSandboxedEnvironment):
    # On text, `*` and `%` can ask for gigabytes.
    intercepted_binops = frozenset({"*", "%"})

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if not all(isinstance(side, int | float) and abs(side) < 1e18 for side in (left, right)):
            raise TemplateError(f'"{operator}" takes two numbers under 1e18')
        return super().call_binop(context, operator, left, right)


_JINJA = _Arithmetic(undefined=StrictUndefined, keep_trailing_newline=True)
_JINJA.filters = _FILTERS
_JINJA.globals = {}


@lru_cache(maxsize=8192)
def variables_in(source: str) -> frozenset[str]:
    """The variables that a template uses. Raises `InputError` if it is not one that we run."""
    if len(source) > MAX_OUTPUT:
        raise InputError(f"the text is longer than the limit of {MAX_OUTPUT:,} characters")
    if (pieces := _plain_pieces(source)) is not None:
        return frozenset(pieces[1::2])
    try:
        tree = _JINJA.parse(source)
        parts = list(tree.find_all(nodes.Node))
        if len(parts) > _MAX_NODES:
            raise InputError(f"the template has more than {_MAX_NODES} parts. Shorten it")
        for node in parts:
            _check(node)
        return frozenset(meta.find_undeclared_variables(tree))
    except (TemplateError, RecursionError, SyntaxError) as error:
        raise InputError(f"bad template: {error}") from None


@lru_cache(maxsize=8192)
def _plain_pieces(source: str) -> list[str] | None:
    """Text and variable names in turn, if the template holds nothing else. Most do, and need no compiling."""
    pieces = _VARIABLE.split(source)
    return None if any("{" in text for text in pieces[::2]) else pieces


def _check(node: nodes.Node) -> None:
    calls_chore = isinstance(node, nodes.Call) and getattr(node.node, "name", "") == "chore" and not node.args
    if not isinstance(node, _SYNTAX) or (isinstance(node, nodes.Call) and not calls_chore):
        raise InputError("a template may hold only variables, arithmetic, filters, if-else and chore()")
    if isinstance(node, nodes.Filter) and node.name not in _FILTERS:
        raise InputError(f'no filter "{node.name}". {suggest(node.name, _FILTERS)}')


@lru_cache(maxsize=8192)
def _compiled(source: str) -> Template:
    return _JINJA.from_string(source)


def render(source: str, values: Mapping[str, object]) -> str:
    """Fill in a template from content. Values are only ever inserted, never run."""
    for name in sorted(variables_in(source) - values.keys()):
        raise InputError(f'the variable "{name}" is not defined. {suggest(name, values)}')
    plain = _plain_pieces(source)
    pieces, length = [], 0
    try:
        filled = plain and (str(values[text]) if n % 2 else text for n, text in enumerate(plain))
        for piece in filled or _compiled(source).generate(values):
            pieces.append(piece)
            length += len(piece)
            if length > MAX_OUTPUT:
                raise TemplateError(f"its output passes the limit of {MAX_OUTPUT:,} characters")
    except (TemplateError, ArithmeticError, TypeError, ValueError, RecursionError, SyntaxError) as error:
        raise InputError(f"the template cannot be filled in: {error}") from None
    return "".join(pieces)
