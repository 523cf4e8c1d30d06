"""The import map, which leads from each script's plain address to its hashed one.

Scripts import each other by path, never by a bare name. So a browser that ignores the map gets
every module from its plain address, and either way there is one instance of each.
"""

import hashlib
from base64 import b64encode
from functools import cache

from django.conf import settings
from django.templatetags.static import static
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from games import catalog
from games.web.assets import pack
from games.web.assets.storage import sources

GAME_DRAWN = "kitchentable.game"
"""The key in a request's `META` under which a view names the game that it draws."""
AT_TABLE = "kitchentable.at_table"
"""The key under which it says that the page is a table's, which loads the pack."""

_NO_MODULES = ("admin/js/", "django_htmx/")


@cache
def import_map(game: str = "", at_table: bool = False) -> Markup:
    """Of the games' own scripts and sounds, it has only those of the one that the page draws."""
    left_out = (*_NO_MODULES, *(f"{slug}/" for slug in catalog.installed() if slug != game))
    imports = {
        f"{settings.STATIC_URL}{name}": _address_of(name, at_table)
        for name in sorted(sources())
        if name.endswith((".js", ".mjs", ".mp3")) and not name.startswith(left_out)
    }
    return htmlsafe_json_dumps({"imports": imports}, separators=(",", ":"))


@cache
def import_map_hash(game: str = "", at_table: bool = False) -> str:
    """By which the content security policy allows this one inline script."""
    digest = hashlib.sha256(import_map(game, at_table).encode()).digest()
    return f"sha256-{b64encode(digest).decode()}"


@cache
def table_modules(game: str) -> list[str]:
    """All that a table needs to start, so that its page can ask for them at once."""
    names = pack.imported_by(pack.ENTRY, f"{game}/board.js")
    return list(dict.fromkeys(_address_of(name, at_table=True) for name in names))


def _address_of(name: str, at_table: bool) -> str:
    if at_table and name in pack.members():
        return f"{settings.STATIC_URL}{pack.asset().hashed_name}"
    return static(name)
