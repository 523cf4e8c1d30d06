"""Who may act as which person: their browsers, and whoever has their personal link."""

import time
from collections.abc import Sequence

from django.utils import timezone

from games import models
from games.engine import N_
from games.people.models import Membership, Person, PersonKey
from games.tables.errors import Forbidden, NotFound, Unavailable, UnknownToken
from games.tables.sitting import Note
from games.tables.storage import keys, store
from games.tables.table import NOT_OVER

_KINDS = {
    "iPad": "iPad",
    "iPhone": "iPhone",
    "Android": "Android",
    "CrOS": "Chromebook",
    "Macintosh": "Mac / iPad",  # Safari on an iPad says that it is on a Mac.
    "Windows": "Windows",
    "Linux": "Linux",
}


def kind_of(user_agent: str) -> str:
    return next((kind for word, kind in _KINDS.items() if word in user_agent), "")


def keys_on(cookie: str) -> list[PersonKey]:
    """In the order in which their people came to that browser."""
    return keys_by_digest(keys.browser_digest(cookie))


def keys_by_digest(digest: str) -> list[PersonKey]:
    return list(PersonKey.objects.filter(digest=digest).select_related("person").order_by("pk"))


def people_on(cookie: str) -> list[Person]:
    return [key.person for key in keys_on(cookie)]


def browser_key(cookie: str, person: str) -> PersonKey:
    for key in keys_on(cookie):
        if key.person_id == person:
            return key
    raise Forbidden(N_("That person is not on this device. Their personal link brings them here."))


def link_key(token: str) -> PersonKey:
    found = PersonKey.objects.filter(digest=keys.token_digest(token)).select_related("person")
    if key := found.first():
        return key
    raise UnknownToken(
        N_("That personal link is not known here. It may have been replaced by a new one.")
    )


def admit(person: Person, cookie: str, device: str = "") -> None:
    anew = {"device": device, "made_at": time.time()}
    PersonKey.objects.update_or_create(anew, person=person, digest=keys.browser_digest(cookie))


def open_link(token: str, cookie: str, device: str) -> Person:
    person = link_key(token).person
    admit(person, cookie, device)
    return person


def new_link(person: Person) -> str:
    """Only a link's digest is stored, so each showing makes a token. Earlier ones stay good."""
    token = keys.new_secret()
    add_link(person, token)
    return token


def add_link(person: Person, token: str) -> PersonKey:
    return PersonKey.objects.create(person=person, digest=keys.token_digest(token), is_link=True)


def replace_link(person: Person) -> str:
    person.keys.filter(is_link=True).delete()
    return new_link(person)


def browsers_of(person: Person) -> Sequence[PersonKey]:
    return list(person.keys.filter(is_link=False).order_by("-seen_on", "-pk"))


def record_visit(cookie: str, device: str) -> None:
    held = PersonKey.objects.filter(digest=keys.browser_digest(cookie))
    held.update(seen_on=timezone.localdate(), device=device)


def end_all_keys(person: Person) -> None:
    """After a loss or a theft: no link and no browser opens that person any more."""
    person.keys.filter(is_link=True).delete()
    for key in browsers_of(person):
        sign_out(person, key.pk)


def sign_out(person: Person, key_id: int) -> None:
    """The browser also loses the seats at which it sat down as that person."""
    key = person.keys.filter(pk=key_id, is_link=False).first()
    if key is None:
        raise NotFound(N_("That device is signed out already."))
    seated = Membership.objects.filter(person=person).exclude(player="")
    models.Key.objects.filter(digest=key.digest, player__in=seated.values("player")).delete()
    key.delete()
    going_on = seated.filter(table__status__in=NOT_OVER)
    for code, player in going_on.order_by("table").values_list("table__code", "player"):
        try:
            sitting = store.load_to_change(code)
        except Unavailable:
            continue
        # At this note, the table's open pages prove anew whom they hold.
        store.append(sitting, sitting.table, Note("signed_out", sitting.table.name_of(player)))
