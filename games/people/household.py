"""What a table's page knows of the people on its device."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from games.people import seats
from games.people.models import Participant, PersonKey, Subscription
from games.tables.table import Face, Table


class Household(NamedTuple):
    people: tuple[Face, ...] = ()
    friends: tuple[Face, ...] = ()
    """Whom its host could invite."""
    subscribed: frozenset[str] = frozenset()
    newcomers: frozenset[str] = frozenset()
    """In a lobby, those of its people who have never finished this game."""

    partygoer: Face | None = None
    """The first of its people who is at the table's party."""


def household_at(table: Table, players: Collection[str], keys: Sequence[PersonKey]) -> Household:
    if not keys:
        return Household()
    people = tuple(key.person.face for key in keys)
    host = table.member(table.host) if table.status == "lobby" and table.host in players else None
    # A seat's link opens that seat alone, and not whom its person knows.
    own = host.person if host and host.person in [face.id for face in people] else None
    friends = tuple(person.face for person in seats.acquaintances(own) if person.face not in people)
    subscribed = Subscription.objects.filter(key__in=keys).values_list("key__person", flat=True)
    shown = friends[: seats.ACQUAINTANCES_SHOWN]
    return Household(people, shown, frozenset(subscribed), _newcomers(table, people))


def _newcomers(table: Table, people: Sequence[Face]) -> frozenset[str]:
    if table.status != "lobby":
        return frozenset()
    ids = frozenset(face.id for face in people)
    played = Participant.objects.filter(person__in=ids, result__game=table.game)
    return ids.difference(played.values_list("person", flat=True).distinct())
