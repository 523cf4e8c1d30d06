"""What the art, the intro and the rules page are drawn from."""

from typing import Any

from insania import components, france
from insania.board import geography
from insania.words import cards, names, phrases


def pictures() -> dict[str, Any]:
    return {
        "box": components,
        "france": france,
        "spots": geography.SPOTS,
        "flags": geography.FLAGS,
        "stands": geography.STANDS,
        "name_shifts": geography.NAME_SHIFTS,
        "ribbons": geography.RIBBONS,
        "road_path": geography.ROAD_PATH,
        "cards": cards.deck(),
        "sides": names.SIDES,
        "phrases": phrases.phrases(),
    }
