"""What goes on at a table without a version: presence, chat, pointing and the settings."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from games import models
from games.tables.services import chat, pointing, presence, site_settings
from games.tables.services.pointing import Pointer
from games.tables.services.presence import Attendance


@dataclass(frozen=True, slots=True)
class Asides:
    attendance: Attendance = field(default_factory=Attendance)
    chat: Sequence[models.ChatLine] = ()
    pointers: Sequence[Pointer] = ()
    site: models.Site = field(default_factory=models.Site)


def load(table_id: int) -> Asides:
    return Asides(
        presence.attendance(table_id),
        chat.recent(table_id),
        pointing.pointers(table_id),
        site_settings.current(),
    )
