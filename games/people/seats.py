"""Which seats are a person's, and whom they know."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from typing import Any

from django.db.models import Max

from games import models
from games.engine import N_
from games.people import devices, naming, persons
from games.people.models import Membership, Participant, Person, PersonKey
from games.tables.errors import Forbidden, NameTaken, Unavailable
from games.tables.services import seating
from games.tables.sitting import Note, Sitting
from games.tables.storage import keys, store
from games.tables.table import NOT_OVER, Actor, Player, Table
from games.tables.text import same_name

ACQUAINTANCES_SHOWN = 12


def index(sitting: Sitting, before: Sequence[Player], **others: Any) -> None:
    """Keeps the memberships in step with a table's seats."""
    was, now = (
        {player.person: (player.id, player.name) for player in players if player.person}
        for players in (before, sitting.table.members)
    )
    if was == now:
        return
    rows = Membership.objects.filter(table_id=sitting.id)
    rows.exclude(person__in=now).update(player="")
    for person, (player, name) in now.items() - was.items():
        row = rows.filter(person=person).first()
        row = row or Membership(person_id=person, table_id=sitting.id)
        row.player, row.names = player, sorted({*row.names, name})
        row.save()


def player_of(table: Table, person: str) -> Player | None:
    return next((p for p in table.members if p.person == person and p.is_person), None)


def opened_by(table: Table, key: PersonKey) -> Player | None:
    player = player_of(table, key.person_id)
    return player if player and (key.is_link or key.made_at >= player.moved_at) else None


def held(table: Table, keyed: Collection[str], people: Sequence[PersonKey]) -> frozenset[str]:
    """A browser's players: those that it has keys to, and those of its people.

    A mother's phone that also knows her son does not take up his seat beside hers unasked.
    """
    if len(people) > 1 and any(map(table.member, keyed)):
        return frozenset(keyed)
    theirs = (opened_by(table, key) for key in people)
    return frozenset([*keyed, *(player.id for player in theirs if player)])


def sit_down(table: Table, key: PersonKey, name: str | None = None) -> str:
    """Returns their player. Somebody who is at the table already gets that seat."""
    person = key.person
    if player := opened_by(table, key):
        seating.arrive(table.code, player.id)
        return player.id
    if player := player_of(table, person.id):
        raise NameTaken(N_("%(name)s has sat down already."), name=player.name)
    name = naming.free_name(table, person.name) if name is None else name
    return seating.join(table.code, name, person.face)[1]


def invite(table: Table, actor: Actor, person: str) -> Sitting:
    host = table.member(actor)
    guest = next((p for p in acquaintances(host.person if host else None) if p.id == person), None)
    if guest is None:
        raise Forbidden(N_("Only somebody whom you have played with can be invited like this."))
    if player := player_of(table, person):
        raise NameTaken(N_("%(name)s has sat down already."), name=player.name)
    name = naming.free_name(table, guest.name)
    return seating.prepare_seat(table.code, actor, name, guest.face)[0]


def acquaintances(person: str | None) -> list[Person]:
    """Those whom a person has played with, or is playing with: the latest first."""
    if person is None:
        return []
    mine = Membership.objects.filter(person=person, table__status__in=("playing", "paused"))
    playing = [
        player.person
        for table in readable(mine.exclude(player="").values_list("table__record", flat=True))
        for player in table.seats
        if player.person and not player.expected
    ]
    shared = Participant.objects.filter(result__participants__person=person, person__isnull=False)
    latest = shared.values("person").annotate(at=Max("result__finished_at")).order_by("-at")
    ids = [*playing, *(row["person"] for row in latest)]
    found = Person.objects.in_bulk(ids)
    return [found[each] for each in dict.fromkeys(ids) if each != person and each in found]


def tables_of(people: Collection[str], *, only_open: bool = True) -> list[Table]:
    """The newest first."""
    rows = Membership.objects.filter(person__in=people).exclude(player="")
    if only_open:
        rows = rows.filter(table__status__in=NOT_OVER)
    newest = rows.order_by("-table__created_at", "-table").values_list("table__record", flat=True)
    tables = readable(dict.fromkeys(newest))
    return [table for table in tables if any(player_of(table, person) for person in people)]


def is_on_turn(table: Table, player: Player | None) -> bool:
    return player is not None and not player.bot and table.seat_of(player.id) in table.to_act


def unowned(tables: Sequence[tuple[Table, set[str]]]) -> dict[str, list[tuple[str, str]]]:
    """By name, the codes and players of a browser's seats that are nobody's yet."""
    found: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for table, players in tables:
        for player in table.members:
            if player.id in players and player.is_person and not player.person:
                name = next((n for n in found if same_name(n, player.name)), player.name)
                found[name].append((table.code, player.id))
    return dict(found)


def adopt(cookie: str, name: str, language: str) -> Person:
    """Makes the seats that a browser holds under that name a person's, with their results."""
    wanted = unowned(keys.browser_tables(cookie, 10_000)).get(name, [])
    person = persons.named_on(cookie, name, language)
    for code, player in sorted(wanted):
        with suppress(Unavailable):
            give(store.load_to_change(code), player, person)
    return person


def admit_own(table: Table, player: str, cookie: str) -> bool:
    """Lets a browser take up a seat of one of its people, which needs nobody's consent."""
    if player not in [own.id for key in devices.keys_on(cookie) if (own := opened_by(table, key))]:
        return False
    keys.admit_browser(seating.arrive(table.code, player), player, cookie)
    return True


def give(sitting: Sitting, player: str, person: Person) -> None:
    table = sitting.table
    if player_of(table, person.id):
        return
    table = naming.with_member(
        table, player, person=person.id, animal=person.animal, language=person.language
    )
    changed_at = models.Table.objects.values_list("changed_at", flat=True).get(pk=sitting.id)
    store.append(sitting, table, Note("rewritten"))
    models.Table.objects.filter(pk=sitting.id).update(changed_at=changed_at)
    if (seat := table.seat_of(player)) is not None:
        Participant.objects.filter(result__table=sitting.id, seat=seat).update(person=person)


def readable(records: Iterable[str]) -> list[Table]:
    tables = []
    for record in records:
        with suppress(Unavailable):  # Its own page says why.
            tables.append(store.read_record(record))
    return tables
