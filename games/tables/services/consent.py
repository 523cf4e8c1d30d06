"""What needs the table's consent: taking a move back, and moving a seat to another device."""

from collections.abc import Collection

from msgspec.structs import replace

from games.engine import N_
from games.tables.errors import Forbidden, WrongStatus
from games.tables.services import lobby, presence, seating, takebacks
from games.tables.services.presence import Attendance
from games.tables.sitting import Note, Sitting
from games.tables.storage import keys, store
from games.tables.table import Claim, Player, Question, Table, TakeBack, new_player_id

MOST_CLAIMS = 12


def ask_take_back(code: str, players: Collection[str]) -> Sitting:
    """For the last move that any of one device's players made."""
    sitting = store.load_to_change(code)
    table = sitting.table
    table.require_status("playing")
    seats = [seat for seat, p in enumerate(table.seats) if p.id in players and not p.bot]
    steps = takebacks.steps_to_undo(sitting, seats)
    asked = takebacks.allowed(sitting, steps)
    name = table.names[asked.seat]
    if takebacks.is_free(steps) or not voters(table, asked):
        return takebacks.go_back(sitting, asked.position, Note("taken_back", name))
    if table.question:
        raise WrongStatus(N_("The table has another question to answer first."))
    asked = replace(asked, undoes=takebacks.as_told(sitting, steps))
    return store.append(sitting, replace(table, question=asked), Note("take_back_asked", name))


def ask_for_seat(code: str, player: str, cookie: str) -> Sitting:
    """It waits until it is answered. Only its own link opens a seat unasked, a kept one too."""
    sitting = store.load_to_change(code)
    table = sitting.table
    table.require_status("lobby", "playing", "paused", "finished")
    table.require_friendly()
    if table.successor:
        raise WrongStatus(N_("The others have gone on to the next game. Ask for your seat there."))
    wanted = table.seats[table.find(player)]
    if not wanted.is_person or player in presence.attendance(sitting.id).present:
        raise Forbidden(
            N_("%(name)s is at the table right now. Close it there, or use the seat's link."),
            name=wanted.name,
        )
    held = keys.browser_players(sitting, cookie)
    if any(claim.player == player and claim.claimant in held for claim in table.claims):
        return sitting
    if len(table.claims) >= MOST_CLAIMS:
        raise WrongStatus(N_("Too many are asking for a seat. The table has to answer them first."))
    claim = Claim(player, new_player_id(), beside=tuple(sorted(held)))
    keys.admit_browser(sitting, claim.claimant, cookie)
    table = replace(table, claims=(*table.claims, claim))
    return store.append(sitting, table, Note("seat_asked", wanted.name))


def ask_as_program(code: str, player: str) -> str:
    """Returns the id under which it asks. Its cookie is one that nobody holds."""
    return ask_for_seat(code, player, keys.new_secret()).table.claims[-1].claimant


def answer(code: str, players: Collection[str], agree: bool, about: str | None = None) -> Sitting:
    """One device answers for all of its players. Whoever asked may also say no, to withdraw.

    `about` is a question's id. Without one, it is the first that concerns those players.
    """
    sitting = store.load_to_change(code)
    table = sitting.table
    question = _meant(table, players, about)
    answering = [player for player in voters(table, question) if player.id in players]
    if not agree and (answering or asker(table, question) in players):
        if isinstance(question, Claim):
            keys.forget(sitting, question.claimant)
        note = Note("declined", answering[0].name if answering else "")
        return store.append(sitting, _with(table, question, None), note)
    if not answering:
        raise Forbidden(N_("That is for the others to decide."))
    agreed = tuple(sorted({*question.agreed, *(player.id for player in answering)}))
    table = _with(table, question, replace(question, agreed=agreed))
    return settle(store.append(sitting, table, Note("agreed", answering[0].name)))


def settle(sitting: Sitting) -> Sitting:
    """Carry out all that was asked and that no longer lacks anybody's answer."""
    attendance = presence.attendance(sitting.id)
    while question := granted(sitting.table, attendance):
        if isinstance(question, TakeBack):
            note = Note("taken_back", sitting.table.names[question.seat])
            sitting = takebacks.go_back(sitting, question.position, note)
        else:
            sitting = _move_seat(sitting, question)
    return sitting


def settle_at(code: str) -> None:
    """For when the last whose answer a claim lacked has left."""
    settle(store.load_to_change(code))


def granted(table: Table, attendance: Attendance) -> Question | None:
    for question in table.questions:
        if isinstance(question, Claim) and not question.agreed:
            continue
        if not awaited(table, attendance, question):
            return question
    return None


def asker(table: Table, question: Question | None = None) -> str | None:
    """Here and below, no question means the table's first."""
    question = question or table.first_question
    if isinstance(question, TakeBack):
        return table.seats[question.seat].id
    return question.claimant if question else None


def voters(table: Table, question: Question | None = None) -> list[Player]:
    """Bots always agree. A claimed seat's own player has a say, should they turn up."""
    question = question or table.first_question
    if isinstance(question, Claim):
        people = (player for player in table.members if player.is_person and not player.expected)
        return [player for player in people if player.id not in question.beside]
    asking = asker(table, question)
    return [player for player in table.seats if not player.bot and player.id != asking]


def is_asked(table: Table, player: str) -> bool:
    """Whether a question waits that they could answer, and have not."""
    return any(
        player not in question.agreed and player in [each.id for each in voters(table, question)]
        for question in table.questions
    )


def awaited(table: Table, attendance: Attendance, question: Question | None = None) -> list[Player]:
    """Whose answer is missing. A claim waits only for those who are there to give one."""
    question = question or table.first_question
    if question is None:
        return []
    silent = [player for player in voters(table, question) if player.id not in question.agreed]
    if isinstance(question, Claim):
        return [player for player in silent if player.id in attendance.present]
    return silent


def _meant(table: Table, players: Collection[str], about: str | None) -> Question:
    def is_a_strangers(question: Question) -> bool:
        parties = (asker(table, question), *(player.id for player in voters(table, question)))
        return not any(party in players for party in parties)

    fitting = [question for question in table.questions if about in (None, question.id)]
    if not fitting:
        raise WrongStatus(N_("That question has been settled."))
    return min(fitting, key=is_a_strangers)


def _with(table: Table, old: Question, new: Question | None) -> Table:
    asked = [new if question is old else question for question in table.questions]
    take_back = next((each for each in asked if isinstance(each, TakeBack)), None)
    claims = tuple(each for each in asked if isinstance(each, Claim))
    return replace(table, question=take_back, claims=claims)


def _move_seat(sitting: Sitting, claim: Claim) -> Sitting:
    table, seat = _with(sitting.table, claim, None), sitting.table.find(claim.player)
    if claim.player in claim.agreed:
        # Its own player has said yes, so their device is not lost.
        table = keys.shared(sitting, table, seat, claim.claimant)
        note = Note("device_added", table.names[seat])
    else:
        table = keys.revoked(sitting, table, seat, claim.claimant)
        note = Note("joined" if table.seats[seat].expected else "seat_moved", table.names[seat])
    sitting = store.append(sitting, seating.with_arrived(table, seat), note)
    return lobby.start_if_full(sitting, claim.claimant)
