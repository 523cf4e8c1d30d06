"""Everybody plays every round, against those who have done about as well."""

from math import ceil, log2

from games.gatherings.tournaments import groups, pairs, standings
from games.gatherings.tournaments.history import History
from games.gatherings.tournaments.progress import Drawn, Progress

ROUNDS_AT_LARGER_TABLES = 3


def usual_rounds(players: int, seats: int) -> int:
    """At tables for two, enough that only one can win them all."""
    return ceil(log2(max(2, players))) if seats == 2 else ROUNDS_AT_LARGER_TABLES


def goes_on(progress: Progress) -> bool:
    """Also not if a round could be dealt only by giving somebody a second bye."""
    present = progress.present
    seated = sum(progress.table_sizes(len(present)))
    may_sit_out = len(set(present) - progress.had_bye)
    return progress.round < progress.rounds and seated > 0 and len(present) - seated <= may_sit_out


def draw(progress: Progress) -> list[Drawn]:
    present = [each for each in standings.of(progress) if not each.player.has_left]
    ranked, history = [each.player.id for each in present], History(progress)
    if progress.seats == 2 and not progress.in_teams:
        points = {each.player.id: each.points for each in present}
        after = progress.rounds - progress.round - 1
        return [
            Drawn(pair[:1], is_bye=True) if pairs.BYE in pair else Drawn(history.in_seats(pair))
            for pair in pairs.pair(ranked, points, history, progress.had_bye, after)
        ]
    return at_larger_tables(progress, ranked, history)


def at_larger_tables(progress: Progress, ranked: list[int], history: History) -> list[Drawn]:
    sizes = progress.table_sizes(len(ranked))
    due_a_bye = [player for player in reversed(ranked) if player not in progress.had_bye]
    due_a_bye += [player for player in reversed(ranked) if player in progress.had_bye]
    byes = due_a_bye[: len(ranked) - sum(sizes)]
    tables = groups.group([player for player in ranked if player not in byes], sizes, history)
    return [
        *(Drawn(history.in_seats(table)) for table in tables),
        *(Drawn([player], is_bye=True) for player in byes),
    ]
