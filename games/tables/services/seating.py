"""Who sits where, before the game starts."""

from collections.abc import Sequence
from itertools import chain, count

from msgspec.structs import replace

from games.engine import N_
from games.engine.game import Level
from games.engine.tuples import put
from games.tables import clocks
from games.tables.errors import Forbidden, NameTaken, TableFull, WrongStatus
from games.tables.services import chat, lobby, succession
from games.tables.sitting import Note, Sitting
from games.tables.storage import keys, store
from games.tables.table import Actor, Face, Player, Table, new_player_id
from games.tables.text import clean_name, same_name

BOT_NAMES = ("Pip", "Bolt", "Fizz", "Cog", "Dot", "Tick", "Whirr", "Zip")


def join(code: str, name: str, face: Face | None = None) -> tuple[Sitting, str]:
    """Returns the table and the new player."""
    sitting = store.load_to_change(code)
    player = Player.new(clean_name(name), face)
    if sitting.table.status in ("playing", "paused"):
        raise WrongStatus(N_("The game has begun, so nobody new can sit down. You can watch."))
    sitting.table.require_status("lobby")
    require_unlocked(sitting.table)
    return _seat(sitting, player), player.id


def add_bot(code: str, actor: Actor, level: Level) -> Sitting:
    sitting = lobby.load_as_host(code, actor)
    return _seat(sitting, new_bot(sitting.table, level))


def give_to_bot(code: str, actor: Actor, player: str, level: Level) -> Sitting:
    """A bot takes the seat that was kept for somebody who has not come."""
    sitting = lobby.load_as_host(code, actor)
    table = sitting.table
    seat = table.find(player)
    if not table.seats[seat].expected:
        raise Forbidden(N_("%(name)s has sat down already."), name=table.names[seat])
    keys.forget(sitting, player)
    bot = new_bot(table, level)
    options = {
        key: [each for each in value if each != seat] if isinstance(value, list) else value
        for key, value in table.options.items()
    }
    table = keys.without_claims(sitting, succession.without_host(table, player), player)
    table = replace(table, seats=put(table.seats, seat, bot), options=options)
    return lobby.start_if_full(store.append(sitting, table, Note("joined", bot.name)))


def prepare_seat(
    code: str, actor: Actor, name: str, face: Face | None = None
) -> tuple[Sitting, str]:
    player = replace(Player.new(clean_name(name), face), expected=True)
    return _seat(lobby.load_as_host(code, actor), player), player.id


def arrive(code: str, player: str) -> Sitting:
    """Somebody has come with the key to a prepared seat, or has come along from the last game."""
    sitting = store.load_to_change(code)
    table, seat = sitting.table, sitting.table.seat_of(player)
    if seat is None or table.seats[seat].has_come:
        return sitting
    note = Note("came_along", table.names[seat])
    if table.seats[seat].expected:
        table, note = keys.without_claims(sitting, table, player), Note("joined", note.name)
    return lobby.start_if_full(store.append(sitting, with_arrived(table, seat), note), player)


def with_arrived(table: Table, seat: int) -> Table:
    if table.seats[seat].on_the_way:
        table = clocks.wound_up(table, seat)
    return table.with_player(seat, expected=False, on_the_way=False)


def unseat(code: str, actor: Actor, player: str) -> Sitting:
    """A player leaves, or the host removes them."""
    sitting = store.load_to_change(code)
    table = sitting.table
    if actor != player:
        table.require_host(actor)
    table.require_status("lobby")
    seat = table.find(player)
    note = Note("left" if actor == player else "removed", table.names[seat], table.name_of(actor))
    keys.forget(sitting, player)
    table = _in_order(succession.without_host(table, player), _all_but(table, seat))
    table = keys.without_claims(sitting, table, player)
    if table.host is None and table.size is None:
        table = replace(table, status="closed", claims=())
    return store.append(sitting, table, note)


def move_up(code: str, actor: Actor, player: str) -> Sitting:
    """Swap a player with the one before; the first goes to the end."""
    sitting = lobby.load_as_host(code, actor)
    seat = sitting.table.find(player)
    order = _all_but(sitting.table, seat)
    order.insert(seat - 1 if seat else len(order), seat)
    note = Note("reordered", sitting.table.name_of(actor))
    return store.append(sitting, _in_order(sitting.table, order), note)


def set_playing(code: str, actor: Actor, playing: bool) -> Sitting:
    """The host gets up to host without playing. Whoever did so may sit down again."""
    sitting = store.load_to_change(code)
    table = sitting.table
    table.require_status("lobby")
    if playing and (who := table.member(actor)) and who in table.organisers:
        others = (other for other in table.organisers if other is not who)
        return _seat(sitting, who, table.with_organisers(others))
    table.require_host(actor)
    seat = table.seat_of(actor)
    if playing or seat is None:
        return sitting
    who = replace(table.seats[seat], on_the_way=False)
    table = keys.without_claims(sitting, _in_order(table, _all_but(table, seat)), who.id)
    table = table.with_organisers((*table.organisers, who))
    return store.append(sitting, table, Note("left", table.name_of(actor)))


def rename(code: str, actor: Actor, player: str, name: str) -> Sitting:
    sitting = store.load_to_change(code)
    table, name = sitting.table, clean_name(name)
    table.require_host(actor)
    seat = table.find(player)
    _require_free_name(table.with_player(seat, name=""), name)
    chat.rename(sitting, table.names[seat], name)
    note = Note("renamed", name, table.name_of(actor))
    return store.append(sitting, table.with_player(seat, name=name), note)


def new_bot(table: Table, level: Level) -> Player:
    numbered = (f"{BOT_NAMES[0]} {number}" for number in count(2))
    name = next(name for name in chain(BOT_NAMES, numbered) if not _is_taken(table, name))
    return Player(new_player_id(), name, bot=level)


def rotated(table: Table) -> Table:
    return _in_order(table, [*range(1, len(table.seats)), 0])


def capacity(sitting: Sitting) -> int:
    return sitting.table.size or sitting.rules.max_seats


def name_taken(name: str) -> NameTaken:
    return NameTaken(N_("%(name)s is at this table already. Pick another name."), name=name)


def require_unlocked(table: Table) -> None:
    if table.house.locked:
        raise Forbidden(N_("This table is locked. Ask the host to unlock it."))


def _seat(sitting: Sitting, player: Player, table: Table | None = None) -> Sitting:
    table = table or sitting.table
    if len(table.seats) >= capacity(sitting):
        raise TableFull(N_("All seats are taken. The host can free one, or you can watch."))
    _require_free_name(table, player.name)
    table = replace(table, seats=(*table.seats, player))
    if table.size and table.host is None and not player.bot:
        table = replace(table, host=player.id)
    note = Note("prepared" if player.expected else "joined", player.name)
    return lobby.start_if_full(store.append(sitting, table, note), player.id)


def _is_taken(table: Table, name: str) -> bool:
    return any(same_name(player.name, name) for player in table.members)


def _require_free_name(table: Table, name: str) -> None:
    if _is_taken(table, name):
        raise name_taken(name)


def _all_but(table: Table, seat: int) -> list[int]:
    return [other for other in range(len(table.seats)) if other != seat]


def _in_order(table: Table, order: Sequence[int]) -> Table:
    """Only those seats, in that order. Options that are set per seat go with their players."""
    options = {
        key: [new for new, old in enumerate(order) if old in value]
        if isinstance(value, list)
        else value
        for key, value in table.options.items()
    }
    return replace(table, seats=tuple(table.seats[seat] for seat in order), options=options)
