"""`{% remember %}`: a part of a template that is drawn again only for other values.

The tag itself finds every variable that its body reads, so that none can be left out of the key.
"""

from collections.abc import Callable
from functools import cache
from types import FunctionType, ModuleType
from typing import Any

from jinja2 import Environment, meta, nodes
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.runtime import Macro
from markupsafe import Markup

from games.remembering import recall

CODE = frozenset({type, FunctionType, type(cache(abs)), Macro, ModuleType})
"""Values that count by their identity. Any other must be plain data."""
_READING_UNSEEN: tuple[type[nodes.Node], ...] = (
    nodes.Include,
    nodes.Block,
    nodes.Import,
    nodes.FromImport,
)


class RememberTag(Extension):
    """`{% remember owls=view.owls %}` names values as `with` does, so as to depend on less."""

    tags = {"remember"}  # noqa: RUF012

    def __init__(self, environment: Environment) -> None:
        super().__init__(environment)
        environment.filters["_recalled"] = _recalled

    def parse(self, parser: Parser) -> nodes.Node:
        line = next(parser.stream).lineno
        names: list[nodes.Expr] = []
        values: list[nodes.Expr] = []
        while parser.stream.current.type != "block_end":
            if names:
                parser.stream.expect("comma")
            names.append(nodes.Name(parser.stream.expect("name").value, "param"))
            parser.stream.expect("assign")
            values.append(parser.parse_expression())
        body = parser.parse_statements(("name:endremember",), drop_needle=True)
        alone = nodes.Template(body)
        alone.set_environment(self.environment)
        if any(map(alone.find, _READING_UNSEEN)):
            parser.fail("What is remembered cannot include or import a template.", line)
        # A game's variable may have the name of a global, which Jinja takes for declared.
        used = {name.name for name in alone.find_all(nodes.Name)}
        read = meta.find_undeclared_variables(alone) | (used & self.environment.globals.keys())
        given = [nodes.Name(name, "load") for name in sorted(read)]
        # A template that is edited while the server runs gets new places.
        place = nodes.Const(hash(repr(body)))
        draw = nodes.Name("_draw", "load")
        recalled = nodes.Filter(draw, "_recalled", [place, *given], [], None, None)
        inside = [nodes.Macro(draw.name, [], [], body), nodes.Output([recalled])]
        return nodes.With(names, values, inside).set_lineno(line)


def _recalled(draw: Callable[[], Markup], place: int, *values: Any) -> Markup:
    code = [value if type(value) in CODE else None for value in values]
    data = [None if type(value) in CODE else value for value in values]
    return recall((place, *code), data, draw)
