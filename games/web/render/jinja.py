"""The Jinja environment for pages and boards."""

import secrets
from functools import cache, lru_cache
from typing import Any

from django.conf import settings
from django.template import engines
from django.templatetags.static import static
from django.utils.formats import date_format
from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from games import i18n
from games.engine import levels
from games.remembering.tag import RememberTag
from games.web.addresses import path_pattern, path_to
from games.web.assets.modules import import_map, table_modules
from games.web.render import touch
from games.web.render.jinja_speedups import QuickEnvironment, filled_in


def environment(**options: Any) -> Environment:
    options.update(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True, cache_size=-1)
    env: Any = QuickEnvironment(extensions=["jinja2.ext.i18n", RememberTag], **options)
    env.policies["ext.i18n.trimmed"] = True
    env.install_null_translations(newstyle=True)
    env.globals.update(
        _=_gettext,
        gettext=_gettext,
        ngettext=_ngettext,
        pgettext=_pgettext,
        language=i18n.language,
        languages=settings.LANGUAGES,
        levels=levels,
        listed=i18n.listed,
        day=date_format,
        url=path_to,
        url_pattern=path_pattern,
        static=lru_cache(maxsize=4096)(static),
        import_map=import_map,
        table_modules=table_modules,
        new_id=secrets.token_urlsafe,
        pick=touch.pick,
        play=touch.play,
        confirm=touch.confirm,
        when=touch.when,
        explain=touch.explain,
        command=touch.command,
    )
    configured: Environment = env
    return configured


@cache
def template(name: str) -> Template:
    engine: Any = engines["jinja2"]
    found: Template = engine.env.get_template(name)
    return found


# Jinja's own versions of these copy the template's whole context for each call inside a loop.
def _gettext(text: str, /, **values: Any) -> Markup:
    if type(name := values.get("name")) is str:
        values["name"] = i18n.isolated(name)
    return filled_in(i18n.gettext(text), values)


def _ngettext(singular: str, plural: str, number: int, /, **values: Any) -> Markup:
    return filled_in(i18n.ngettext(singular, plural, number), {"num": number, **values})


def _pgettext(context: str, text: str, /, **values: Any) -> Markup:
    return filled_in(i18n.pgettext(context, text), values)
