"""Typed lines and picture reactions. They have no version. The tables of a party share theirs."""

from typing import Literal

from django.db.models import QuerySet

from games import models
from games.engine import N_
from games.tables.errors import Forbidden
from games.tables.sitting import Sitting
from games.tables.storage import news, store
from games.tables.table import Actor, Face
from games.tables.text import clean_line

Reaction = Literal["laugh", "wow", "think", "sad", "heart", "star"]
Speaker = Actor | Face
"""A face is that of somebody at the party who has no seat at this table."""

LINES_SHOWN = 30
TABLES_STIRRED = 100


def say(code: str, actor: Speaker, typed: str) -> None:
    sitting = store.load_to_change(code)
    speaker = _speaker(sitting, actor)
    if not sitting.table.house.typed_chat:
        raise Forbidden(N_("At this table we talk in pictures only."))
    _add(sitting, speaker, text=clean_line(typed))


def react(code: str, actor: Speaker, reaction: Reaction) -> None:
    sitting = store.load_to_change(code)
    _add(sitting, _speaker(sitting, actor), reaction=reaction)


def tell_party(party: str, speaker: Face, text: str = "", reaction: Reaction | None = None) -> None:
    said = {"reaction": reaction} if reaction else {"text": clean_line(text)}
    models.ChatLine.objects.create(party=party, player=speaker.id, name=speaker.name, **said)
    stir(party)


def rename(sitting: Sitting, old: str, new: str) -> None:
    models.ChatLine.objects.filter(table_id=sitting.id, name=old).update(name=new)
    news.publish_on_commit(news.Stirred(sitting.table.code))


def lines(table_id: int | None, party: str = "") -> QuerySet[models.ChatLine]:
    """The latest first."""
    where = {"party": party} if party else {"table_id": table_id}
    return models.ChatLine.objects.filter(**where).order_by("-pk")


def recent(table_id: int | None, party: str = "") -> list[models.ChatLine]:
    return list(lines(table_id, party)[:LINES_SHOWN])[::-1]


def stir(party: str) -> None:
    newest = models.Table.objects.filter(party=party).order_by("-changed_at")[:TABLES_STIRRED]
    for code in newest.values_list("code", flat=True):
        news.publish_on_commit(news.Stirred(code))


def _speaker(sitting: Sitting, actor: Speaker) -> Face:
    table = sitting.table
    if isinstance(actor, Face):
        return actor
    player = table.seats[table.require_seat(actor)]
    # At a party, a line is its person's at every table.
    return Face(player.person if table.party and player.person else player.id, player.name, "")


def _add(sitting: Sitting, speaker: Face, **said: str) -> None:
    party = sitting.table.party or ""
    models.ChatLine.objects.create(
        table_id=sitting.id, party=party, player=speaker.id, name=speaker.name, **said
    )
    if party:
        stir(party)
    else:
        news.publish_on_commit(news.Stirred(sitting.table.code))
