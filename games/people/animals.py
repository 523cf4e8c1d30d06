"""The pictures by which people know themselves, also those who cannot read."""

import secrets
from collections import Counter
from collections.abc import Collection

from django.utils import translation

from games.engine import N_
from games.tables.errors import BadOption

NAMES = {
    "fox": N_("Fox"),
    "owl": N_("Owl"),
    "bear": N_("Bear"),
    "rabbit": N_("Rabbit"),
    "frog": N_("Frog"),
    "cat": N_("Cat"),
    "hedgehog": N_("Hedgehog"),
    "wolf": N_("Wolf"),
    "pig": N_("Pig"),
    "mouse": N_("Mouse"),
    "duck": N_("Duck"),
    "badger": N_("Badger"),
}


def checked(animal: str) -> str:
    if animal not in NAMES:
        raise BadOption(N_("Pick one of these animals: %(known)s."), known=", ".join(NAMES))
    return animal


def name_of(animal: str, language: str) -> str:
    with translation.override(language):
        return translation.gettext(NAMES[checked(animal)])


def free(taken: Collection[str]) -> dict[str, str]:
    return {animal: name for animal, name in NAMES.items() if animal not in taken}


def other_than(taken: Collection[str]) -> str:
    """Once all are taken, one of the rarest."""
    counts = Counter(taken)
    fewest = min(counts[animal] for animal in NAMES)
    return secrets.choice([animal for animal in NAMES if counts[animal] == fewest])
