from games.engine import Game, Stats
from insania import stats, watching
from insania.bots.foresight.bot import sharp
from insania.bots.gentle import gentle
from insania.bots.recipes import RECIPES
from insania.bots.sharp import sharp as by_rule_of_thumb
from insania.bots.steady import steady
from insania.rules.protocol import Insania

GAME = Game(
    rules=Insania(),
    bots={
        "gentle": gentle,
        "steady": steady,
        "sharp": sharp,
        "sharp_1_0": by_rule_of_thumb,
        **RECIPES,
    },
    stats=Stats(stats.count, stats.report),
    watching=watching.seconds,
)
