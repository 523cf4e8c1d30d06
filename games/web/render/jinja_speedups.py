"""Short cuts through Jinja's runtime, for boards that are drawn for every seat after every move.

Each gives what Jinja would, and leaves out work that our templates never need.
`_Generator` and `_Context` rely on what Jinja does not document, which is why `pyproject.toml` caps
its version.
"""

from collections.abc import Callable, MutableMapping
from functools import lru_cache
from types import BuiltinFunctionType, FunctionType, MethodType
from typing import Any

import markupsafe
from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, Macro
from markupsafe import Markup

from games.i18n import as_pattern

_escaped_text = lru_cache(maxsize=4096)(markupsafe.escape)
_PLAIN = frozenset({FunctionType, MethodType, BuiltinFunctionType, type(_escaped_text)})


def escape(value: Any) -> str:
    """For output only: it need not be `Markup`, which takes longer to make than to escape."""
    kind = type(value)
    if kind is str:
        return _escaped_text(value)
    if kind is int or kind is float:
        return str(value)
    return value if kind is Markup else markupsafe.escape(value)


def filled_in(sentence: str, values: dict[str, Any]) -> Markup:
    """As `Markup(sentence) % values`, but a bare `%` stands for itself."""
    if not values:
        return _as_it_stands(sentence)
    safe = {
        name: value if type(value) in (int, float, bool) else escape(value)
        for name, value in values.items()
    }
    return Markup(as_pattern(sentence) % safe)


@lru_cache(maxsize=4096)
def _as_it_stands(sentence: str) -> Markup:
    return Markup(as_pattern(sentence) % {})


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape")


class _Context(Context):
    def call(self, callee: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        kind = type(callee)
        if kind is Macro:
            args = (self.eval_ctx, *args)
        elif kind not in _PLAIN or hasattr(callee, "jinja_pass_arg"):
            return super().call(callee, *args, **kwargs)
        kwargs.pop("_loop_vars", None)
        kwargs.pop("_block_vars", None)
        return callee(*args, **kwargs)


class QuickEnvironment(Environment):
    code_generator_class = _Generator
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **(d or {})}
