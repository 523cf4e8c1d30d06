"""The same people going on to another game, with the keys that they already hold."""

from contextlib import suppress

from msgspec.structs import replace

from games import models
from games.engine import levels
from games.engine.tuples import put
from games.tables.errors import Unavailable
from games.tables.services import lobby, presence, seating, site_settings, standins
from games.tables.sitting import Note, Sitting
from games.tables.storage import keys, log, store
from games.tables.table import Actor, Player, Table


def tally(table: Table) -> list[int]:
    """Each seat's wins this evening, this game included."""
    winners = table.outcome.winners if table.outcome else ()
    return [player.wins + (seat in winners) for seat, player in enumerate(table.seats)]


def players_after(table: Table) -> tuple[Player, ...]:
    """As they sit down to the next game."""
    return tuple(map(_refreshed, table.seats, tally(table)))


def fairer_bots(table: Table) -> levels.Change | None:
    """Stronger if only people have won, weaker if only bots have. Not if it changed nothing."""
    players = players_after(table)
    winners = {players[seat].is_person for seat in table.outcome.winners} if table.outcome else ()
    if len(winners) != 1 or table.resigned or not any(each.is_person for each in players):
        return None
    change: levels.Change = "stronger" if True in winners else "weaker"
    return change if _with_bots(players, change) != players else None


def go_on(code: str, actor: Actor, slug: str, bots: levels.Change | None = None) -> str:
    """Returns the next table's code. If two ask at once, both get the first one's table.

    A rematch starts at once, with everybody moved up a seat. Another game opens in its lobby,
    and so does a rematch at a party, where some may rather join another table.
    The others are on their way until they open it, and no clock runs for them meanwhile.
    """
    sitting = store.load_to_change(code)
    table = sitting.table
    table.require_member(actor)
    table.require_friendly()
    table.require_status("finished", "closed")
    if table.successor:
        return table.successor
    config = site_settings.find_offered(slug)
    lobby.require_seat_count(config, len(table.seats))
    rematch = slug == table.game
    following = Table(
        "",
        slug,
        seats=_with_bots(players_after(table), bots),
        host=table.host,
        options=lobby.checked_options(config, table.options if rematch else {}),
        house=table.house,
        claims=table.claims,
        party=table.party,
    ).with_organisers(table.organisers)
    following = _regrouped(sitting, following, actor)
    name = table.name_of(actor)
    created: Sitting = store.create(
        config, seating.rotated(following) if rematch else following, Note("opened", name)
    )
    keys.copy_keys(sitting, created)
    coming = [player.id for player in following.members if not (player.bot or player.expected)]
    presence.note_following(created.id, coming)
    if table.party:
        _let_go_who_sit_elsewhere(created.table)
    elif rematch:
        lobby.deal(created)
    table = replace(table, successor=created.table.code, claims=())
    store.append(sitting, table, Note("went_on", name))
    return created.table.code


def _with_bots(players: tuple[Player, ...], change: levels.Change | None) -> tuple[Player, ...]:
    return tuple(
        replace(player, bot=levels.changed(player.bot, change)) if player.bot and change else player
        for player in players
    )


def _regrouped(last: Sitting, table: Table, asker: Actor) -> Table:
    """Bots take the places of those who were removed, and only the asker is there yet."""
    for seat, was in enumerate(last.table.seats):
        if _was_removed(last, was):
            bot = seating.new_bot(table, was.bot or standins.LEVEL)
            table = replace(table, seats=put(table.seats, seat, bot))
        elif was.is_person:
            table = table.with_player(seat, on_the_way=was.id != asker and not was.expected)
    claims = tuple(claim for claim in table.claims if table.member(claim.player))
    # At a party, the last host may be choosing another table.
    is_kept = table.member(table.host) and not (table.party and table.member(asker))
    host = table.host if is_kept else asker
    return replace(table, host=host if isinstance(host, str) else None, claims=claims)


def _let_go_who_sit_elsewhere(table: Table) -> None:
    others = models.Table.objects.filter(party=table.party).exclude(code=table.code)
    records = others.exclude(status__in=("finished", "closed")).values_list("record", flat=True)
    elsewhere: set[str | None] = set()
    for record in records:
        with suppress(Unavailable):
            seats = store.read_record(record).seats
            elsewhere |= {p.person for p in seats if p.person and p.is_person and not p.resigned}
    for player in table.seats:
        if player.on_the_way and player.person in elsewhere:
            seating.unseat(table.code, player.id, player.id)


def _was_removed(sitting: Sitting, player: Player) -> bool:
    """Where release 1.0 removed somebody who had resigned, only the log tells."""
    if player.resigned and not player.removed and not keys.has_key(sitting, player.id):
        notes = [entry.note for entry in log.entries(sitting) if entry.note]
        return any((note.type, note.name) == ("removed", player.name) for note in notes)
    return player.removed


def _refreshed(player: Player, wins: int) -> Player:
    bot = None if player.is_person else player.bot
    player = replace(player, stand_in=False, resigned=False, reads_until=0, readings=0)
    return replace(player, bot=bot, wins=wins)
