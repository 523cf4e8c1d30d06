"""What a paired TV shows: its phone's table, and between games their party or tournament."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from games import catalog, models
from games.gatherings import codes, parties
from games.gatherings.models import Party, Tournament
from games.gatherings.tournaments import cards
from games.people import devices, seats
from games.tables.errors import Forbidden, Unavailable
from games.tables.services import tvs
from games.tables.storage import keys, store
from games.tables.storage.successors import later_tables
from games.tables.table import NOT_OVER, Table

LOBBIES_LOOKED_AT = 24


class Showing(NamedTuple):
    kind: str
    """`table`, `party` or `tournament`."""
    code: str


@dataclass(frozen=True)
class Whereabouts:
    """Where one browser's players are, in all that is not over."""

    tables: Sequence[Table]
    arrived_at: Sequence[Table]
    """Without those at which somebody else has seated them, by an invitation or a rematch."""
    parties: Sequence[Party]
    tournaments: Sequence[Tournament]

    @property
    def lone_tables(self) -> list[Table]:
        return [table for table in self.tables if not _gathering_of(table)]

    @property
    def gatherings(self) -> list[str]:
        return [*(each.code for each in self.parties), *(each.code for each in self.tournaments)]

    @property
    def codes(self) -> list[str]:
        return sorted([*(table.code for table in self.arrived_at), *self.gatherings])

    def place_of(self, code: str) -> str:
        """One's own table at a gathering stands for the whole evening there."""
        return next((_gathering_of(t) for t in self.tables if t.code == code), None) or code


def whereabouts(browser: str) -> Whereabouts:
    """`browser` is the digest of its cookie, which is all that a TV keeps of it."""
    people = devices.keys_by_digest(browser)
    ids = [key.person_id for key in people]
    keyed = {t.code: (t, own) for t, own in keys.tables_by_digest(browser, LOBBIES_LOOKED_AT)}
    for table in seats.tables_of(ids):
        keyed.setdefault(table.code, (table, set()))
    tables, arrived_at = [], []
    for table, own in keyed.values():
        held = list(filter(None, map(table.member, seats.held(table, own, people))))
        if held and table.status in NOT_OVER and catalog.find(table.game):
            tables.append(table)
            if any(player.has_come for player in held):
                arrived_at.append(table)
    entered = cards.tournaments_of(cards.held_by_digest(browser))
    tournaments = [each for each in entered if catalog.find(each.game)]
    return Whereabouts(tables, arrived_at, parties.lately_visited_by(ids), tournaments)


def pair(tv_code: str, cookie: str, code: str) -> str:
    """Returns what kind of thing the code names. Without one, the TV waits for what comes next."""
    kind = codes.kind_of(code) or "table"
    if code and kind == "table":
        store.load(code)
    own = whereabouts(keys.browser_digest(cookie))
    tvs.pair(tv_code, cookie, own.place_of(code), own.codes)
    return kind


def catch_up(tv: models.Tv, own: Whereabouts) -> None:
    """It goes wherever its phone has newly come, but leaves a game only for another table."""
    places = [table.code for table in own.arrived_at]
    in_play = [Showing("table", table.code) for table in own.tables if table.status == "playing"]
    if _to_show(tv.place, own, "") not in in_play:
        places += own.gatherings
    new = [code for code in places if code not in tv.known]
    tv.place, tv.known = own.place_of(new[0]) if new else tv.place, own.codes
    tvs.move_on(tv)


def where_to(tv: models.Tv, own: Whereabouts, at: str) -> Showing | None:
    """None if it is to stay. To a table's next game it goes by itself, after the ending."""
    wanted = _to_show(tv.place, own, at)
    return wanted if wanted and wanted.code not in (at, *_chain_from(at)) else None


def is_public(table: Table) -> bool:
    """Everybody in the room sees a TV, so it shows no more than a stranger may watch."""
    try:
        cards.require_may_watch(table, (), "")
    except Forbidden:
        return False
    return True


def _to_show(place: str, own: Whereabouts, at: str) -> Showing | None:
    if chain := _chain_from(place):
        place = chain[-1]
        with suppress(Unavailable):  # Its own page says why.
            table = store.load(place).table
            if table.status not in NOT_OVER or not is_public(table):
                place = _gathering_of(table) or place
        if place == chain[-1]:
            return Showing("table", place)
    if not (kind := codes.kind_of(place)):
        return None
    tables = [t.code for t in own.tables if _gathering_of(t) == place and is_public(t)]
    if tables:  # Of a shared device's several tables, it keeps to one.
        return Showing("table", at if at in tables else tables[0])
    return Showing(kind, place)


def _gathering_of(table: Table) -> str | None:
    return table.party or table.tournament


def _chain_from(code: str) -> list[str]:
    row = models.Table.objects.filter(code=code).first() if code else None
    return [code, *(later.code for later in later_tables(row))] if row else []
