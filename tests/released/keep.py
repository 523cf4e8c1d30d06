"""Lists what programs can use of a release: its modules, names, parameters and static files.

Run it in a checkout of the release. Never remake a list that was released.

python -m tests.released.keep > tests/released/1.0.txt
"""

import ast
import inspect
import os
import re
from enum import Enum
from importlib import import_module
from pathlib import Path

import django

PACKAGES = ("config", "games", "gulogulo", "insania", "lonewolves", "lupos", "wowars")


def parameters(thing):
    """As a signature spells them, with a bare `=` for a default. None if it has no signature."""
    if not callable(thing):
        return None
    if inspect.isclass(thing) and issubclass(thing, Enum):  # Python's own, and it changes.
        return None
    try:
        listed = inspect.signature(thing).parameters.values()
    except ValueError:
        return None
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else 0)
        for each in listed
    ]
    return str(inspect.Signature(bare)).replace("=0", "=")


def exports(script):
    return re.findall(
        r"^export (?:async )?(?:function|class|const|let) (\w+)", script, re.MULTILINE
    )


def _defined_in(body):
    for node in body:
        match node:
            case ast.FunctionDef(name) | ast.AsyncFunctionDef(name) | ast.ClassDef(name):
                yield name, node
            case ast.AnnAssign(ast.Name(name), value=value) if value:
                yield name, node
            case ast.Assign(targets):
                stored = (each for target in targets for each in ast.walk(target))
                yield from ((each.id, node) for each in stored if isinstance(each, ast.Name))


def _names(owner, prefix, body):
    defined = dict.fromkeys(getattr(owner, "__all__", ())) | dict(_defined_in(body))
    for name, node in defined.items():
        if not name.startswith("_") and hasattr(owner, name):
            thing = getattr(owner, name)
            is_written_here = not isinstance(node, ast.Assign | ast.AnnAssign | None)
            yield f"{prefix}{name}{(is_written_here and parameters(thing)) or ''}"
            if isinstance(node, ast.ClassDef):
                yield from _names(thing, f"{prefix}{name}.", node.body)


def _lines():
    for file in sorted(file for package in PACKAGES for file in Path(package).rglob("*.py")):
        if "migrations" not in file.parts:
            module = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
            yield module
            yield from _names(import_module(module), "  ", ast.parse(file.read_text()).body)
    for folder in (Path("static"), *(Path(package, "static") for package in PACKAGES)):
        for file in sorted(filter(Path.is_file, folder.rglob("*"))):
            yield f"/static/{file.relative_to(folder).as_posix()}"
            if file.suffix == ".js":
                yield from (f"  {name}" for name in exports(file.read_text()))


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    print(*_lines(), sep="\n")
