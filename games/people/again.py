"""Playing again, from the home page, with the people of an earlier game."""

from contextlib import suppress

from games.engine import LEVELS, N_
from games.people import album, devices, naming, seats
from games.people.models import Person, Result
from games.tables.errors import BadOption, NameTaken, NotFound
from games.tables.services import lobby, next_game, seating
from games.tables.sitting import Sitting
from games.tables.storage import keys, store, successors


def is_offered(result: Result) -> bool:
    """Not after a tournament's pairing, nor once its players have gone on to another game."""
    if result.table is None:
        return True
    is_friendly = any(not table.tournament for table in seats.readable([result.table.record]))
    later = successors.later_tables(result.table)
    return is_friendly and all(row.status == "closed" for row in later)


def open_table(slug: str, result_id: int, host: Person, cookie: str) -> Sitting:
    """The same table that *Rematch* leads to, for as long as the old one is kept."""
    result = album.results_of([host.id]).filter(pk=result_id, game=slug).first()
    if result is None:
        raise NotFound(N_("That game is not in your album."))
    if result.table is None:
        return _open_lobby(result, host, cookie)
    *_, row = result.table, *successors.later_tables(result.table)
    last = store.load(row.code)
    if last.table.status not in ("finished", "closed"):
        return last
    held = seats.held(last.table, keys.browser_players(last, cookie), devices.keys_on(cookie))
    asker = next((player.id for player in last.table.members if player.id in held), None)
    if asker is None:
        return _open_lobby(result, host, cookie)
    return store.load(next_game.go_on(row.code, asker, slug))


def _open_lobby(result: Result, host: Person, cookie: str) -> Sitting:
    """Those who share the host's device sit down at once, and the others are invited."""
    # An option that names seats would now name other people.
    options = {key: each for key, each in result.options.items() if not isinstance(each, list)}
    try:
        sitting, player = lobby.open_table(result.game, host.name, options, host.face)
    except BadOption:
        sitting, player = lobby.open_table(result.game, host.name, {}, host.face)
    keys.admit_browser(sitting, player, cookie)
    code, here = sitting.table.code, {key.person: key for key in devices.keys_on(cookie)}
    for each in result.participants.all():
        table = store.load(code).table
        if each.bot in LEVELS:
            seating.add_bot(code, player, each.bot)
        elif each.person and each.person in here:
            keys.admit_browser(sitting, seats.sit_down(table, here[each.person]), cookie)
        elif each.person:
            name = naming.free_name(table, each.person.name)
            seating.prepare_seat(code, player, name, each.person.face)
        elif each.name:
            with suppress(NameTaken):
                seating.prepare_seat(code, player, each.name)
    return store.load(code)
