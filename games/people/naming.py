"""Changing the name under which somebody stands in tables, logs, chats and results."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import count
from typing import Any

import msgspec
from msgspec.structs import replace

from games import models
from games.people.models import Membership, Participant, Person
from games.tables.errors import Unavailable
from games.tables.sitting import Note, Sitting
from games.tables.storage import formats, news, store
from games.tables.table import NOT_OVER, Table
from games.tables.text import NAME_LENGTH, same_name


def free_name(table: Table, name: str, besides: str = "") -> str:
    """The second Anna at a table is "Anna 2"."""
    taken = [player.name for player in table.members if player.id != besides]
    names = (name if n == 1 else f"{name[: NAME_LENGTH - 2].rstrip()} {n}" for n in count(1))
    return next(each for each in names if not any(same_name(each, other) for other in taken))


def show_everywhere(person: Person, *, renamed: bool) -> None:
    for membership, sitting in tables_of(person, only_open=not renamed):
        table, player = sitting.table, membership.player
        name = free_name(table, person.name, player) if renamed else table.name_of(player)
        if renamed:
            rewrite(sitting, own_names(membership, table), name)
            Membership.objects.filter(pk=membership.pk).update(names=[name])
        if renamed or player:
            table = with_member(
                table, player, name=name, animal=person.animal, language=person.language
            )
            store.append(sitting, table, Note("rewritten"))
    if renamed:
        Participant.objects.filter(person=person).update(name=person.name)


def tables_of(person: Person, *, only_open: bool = False) -> Iterator[tuple[Membership, Sitting]]:
    """Each is locked. One that cannot be read is left out."""
    memberships = person.memberships.select_related("table").order_by("table")
    if only_open:
        memberships = memberships.filter(table__status__in=NOT_OVER)
    for membership in memberships.defer("table__record"):
        sitting = None
        with suppress(Unavailable):
            sitting = store.load_to_change(membership.table.code)
        if sitting:
            yield membership, sitting


def own_names(membership: Membership, table: Table) -> set[str]:
    """Without one that somebody else has taken at that table since."""
    return set(membership.names) - {p.name for p in table.members if p.id != membership.player}


def with_member(table: Table, player: str, **changes: Any) -> Table:
    if (seat := table.seat_of(player)) is not None:
        return table.with_player(seat, **changes)
    changed = (replace(each, **changes) if each.id == player else each for each in table.organisers)
    return table.with_organisers(changed)


def rewrite(sitting: Sitting, old: Collection[str], new: str) -> None:
    """The one change that is ever made to a log. The caller then appends a `rewritten` note."""
    rows = models.Entry.objects.filter(table_id=sitting.id).exclude(note="")
    for pk, text in list(rows.values_list("pk", "note")):
        note = msgspec.json.decode(text, type=Note)
        changes = {part: new for part in ("name", "by") if getattr(note, part) in old}
        if changes:
            rows.filter(pk=pk).update(note=formats.to_text(replace(note, **changes)))
    models.ChatLine.objects.filter(table_id=sitting.id, name__in=old).update(name=new)
    news.publish_on_commit(news.Stirred(sitting.table.code))


def without_mentions(text: str, names: Collection[str]) -> str:
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{longest_first})(?!\w)", "…", text, flags=re.IGNORECASE)
