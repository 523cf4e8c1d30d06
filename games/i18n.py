"""Translation that is quick enough to run for every label of every pushed board.

The catalogues are Django's. Its own `gettext` finds the active language through a lock, which
costs more than the rest of rendering a label.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

import regex
from django.utils.translation import get_language, trans_real

_language: ContextVar[str | None] = ContextVar("language", default=None)
_TURNS_TEXT_ROUND = regex.compile(r"[\p{bc=R}\p{bc=AL}\p{bc=AN}\p{Bidi_Control}]")
_PLACEHOLDER = regex.compile(r"%\(\w+\)[-+#\d.]*[a-zA-Z]")
_PERCENT = regex.compile(rf"(%%|{_PLACEHOLDER.pattern})|%")


@contextmanager
def speaking(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def language() -> str:
    return _language.get() or get_language() or "en"


def gettext(text: str) -> str:
    return _translate(language(), text)


def pgettext(context: str, text: str) -> str:
    """A text without a translation comes back with its context in front."""
    return _translate(language(), f"{context}\x04{text}").rpartition("\x04")[2]


def ngettext(singular: str, plural: str, number: int) -> str:
    return _translate_counted(language(), singular, plural, number)


@lru_cache(maxsize=4096)
def as_pattern(text: str) -> str:
    """Ready for `% values`: a `%` that starts no named placeholder stands for itself."""
    return _PERCENT.sub(lambda found: found[1] or "%%", text)


def listed(items: Sequence[str]) -> str:
    """Joins words as a sentence does: "a, b and c"."""
    items = [isolated(item) for item in items]
    if len(items) < 2:
        return "".join(items)
    return gettext("%(first)s and %(last)s") % {"first": ", ".join(items[:-1]), "last": items[-1]}


def isolated(text: str) -> str:
    """For a name inside a sentence: one that runs from right to left leaves the rest in order."""
    if text.isascii() or not _TURNS_TEXT_ROUND.search(text):
        return text
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"


@lru_cache(maxsize=20_000)
def _translate(language: str, text: str) -> str:
    translated = text and trans_real.translation(language).gettext(text)
    return as_pattern(translated) if _PLACEHOLDER.search(text) else translated


@lru_cache(maxsize=4096, typed=True)
def _translate_counted(language: str, singular: str, plural: str, number: int) -> str:
    translated = trans_real.translation(language).ngettext(singular, plural, number)
    return as_pattern(translated) if _PLACEHOLDER.search(singular + plural) else translated


_ = gettext
