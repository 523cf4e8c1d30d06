"""A party: several tables with one page and one chat, and no admin."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.crypto import salted_hmac

from games import models
from games.engine import N_
from games.gatherings.models import Guest, Party, new_stamp
from games.people import devices, receipts, seats
from games.people.models import Person, PersonKey
from games.tables.errors import Forbidden, NoSuchTable, NotFound, TableFull
from games.tables.services import chat, lobby, seating, site_settings
from games.tables.sitting import Sitting
from games.tables.storage import codes, keys, store
from games.tables.table import NOT_OVER, Partygoer, Player, Table

MOST_GUESTS = 60
TABLES_SHOWN = 24
HOUSE_LENGTH = 12
LISTED_FOR = timedelta(days=2)


def find(code: str) -> Party:
    if party := Party.objects.filter(code=code).first():
        return party
    raise NoSuchTable(N_("There is no party with that code."))


def open_party(person: Person, network: str, id: str | None = None) -> Party:
    def open_it() -> receipts.Done:
        _forget_old_parties()
        party = Party.objects.create(code=codes.unused())
        join(party.code, person, network)
        return receipts.Done(person.id, party.code)

    return find(receipts.once(person.id, id, "party", open_it).answer)


def join(code: str, person: Person, network: str) -> None:
    """Those who come from one network are taken to be in one house, until they say otherwise."""
    party = _to_change(code)
    if not party.guests.filter(person=person).exists():
        if party.guests.count() >= MOST_GUESTS:
            raise TableFull(N_("A party has room for %(most)d people."), most=MOST_GUESTS)
        Guest.objects.create(party=party, person=person, house=house_at(code, network))
        chat.stir(code)


def leave(code: str, key: PersonKey) -> None:
    guest = _guest(_to_change(code), key.person_id)
    _get_up(code, key.person_id)
    guest.delete()
    chat.stir(code)


def house_at(code: str, network: str) -> str:
    return salted_hmac("house", f"{code} {network}").hexdigest()[:HOUSE_LENGTH]


def move_house(code: str, people: Sequence[str], beside: str) -> None:
    """To the house of another guest, or with nobody named to one of their own."""
    party = _to_change(code)
    house = _guest(party, beside).house if beside else _new_house()
    party.guests.filter(person__in=people).update(house=house)
    chat.stir(code)


def open_table(code: str, key: PersonKey, slug: str, cookie: str = "") -> Sitting:
    person = _guest(_to_change(code), key.person_id).person
    _get_up(code, person.id)
    sitting, player = lobby.open_table(slug, person.name, {}, person.face, party=code)
    if cookie:
        keys.admit_browser(sitting, player, cookie)
    return sitting


def sit_down(code: str, key: PersonKey, table_code: str, cookie: str = "") -> Sitting:
    """They get up from whichever other table of the party they were waiting at."""
    _guest(_to_change(code), key.person_id)
    if not models.Table.objects.filter(code=table_code, party=code).exists():
        raise NotFound(N_("There is no table with that code."))
    _get_up(code, key.person_id, besides=table_code)
    player = seats.sit_down(store.load_to_change(table_code).table, key)
    sitting = store.load(table_code)
    if cookie:
        keys.admit_browser(sitting, player, cookie)
    return sitting


def say(code: str, person: str, id: str | None, **said: Any) -> None:
    guest = _guest(_to_change(code), person)

    def tell() -> receipts.Done:
        chat.tell_party(code, guest.person.face, **said)
        return receipts.Done(person)

    receipts.once((code, person), id, said, tell)


def company(party: str, **others: Any) -> list[Partygoer]:
    """In the order in which they came."""
    guests = Guest.objects.filter(party__code=party).select_related("person").order_by("pk")
    return [Partygoer(guest.person.face, guest.house) for guest in guests]


def tables_of(code: str) -> list[Table]:
    """The newest first."""
    rows = models.Table.objects.filter(party=code).exclude(status="closed").order_by("-pk")
    going_on = rows.filter(status__in=NOT_OVER).values_list("record", flat=True)
    over = rows.filter(status="finished").values_list("record", flat=True)
    return seats.readable([*going_on[: 2 * MOST_GUESTS], *over[:TABLES_SHOWN]])


def lately_of(cookie: str) -> list[Party]:
    return lately_visited_by([person.id for person in devices.people_on(cookie)])


def lately_visited_by(people: Sequence[str]) -> list[Party]:
    theirs = Party.objects.filter(guests__person__in=people).distinct()
    return list(theirs.filter(changed_at__gt=timezone.now() - LISTED_FOR).order_by("-pk"))


def welcome(sitting: Sitting, before: Sequence[Player], **others: Any) -> None:
    """Whoever comes to one of its tables by that table's own link is at the party too."""
    table, were_there = sitting.table, {player.person for player in before}
    come = {p.person for p in table.members if p.person and p.person not in were_there}
    if come and table.party and (party := Party.objects.filter(code=table.party).first()):
        guests = (Guest(party=party, person_id=person, house=_new_house()) for person in come)
        Guest.objects.bulk_create(guests, ignore_conflicts=True)
        chat.stir(party.code)


def _new_house() -> str:
    return new_stamp()[:HOUSE_LENGTH]


def _to_change(code: str) -> Party:
    Party.objects.filter(code=code).update(changed_at=timezone.now())
    return find(code)


def _guest(party: Party, person: str) -> Guest:
    if guest := party.guests.filter(person=person).select_related("person").first():
        return guest
    raise Forbidden(N_("Join the party first."))


def _get_up(code: str, person: str, besides: str = "") -> None:
    for table in tables_of(code):
        if table.status == "lobby" and table.code != besides:
            table = store.load_to_change(table.code).table
            player = seats.player_of(table, person)
            if player and table.status == "lobby" and player in table.seats:
                seating.unseat(table.code, player.id, player.id)


def _forget_old_parties() -> None:
    """One whose tables are all gone is kept as long as a table that never started."""
    if (days := site_settings.current().keep_lobbies_days) is not None:
        old = Party.objects.filter(changed_at__lt=timezone.now() - timedelta(days=days))
        old = old.exclude(code__in=models.Table.objects.exclude(party="").values("party"))
        models.ChatLine.objects.filter(party__in=old.values("code")).delete()
        old.delete()
