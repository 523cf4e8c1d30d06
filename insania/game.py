from games.engine import Game, Stats
from insania import stats, watching
from insania.bots.foresight.bot import sharp
from insania.bots.gentle import gentle
from insania.bots.sharp import bids_nothing, reveals_at_once
from insania.bots.sharp import sharp as first_sharp
from insania.bots.steady import steady
from insania.rules.protocol import Insania

GAME = Game(
    rules=Insania(),
    bots={
        "gentle": gentle,
        "steady": steady,
        "sharp": sharp,
        "sharp_1_0": first_sharp,
        "reveals_at_once": reveals_at_once,
        "bids_nothing": bids_nothing,
    },
    stats=Stats(stats.count, stats.report),
    watching=watching.seconds,
)
