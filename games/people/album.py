"""What a person's finished games add up to. It is a keepsake, in which nobody is ranked."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any
from zoneinfo import ZoneInfo

from django.db.models import Prefetch, QuerySet
from django.utils import timezone

from games import catalog
from games.people.models import Participant, Person, Result
from games.plugin import Feat, GameConfig
from games.tables.errors import Unavailable
from games.tables.storage import formats

PAGE = 12
SHOWN = 8


@dataclass
class Pairing:
    """A person's games with one other."""

    other: Person
    games: int = 0
    my_wins: int = 0
    their_wins: int = 0
    shared_wins: int = 0

    @property
    def is_kind_to_both(self) -> bool:
        """Wins against each other are shown only once neither would stand there with none."""
        return bool(self.my_wins and self.their_wins)


@dataclass(frozen=True)
class TeamBest:
    config: GameConfig
    result: Result
    feat: Feat


@dataclass(frozen=True)
class Month:
    first_day: date
    games: int


def results_of(people: Collection[str]) -> QuerySet[Result]:
    """The newest first, with who played."""
    theirs = Participant.objects.filter(person__in=people).values("result")
    players = Prefetch("participants", Participant.objects.select_related("person"))
    found = Result.objects.filter(pk__in=theirs).prefetch_related(players)
    return found.defer("state").order_by("-finished_at", "-pk")


def latest_of_each_party(people: Collection[str]) -> list[Result]:
    parties: dict[frozenset[str], Result] = {}
    for result in results_of(people).select_related("table")[:PAGE]:
        party = frozenset(each.person_id or each.bot or each.name for each in _players(result))
        parties.setdefault(party, result)
    return list(parties.values())


def pairings(person: Person) -> list[Pairing]:
    mine = dict(person.participations.values_list("result", "place"))
    others = Participant.objects.filter(result__participants__person=person, person__isnull=False)
    found: dict[str, Pairing] = {}
    for each in others.exclude(person=person).select_related("person"):
        assert each.person
        pairing = found.setdefault(each.person.id, Pairing(each.person))
        i_won, they_won = mine[each.result_id] == 1, each.place == 1
        pairing.games += 1
        pairing.my_wins += i_won and not they_won
        pairing.their_wins += they_won and not i_won
        pairing.shared_wins += i_won and they_won
    return sorted(found.values(), key=lambda pairing: -pairing.games)[:SHOWN]


def team_bests(person: Person) -> list[TeamBest]:
    """In each game that is played together, the best that each of the person's teams has done."""
    games = {
        slug: each for slug, each in catalog.installed().items() if each.game.rules.cooperative
    }
    best: dict[object, TeamBest] = {}
    for result in results_of([person.id]).filter(game__in=games).defer(None).reverse():
        config = games[result.game]
        state = last_state(config, result)
        if state is not None and (feat := config.feat(config.game.rules.open_view(state))):
            team = (
                result.game,
                frozenset(each.person_id or each.name for each in _players(result)),
            )
            if team not in best or feat.merit > best[team].feat.merit:
                best[team] = TeamBest(config, result, feat)
    return sorted(best.values(), key=lambda each: each.feat.merit, reverse=True)[:SHOWN]


def year(person: Person) -> list[Month]:
    """The last twelve months, this one included."""
    today = timezone.localdate(timezone=zone_of(person))
    ends = person.participations.values_list("result__finished_at", flat=True)
    played = Counter(at.astimezone(zone_of(person)).date().replace(day=1) for at in ends)
    now = 12 * today.year + today.month
    firsts = (date(number // 12, number % 12 + 1, 1) for number in range(now - 12, now))
    return [Month(first, played[first]) for first in firsts]


def zone_of(person: Person) -> ZoneInfo:
    return ZoneInfo(person.time_zone or "UTC")


def last_state(config: GameConfig, result: Result) -> Any:
    try:
        return formats.unpack_state(config.game.rules, result.state, result.format)
    except Unavailable:
        return None


def _players(result: Result) -> Sequence[Participant]:
    return list(result.participants.all())
