"""Going back to an earlier position. The log keeps what was undone."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from games.engine import N_, Step
from games.tables import turns
from games.tables.errors import Forbidden, Illegal, NotFound
from games.tables.sitting import Entry, Note, Sitting
from games.tables.storage import formats, log, store
from games.tables.table import Staff, TakeBack, Undone


def last_move(sitting: Sitting, seats: Collection[int]) -> tuple[int, int, bool]:
    """Which of the seats moved last, from which position, and whether undoing that is free."""
    steps = steps_to_undo(sitting, seats)
    return _mover(steps), steps[0].follows, is_free(steps)


def steps_to_undo(sitting: Sitting, seats: Collection[int]) -> list[log.Link]:
    """The last move of any of the seats, and then every step since."""
    steps = []
    for link in log.steps_back(sitting):
        steps.append(link)
        if link.seat is not None and link.seat in seats:
            return steps[::-1]
    raise Illegal(N_("You have no move to take back."))


def is_free(steps: Sequence[log.Link]) -> bool:
    return len(steps) == 1 and not steps[0].revealed


def allowed(sitting: Sitting, steps: Sequence[log.Link]) -> TakeBack:
    """The request to undo those steps, unless the house rule forbids it."""
    rule = sitting.table.house.take_backs
    if rule == "off":
        raise Forbidden(N_("The host has switched take-backs off."))
    if rule == "until_revealed" and _has_revealed(sitting, steps):
        raise Forbidden(N_("Something has been revealed, so at this table the move stands."))
    return TakeBack(_mover(steps), steps[0].follows, version=sitting.table.version + 1)


def as_told(sitting: Sitting, steps: Sequence[log.Link]) -> tuple[Undone, ...]:
    """Those steps as a spectator may know them, for whoever is asked to agree."""
    wanted, format = {link.version for link in steps}, formats.current(sitting.rules)
    return tuple(
        Undone(e.version, e.seat, formats.to_text(e.events_for(None, fleeting=False)), format)
        for e in log.entries(sitting, after=steps[0].version - 1)
        if e.version in wanted
    )


def undone_among(entries: Sequence[Entry], position: int) -> set[int]:
    """The versions whose steps do not lead to that position. The entries end the log so far."""
    undone = set()
    for entry in reversed(entries):
        if entry.follows is None or entry.goes_back:
            continue
        if entry.version == position:
            position = entry.follows
        elif entry.version > position:
            undone.add(entry.version)
    return undone


def go_back(sitting: Sitting, position: int, note: Note) -> Sitting:
    state = log.state_at(sitting, position)
    table = replace(sitting.table, turns=())
    table = replace(turns.after_step(table, sitting.config.game, state), position=position)
    return store.append(sitting, table, note, store.Played(Step(state)))


def rewind(code: str, staff: Staff, position: int) -> Sitting:
    sitting = store.load_to_change(code)
    sitting.table.require_status("playing", "paused")
    if position not in [link.version for link in log.steps_back(sitting)][1:]:
        raise NotFound(N_("That is no earlier move of this game."))
    return go_back(sitting, position, Note("rewound", by=staff.name))


def _mover(steps: Sequence[log.Link]) -> int:
    assert steps[0].seat is not None
    return steps[0].seat


def _has_revealed(sitting: Sitting, steps: Sequence[log.Link]) -> bool:
    """A move from behind other secrets counts too: the card that answers a lead was one."""

    def confidence(seat: int) -> object:
        return sitting.rules.confidence(sitting.state, seat)

    known = (None, confidence(_mover(steps)))
    return any(
        link.revealed or (link.seat is not None and confidence(link.seat) not in known)
        for link in steps
    )
