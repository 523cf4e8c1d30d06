"""One browser at a table: which of its players it shows, and when the curtain comes down."""

from collections.abc import Hashable
from dataclasses import dataclass

from games.tables.sitting import Sitting
from games.tables.table import Table


@dataclass(slots=True)
class Device:
    players: frozenset[str] = frozenset()
    _turned_to: str | None = None
    _lifted_for: Hashable | None = None
    """The secrets that its holder has asked to see."""

    def seats(self, table: Table) -> list[int]:
        return [seat for seat, player in enumerate(table.seats) if player.id in self.players]

    def follow_turn(self, sitting: Sitting) -> None:
        """Turn to one of the device's own players, if the game now waits for one."""
        table = sitting.table
        held = self.seats(table)
        due = [seat for seat in held if seat in table.to_act and not table.seats[seat].bot]
        if (candidates := due or held) and table.seat_of(self._turned_to) not in candidates:
            self._turned_to = table.seats[candidates[0]].id
        if self._secrets(sitting) != self._lifted_for:
            self._lifted_for = None

    def lift_curtain(self, sitting: Sitting, player: str) -> None:
        if player in self.players:
            self._turned_to = player
            self._lifted_for = self._secrets(sitting)

    def shown_and_curtained(self, sitting: Sitting) -> tuple[int | None, int | None]:
        """The seat whose view is shown, or else the one that waits behind the curtain."""
        seat = sitting.table.seat_of(self._turned_to)
        return (seat, None) if self._secrets(sitting) in (None, self._lifted_for) else (None, seat)

    def actor(self, table: Table, preferably: str | None = None) -> str | None:
        """In whose name the device asks for something."""
        held = [player.id for player in table.members if player.id in self.players]
        return next((p for p in (preferably, self._turned_to, *held) if p in held), None)

    def _secrets(self, sitting: Sitting) -> Hashable | None:
        """What the seat turned to must keep from the device's other players, if anything."""
        table = sitting.table
        held, seat = self.seats(table), table.seat_of(self._turned_to)
        if seat is None or len(held) < 2 or sitting.state is None or table.status == "finished":
            return None
        confidences = {other: sitting.rules.confidence(sitting.state, other) for other in held}
        return confidences[seat] if len(set(confidences.values())) > 1 else None
