"""What a worker process runs to make a bot think."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games import aliases
from games.engine.game import Judgement, Reason
from games.engine.loading import load_game


def answer(
    package: str, level: str, view: object, legal: Sequence[Any]
) -> tuple[int, Reason | None]:
    """The place in `legal` of the bot's action, and its reason."""
    choice = load_game(package).ask(level, view, legal, Random())
    return legal.index(choice.action), choice.reason


def judgement(package: str, view: object, legal: Sequence[Any], played: Any) -> Judgement[Any]:
    """With fixed chance, so that a review reads the same in every process and on every day."""
    judge = load_game(package).judge
    assert judge is not None
    return judge(view, legal, played, Random(0))


aliases.keep_released_names(__name__)
