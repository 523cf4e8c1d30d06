"""Who else is at a party's table, and whose device is heard in each house."""

from collections.abc import Sequence, Set

from games.tables.services import presence
from games.tables.table import Face, Partygoer, Table


def watching(table: Table, partygoers: Sequence[Partygoer], present: Set[str]) -> list[Face]:
    """Somebody without a seat is present under their person's id."""
    seated = {player.person for player in table.seats}
    return [face for face, _ in partygoers if face.id in present and face.id not in seated]


def is_heard(
    table: Table, partygoers: Sequence[Partygoer], present: Set[str], own: Set[str]
) -> bool:
    """In each house that is a TV, or else its first player who is there, or else a watcher.

    `own` are the ids under which this device is present.
    """
    houses = {face.id: house for face, house in partygoers}
    there = [(p.id, houses.get(p.person or "")) for p in table.members if p.id in present | own]
    there += [(face.id, houses[face.id]) for face in watching(table, partygoers, present | own)]
    house = next((house for id, house in there if id in own), None)
    if house is None:
        return True
    first = next(id for id, other in there if other == house)
    return first in own and presence.TV + house not in present
