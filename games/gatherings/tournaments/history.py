"""Who has met whom and sat where, and so who should sit where next."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import permutations, takewhile

from games.gatherings.tournaments.progress import Progress

MOST_SEATS_TRIED = 6
"""At a larger table, only its turnings are tried, and not every order."""

_OFTEN = 1_000


class History:
    def __init__(self, progress: Progress) -> None:
        self.met: dict[int, Counter[int]] = defaultdict(Counter)
        self.seats: dict[int, list[int]] = defaultdict(list)
        for pairing in (each for each in progress.pairings if not each.is_bye):
            for seat, player in enumerate(pairing.players):
                self.seats[player].append(seat)
                self.met[player].update(other for other in pairing.players if other != player)

    def in_seats(self, players: Sequence[int]) -> Sequence[int]:
        """Each gets a seat that they have had the least, and then one that they have just not."""
        cost = {
            (player, seat): _OFTEN * self.seats[player].count(seat) + self._running(player, seat)
            for player in players
            for seat in range(len(players))
        }
        turnings = ((*players[at:], *players[:at]) for at in range(len(players)))
        orders = permutations(players) if len(players) <= MOST_SEATS_TRIED else turnings
        return min(orders, key=lambda order: sum(cost[p, seat] for seat, p in enumerate(order)))

    def one_sidedness(self, one: int, other: int) -> int:
        """If these two met: 1 if one would have the same side again, and 2 if a third time."""
        worst = 0
        for seat, player in enumerate(self.in_seats((one, other))):
            had = self.seats[player]
            worst = max(worst, self._running(player, seat), 2 * had.count(seat) - len(had))
        return min(worst, 2)

    def _running(self, player: int, seat: int) -> int:
        return len(list(takewhile(seat.__eq__, reversed(self.seats[player]))))
