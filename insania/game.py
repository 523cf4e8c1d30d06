from games.engine import Game, Stats
from insania import stats, watching
from insania.bots.gentle import gentle
from insania.bots.sharp import bids_nothing, reveals_at_once, sharp
from insania.bots.steady import steady
from insania.rules.protocol import Insania

GAME = Game(
    rules=Insania(),
    bots={
        "gentle": gentle,
        "steady": steady,
        "sharp": sharp,
        "reveals_at_once": reveals_at_once,
        "bids_nothing": bids_nothing,
    },
    stats=Stats(stats.count, stats.report),
    watching=watching.seconds,
)
