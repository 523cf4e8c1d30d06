"""Making a person, and changing what they have chosen."""

from collections.abc import Collection
from zoneinfo import available_timezones

from django.conf import settings

from games.engine import N_
from games.people import animals, devices, naming, signals
from games.people.models import Person
from games.tables.errors import BadOption, NameTaken
from games.tables.text import clean_name, same_name


def create(name: str, animal: str | None = None, language: str = "en") -> Person:
    return Person.objects.create(
        name=clean_name(name),
        animal=animals.other_than(()) if animal is None else animals.checked(animal),
        language=_checked_language(language),
    )


def named_on(
    cookie: str,
    typed: str,
    language: str,
    device: str = "",
    animals_taken: Collection[str] = (),
    animal: str | None = None,
) -> Person:
    """The browser's person of that name, who comes into being if there is none."""
    if animal is not None and not typed.strip():
        return _pictured_on(cookie, animal, language, device)
    name, household = clean_name(typed), devices.people_on(cookie)
    for person in household:
        if same_name(person.name, name):
            return person
    if animal is None:
        animal = animals.other_than([*animals_taken, *(each.animal for each in household)])
    person = create(name, animal, language)
    devices.admit(person, cookie, device)
    return person


def _pictured_on(cookie: str, animal: str, language: str, device: str) -> Person:
    """Somebody who cannot type is called after their animal, until they are given a name."""
    for person in devices.people_on(cookie):
        if person.animal == animal:
            return person
    person = create(animals.name_of(animal, language), animal, language)
    devices.admit(person, cookie, device)
    return person


def change(person: Person, name: str, animal: str, language: str, cookie: str = "") -> None:
    name = clean_name(name)
    others = [each for each in devices.people_on(cookie) if each != person]
    if name != person.name and any(same_name(other.name, name) for other in others):
        raise NameTaken(N_("%(name)s is on this device already. Pick another name."), name=name)
    before = person.face
    person.name, person.animal = name, animals.checked(animal)
    person.language = _checked_language(language)
    person.save(update_fields=["name", "animal", "language"])
    if person.face != before:
        naming.show_everywhere(person, renamed=name != before.name)
    if name != before.name:
        signals.renamed.send(Person, person=person)


def set_quiet_hours(person: Person, start: int, end: int) -> None:
    """From and until a full hour. If the two are the same, there are none."""
    if not (0 <= start < 24 and 0 <= end < 24):
        raise BadOption(N_("Quiet hours begin and end at an hour from 0 to 23."))
    Person.objects.filter(pk=person.pk).update(quiet_from=start, quiet_until=end)


def set_time_zone(person: Person, zone: str) -> None:
    if zone != person.time_zone and zone in available_timezones():
        Person.objects.filter(pk=person.pk).update(time_zone=zone)


def _checked_language(language: str) -> str:
    known = dict(settings.LANGUAGES)
    if language not in known:
        raise BadOption(N_("Pick one of these languages: %(known)s."), known=", ".join(known))
    return language
