"""A line of the admins' record: data, which is put into words for each reader."""

from collections.abc import Mapping
from typing import Any, Self

from games.i18n import as_pattern, gettext, speaking

Details = Mapping[str, Any]
"""Each is a number, somebody's text, a `word`, or a list of those."""


class Deed(str):
    """It reads as its English sentence."""

    sentence: str
    details: Details

    def __new__(cls, sentence: str, /, **details: Any) -> Self:
        """The sentence is marked with `N_`, and has a placeholder for each detail."""
        with speaking("en"):
            deed = super().__new__(cls, in_words(sentence, details))
        deed.sentence, deed.details = sentence, details
        return deed


def word(text: str, /, **details: Any) -> dict[str, Any]:
    """A detail that is ours, and so is translated too."""
    return {"word": text, "details": details}


def in_words(sentence: str, details: Details) -> str:
    text = gettext(sentence)
    return as_pattern(text) % {k: _shown(v) for k, v in details.items()} if details else text


def _shown(detail: Any) -> Any:
    if isinstance(detail, list):
        return "; ".join(str(_shown(each)) for each in detail)
    return in_words(detail["word"], detail["details"]) if isinstance(detail, dict) else detail
