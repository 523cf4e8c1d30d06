"""All that a browser's home page shows of its own games, in the order of what is most pressing."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from django.utils import timezone

from games import catalog, models
from games.people import again, album, devices, endings, seats
from games.people.models import Person, PersonKey, Result, Subscription
from games.tables.services import consent
from games.tables.storage import keys
from games.tables.table import Player, Table

TO_PLAY_AGAIN = 3
FINISHED_SHOWN = 12

Need = Literal["turn", "question", "invitation", "start"]


@dataclass(frozen=True)
class MyTable:
    table: Table
    need: Need | None
    needed: Sequence[Player]
    """Those of this browser's players whom the table waits for."""
    is_elsewhere: bool = False
    """The seat has moved to another device."""


@dataclass(frozen=True)
class Overview:
    people: Sequence[Person]
    tables: Sequence[MyTable]
    again: Sequence[tuple[Result, Person]]
    """A game, and who of this browser's people would host the next."""
    unowned: Sequence[str]
    """The names under which it holds seats that are nobody's."""
    subscribed: Sequence[str]
    is_first_visit_today: bool

    @property
    def waiting_turns(self) -> int:
        return sum(each.need == "turn" for each in self.tables)


def of_browser(cookie: str) -> Overview:
    own_keys = devices.keys_on(cookie)
    people = [key.person for key in own_keys]
    ids = [person.id for person in people]
    keyed = keys.browser_tables(cookie, 200)
    missed = endings.missed_by(ids)
    held = {table.code: (table, players) for table, players in keyed}
    for table in (*seats.tables_of(ids), *(each.table for each in missed)):
        held.setdefault(table.code, (table, set()))
    opened = [(table, seats.held(table, own, own_keys)) for table, own in held.values()]
    unseen = {(each.table.code, each.player) for each in missed}
    mine = [
        my_table(table, players)
        for table, players in opened
        if _is_listed(table, players, ids, unseen)
    ]
    going_on = [each for each in mine if each.table.status != "finished"]
    finished = [each for each in mine if each.table.status == "finished"][:FINISHED_SHOWN]
    tables = sorted([*finished, *going_on], key=lambda each: each.need is None)
    offers = _to_play_again(people, {each.table.code for each in finished})
    is_first = any(key.seen_on != timezone.localdate() for key in own_keys)
    unowned = list(seats.unowned(keyed))
    return Overview(people, tables, offers, unowned, subscribed_on(cookie), is_first)


def of_person(key: PersonKey) -> list[MyTable]:
    """As the browser with that key finds them."""
    keyed = set(models.Key.objects.filter(digest=key.digest).values_list("table__code", "player"))
    mine = []
    for table in seats.tables_of([key.person_id]):
        player = seats.player_of(table, key.person_id)
        if player and catalog.find(table.game):
            is_here = (table.code, player.id) in keyed or seats.opened_by(table, key)
            elsewhere = MyTable(table, None, (), is_elsewhere=True)
            mine.append(my_table(table, frozenset([player.id])) if is_here else elsewhere)
    return sorted(mine, key=lambda each: each.need is None)


def my_table(table: Table, players: frozenset[str]) -> MyTable:
    own = [player for player in table.members if player.id in players]
    needs: dict[Need, list[Player]] = {
        "turn": [player for player in own if seats.is_on_turn(table, player)],
        "question": [player for player in own if consent.is_asked(table, player.id)],
        "invitation": [player for player in own if not player.has_come],
        "start": [player for player in own if _is_left_to_start(table, player)],
    }
    pressing = (MyTable(table, need, needed) for need, needed in needs.items() if needed)
    return next(pressing, MyTable(table, None, ()))


def subscribed_on(cookie: str) -> list[str]:
    rows = Subscription.objects.filter(key__digest=keys.browser_digest(cookie))
    return sorted(set(rows.values_list("key__person", flat=True)))


def _is_left_to_start(table: Table, player: Player) -> bool:
    """Those who have sat down to a game over days may wait for its host for long."""
    config = catalog.find(table.game)
    is_host = table.status == "lobby" and table.host == player.id and table.house.over_days
    come = sum(each.has_come for each in table.seats)
    return bool(is_host and config and come >= max(2, config.game.rules.min_seats))


def _is_listed(
    table: Table, players: frozenset[str], people: Sequence[str], unseen: Set[tuple[str, str]]
) -> bool:
    """A person's finished games are in their album instead, once they have seen the end."""
    if not catalog.find(table.game) or table.status == "closed":
        return False
    own = [player for player in table.members if player.id in players]
    if any((table.code, player.id) in unseen for player in own):
        return True
    return not table.successor and any(
        table.status != "finished" or player.person not in people for player in own
    )


def _to_play_again(people: Sequence[Person], listed: Set[str]) -> list[tuple[Result, Person]]:
    latest = album.latest_of_each_party([person.id for person in people])
    offered = (each for each in latest if each.code not in listed and again.is_offered(each))
    return [(result, _host(result, people)) for result in islice(offered, TO_PLAY_AGAIN)]


def _host(result: Result, people: Sequence[Person]) -> Person:
    played = [each.person for each in result.participants.all()]
    return next(person for person in people if person in played)
