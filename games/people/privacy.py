"""Handing a person their data, and forgetting them."""

from typing import Any
from urllib.parse import urlsplit

from django.db import connection
from django.db.models import QuerySet

from games import models
from games.i18n import gettext, speaking
from games.people import album, devices, naming, seats, signals
from games.people.models import Membership, Participant, Person, Subscription
from games.tables.services import seating, standins
from games.tables.sitting import Note, Sitting
from games.tables.storage import keys, store
from games.tables.table import Staff


def all_about(person: Person) -> dict[str, Any]:
    """No key is in it, nor a secret of a game that goes on."""
    endpoints = Subscription.objects.filter(key__person=person).values_list("endpoint", flat=True)
    answers: list[Any] = signals.data_wanted.send(Person, person=person)
    return {
        "id": person.id,
        "name": person.name,
        "animal": person.animal,
        "language": person.language,
        "time_zone": person.time_zone,
        "quiet_hours": [person.quiet_from, person.quiet_until],
        "since": person.created_at,
        "devices": [
            {"kind": key.device, "seen_on": key.seen_on} for key in devices.browsers_of(person)
        ],
        "push_services": [urlsplit(endpoint).hostname for endpoint in endpoints],
        "tables": [
            {"code": table.code, "game": table.game, "status": table.status, "seats": table.names}
            for table in seats.tables_of([person.id], only_open=False)
        ],
        "results": [
            {
                "code": result.code,
                "game": result.game,
                "options": result.options,
                "finished_at": result.finished_at,
                "seats": [_told(each, person) for each in result.participants.all()],
            }
            for result in album.results_of([person.id])
        ],
        "chat": [
            {"table": code, "at": line.at, "text": line.text, "picture": line.reaction}
            for membership in person.memberships.select_related("table").order_by("table")
            for code in [membership.table.code]
            for line in _lines_of(membership).order_by("pk")
        ],
        **{key: value for _, answer in answers for key, value in answer.items()},
    }


def forget(person: Person) -> None:
    """The others keep their games, with "Somebody" in that seat. A bot ends those that run."""
    with speaking(person.language):
        somebody = gettext("Somebody")
    names = {person.name, *(name for each in person.memberships.all() for name in each.names)}
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA secure_delete = ON")
    signals.forgetting.send(Person, person=person, names=names)
    for membership in person.memberships.all():
        _lines_of(membership).delete()
        strike_out(models.ChatLine.objects.filter(table=membership.table_id), "text", names)
    codes = list(person.memberships.values_list("table__code", flat=True))
    strike_from_record([*codes, ""], names)
    for membership, sitting in naming.tables_of(person):
        _leave(sitting, membership, somebody)
    Participant.objects.filter(person=person).update(name="")
    person.delete()


def strike_from_record(codes: list[str], names: set[str]) -> None:
    for column in ("what", "details"):
        strike_out(models.StaffAction.objects.filter(code__in=codes), column, names)


def strike_out(rows: Any, column: str, names: set[str]) -> None:
    for pk, stored in list(rows.values_list("pk", column)):
        if (struck := _without(stored, names)) != stored:
            rows.filter(pk=pk).update(**{column: struck})


def _leave(sitting: Sitting, membership: Membership, somebody: str) -> None:
    table, player = sitting.table, membership.player
    name = naming.free_name(table, somebody, player)
    naming.rewrite(sitting, naming.own_names(membership, table), name)
    table = naming.with_member(table, player, name=name, person=None, animal="", language="")
    store.append(sitting, table, Note("rewritten"))
    if (seat := table.seat_of(player)) is not None:
        if table.status == "lobby":
            seating.unseat(table.code, player, player)
        elif table.status in ("playing", "paused") and table.seats[seat].is_person:
            standins.remove(table.code, Staff("Kitchen Table"), player)
    keys.forget(sitting, player)
    models.Presence.objects.filter(table=sitting.id, player=player).delete()


def _lines_of(membership: Membership) -> QuerySet[models.ChatLine]:
    return models.ChatLine.objects.filter(table=membership.table_id, name__in=membership.names)


def _without(stored: Any, names: set[str]) -> Any:
    """In a text, or in the details of a line of the record, whose own words stay."""
    if isinstance(stored, dict):
        return {k: v if k == "word" else _without(v, names) for k, v in stored.items()}
    if isinstance(stored, list):
        return [_without(each, names) for each in stored]
    return naming.without_mentions(stored, names) if isinstance(stored, str) else stored


def _told(each: Participant, person: Person) -> dict[str, Any]:
    told = {"name": each.name, "place": each.place, "score": each.score, "bot": each.bot or None}
    own = {"you": True, "resigned": each.resigned, "hints": each.hints}
    return told | own if each.person_id == person.id else told
