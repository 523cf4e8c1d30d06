"""Checks on what people type."""

import unicodedata

import regex

from games.engine import N_
from games.tables import lookalikes
from games.tables.errors import Malformed

NAME_LENGTH = 24
CHAT_LENGTH = 500

_INVISIBLE = r"[\p{Default_Ignorable_Code_Point}\p{Cf}\ufffc]"
_FLAG = r"\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f"
_SHAPED = r"[[\p{L}\p{M}\p{Extended_Pictographic}\p{Emoji_Modifier}]--[\p{Latn}\p{Grek}\p{Cyrl}]]"
# Group 1 holds the invisible characters that change how their neighbours are drawn.
_NEEDLESS = regex.compile(
    rf"""(
        {_FLAG}
      | (?<=[[\p{{Emoji}}{_SHAPED}]--{_INVISIBLE}]) [\p{{Variation_Selector}}\u180e]
      | (?<=[{_SHAPED}--{_INVISIBLE}]\ufe0f?) [\u200c\u200d] (?=[{_SHAPED}--{_INVISIBLE}])
      | (?<=\p{{Canonical_Combining_Class=Virama}}) [\u200c\u200d]
    ) | {_INVISIBLE}""",
    regex.VERBOSE | regex.VERSION1,
)
_UNSEEN = regex.compile(rf"({_FLAG})|{_INVISIBLE}")
# Braille's empty cell and music's empty note are symbols to Unicode, and spaces to the eye.
_GAP = regex.compile(r"[\p{Zs}\u2800\U0001d159]+")
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]")
# A mark without a letter lands on the text before it, and a pile of marks on the line above.
_UNRULY = regex.compile(
    r"(?:^|\s)\p{M}|[\p{Mn}\p{Me}]{5}|[[\p{Co}\p{Cn}]--\p{Extended_Pictographic}]", regex.VERSION1
)


def clean_name(typed: str) -> str:
    """As typed, without what cannot be seen. A pasted name often brings some of that along."""
    name = _plain(typed)
    if len(name) <= CHAT_LENGTH:
        name = _GAP.sub(" ", _NEEDLESS.sub(r"\1", name)).strip()
    if len(name) > NAME_LENGTH:
        raise Malformed(N_("A name can have at most %(most)d letters."), most=NAME_LENGTH)
    if _is_blank(name):
        raise Malformed(N_("Please type a name."))
    if _UNRULY.search(name):
        raise _cannot_be_shown()
    return name


def clean_line(typed: str) -> str:
    line = _plain(typed)
    if len(line) > CHAT_LENGTH:
        raise Malformed(N_("A message can have at most %(most)d letters."), most=CHAT_LENGTH)
    if _is_blank(line):
        raise Malformed(N_("Please type something first."))
    return line


def name_key(name: str) -> str:
    """Equal for names that are the same to the eye, in any case. It takes any stored name."""
    return lookalikes.shape_in_any_case(_as_seen(name))


def same_name(one: str, other: str) -> bool:
    """Also for what no key can tell, such as a capital I in the place of a small L."""
    shapes = {lookalikes.shape(_as_seen(name)) for name in (one, other)}
    return len(shapes) == 1 or name_key(one) == name_key(other)


def _as_seen(text: str) -> str:
    return _GAP.sub(" ", unicodedata.normalize("NFKC", _UNSEEN.sub(r"\1", text))).strip()


def _is_blank(text: str) -> bool:
    return not _VISIBLE.search(_GAP.sub("", _UNSEEN.sub(r"\1", text)))


def _plain(typed: str) -> str:
    text = typed.strip()
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in text):
        raise _cannot_be_shown()
    return text


def _cannot_be_shown() -> Malformed:
    return Malformed(N_("That text has a character in it that cannot be shown."))
