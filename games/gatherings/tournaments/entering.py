"""Opening a tournament, and who takes part in it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.utils import timezone

from games.engine import N_
from games.gatherings.lists import cells
from games.gatherings.models import Entrant, Tournament
from games.gatherings.tournaments import loading, rounds, swiss
from games.gatherings.tournaments.progress import Format
from games.people import animals, persons
from games.people.models import Person
from games.tables import turns
from games.tables.errors import BadOption, NameTaken, WrongStatus
from games.tables.services import lobby, seating, site_settings, standins
from games.tables.storage import codes
from games.tables.table import Staff
from games.tables.text import clean_name, name_key

MOST_ROUNDS = 20
USUAL_SEATS = 2
USUAL_HOUSE = {"hints": False, "take_backs": "off"}


@dataclass(frozen=True)
class Plan:
    game: str
    format: Format = "swiss"
    seats: int | None = None
    rounds: int | None = None
    title: str = ""
    options: Mapping[str, Any] = field(default_factory=dict)
    house: Mapping[str, Any] = field(default_factory=lambda: USUAL_HOUSE)


@dataclass(frozen=True)
class Entry:
    name: str
    person: Person | None = None
    """If they are known already."""
    switches: Sequence[str] = ()


def known_people() -> dict[str, list[Person]]:
    """By the key of their name."""
    known = defaultdict(list)
    for person in Person.objects.order_by("created_at"):
        known[name_key(person.name)].append(person)
    return dict(known)


def open_tournament(plan: Plan, entries: Sequence[Entry], language: str = "en") -> Tournament:
    config = site_settings.find_offered(plan.game)
    seats = max(USUAL_SEATS, config.game.rules.min_seats) if plan.seats is None else plan.seats
    lobby.require_seat_count(config, seats)
    planned = swiss.usual_rounds(len(entries), seats) if plan.rounds is None else plan.rounds
    tournament = Tournament.objects.create(
        code=codes.unused(),
        title=plan.title,
        game=plan.game,
        format=plan.format,
        seats=seats,
        rounds=_checked_rounds(planned, 1),
        options=lobby.checked_options(config, {**config.tournament_options, **plan.options}),
        house=dict(plan.house),
        time_zone=timezone.get_current_timezone_name(),
    )
    _enter(tournament, entries, language)
    if not rounds.goes_on(loading.progress_of(tournament)):
        raise rounds.too_few()
    return tournament


def set_rounds(code: str, planned: int) -> None:
    tournament = loading.to_change(code)
    tournament.rounds = _checked_rounds(planned, max(1, loading.progress_of(tournament).round))
    tournament.save(update_fields=["rounds"])


def come_late(code: str, staff: Staff, entry: Entry, language: str = "en") -> Entrant:
    """They play whoever has the bye, while that round lasts. Otherwise they join the next."""
    tournament = loading.to_change(code)
    (entrant,) = _enter(tournament, [entry], language)
    _find_a_place(tournament, staff, entrant)
    return entrant


def leave(code: str, entrant_id: int) -> None:
    """They keep their points, and give up the game that they are in."""
    tournament = loading.to_change(code, even_if_over=True)
    entrant = loading.entrant(tournament, entrant_id)
    Entrant.objects.filter(pk=entrant_id).update(has_left=True)
    for sitting, seat in rounds.running_seats(entrant):
        if not (player := sitting.table.seats[seat]).resigned:
            standins.resign(sitting.table.code, player.id)


def come_back(code: str, entrant_id: int) -> None:
    tournament = loading.to_change(code)
    entrant = loading.entrant(tournament, entrant_id)
    if entrant.person is None:
        raise WrongStatus(N_("That player is not in this tournament."))
    Entrant.objects.filter(pk=entrant_id).update(has_left=False)


def change(code: str, staff: Staff, entrant_id: int, name: str, switches: Sequence[str]) -> None:
    """Somebody who was known before keeps their own name outside the tournament."""
    tournament = loading.to_change(code, even_if_over=True)
    entrant, name = loading.entrant(tournament, entrant_id), clean_name(name)
    if not is_free(entrant, name):
        raise taking_part(name)
    if name != entrant.name and (person := entrant.person):
        if entrant.is_new and not tournament.finished_at:
            persons.change(person, name, person.animal, person.language)
        for sitting, seat in rounds.running_seats(entrant):
            if sitting.table.names[seat] != name:
                seating.rename(sitting.table.code, staff, sitting.table.seats[seat].id, name)
        Entrant.objects.filter(pk=entrant_id).update(name=name)
    Entrant.objects.filter(pk=entrant_id).update(switches=list(switches))


def is_free(entrant: Entrant, name: str) -> bool:
    others = Entrant.objects.filter(tournament=entrant.tournament_id).exclude(pk=entrant.pk)
    return name_key(name) not in {name_key(each.name) for each in others}


def _enter(tournament: Tournament, entries: Sequence[Entry], language: str) -> list[Entrant]:
    earlier = list(tournament.entrants.select_related("person"))
    if len(earlier) + len(entries) > cells.MOST_NAMES:
        raise cells.too_many()
    names = [clean_name(entry.name) for entry in entries]
    _require_free(names, earlier)
    entered, entrants = {each.person_id for each in earlier}, []
    known = [*(each.person for each in earlier), *(entry.person for entry in entries)]
    taken = [person.animal for person in known if person]
    for name, entry in zip(names, entries, strict=True):
        if (person := entry.person) is None:
            person = persons.create(name, animals.other_than(taken), language)
            taken.append(person.animal)
        if person.id in entered:
            raise taking_part(person.name)
        entered.add(person.id)
        entrants.append(
            Entrant.objects.create(
                tournament=tournament,
                person=person,
                name=name,
                lot=turns.CHANCE.randrange(2**31),
                is_new=entry.person is None,
                switches=list(entry.switches),
            )
        )
    return entrants


def _find_a_place(tournament: Tournament, staff: Staff, entrant: Entrant) -> None:
    progress = loading.progress_of(tournament)
    is_knockout = progress.format == "knockout"
    if not progress.round:
        return
    byes = [each for each in progress.current if each.is_bye]
    byes = [each for each in byes if each.players[0] in progress.present]
    is_in_time = progress.round == 1 if is_knockout else bool(progress.running)
    if byes and is_in_time and progress.seats == 2:
        rounds.fill_bye(tournament, staff, progress, byes[-1], entrant)
    elif is_knockout:
        raise WrongStatus(
            N_("The bracket has no free place. Undo the first round to let somebody else in.")
        )


def _require_free(names: Sequence[str], others: Iterable[Entrant]) -> None:
    taken = {name_key(each.name) for each in others}
    for name in names:
        if name_key(name) in taken:
            raise taking_part(name)
        taken.add(name_key(name))


def taking_part(name: str) -> NameTaken:
    return NameTaken(N_("%(name)s is in this tournament already. Add an initial."), name=name)


def _checked_rounds(planned: int, least: int) -> int:
    if not least <= planned <= MOST_ROUNDS:
        raise BadOption(N_("Choose %(least)d to %(most)d rounds."), least=least, most=MOST_ROUNDS)
    return planned
