"""What needs the table's consent: taking a move back, and moving a seat to another device."""

from collections.abc import Collection

from msgspec.structs import replace

from games.engine import N_
from games.tables.errors import Forbidden, WrongStatus
from games.tables.services import presence, seating, takebacks
from games.tables.services.presence import Attendance
from games.tables.sitting import Note, Sitting
from games.tables.storage import keys, store
from games.tables.table import Claim, Player, Table, TakeBack, new_player_id


def ask_take_back(code: str, players: Collection[str]) -> Sitting:
    """For the last move that any of one device's players made."""
    sitting = store.load_to_change(code)
    table = sitting.table
    table.require_status("playing")
    seats = [seat for seat, p in enumerate(table.seats) if p.id in players and not p.bot]
    seat, position, free = takebacks.last_move(sitting, seats)
    asked = replace(table, question=TakeBack(seat, position))
    if free or not voters(asked):
        return takebacks.go_back(sitting, position, Note("taken_back", table.names[seat]))
    _require_no_question(table)
    return store.append(sitting, asked, Note("take_back_asked", table.names[seat]))


def ask_for_seat(code: str, player: str, cookie: str) -> Sitting:
    """A prepared seat is simply taken. For any other, the table has to agree."""
    sitting = store.load_to_change(code)
    table = sitting.table
    table.require_status("lobby", "playing", "paused")
    seating.require_unlocked(table)
    wanted = table.seats[table.find(player)]
    if wanted.expected and wanted.is_person:
        keys.admit_browser(sitting, player, cookie)
        return seating.arrive(code, player)
    if not wanted.is_person or player in presence.attendance(sitting.id).present:
        raise Forbidden(
            N_("%(name)s is at the table right now. Close it there, or use the seat's link."),
            name=wanted.name,
        )
    _require_no_question(table)
    claim = Claim(player, new_player_id())
    keys.admit_browser(sitting, claim.claimant, cookie)
    return store.append(sitting, replace(table, question=claim), Note("seat_asked", wanted.name))


def answer(code: str, players: Collection[str], agree: bool) -> Sitting:
    """One device answers for all of its players. Whoever asked may also say no, to withdraw."""
    sitting = store.load_to_change(code)
    table, question = sitting.table, sitting.table.question
    if question is None:
        raise WrongStatus(N_("That question has been settled."))
    answering = [player for player in voters(table) if player.id in players]
    if not agree and (answering or asker(table) in players):
        if isinstance(question, Claim):
            keys.forget(sitting, question.claimant)
        note = Note("declined", answering[0].name if answering else "")
        return store.append(sitting, replace(table, question=None), note)
    if not answering:
        raise Forbidden(N_("That is for the others to decide."))
    agreed = tuple(sorted({*question.agreed, *(player.id for player in answering)}))
    table = replace(table, question=replace(question, agreed=agreed))
    return settle(store.append(sitting, table, Note("agreed", answering[0].name)))


def settle(sitting: Sitting) -> Sitting:
    """Carry out what was asked, if nobody's answer is missing any more."""
    table, question = sitting.table, sitting.table.question
    if question is None or awaited(table, presence.attendance(sitting.id)):
        return sitting
    if isinstance(question, TakeBack):
        note = Note("taken_back", table.names[question.seat])
        return takebacks.go_back(sitting, question.position, note)
    if not question.agreed:
        return sitting
    seat = table.find(question.player)
    table = keys.revoked(sitting, table, seat, question.claimant)
    return store.append(sitting, table, Note("seat_moved", table.names[seat]))


def asker(table: Table) -> str | None:
    if isinstance(table.question, TakeBack):
        return table.seats[table.question.seat].id
    return table.question.claimant if table.question else None


def voters(table: Table) -> list[Player]:
    """Bots always agree. A claimed seat's own player has a say, should they turn up."""
    if isinstance(table.question, Claim):
        return [player for player in table.members if player.is_person and not player.expected]
    return [player for player in table.seats if not player.bot and player.id != asker(table)]


def awaited(table: Table, attendance: Attendance) -> list[Player]:
    """Whose answer is missing. A claim waits only for those who are there to give one."""
    if table.question is None:
        return []
    silent = [player for player in voters(table) if player.id not in table.question.agreed]
    if isinstance(table.question, Claim):
        return [player for player in silent if player.id in attendance.present]
    return silent


def _require_no_question(table: Table) -> None:
    if table.question:
        raise WrongStatus(N_("The table has another question to answer first."))
