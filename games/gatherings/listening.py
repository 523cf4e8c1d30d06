"""What gatherings hear of tables and of people, which know nothing of them."""

from typing import Any

from games import models
from games.engine import N_
from games.gatherings import parties
from games.gatherings.models import Entrant, Guest, Tournament, new_stamp
from games.gatherings.tournaments import entering, results
from games.people import privacy
from games.people import signals as of_people
from games.people.models import Person
from games.tables.errors import Forbidden
from games.tables.storage import signals as of_tables


def begin() -> None:
    of_tables.game_ended.connect(results.record)
    of_tables.seats_changed.connect(parties.welcome)
    of_tables.company_wanted.connect(parties.company)
    of_people.renamed.connect(_rename)
    of_people.merging.connect(_merge)
    of_people.forgetting.connect(_forget)
    of_people.data_wanted.connect(_data)


def _rename(person: Person, **others: Any) -> None:
    """A name that somebody else has in a tournament is not taken there."""
    models.ChatLine.objects.filter(player=person.id, party__in=_parties(person)).update(
        name=person.name
    )
    for entrant in person.entrants.all():
        if entering.is_free(entrant, person.name):
            Entrant.objects.filter(pk=entrant.pk).update(name=person.name)
    _show_anew(person)


def _merge(kept: Person, other: Person, **others: Any) -> None:
    if kept.entrants.filter(tournament__entrants__person=other).exists():
        raise Forbidden(N_("These two were in one tournament, so they cannot be one person."))
    # No card of either may open the other's games.
    Entrant.objects.filter(person__in=(kept, other)).update(person=kept, is_new=False)
    models.ChatLine.objects.filter(player=other.id, party__in=_parties(other)).update(
        player=kept.id
    )
    other.invitations.exclude(party__guests__person=kept).update(person=kept)
    _show_anew(kept)


def _forget(person: Person, names: set[str], **others: Any) -> None:
    lines = models.ChatLine.objects.exclude(party="")
    spoke_at = list(lines.filter(player=person.id).values_list("party", flat=True))
    lines.filter(player=person.id).delete()
    privacy.strike_out(lines.filter(party__in=[*spoke_at, *_parties(person)]), "text", names)
    for entrant in person.entrants.select_related("tournament"):
        code = entrant.tournament.code
        privacy.strike_from_record([code], {*names, entrant.name})
        if not entrant.tournament.finished_at:
            entering.leave(code, entrant.pk)
        entrant.cards.all().delete()
    _show_anew(person)
    person.entrants.update(name="")


def _data(person: Person, **others: Any) -> dict[str, Any]:
    lines = models.ChatLine.objects.exclude(party="").filter(player=person.id).order_by("pk")
    return {
        "tournaments": [
            {"code": each.tournament.code, "game": each.tournament.game, "name": each.name}
            for each in person.entrants.select_related("tournament").order_by("pk")
        ],
        "parties": _parties(person),
        "party_chat": [
            {"party": line.party, "at": line.at, "text": line.text, "picture": line.reaction}
            for line in lines
        ],
    }


def _parties(person: Person) -> list[str]:
    return list(Guest.objects.filter(person=person).values_list("party__code", flat=True))


def _show_anew(person: Person) -> None:
    Tournament.objects.filter(pk__in=person.entrants.values("tournament")).update(stamp=new_stamp())
