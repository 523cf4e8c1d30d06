"""The beginning and the end of a chase, and a first turn as the dragon."""

from msgspec.structs import replace

from games.engine import N_
from games.engine.tutorial import Chapter, Lesson, Reply, Tutorial
from wowars.components import Face, Motif
from wowars.routes import hideouts
from wowars.rules import sounds_so_far
from wowars.state import Choose, Go, Options, Phase, Roll, Slide, State

RIVAL = 0
ROUTE = (7, 12, 13, 8, 9, 10, 15, 14, 22, 21)
NEXT_SOUND = (Reply(RIVAL, Slide()),)


def _first_sound_to_come() -> State:
    return State(2, Options(), Phase.SLIDE, route=ROUTE)


def _two_sounds_to_come() -> State:
    return replace(_first_sound_to_come(), heard=8, pawn=14, face=Face.ONE)


def _squares(*squares: int) -> str:
    return ", ".join(f'[data-square="{square}"]' for square in squares)


LISTENING = (
    Lesson(
        N_("A thief sneaks through the village. Listen where he is!"),
        "ww-thief",
        replies=NEXT_SOUND,
        leads_to=lambda state: hideouts(sounds_so_far(state)) == (7, 16, 18),
    ),
    Lesson(N_("Woof! So he is with one of these dogs."), "ww-dog", look=_squares(7, 16, 18)),
    Lesson(N_("Tap the die to chase him."), "ww-die", Roll(), chance=[Face.TWO]),
    Lesson(
        N_("A two! Go two steps, to this dog."),
        "ww-face-two",
        Go(7),
        replies=NEXT_SOUND,
        leads_to=lambda state: hideouts(sounds_so_far(state)) == (12, 13, 19),
    ),
    Lesson(
        N_("He sneaks next door, so now he is with a frog beside a dog."),
        "ww-frog",
        look=_squares(12, 13, 19),
    ),
    Lesson(N_("After each sound, you roll again."), "ww-die", Roll(), chance=[Face.ONE]),
    Lesson(N_("A one! Go one step, to the frog."), "ww-face-one", Go(12)),
    Lesson(N_("These pictures keep all the sounds for you."), "ww-ear", look=".notebook"),
)

CATCHING = (
    Lesson(
        N_("Later in the chase, the thief is with this witch. Listen!"),
        "ww-witch",
        look=_squares(14),
        replies=NEXT_SOUND,
        leads_to=lambda state: sounds_so_far(state)[-2:] == (Motif.WITCH, Motif.WITCH),
    ),
    Lesson(
        N_("A witch again: he has flown to another witch! Roll the die."),
        "ww-broom",
        Roll(),
        chance=[Face.DRAGON],
        look=_squares(1, 22),
    ),
    Lesson(
        N_("The dragon flies you anywhere. Try this witch!"),
        "ww-face-dragon",
        Go(22),
        replies=NEXT_SOUND,
        leads_to=lambda state: hideouts(sounds_so_far(state)) == (21,),
    ),
    Lesson(
        N_("The rooster was the tenth sound, and the last. Roll!"),
        "ww-rooster",
        Roll(),
        chance=[Face.ONE],
    ),
    Lesson(
        N_("End on the thief’s square to catch him: tap the rooster twice."),
        "ww-pawn",
        Go(21),
        leads_to=lambda state: state.chips == (0, 1),
    ),
    Lesson(N_("Caught! You get a chip, and the most chips win."), "ww-chip"),
)

HIDING = (
    Lesson(
        N_("Now you are the dragon: tap a strip, and then where the thief starts."),
        "ww-strips",
        Choose(0, 0, backwards=False),
        also=[
            Choose(strip, side, way)
            for strip in range(3)
            for side in (0, 1)
            for way in (False, True)
        ],
    ),
    Lesson(
        N_("Only you see his way. Tap the dragon to give the first sound."),
        "ww-dragon-head",
        Slide(),
        replies=[Reply(RIVAL, Roll(), [Face.TWO]), Reply(RIVAL, Go(17))],
    ),
    Lesson(N_("If the thief gets away, the chip is yours."), "ww-chip"),
)

TUTORIALS = (
    Tutorial(
        seat=1,
        in_the_way=".check .ready",
        chapters=(
            Chapter(N_("Listening"), "ww-ear", LISTENING, _first_sound_to_come),
            Chapter(N_("Catching the thief"), "ww-jailed", CATCHING, _two_sounds_to_come),
            Chapter(N_("Being the dragon"), "ww-dragon-head", HIDING),
        ),
    ),
)
