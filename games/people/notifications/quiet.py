"""The hours in which a person is left in peace."""

from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from games.people.models import Person


def over_at(person: Person, now: float) -> float | None:
    """When the quiet hours end, if it is quiet now. Without a time zone it never is."""
    if not person.time_zone:
        return None
    local = datetime.fromtimestamp(now, ZoneInfo(person.time_zone))
    if (local.hour - person.quiet_from) % 24 >= (person.quiet_until - person.quiet_from) % 24:
        return None
    day = local.date() + timedelta(days=local.hour >= person.quiet_until)
    return datetime.combine(day, time(person.quiet_until), local.tzinfo).timestamp()
