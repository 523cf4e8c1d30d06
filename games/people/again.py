"""A new table for the people of an earlier game."""

from contextlib import suppress

from games.engine import LEVELS, N_
from games.people import album, devices, naming, seats
from games.people.models import Person
from games.tables.errors import BadOption, NameTaken, NotFound
from games.tables.services import lobby, seating
from games.tables.sitting import Sitting
from games.tables.storage import keys, store


def open_table(slug: str, result_id: int, host: Person, cookie: str) -> Sitting:
    """Those who share the host's device sit down at once, and the others are invited."""
    result = album.results_of([host.id]).filter(pk=result_id, game=slug).first()
    if result is None:
        raise NotFound(N_("That game is not in your album."))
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
