"""Going on after the computer's clock was set back."""

from msgspec.structs import replace

from games.tables import clocks
from games.tables.storage import store


def begin_turns_now(code: str) -> None:
    """For the turns that would only begin in the future. Nobody can tell how long they have run."""
    sitting = store.load_to_change(code)
    table = sitting.table
    if clocks.was_set_back(table):
        now = clocks.now(table)
        turns = tuple(replace(turn, began=min(turn.began, now)) for turn in table.turns)
        store.append(sitting, replace(table, turns=turns))
