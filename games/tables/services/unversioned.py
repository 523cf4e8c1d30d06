"""What goes on at a table without a version: presence, chat, pointing and the settings."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from games import models
from games.tables.services import chat, pointing, presence, site_settings
from games.tables.services.pointing import Pointer
from games.tables.services.presence import Attendance
from games.tables.storage import signals
from games.tables.table import Partygoer


@dataclass(frozen=True, slots=True)
class Asides:
    attendance: Attendance = field(default_factory=Attendance)
    chat: Sequence[models.ChatLine] = ()
    pointers: Sequence[Pointer] = ()
    site: models.Site = field(default_factory=models.Site)
    partygoers: Sequence[Partygoer] = ()


def load(table_id: int) -> Asides:
    party = models.Table.objects.filter(pk=table_id).values_list("party", flat=True).first() or ""
    answers: list[Any] = signals.company_wanted.send(Asides, party=party) if party else []
    return Asides(
        presence.attendance(table_id),
        chat.recent(table_id, party),
        pointing.pointers(table_id),
        site_settings.current(),
        [each for _, partygoers in answers for each in partygoers],
    )
