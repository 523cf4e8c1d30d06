"""What the forms that open a table or a party share: who is asking, and whether they may."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from django.http import HttpRequest

from games.i18n import language
from games.people import animals, devices, persons
from games.people.models import Person
from games.tables.services import site_settings
from games.tables.storage import database
from games.web.guards import admission, limits
from games.web.guards.cookies import cookie_of


async def who_may_open(request: HttpRequest) -> dict[str, Any]:
    """What `parts/who.html` needs."""
    is_staff = await _opens_as_staff(request)
    openers = "anyone" if is_staff else (await database.read(site_settings.current)).openers
    people = await database.read(devices.people_on, cookie_of(request))
    free = animals.free([person.animal for person in people])
    return {"openers": openers, "people": people, "animals": free}


async def admit(request: HttpRequest) -> None:
    if not await _opens_as_staff(request):
        await admission.admit(limits.client(request), request.POST.get("password"))


def person_chosen(
    request: HttpRequest, animals_taken: Collection[str] = ()
) -> Callable[[], Person]:
    """In `parts/who.html`. Call it in a transaction, since somebody new may come into being."""
    sent, cookie = request.POST, cookie_of(request)
    speaks, device = language(), kind_of_device(request)
    if "person" in sent:
        return lambda: devices.browser_key(cookie, sent.get("person", "")).person
    name, animal = sent.get("name", ""), sent.get("animal")
    return partial(persons.named_on, cookie, name, speaks, device, animals_taken, animal)


def kind_of_device(request: HttpRequest) -> str:
    return devices.kind_of(request.headers.get("User-Agent", ""))


async def _opens_as_staff(request: HttpRequest) -> bool:
    user = await request.auser()
    return user.is_staff and await user.ahas_perm("games.add_table")
