"""One change at a table, as every screen is about to be shown it."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from games.tables.sitting import Entry

T = TypeVar("T")


@dataclass(slots=True)
class Update:
    entries: Sequence[Entry] = ()
    afresh: bool = False
    """The socket has just come, and has been shown nothing."""
    _made: dict[Hashable, Any] = field(default_factory=dict)

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """Screens that would get the same thing share one rendering of it."""
        if key not in self._made:
            self._made[key] = make()
        made: T = self._made[key]
        return made
