"""Making one person of two, as when somebody typed their name anew on a new phone."""

from games.engine import N_
from games.people import naming, signals
from games.people.models import Membership, Participant, Person, PersonKey
from games.tables.errors import Forbidden
from games.tables.sitting import Note
from games.tables.storage import store


def merge(kept: Person, other: Person) -> None:
    """The links, devices, tables and results of both become the kept one's."""
    seated = Membership.objects.exclude(player="")
    together = seated.filter(person=kept, table__in=seated.filter(person=other).values("table"))
    played = Participant.objects.filter(person=kept, result__participants__person=other)
    if kept == other or together.exists() or played.exists():
        raise Forbidden(N_("These two have sat at one table, so they cannot be one person."))
    signals.merging.send(Person, kept=kept, other=other)
    for membership, sitting in naming.tables_of(other):
        changes = {"person": kept.id, "animal": kept.animal}
        table = naming.with_member(sitting.table, membership.player, **changes)
        store.append(sitting, table, Note("rewritten"))
    for membership in other.memberships.all():
        own, _ = Membership.objects.get_or_create(person=kept, table_id=membership.table_id)
        own.names = sorted({*own.names, *membership.names})
        own.player = own.player or membership.player
        own.save()
    for key in other.keys.all():
        if twin := kept.keys.filter(digest=key.digest).first():
            key.subscriptions.exclude(endpoint__in=twin.subscriptions.values("endpoint")).update(
                key=twin
            )
        else:
            PersonKey.objects.filter(pk=key.pk).update(person=kept)
    other.participations.update(person=kept)
    other.notifications.update(person=kept)
    other.delete()
