"""A board as the difference from the one that its page has. `static/js/patches.js` reads it."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple, Self

JOINT = "><"

Patch = list[str | list[int]]
"""New markup, and runs `[from, to]` of the old board's pieces. Joints go between them."""


class Pieces(NamedTuple):
    texts: list[str]
    hashes: "array[int]"
    """All that a socket keeps of its page's board."""

    @classmethod
    def of(cls, html: str) -> Self:
        texts = str(html).split(JOINT)
        return cls(texts, array("q", map(hash, texts)))


def patch(old: Sequence[int], new: Pieces) -> Patch:
    first_at = dict(zip(reversed(old), range(len(old) - 1, -1, -1), strict=True))
    parts: Patch = []
    run: list[int] | None = None
    for text, hashed in zip(new.texts, new.hashes, strict=True):
        if run and run[1] < len(old) and old[run[1]] == hashed:
            run[1] += 1
        elif (at := first_at.get(hashed)) is not None:
            parts.append(run := [at, at + 1])
        else:
            parts.append(text)
            run = None
    return parts
