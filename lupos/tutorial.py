"""A first night in the forest, with a bot for a teammate."""

from msgspec.structs import replace

from games.engine import N_
from games.engine.chance import Scripted
from games.engine.tuples import put
from games.engine.tutorial import Chapter, Lesson, Reply, Tutorial
from lupos.components import TASKS, Symbol, Underside
from lupos.forest import FOREST
from lupos.rules import LuposRules
from lupos.state import Draw, Howl, LuposOptions, Shoo, State, Swim, Walk

TEAMMATE = 1
START, LAKE, TOWER = (FOREST.named[name] for name in ("start", "middle_lake", "tower"))
TILE_TO_TOWER, STONE_TO_TOWER = 50, 52
MUSHROOMS_TO_BRIDGE, TILE_TO_BRIDGE, FAR_MUSHROOMS = 57, 58, 60


def _deal() -> State:
    tasks = [task for task in TASKS[1] if task.location in ("tower", "mill", "bridge")]
    state = LuposRules().setup(2, LuposOptions(), Scripted(*tasks)).state
    state = _laid(state, TILE_TO_TOWER, "stump", "squirrel")
    state = _laid(state, TILE_TO_BRIDGE, "stone", "mushrooms")
    return replace(state, wolves=(START, TOWER, START, START))


def _laid(state: State, space: int, top: Symbol, underside: Underside) -> State:
    """That forest tile changes places with the one on this space."""
    here = FOREST.forest_spaces.index(space)
    there = list(zip(state.tops, state.undersides, strict=True)).index((top, underside))
    return replace(
        state,
        tops=put(put(state.tops, there, state.tops[here]), here, top),
        undersides=put(put(state.undersides, there, state.undersides[here]), here, underside),
    )


WALKING = (
    Lesson(
        N_("You all play together, and look for wolf spirits in the forest."),
        "finale",
        look=".task",
    ),
    Lesson(N_("Tap the bag, and see which tile you get."), "bag", Draw(), chance=["stone"]),
    Lesson(
        N_("A stone! Tap the grey wolf, and then the next stone."),
        "tile-stone",
        Walk("grey", STONE_TO_TOWER),
    ),
    Lesson(
        N_("Now it is your teammate’s turn, and everybody may move any wolf."),
        "kt-bot",
        replies=[
            Reply(TEAMMATE, Draw(), ["mushrooms"]),
            Reply(TEAMMATE, Walk("white", MUSHROOMS_TO_BRIDGE)),
        ],
    ),
    Lesson(
        N_("This sign asks for two wolves at the tower, and one must be large."),
        "kt-eye",
        look="#task-tower .task",
    ),
    Lesson(N_("One is there already. Draw a tile!"), "bag", Draw(), chance=["stone"]),
    Lesson(
        N_("The tower shows a stone too. Take the grey wolf there!"),
        "tile-stone",
        Walk("grey", TOWER),
        leads_to=lambda state: len(state.spirits) == 1,
    ),
    Lesson(
        N_("You found a spirit, and it gives you a helpful Lupos tile!"),
        "kt-star",
        look=".rock, .powers",
        replies=[Reply(TEAMMATE, Draw(), ["owl"])],
        leads_to=lambda state: state.owls == 1,
    ),
)

HELPERS = (
    Lesson(
        N_("Oh, your teammate drew an owl! Three owls end the round."), "tile-owl", look=".trees"
    ),
    Lesson(N_("Tap this Lupos tile twice to shoo the owl away."), "tile-lupos-fly_away", Shoo()),
    Lesson(
        N_("With the Howl tile, a wolf calls another: call the black one to the tower."),
        "tile-lupos-howl",
        Howl("black", TOWER),
    ),
    Lesson(N_("It is still your turn, so draw a tile."), "bag", Draw(), chance=["stump"]),
)

SURPRISES = (
    Lesson(
        N_("A wolf may stop early: put the white one on the forest tile."),
        "tile-stump",
        Walk("white", TILE_TO_BRIDGE),
        leads_to=lambda state: state.bonus == "mushrooms",
    ),
    Lesson(
        N_("It hid a bonus move! Run on to the mushrooms."),
        "tile-bonus-mushrooms",
        Walk("white", FAR_MUSHROOMS),
        replies=[Reply(TEAMMATE, Draw(), ["black"]), Reply(TEAMMATE, Swim("black", LAKE))],
    ),
    Lesson(N_("Splash! A small wolf whose tile is drawn jumps into a lake."), "tile-black"),
    Lesson(
        N_("Find seven spirits in four rounds, and you all win!"), "finale", look=".rock, .moons"
    ),
)

TUTORIALS = (
    Tutorial(
        chapters=(
            Chapter(N_("Your first spirit"), "kt-star", WALKING, _deal),
            Chapter(N_("Owls and helpers"), "tile-owl", HELPERS),
            Chapter(N_("Surprises in the forest"), "tile-bonus-mushrooms", SURPRISES),
        )
    ),
)
