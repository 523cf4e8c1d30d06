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
from games.web.assets.storage import sources

GAME_DRAWN = "kitchentable.game"
"""The key in a request's `META` under which a view names the game that it draws."""

_NO_MODULES = ("admin/js/", "django_htmx/")


@cache
def import_map(game: str = "") -> Markup:
    """Of the games' own scripts, it has only those of the one that the page draws."""
    left_out = (*_NO_MODULES, *(f"{slug}/" for slug in catalog.installed() if slug != game))
    imports = {
        f"{settings.STATIC_URL}{name}": static(name)
        for name in sorted(sources())
        if name.endswith((".js", ".mjs")) and not name.startswith(left_out)
    }
    return htmlsafe_json_dumps({"imports": imports}, separators=(",", ":"))


@cache
def import_map_hash(game: str = "") -> str:
    """By which the content security policy allows this one inline script."""
    return f"sha256-{b64encode(hashlib.sha256(import_map(game).encode()).digest()).decode()}"
