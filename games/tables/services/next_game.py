"""The same people going on to another game, with the keys that they already hold."""

from msgspec.structs import replace

from games.tables.services import lobby, seating, site_settings
from games.tables.sitting import Note, Sitting
from games.tables.storage import keys, store
from games.tables.table import Actor, Player, Table


def tally(table: Table) -> list[int]:
    """Each seat's wins this evening, this game included."""
    winners = table.outcome.winners if table.outcome else ()
    return [player.wins + (seat in winners) for seat, player in enumerate(table.seats)]


def players_after(table: Table) -> tuple[Player, ...]:
    """As they sit down to the next game."""
    return tuple(map(_refreshed, table.seats, tally(table)))


def go_on(code: str, actor: Actor, slug: str) -> str:
    """Returns the next table's code. If two ask at once, both get the first one's table.

    A rematch starts at once, with everybody moved up a seat. Another game opens in its lobby.
    """
    sitting = store.load_to_change(code)
    table = sitting.table
    if not table.is_host(actor):
        table.require_seat(actor)
    table.require_status("finished", "closed")
    if table.successor:
        return table.successor
    config = site_settings.find_offered(slug)
    lobby.require_seat_count(config, len(table.seats))
    rematch = slug == table.game
    following = Table(
        "",
        slug,
        seats=players_after(table),
        host=actor if isinstance(actor, str) else table.host,
        organiser=table.organiser,
        options=lobby.checked_options(config, table.options if rematch else {}),
        house=table.house,
    )
    name = table.name_of(actor)
    created: Sitting = store.create(
        config, seating.rotated(following) if rematch else following, Note("opened", name)
    )
    keys.copy_keys(sitting, created)
    if rematch:
        lobby.deal(created)
    store.append(sitting, replace(table, successor=created.table.code), Note("went_on", name))
    return created.table.code


def _refreshed(player: Player, wins: int) -> Player:
    bot = None if player.is_person else player.bot
    return replace(player, bot=bot, stand_in=False, resigned=False, wins=wins)
