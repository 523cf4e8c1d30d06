"""Going back to an earlier position. The log keeps what was undone."""

from collections.abc import Collection

from msgspec.structs import replace

from games.engine import N_, Step
from games.tables import turns
from games.tables.errors import Illegal, NotFound
from games.tables.sitting import Note, Sitting
from games.tables.storage import log, store
from games.tables.table import Staff, TakeBack


def last_move(sitting: Sitting, seats: Collection[int]) -> tuple[int, int, bool]:
    """Which of the seats moved last, from which position, and whether undoing that is free."""
    for later_steps, link in enumerate(log.steps_back(sitting)):
        if link.seat is not None and link.seat in seats:
            return link.seat, link.follows, not later_steps and not link.revealed
    raise Illegal(N_("You have no move to take back."))


def go_back(sitting: Sitting, position: int, note: Note) -> Sitting:
    state = log.state_at(sitting, position)
    table = replace(sitting.table, turns=())
    if isinstance(table.question, TakeBack):
        table = replace(table, question=None)
    table = replace(turns.after_step(table, sitting.config.game, state), position=position)
    return store.append(sitting, table, note, store.Played(Step(state)))


def rewind(code: str, staff: Staff, position: int) -> Sitting:
    sitting = store.load_to_change(code)
    sitting.table.require_status("playing", "paused")
    if position not in [link.version for link in log.steps_back(sitting)][1:]:
        raise NotFound(N_("That is no earlier move of this game."))
    return go_back(sitting, position, Note("rewound", by=staff.name))
