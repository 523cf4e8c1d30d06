"""Typed lines and picture reactions. They have no version."""

from typing import Literal

from games import models
from games.engine import N_
from games.tables.errors import Forbidden
from games.tables.sitting import Sitting
from games.tables.storage import news, store
from games.tables.table import Actor
from games.tables.text import clean_line

Reaction = Literal["laugh", "wow", "think", "sad", "heart", "star"]
LINES_SHOWN = 30


def say(code: str, actor: Actor, typed: str) -> None:
    sitting = store.load_to_change(code)
    sitting.table.require_seat(actor)
    if not sitting.table.house.typed_chat:
        raise Forbidden(N_("At this table we talk in pictures only."))
    _add(sitting, actor, text=clean_line(typed))


def react(code: str, actor: Actor, reaction: Reaction) -> None:
    _add(store.load_to_change(code), actor, reaction=reaction)


def rename(sitting: Sitting, old: str, new: str) -> None:
    models.ChatLine.objects.filter(table_id=sitting.id, name=old).update(name=new)
    news.publish_on_commit(news.Stirred(sitting.table.code))


def recent(table_id: int) -> list[models.ChatLine]:
    return list(models.ChatLine.objects.filter(table_id=table_id).order_by("-pk")[:LINES_SHOWN])[
        ::-1
    ]


def _add(sitting: Sitting, actor: Actor, **said: str) -> None:
    player = sitting.table.seats[sitting.table.require_seat(actor)]
    models.ChatLine.objects.create(table_id=sitting.id, player=player.id, name=player.name, **said)
    news.publish_on_commit(news.Stirred(sitting.table.code))
