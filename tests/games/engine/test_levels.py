import re
from pathlib import Path
from random import Random

from acorns.game import GAME

from games.engine import LEVELS, Choice, Game, Reason

ROOT = Path(__file__).parents[3]


def test_a_level_that_a_game_lacks_is_played_by_the_next_weaker():
    game = Game(rules=GAME.rules, bots={"gentle": lambda view, legal, rng: "gently"})
    assert game.bot(LEVELS[-1])(None, ["any"], Random(0)) == "gently"
    assert Game(rules=GAME.rules, bots={}).bot(LEVELS[-1])(None, ["any"], Random(0)) == "any"


def test_a_bot_may_give_a_reason_and_is_still_a_bot():
    choice = Choice("last", Reason("It is the last."))
    game = Game(rules=GAME.rules, bots={"sharp": lambda view, legal, rng: choice})
    assert game.ask("sharp", None, ["last"], Random(0)) == choice
    assert game.bot("sharp")(None, ["last"], Random(0)) == "last"


def test_the_framework_lists_the_levels_in_one_file():
    files = [
        file
        for folder in ("games", "templates", "static")
        for file in (ROOT / folder).rglob("*")
        if file.suffix in (".py", ".html", ".js") and "testing" not in file.parts
    ]
    listing = [
        file.relative_to(ROOT).as_posix()
        for file in files
        if len({*re.findall(r'"(\w+)"', file.read_text())} & {*LEVELS}) > 1
    ]
    assert listing == ["games/engine/levels.py"]
