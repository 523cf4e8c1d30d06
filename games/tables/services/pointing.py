"""Suggesting a move to the teammate on turn. It has no version, and lasts for one position."""

from dataclasses import dataclass

from games import models
from games.engine import N_
from games.tables.errors import Illegal
from games.tables.services import moves
from games.tables.storage import formats, news, store
from games.tables.table import Actor


@dataclass(frozen=True, slots=True)
class Pointer:
    seat: int
    position: int
    action: str


def point(code: str, actor: Actor, action_json: bytes) -> None:
    sitting = store.load_to_change(code)
    seat = sitting.table.require_seat(actor)
    sitting.table.require_status("playing")
    action = moves.read_action(sitting, action_json)
    if action not in sitting.suggestions(seat):
        raise Illegal(N_("You cannot point at that now."))
    models.Pointer.objects.update_or_create(
        table_id=sitting.id,
        seat=seat,
        defaults={"position": sitting.table.position, "action": formats.to_text(action)},
    )
    news.publish_on_commit(news.Stirred(code))


def pointers(table_id: int) -> list[Pointer]:
    rows = models.Pointer.objects.filter(table_id=table_id).order_by("seat")
    return [Pointer(*row) for row in rows.values_list("seat", "position", "action")]
