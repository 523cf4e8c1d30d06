"""One browser at a table: which of its players it shows, and when the curtain comes down."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from games.people.household import Household
from games.plugin import Screening
from games.tables.sitting import Sitting
from games.tables.table import Status, Table


class Showing(NamedTuple):
    """With none of these, it shows what a spectator sees."""

    seat: int | None = None
    """For whom a tap on the board counts."""
    viewer: int | None = None
    """Whose view is drawn. A seat that plays in the open gets a spectator's."""
    curtained: int | None = None
    """Who waits behind the curtain."""
    is_private: bool = False
    """The curtain is lifted, and the device's other players must not look."""


@dataclass(slots=True)
class Device:
    players: frozenset[str] = frozenset()
    household: Household = field(default_factory=Household, kw_only=True)
    _turned_to: str | None = None
    _lifted_for: Hashable | None = None
    """The secrets that its holder has asked to see."""
    _asked_at: tuple[int, Status] | None = None
    """When it was turned by hand. It follows the game again once that has moved on."""
    _company: frozenset[int] = frozenset()
    """Its seats since the curtain was last lifted. Who has just left may still be holding it."""
    _is_owner_known: bool = False
    """A family's tablet asks once who holds it, also for a single seat."""

    @property
    def was_turned_by_hand(self) -> bool:
        return self._asked_at is not None

    def present_as(self, table: Table) -> frozenset[str]:
        """Somebody from the table's party who only watches is there as their person."""
        watcher = self.household.partygoer
        if watcher is None or any(map(table.member, self.players)):
            return self.players
        return self.players | {watcher.id}

    def seats(self, table: Table) -> list[int]:
        return [seat for seat, player in enumerate(table.seats) if player.id in self.players]

    def follow_turn(self, sitting: Sitting) -> None:
        """Turn to one of the device's own players, if the game now waits for one."""
        table = sitting.table
        held = self.seats(table)
        if sitting.state is not None:
            self._company |= set(held)
        if self._asked_at != (table.position, table.status) or self._seat(table) is None:
            self._asked_at = None
            due = [seat for seat in held if _is_due(sitting, seat)]
            candidates = due or [seat for seat in held if self._secrets(sitting, seat) is None]
            if (candidates := candidates or held) and self._seat(table) not in candidates:
                self._turned_to = table.seats[candidates[0]].id
        if not self._is_lifted(sitting) or self.screening(sitting) == "open":
            self._lifted_for = None

    def turn_to(self, sitting: Sitting, player: str) -> None:
        """Out of turn. If that seat has secrets, they wait behind the curtain."""
        if player in self.players and sitting.table.seat_of(player) is not None:
            self._turned_to = player
            self._asked_at = sitting.table.position, sitting.table.status
            self.follow_turn(sitting)

    def lift_curtain(self, sitting: Sitting, player: str) -> None:
        """Only the curtain that is down lifts. For anybody else, theirs comes down."""
        seat = self.showing(sitting).curtained
        if seat is None or seat != sitting.table.seat_of(player):
            self.turn_to(sitting, player)
        else:
            self._company = frozenset(self.seats(sitting.table))
            self._is_owner_known = True
            self._lifted_for = self._secrets(sitting, seat)

    def drop_curtain(self, sitting: Sitting) -> None:
        self._lifted_for = self._asked_at = None
        self._is_owner_known = False
        self.follow_turn(sitting)

    def showing(self, sitting: Sitting) -> Showing:
        seat = self._seat(sitting.table)
        if seat is None or self._secrets(sitting, seat) is None:
            return Showing(seat, seat)
        if self._is_lifted(sitting):
            return Showing(seat, seat, is_private=True)
        if self.screening(sitting) != "open":
            return Showing(curtained=seat)
        return Showing(seat) if _is_due(sitting, seat) else Showing()

    def shown_and_curtained(self, sitting: Sitting) -> tuple[int | None, int | None]:
        """The seat whose view is shown, or else the one that waits behind the curtain."""
        showing = self.showing(sitting)
        return showing.viewer, showing.curtained

    def screening(self, sitting: Sitting) -> Screening:
        """What the seat turned to needs, if it has secrets. While it waits, it needs none."""
        seat = self._seat(sitting.table)
        if self.was_turned_by_hand or self._may_be_in_other_hands(sitting.table):
            return "curtain"
        if seat is None or not _is_due(sitting, seat):
            return "open"
        return sitting.config.screening(sitting.view(seat))

    def actor(self, table: Table, preferably: str | None = None) -> str | None:
        """In whose name the device asks for something."""
        held = [player.id for player in table.members if player.id in self.players]
        return next((p for p in (preferably, self._turned_to, *held) if p in held), None)

    def _seat(self, table: Table) -> int | None:
        return table.seat_of(self._turned_to) if self._turned_to in self.players else None

    def _is_lifted(self, sitting: Sitting) -> bool:
        seat = self._seat(sitting.table)
        if seat is None or self._lifted_for is None:
            return False
        return self._lifted_for == self._secrets(sitting, seat)

    def _may_be_in_other_hands(self, table: Table) -> bool:
        """Whether one of its people, who has no seat here, may have opened the table."""
        seated = [table.seats[seat].person for seat in self.seats(table)]
        people = self.household.people
        is_shared = len(people) > 1 and any(face.id not in seated for face in people)
        return is_shared and not self._is_owner_known

    def _secrets(self, sitting: Sitting, seat: int) -> Hashable | None:
        """What that seat must keep from the device's other players, if anything."""
        company = self._company.union(self.seats(sitting.table))
        if sitting.state is None or sitting.table.status == "finished":
            return None
        if self._may_be_in_other_hands(sitting.table):
            return sitting.rules.confidence(sitting.state, seat)
        if len(company) < 2:
            return None
        confidences = {other: sitting.rules.confidence(sitting.state, other) for other in company}
        return confidences[seat] if len(set(confidences.values())) > 1 else None


def _is_due(sitting: Sitting, seat: int) -> bool:
    return seat in sitting.on_turn and not sitting.table.seats[seat].bot
