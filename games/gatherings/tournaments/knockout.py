"""The better half of each table goes on, until one table is left."""

from games.gatherings.tournaments import swiss
from games.gatherings.tournaments.history import History
from games.gatherings.tournaments.progress import Drawn, Pairing, Progress


def goes_on(progress: Progress) -> bool:
    if not progress.round:
        return bool(progress.table_sizes(len(progress.present)))
    if progress.in_teams:
        return len(_teams_going_on(progress)) > 1
    return len(progress.current) > 1 and bool(progress.table_sizes(len(_going_on(progress))))


def draw(progress: Progress) -> list[Drawn]:
    history = History(progress)
    if progress.in_teams and progress.round:
        return [Drawn(history.in_seats(team)) for team in _teams_going_on(progress)]
    players = _going_on(progress) if progress.round else progress.present
    if progress.seats > 2 or progress.in_teams:
        return swiss.at_larger_tables(progress, players, history)
    byes = _later_byes(progress, players) if progress.round else _first_byes(players)
    drawn: list[Drawn] = []
    waiting: list[int] = []
    for player in players:
        if player in byes:
            drawn.append(Drawn([player], is_bye=True))
        elif waiting:
            drawn.append(Drawn(history.in_seats([waiting.pop(), player])))
        else:
            waiting.append(player)
    return drawn


def tables_to_come(progress: Progress) -> list[int]:
    """How many each later round will have, if nobody leaves."""
    sizes = [len(pairing.seats) for pairing in progress.current]
    sizes = sizes or progress.table_sizes(len(progress.present))
    tables = len(sizes)
    if not progress.round and progress.seats == 2 and not progress.in_teams:
        tables = _first_tables(len(progress.present))
    counts = [] if progress.round else [tables]
    while tables > (2 if progress.in_teams else 1):
        if progress.in_teams or progress.seats == 2:
            tables = _half(tables)
        else:
            sizes = progress.table_sizes(sum(map(_half, sizes)))
            tables = len(sizes)
        counts.append(tables)
    return counts


def best_of(progress: Progress, pairing: Pairing) -> list[int]:
    """A tie goes to the higher score, then to the lot. Who has left makes room for the next."""
    players = progress.by_id
    staying = [s for s in pairing.seats if not (s.forfeited or players[s.player].has_left)]
    staying.sort(key=lambda s: (s.place or 0, -(s.score or 0), players[s.player].lot))
    return [seat.player for seat in staying[: _half(len(pairing.seats))]]


def still_in(progress: Progress) -> list[int]:
    if progress.in_teams:
        return [player for team in _teams_going_on(progress) for player in team]
    return _going_on(progress)


def _going_on(progress: Progress) -> list[int]:
    return [player for pairing in progress.current for player in best_of(progress, pairing)]


def _teams_going_on(progress: Progress) -> list[list[int]]:
    present = set(progress.present)
    ranked = sorted(progress.current, key=lambda team: team.merit, reverse=True)
    teams = ([player for player in team.players if player in present] for team in ranked)
    return [team for team in teams if len(team) >= progress.min_seats][: _half(len(ranked))]


def _first_tables(players: int) -> int:
    """A bye counts as one."""
    return (1 << (players - 1).bit_length()) // 2


def _first_byes(players: list[int]) -> set[int]:
    """As many as make the next round a power of two, spread over the bracket."""
    tables = _first_tables(len(players))
    wanted, byes, at = 2 * tables - len(players), set(), 0
    for table in range(tables):
        has_bye = (table * wanted) % tables < wanted
        if has_bye:
            byes.add(players[at])
        at += 1 if has_bye else 2
    return byes


def _later_byes(progress: Progress, players: list[int]) -> set[int]:
    """Only if a whole table has left."""
    due = min(reversed(players), key=lambda player: player in progress.had_bye)
    return {due} if len(players) % 2 else set()


def _half(count: int) -> int:
    return (count + 1) // 2
