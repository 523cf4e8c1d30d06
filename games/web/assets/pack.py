"""All that a table's script imports, joined in memory into one module.

Over plain http a browser asks for six files at a time, so forty small ones cost seven round trips.
The pack exports every name of every module in it, and the import map leads from each of their
addresses to it. So whatever imports one of them gets the page's own instance.
"""

import posixpath
import re
from collections.abc import Iterable
from functools import cache

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.files.base import ContentFile

from games.web.assets.storage import Asset, HashedFiles, sources

ENTRY = "js/table.js"
"""It stays outside: it waits for the game's script, which imports from the pack."""
NAME = "js/table-pack.js"

_IMPORT = re.compile(r'^(?:import|export(?= [{*])) (?:([^";]+) from )?"([./][^"]*)";', re.M)
_EXPORT = re.compile(r"^export (?=(?:async function|function|class|const) (\w+))", re.M)
_OTHER_FORM = re.compile(r"^(?:import|export|await)\b.*|import\.meta", re.M)
_DOC_COMMENT = re.compile(r"^ */\*\*(?:[^*]|\*(?!/))*\*/\n", re.M)


def imported_by(*names: str) -> list[str]:
    """These modules and all that they import as they load, each after its own imports."""
    seen: set[str] = set()
    ordered: list[str] = []

    def visit(name: str) -> None:
        if name not in seen and name in sources():
            seen.add(name)
            for _, path in _IMPORT.findall(_text_of(name)):
                visit(_resolve(path, name))
            ordered.append(name)

    for name in names:
        visit(name)
    return ordered


@cache
def members() -> list[str]:
    return imported_by(ENTRY)[:-1]


@cache
def asset() -> Asset:
    text = joined(members()).encode()
    return Asset(HashedFiles().hashed_name(NAME, ContentFile(text)), text)


def joined(names: Iterable[str]) -> str:
    """Each module keeps a scope of its own. One that would mean something else so is refused."""
    parts: list[str] = []
    exporters: dict[str, str] = {}
    done: list[str] = []
    for name in names:
        text = _DOC_COMMENT.sub("", _text_of(name))
        exports = _EXPORT.findall(text)
        for each in exports:
            if exporters.setdefault(each, name) != name:
                raise ImproperlyConfigured(f"{exporters[each]} and {name} both export {each}.")
        body = _EXPORT.sub("", _with_imports_bound(text, name, done))
        if other := _OTHER_FORM.search(body):
            raise ImproperlyConfigured(f"{name} cannot be packed, because of: {other[0]}")
        listed = ", ".join(exports)
        parts.append(
            f"// {name}\nconst ${len(done)} = (() => {{\n{body}return {{ {listed} }};\n}})();\n"
        )
        done.append(name)
    # Under other names, so that an export called `open` does not hide the window's from the rest.
    for each, name in exporters.items():
        parts.append(f"const ${each} = ${done.index(name)}.{each};\n")
    return "".join(parts) + f"export {{ {', '.join(f'${it} as {it}' for it in exporters)} }};\n"


def _with_imports_bound(text: str, name: str, done: list[str]) -> str:
    def bind(found: re.Match[str]) -> str:
        taken, source = found[1], _resolve(found[2], name)
        if source not in done:
            raise ImproperlyConfigured(f"{name} imports {source}, which does not load before it.")
        if not taken:
            return ""
        if found[0].startswith("export") or not taken.startswith(("{", "* as ")):
            return found[0]
        return f"const {taken.removeprefix('* as ').replace(' as ', ': ')} = ${done.index(source)};"

    return _IMPORT.sub(bind, text)


def _resolve(path: str, importer: str) -> str:
    address = posixpath.join(settings.STATIC_URL, posixpath.dirname(importer), path)
    return posixpath.normpath(address).removeprefix(settings.STATIC_URL)


def _text_of(name: str) -> str:
    return sources()[name].read_text(encoding="utf-8", errors="replace")
