"""Results that staff give, and not the board."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.engine import Outcome
from games.tables import turns
from games.tables.sitting import Note, Sitting
from games.tables.storage import store
from games.tables.table import Staff


def decide(code: str, staff: Staff, places: Sequence[int]) -> Sitting:
    """Ends a game where it stands, or gives one that is over another result. Scores stay."""
    sitting = store.load_to_change(code)
    table = sitting.table
    table.require_status("playing", "paused", "finished", "closed")
    winners = tuple(seat for seat, place in enumerate(places) if place == 1)
    outcome = Outcome(winners, table.outcome.scores if table.outcome else None, tuple(places))
    table = replace(turns.finished(table, outcome), decided=True)
    return store.append(sitting, table, Note("decided", by=staff.name))


def annul(code: str, staff: Staff) -> Sitting:
    """Closes a table that should not have been dealt, and takes back any result."""
    sitting = store.load_to_change(code)
    table = replace(turns.ended(sitting.table), status="closed", outcome=None, claims=())
    return store.append(sitting, replace(table, decided=False), Note("closed", staff.name))
