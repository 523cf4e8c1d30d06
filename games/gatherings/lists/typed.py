"""What people type before, between and after names."""

import re
from collections.abc import Sequence

BULLET = re.compile(
    r"^(?:\(?#?\d{1,3} ?[.):]+(?!\d) ?|#?\d{1,3} (?:[-–] )?|\(?[a-z]\) ?"
    r"|[-–—*+] |[-–](?=[^\W\d])|[•·▪◦‣] ?)"
)

_TICK = re.compile(r"^(?:\[[ xX]?\]|[☐☑☒✓✔✅]\ufe0f?) ?")
_BETWEEN = re.compile(r"(?:^| )(?:and|und|et|&|/|vs\.?|gegen|contre|\d{1,3}[.)]) ")
_FULL_STOP = re.compile(r"^([^\W\d]{3,})[.!]$")
_RULE = re.compile(r"[-–—_=*:]{3,}|```\w*")
_NOT_IN_A_NAME = re.compile(r"[:/()<>\"]|\w@|\s[-–]\s|\d[.-]\d")


def bare(cell: str) -> str:
    """Without a number, a bullet or a box to tick."""
    return _TICK.sub("", BULLET.sub("", cell))


def is_marked(row: Sequence[str]) -> bool:
    return bool(row) and bare(row[0]) != row[0]


def names_in(row: Sequence[str]) -> list[str]:
    """As in "Anna, Ben and Zoë." or in "Anna vs Ben"."""
    names = [name for cell in row for name in _BETWEEN.split(cell) if name]
    return [*names[:-1], _FULL_STOP.sub(r"\1", names[-1])] if len(names) > 1 else names


def label_of(row: Sequence[str]) -> str:
    """What leads a sentence in, such as "Tonight: " before "Anna, Ben"."""
    names = names_in(row)
    if len(names) < 2 or any(":" in name for name in names[1:]):
        return ""
    return "".join(names[0].rpartition(": ")[:2])


def is_remark(row: Sequence[str]) -> bool:
    text = "".join(row)
    return text.startswith("# ") or bool(_RULE.fullmatch(text))


def is_doubtful(name: str) -> bool:
    """It may hold a date, an age, an address or a second person."""
    return bool(_NOT_IN_A_NAME.search(name))
