"""What staff have decided for all tables: the games on offer, and the notice."""

import time
from typing import Any

from games import catalog, models
from games.engine import N_
from games.plugin import GameConfig
from games.tables.errors import NotFound
from games.tables.storage import news
from games.tables.text import clean_line


def current() -> models.Site:
    return models.Site.objects.first() or models.Site()


def change(**values: Any) -> None:
    models.Site.objects.update_or_create(pk=1, defaults=values)
    news.publish_on_commit(news.PolicyChanged())


def offered(site: models.Site) -> dict[str, GameConfig]:
    games = catalog.installed()
    return {slug: config for slug, config in games.items() if slug not in site.withheld_games}


def find_offered(slug: str) -> GameConfig:
    config = offered(current()).get(slug)
    if config is None:
        raise NotFound(N_("There is no such game here."))
    return config


def post_notice(typed: str, minutes: int) -> None:
    """It is stored, so that it also reaches a phone that is asleep just now."""
    change(notice=clean_line(typed), notice_until=time.time() + 60 * minutes)


def withdraw_notice() -> None:
    change(notice="", notice_until=0)


def notice(site: models.Site) -> str:
    return site.notice if time.time() < site.notice_until else ""
