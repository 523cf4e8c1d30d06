"""The order of a turn."""

from insania.components import FAITHFUL, FOE, HERETIC_SEAT, Side
from insania.events import News
from insania.rules import bidding, moon, victory
from insania.rules.play import Play
from insania.state import Stage, Task, World

FAITHFUL_TURN = (
    Stage.ARRIVE,
    Stage.REST,
    Stage.SEARCH,
    Stage.MARKET,
    Stage.ACTIONS,
    Stage.COMBAT,
    Stage.SIEGE,
    Stage.HARVEST,
    Stage.ENROL,
)
HERETIC_TURN = (
    Stage.ARRIVE,
    Stage.REST,
    Stage.DISCARD,
    Stage.HIDE,
    Stage.INFLUENCE,
    Stage.RUN,
    Stage.ACTIONS,
    Stage.POUNCE,
    Stage.COMBAT,
    Stage.SIEGE,
    Stage.ENROL,
    Stage.LAST_STAND,
)
EACH_FOR_THEMSELVES = {Stage.ARRIVE, Stage.MARKET, Stage.ACTIONS, Stage.COMBAT, Stage.ENROL}
"""Two Faithful players take these steps one after the other. The captain takes the rest."""


def begin(play: Play, seat: int) -> None:
    world = play.world
    world.turn += 1
    play.note(News.TURN_BEGAN, number=world.turn)
    bidding.gain_support(play)
    world.has_bid, world.engine_used = (), False
    world.dominant = world.ally = world.moon = world.storm = None
    world.agenda = [Task(Stage.BID, 0), Task(Stage.MOON, 0)]


def set_the_scene(play: Play, seat: int) -> None:
    world, first = play.world, play.world.dominant
    assert first is not None
    world.agenda = [
        Task(Stage.ALLY, world.captain(first)),
        *_turn_of(world, first),
        *_turn_of(world, FOE[first]),
        Task(Stage.NIGHTFALL, 0),
    ]
    moon.rise(play)


def _turn_of(world: World, side: Side) -> list[Task]:
    if side is not FAITHFUL:
        return [Task(stage, HERETIC_SEAT) for stage in HERETIC_TURN]
    captain = world.captain(side)
    seats = sorted(world.seats_of(side), key=lambda seat: seat != captain)
    return [
        Task(stage, seat)
        for stage in FAITHFUL_TURN
        for seat in (seats if stage in EACH_FOR_THEMSELVES else [captain])
    ]


def end(play: Play, seat: int) -> None:
    world = play.world
    for figure in world.figures.values():
        figure.spent = figure.hurried = 0
        figure.halted = figure.hunting = False
        figure.set_out = None
        if figure.charmed_until <= world.turn:
            figure.charm = figure.charmed_until = 0
    world.agenda = [Task(Stage.SUPPORT, 0)]
    victory.check_at_nightfall(play)
