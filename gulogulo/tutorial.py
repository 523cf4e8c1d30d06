"""Three eggs to steal, and an alarm to watch."""

from collections.abc import Collection

from msgspec.structs import replace

from games.engine import N_
from games.engine.chance import Scripted
from games.engine.tutorial import Chapter, Drag, Lesson, Reply, Tutorial
from gulogulo.components import EGGS, JUNIOR, PATH_COLOURS, START, Colour
from gulogulo.nest.pile import Pile
from gulogulo.nest.pouring import ready_poured
from gulogulo.state import GuloOptions, State, Steal, TurnTile

GREEN, YELLOW, RED, BLUE = PATH_COLOURS
LEARNER, RIVAL = 0, 1
PATH = (
    *(GREEN, RED, YELLOW, GREEN, RED, YELLOW, BLUE, RED, GREEN, YELLOW),
    *(BLUE, GREEN, RED, BLUE, YELLOW, GREEN, BLUE, RED, YELLOW),
)
# In these nests, those eggs come out when they are lifted straight up.
FIRST_NEST, EASY_GREEN, EASY_PURPLE, ABOVE_PURPLE = 5, 2, 20, (2, 3, 12, 17)
SECOND_NEST, EASY_BLUE = 1, 19
BURIED_RED = 13


def _nest(seed: int, stolen: Collection[int] = ()) -> Pile:
    nest = ready_poured(Scripted(seed=seed))
    eggs = tuple(None if egg in stolen else lying for egg, lying in enumerate(nest.eggs))
    return replace(nest, eggs=eggs)


def _start() -> State:
    return State(
        options=GuloOptions(),
        path=PATH,
        deck=(JUNIOR, GREEN, YELLOW, RED, BLUE),
        gulos=(START, START),
        nest=_nest(FIRST_NEST),
        stolen=(0, 0),
        alarms=(0, 0),
    )


def _rival_ahead() -> State:
    return replace(_start(), face_up=7, gulos=(1, 6), seat=RIVAL)


def _tiles_to_choose_from() -> State:
    return replace(_start(), face_up=7, gulos=(1, 5), nest=_nest(SECOND_NEST))


def _on_the_last_tile() -> State:
    nest = _nest(FIRST_NEST, ABOVE_PURPLE)
    return replace(_start(), face_up=len(PATH), gulos=(len(PATH), 15), nest=nest)


def _steal(text: str, colour: Colour, egg: int, look: str = "") -> Lesson:
    lift = Drag(
        N_("Drag slowly upwards, and keep away from the pole."),
        f"prompt-pull-{colour}",
        on="#stage .claws",
        way="up",
        setback=N_("Oops, the alarm! That happens to everybody. Try once more."),
    )
    return Lesson(
        text,
        f"prompt-{colour}",
        Steal(colour, egg),
        also=[Steal(colour, other) for other, kind in enumerate(EGGS) if kind.colour == colour],
        look=look,
        drag=lift,
        leads_to=lambda state: state.stolen[LEARNER] == 1,
    )


STEALING = (
    Lesson(
        N_("Gulo Junior is trapped! Be the first to reach him."), "prompt-purple", look=".captive"
    ),
    Lesson(N_("Tap twice to turn over a tile."), "prompt-turn", TurnTile()),
    _steal(N_("Green! Tap a green egg, and then grab it."), GREEN, EASY_GREEN),
    Lesson(N_("You got it, so your Gulo hops to the green tile."), "kt-laugh", look="#gulo-0"),
)

ALARM = (
    Lesson(
        N_("Now watch the bot: neither the pole nor another egg may fall."),
        "kt-bot",
        replies=[Reply(RIVAL, TurnTile()), Reply(RIVAL, Steal(RED, BURIED_RED))],
        leads_to=lambda state: state.gulos[RIVAL] == 5,
    ),
    Lesson(
        N_("Egg alarm! Its Gulo has to go back to a tile of that colour."),
        "kt-wow",
        look="#gulo-1",
    ),
)

CHOOSING = (
    _steal(
        N_("You may also go for a tile that is face up: steal a blue egg."),
        BLUE,
        EASY_BLUE,
        look='[data-place="7"]',
    ),
    Lesson(N_("What a leap, all the way to the blue tile!"), "kt-laugh", look="#gulo-0"),
)

RESCUE = (
    Lesson(
        N_("At the end of the path, tap twice to look for Junior in the deck."),
        "prompt-turn",
        TurnTile(),
        look="#deck",
    ),
    _steal(N_("There he is! Steal a purple egg to set him free."), JUNIOR, EASY_PURPLE),
    Lesson(N_("Junior is free, and you have won!"), "kt-cup"),
)

TUTORIALS = (
    Tutorial(
        chapters=(
            Chapter(N_("Stealing an egg"), "prompt-green", STEALING, _start),
            Chapter(N_("The alarm"), "prompt-nest", ALARM, _rival_ahead),
            Chapter(N_("A big leap"), "prompt-blue", CHOOSING, _tiles_to_choose_from),
            Chapter(N_("Saving Junior"), "prompt-purple", RESCUE, _on_the_last_tile),
        )
    ),
)
