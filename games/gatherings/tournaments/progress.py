"""A tournament as a value: who takes part, and what has been played."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Literal, NamedTuple

Format = Literal["swiss", "knockout"]


@dataclass(frozen=True)
class Player:
    id: int
    name: str = ""
    lot: int = 0
    """Drawn when they enter. It settles what nothing else does, the lower going first."""
    has_left: bool = False
    person: str | None = None
    animal: str = ""
    has_come: bool = True
    """A device of theirs has opened the tournament."""


@dataclass(frozen=True)
class Seat:
    player: int
    place: int | None = None
    score: int | None = None
    forfeited: bool = False


@dataclass(frozen=True)
class Pairing:
    round: int
    number: int
    seats: tuple[Seat, ...]
    is_bye: bool = False
    is_over: bool = False
    merit: tuple[int, ...] = ()
    """What a team achieved together. The greater, the better."""
    code: str = ""
    is_decided: bool = False
    """By an organiser, and not on the board."""
    ended_at: datetime | None = None

    @property
    def players(self) -> list[int]:
        return [seat.player for seat in self.seats]


class Drawn(NamedTuple):
    """A table of the next round, in the order of its seats."""

    players: Sequence[int]
    is_bye: bool = False


@dataclass(frozen=True)
class Progress:
    format: Format
    seats: int
    """At a full table."""
    rounds: int
    players: Sequence[Player]
    pairings: Sequence[Pairing] = ()
    min_seats: int = 2
    in_teams: bool = False
    """Those at a table play together, and the tables are compared."""

    @cached_property
    def by_id(self) -> dict[int, Player]:
        return {player.id: player for player in self.players}

    @cached_property
    def by_round(self) -> dict[int, list[Pairing]]:
        rounds = defaultdict(list)
        for pairing in self.pairings:
            rounds[pairing.round].append(pairing)
        return dict(rounds)

    @cached_property
    def had_bye(self) -> frozenset[int]:
        return frozenset(each.players[0] for each in self.pairings if each.is_bye)

    @property
    def round(self) -> int:
        return max(self.by_round, default=0)

    @property
    def current(self) -> list[Pairing]:
        return self.by_round.get(self.round, [])

    @property
    def running(self) -> list[Pairing]:
        return [pairing for pairing in self.current if not pairing.is_over]

    @property
    def present(self) -> list[int]:
        """In the order of their lots."""
        staying = (player for player in self.players if not player.has_left)
        return [player.id for player in sorted(staying, key=lambda player: player.lot)]

    def table_sizes(self, players: int) -> list[int]:
        """As even as can be. Whoever is left over has a bye. Too few players get no table."""
        least = self.min_seats if self.in_teams else max(2, self.min_seats)
        fewest_tables = 2 if self.in_teams else 1
        tables = min(max(-(-players // self.seats), fewest_tables), players // least)
        if tables < fewest_tables:
            return []
        size, larger = divmod(min(players, tables * self.seats), tables)
        return [size + 1] * larger + [size] * (tables - larger)
