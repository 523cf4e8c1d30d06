"""Who becomes host when the host is gone."""

from collections.abc import Collection

from django.conf import settings
from msgspec.structs import replace

from games.tables.services import presence
from games.tables.services.presence import Attendance
from games.tables.sitting import Note
from games.tables.storage import store
from games.tables.table import NOT_OVER, Table

# A host who switches apps to send the invite is gone for a while, and has not left.
HOST_PATIENCE = 4


def without_host(table: Table, leaver: str, preferred: Collection[str] = ()) -> Table:
    """If the leaver was host, the next person is. In a lobby that may be nobody."""
    if table.host != leaver:
        return table
    people = [p for p in table.members if p.id != leaver and not p.bot and not p.expected]
    if table.status == "lobby" and table.size and not people:
        people = [player for player in table.seats if player.id != leaver and not player.bot]
    if (member := table.member(leaver)) and member.removed and not people:
        people = [player for player in table.members if player.is_person]
    people.sort(key=lambda player: player.id not in preferred)
    if people:
        return replace(table, host=people[0].id)
    return replace(table, host=None) if table.status == "lobby" else table


def host_is_gone(table: Table, attendance: Attendance) -> bool:
    """Whether the host was here, has stayed away, and somebody else could take over."""
    gone_for = attendance.gone_for(table.host) if table.host else None
    return gone_for is not None and gone_for >= patience() and will_pass_on(table, attendance)


def patience() -> float:
    seconds: float = HOST_PATIENCE * settings.AWAY_AFTER
    return seconds


def will_pass_on(table: Table, attendance: Attendance) -> bool:
    """Whether somebody who is here becomes host, unless the host is back in time."""
    return (
        table.status in NOT_OVER
        and not table.house.over_days
        # Whoever tries their link to a prepared table, days ahead, does not take it over.
        and not (table.status == "lobby" and table.size)
        and table.host is not None
        and attendance.gone_for(table.host) is not None
        and any(player.id in attendance.present and not player.bot for player in table.members)
    )


def replace_absent_host(code: str) -> None:
    sitting = store.load_to_change(code)
    attendance = presence.attendance(sitting.id)
    if sitting.table.host and host_is_gone(sitting.table, attendance):
        table = without_host(sitting.table, sitting.table.host, attendance.present)
        store.append(sitting, table, Note("new_host", table.name_of(table.host)))
