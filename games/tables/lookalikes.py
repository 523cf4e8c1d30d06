"""Letters that look alike, from Unicode's table of confusables (UTS #39)."""

import unicodedata
from functools import cache

from confusable_homoglyphs.utils import load

_AROUND_RIGHT_TO_LEFT = "\N{LEFT-TO-RIGHT MARK}"


def shape(text: str) -> str:
    """Equal for texts that can be mistaken for each other as they are written."""
    prototypes = _prototypes()
    letters = unicodedata.normalize("NFD", text)
    return unicodedata.normalize("NFD", "".join(prototypes.get(each, each) for each in letters))


def shape_in_any_case(text: str) -> str:
    """Plain Latin letters stay apart here, or Ella would be Elia, by way of a capital I."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(each if each.isascii() else _likeness(each) for each in letters)


def _likeness(letter: str) -> str:
    capital = shape(letter.upper())
    return (capital if capital.isascii() and capital.isupper() else shape(letter)).casefold()


@cache
def _prototypes() -> dict[str, str]:
    """The library lists each pair both ways round. A prototype has the more look-alikes."""
    alike = {
        text.strip(_AROUND_RIGHT_TO_LEFT): [
            other["c"].strip(_AROUND_RIGHT_TO_LEFT) for other in others
        ]
        for text, others in load("confusables.json").items()
    }
    return {
        letter: min(letter, *others, key=lambda each: (-len(alike[each]), -len(each), each))
        for letter, others in alike.items()
        if len(letter) == 1
    }
