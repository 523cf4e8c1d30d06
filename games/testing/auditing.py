"""What a game tells the suites about itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from games.engine import Step

PlayOut = Callable[[Any, Random], Step[Any]]


@dataclass(frozen=True)
class Recording:
    """Which random game is kept as the playthrough, and where."""

    file: Path
    seats: int | None = None
    """By default the fewest."""
    options: Mapping[str, Any] = field(default_factory=dict)
    seed: int = 1
    play_out: PlayOut | None = None
    """Ends a live phase in its place. Physics, say, differs in its last digits between machines."""


def _nothing_to_deal(state: Any, viewer: int | None, rng: Random) -> Any:
    return state


@dataclass(frozen=True, kw_only=True)
class Audit:
    """A game that has no secrets leaves out `redeal` and `secrets`."""

    components: Callable[[Any], object]
    """(state) -> a count of the pieces in the box, which no move may change."""

    redeal: Callable[[Any, int | None, Random], Any] = _nothing_to_deal
    """(state, viewer, rng) -> the state with all that is secret from that seat, or from a
    spectator (None), dealt anew. It must not use the rules' own `guess` or `view`."""

    secrets: Mapping[str, Callable[[Any], object]] = field(default_factory=dict)
    """name -> (state) -> that secret. Re-dealing has to change each of them at some point."""

    max_moves: int = 2000

    play_out: PlayOut | None = None
    """(state, rng) -> the step that ends a live phase, where running them all takes too long."""

    recording: Recording | None = None
