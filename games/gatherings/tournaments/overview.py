"""All that is shown of a tournament. It is worked out once for each change, however many look."""

from collections import OrderedDict
from collections.abc import Set
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from functools import cached_property
from zoneinfo import ZoneInfo

from django.utils.formats import number_format

from games.gatherings.models import Tournament
from games.gatherings.tournaments import arrivals, knockout, loading, rounds, standings
from games.gatherings.tournaments.progress import Pairing, Player, Progress
from games.gatherings.tournaments.standings import Earned, Standing
from games.i18n import gettext
from games.plugin import GameConfig

REMEMBERED = 16
TALLEST_BRACKET = 8
"""Tables in one column. A larger round is shown as a list."""

_recent: OrderedDict[str, "Overview"] = OrderedDict()


@dataclass(frozen=True)
class Chair:
    player: Player
    earned: Earned | None
    is_ahead: bool
    """They have won there, or go on to the next round."""


@dataclass(frozen=True)
class Overview:
    tournament: Tournament
    stamp: str
    game: GameConfig
    progress: Progress

    @property
    def title(self) -> str:
        return self.tournament.title or gettext(self.game.title)

    @property
    def is_over(self) -> bool:
        return self.tournament.finished_at is not None

    @cached_property
    def rounds(self) -> int:
        return self.progress.round if self.is_over else rounds.planned(self.progress)

    @cached_property
    def standings(self) -> list[Standing]:
        return standings.of(self.progress)

    @cached_property
    def earnings(self) -> dict[tuple[int, int], Earned]:
        """By round and player."""
        earned = standings.earnings(self.progress)
        return {(each.pairing.round, each.seat.player): each for each in earned}

    @cached_property
    def podium(self) -> dict[int, list[Standing]]:
        steps = sorted({each.place for each in self.standings if each.place <= 3})
        return {place: [each for each in self.standings if each.place == place] for place in steps}

    @cached_property
    def bracket(self) -> dict[int, list[Pairing | None]]:
        """By round, with None for a table to come. Empty while the rounds are too large."""
        progress = self.progress
        if progress.format != "knockout" or not 0 < len(progress.current) <= TALLEST_BRACKET:
            return {}
        columns: dict[int, list[Pairing | None]] = {
            round: list(pairings)
            for round, pairings in progress.by_round.items()
            if len(pairings) <= TALLEST_BRACKET
        }
        to_come = [] if self.is_over else knockout.tables_to_come(progress)
        return columns | {at: [None] * n for at, n in enumerate(to_come, progress.round + 1)}

    def pairing_of(self, player: Player) -> Pairing | None:
        return next((each for each in self.progress.current if player.id in each.players), None)

    @cached_property
    def stayed_away(self) -> set[int]:
        """Those who were left out before they had given any sign."""
        unseen = arrivals.without_a_sign(self.progress)
        return {player for player in unseen if self.progress.by_id[player].has_left}

    def is_out(self, player: Player) -> bool:
        """Whether no further round has a table for them."""
        progress = self.progress
        if player.has_left or progress.round >= self.rounds:
            return True
        if not progress.round:
            return False
        if progress.format == "swiss":
            return not (progress.running or rounds.goes_on(progress))
        if not (pairing := self.pairing_of(player)):
            return True
        is_open = bool(progress.running) if progress.in_teams else not pairing.is_over
        return not (is_open or player.id in knockout.still_in(progress))

    def may_watch(self, pairing: Pairing, own: Set[int]) -> bool:
        """Whether a link to that table would open for the holder of those players' cards."""
        progress = self.progress
        if not progress.in_teams or pairing.round < progress.round or not progress.running:
            return True
        tables = [each for each in progress.current if not own.isdisjoint(each.players)]
        return pairing in tables or (bool(tables) and all(each.is_over for each in tables))

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.tournament.time_zone))

    def chairs(self, pairing: Pairing) -> list[Chair]:
        progress, chairs, going_on = self.progress, [], self._going_on_from(pairing)
        for player in pairing.players:
            earned = self.earnings.get((pairing.round, player))
            has_won = earned is not None and standings.is_win(earned)
            is_ahead = has_won if going_on is None else pairing.is_over and player in going_on
            chairs.append(Chair(progress.by_id[player], earned, is_ahead))
        return chairs

    def _going_on_from(self, pairing: Pairing) -> list[int] | None:
        """None where nobody is knocked out: in a Swiss round, and in a final."""
        progress, tables = self.progress, len(self.progress.by_round[pairing.round])
        if progress.format != "knockout" or tables <= (2 if progress.in_teams else 1):
            return None
        if not progress.in_teams:
            return knockout.best_of(progress, pairing)
        if later := progress.by_round.get(pairing.round + 1):
            return [player for team in later for player in team.players]
        return [] if progress.running else knockout.still_in(progress)


def of(tournament: Tournament) -> Overview:
    stamp = loading.stamp_of(tournament)
    return Overview(tournament, stamp, loading.game_of(tournament), loading.progress_of(tournament))


def shared(code: str) -> Overview:
    """For the database thread alone."""
    tournament = loading.find(code)
    known = _recent.pop(code, None)
    is_good = known is not None and known.stamp == loading.stamp_of(tournament)
    _recent[code] = known if known and is_good else of(tournament)
    if len(_recent) > REMEMBERED:
        _recent.popitem(last=False)
    return _recent[code]


def as_number(points: Fraction) -> int | float:
    return int(points) if points.denominator == 1 else round(float(points), 2)


def in_figures(points: Fraction) -> str:
    """As the reader's language writes it."""
    return number_format(as_number(points))


def name_of(player: Player) -> str:
    return player.name or gettext("Somebody")
