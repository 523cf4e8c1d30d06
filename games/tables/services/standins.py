"""Keeping a game going without one of its players."""

from msgspec.structs import replace

from games.engine import N_, Outcome
from games.engine.game import Level
from games.engine.places import with_places
from games.tables import clocks, turns
from games.tables.errors import Forbidden, WrongStatus
from games.tables.services import consent, presence, seating, succession
from games.tables.sitting import Note, Sitting
from games.tables.storage import keys, store
from games.tables.table import Actor, Staff, Table

LEVEL: Level = "sharp"


def hand_to_bot(code: str, actor: Actor, player: str, level: Level = LEVEL) -> Sitting:
    """A player may do this for their own seat, and the others for somebody who is away."""
    sitting = _load(code)
    table = sitting.table
    seat = table.find(player)
    if not isinstance(actor, Staff):
        table.require_friendly()
    if actor != player and not isinstance(actor, Staff):
        table.require_member(actor)
        if table.house.over_days or not presence.attendance(sitting.id).is_away(player):
            raise Forbidden(N_("%(name)s is not away. Give them time."), name=table.names[seat])
    if table.seats[seat].bot:
        raise WrongStatus(N_("A bot is playing that seat already."))
    note = Note("handed_to_bot", table.names[seat], table.name_of(actor))
    return _leave(sitting, table.with_player(seat, bot=level, stand_in=True), seat, note)


def take_seat_back(code: str, actor: Actor) -> Sitting:
    sitting = _load(code)
    seat = sitting.table.require_seat(actor)
    if not sitting.table.seats[seat].stand_in:
        raise WrongStatus(N_("No bot is keeping this seat for you."))
    table = clocks.wound_up(sitting.table.with_player(seat, bot=None, stand_in=False), seat)
    return store.append(sitting, table, Note("came_back", table.names[seat]))


def remove(code: str, actor: Actor, player: str) -> Sitting:
    """The host puts a bot in somebody's place for good."""
    sitting = _load(code)
    table = sitting.table
    table.require_host(actor)
    seat = table.find(player)
    if player == actor:
        raise Forbidden(N_("You cannot remove yourself. Resign, or let a bot play for you."))
    note = Note("removed", table.names[seat], table.name_of(actor))
    if not table.seats[seat].is_person:
        raise WrongStatus(N_("A bot is playing that seat already."))
    level = table.seats[seat].bot or LEVEL
    table = seating.with_arrived(table, seat)
    table = table.with_player(seat, bot=level, stand_in=False, removed=True)
    return _leave(sitting, keys.revoked(sitting, table, seat), seat, note)


def resign(code: str, actor: Actor) -> Sitting:
    sitting = store.load_to_change(code)
    table = sitting.table
    seat = table.require_seat(actor)
    table.require_status("playing", "paused")
    if table.seats[seat].resigned:
        raise WrongStatus(N_("You have resigned already."))
    note = Note("resigned", table.names[seat])
    table = table.with_player(seat, resigned=True)
    if ends_if_one_resigns(sitting):
        remaining = tuple(seat for seat, player in enumerate(table.seats) if not player.resigned)
        outcome = with_places(Outcome(remaining), len(table.seats), table.resigned)
        return store.append(sitting, turns.finished(table, outcome), note)
    return _leave(sitting, table.with_player(seat, bot=LEVEL, stand_in=False), seat, note)


def ends_if_one_resigns(sitting: Sitting) -> bool:
    """Teammates gain nothing by each other's giving up, so the last of them plays on."""
    playing = sum(not player.resigned for player in sitting.table.seats)
    return playing <= (1 if sitting.rules.cooperative else 2)


def _load(code: str) -> Sitting:
    sitting = store.load_to_change(code)
    sitting.table.require_status("playing", "paused")
    return sitting


def _leave(sitting: Sitting, table: Table, seat: int, note: Note) -> Sitting:
    if table.question and table.question.seat == seat:
        table = replace(table, question=None)
    present = presence.attendance(sitting.id).present
    host = succession.without_host(table, table.seats[seat].id, present).host
    sitting = store.append(sitting, table, note)
    if host != table.host:
        sitting = store.append(
            sitting, replace(table, host=host), Note("new_host", table.name_of(host))
        )
    return consent.settle(sitting)
