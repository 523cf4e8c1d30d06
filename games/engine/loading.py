"""Finding a game in a worker process, where Django is not set up."""

from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec

from games.engine.game import Game
from games.engine.tutorial import Tutorial


def load_game(package: str) -> Game:
    game: Game = import_module(f"{package}.game").GAME
    return game


def load_tutorials(package: str) -> Sequence[Tutorial]:
    module = f"{package}.tutorial"
    return tuple(getattr(import_module(module), "TUTORIALS", ())) if find_spec(module) else ()
