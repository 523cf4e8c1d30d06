"""The admin's own time zone, which their browser puts in a cookie."""

from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.http import HttpRequest
from django.utils import timezone

COOKIE = "kitchentable_zone"

_known = cache(available_timezones)


def zone_of(request: HttpRequest) -> ZoneInfo:
    name = request.COOKIES.get(COOKIE, "")
    return ZoneInfo(name if name in _known() else "UTC")


def day(moment: datetime) -> str:
    return f"{timezone.localtime(moment):%Y-%m-%d}"


def time(moment: datetime) -> str:
    return f"{day(moment)} {timezone.localtime(moment):%H:%M:%S %Z}"
