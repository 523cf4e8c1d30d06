"""For how many seconds `board.js` shows each event."""

from lonewolves.state import (
    AnyEvent,
    CardPlayed,
    HonorFlipped,
    MoonRose,
    ScarRevealed,
    ScarTaken,
    TrickWon,
)

SECONDS = {
    CardPlayed: 0.4,
    TrickWon: 2.0,
    ScarRevealed: 0.9,
    ScarTaken: 0.4,
    MoonRose: 1.8,
    HonorFlipped: 0.4,
}


def seconds(event: AnyEvent) -> float:
    return SECONDS.get(type(event), 0)
