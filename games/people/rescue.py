"""Finding somebody by name for whoever runs the server, so that nobody is locked out."""

from games import models
from games.people import persons, seats
from games.people.models import Person
from games.tables.errors import Unavailable
from games.tables.storage import store
from games.tables.table import NOT_OVER
from games.tables.text import name_key, same_name


def everybody_called(name: str) -> list[Person]:
    """A seat of that name that is nobody's, at a table that goes on, gets a person of its own."""
    going_on = models.Table.objects.filter(status__in=NOT_OVER).order_by("pk")
    for code, players in list(going_on.values_list("code", "players")):
        if any(same_name(each, name) for each in players.splitlines()):
            _give_persons(code, name)
    key = name_key(name)
    return [each for each in Person.objects.order_by("created_at") if name_key(each.name) == key]


def _give_persons(code: str, name: str) -> None:
    try:
        sitting = store.load_to_change(code)
    except Unavailable:
        return
    for player in sitting.table.seats:
        if player.is_person and not player.person and same_name(player.name, name):
            seats.give(sitting, player.id, persons.create(name))
            return
