"""The Heretics' tutorial: a whole first turn, an infection, and the Father's conquest."""

from games.engine import N_
from games.engine.tutorial import Chapter, Lesson, Tutorial
from insania.actions import (
    Attack,
    Besiege,
    Done,
    Enrol,
    Go,
    PlayCard,
    Reveal,
    Slip,
    Stay,
)
from insania.components import (
    FAITHFUL,
    HERETIC_SEAT,
    HERETICS,
    Face,
    Influence,
    Kind,
)
from insania.france import (
    BORDEAUX,
    CITIES,
    CLERMONT,
    LYON,
    NANTES,
    ORLEANS,
    PARIS,
    REIMS,
    ROUEN,
    TOULOUSE,
)
from insania.rules.victory import conquest_goal, realm
from insania.state import Stage, State
from insania.tutorial.deals import FIRST_LATER, LAIR, later, opening, road
from insania.tutorial.lessons import HOW_TO_ATTACK, MARCHED_ENOUGH, MET_AN_ENEMY, outbidding

LYCANTHROPE, PACK = 5, (6, 7)
FATHER = FIRST_LATER + 2
PREY = road(PARIS, ORLEANS, 1)


def _prey_on_the_road() -> State:
    figures = [(Kind.WEREWOLF, ORLEANS), (Kind.SOLDIER, PREY), (Kind.VETERAN, ROUEN)]
    cities = {ORLEANS: HERETICS, REIMS: FAITHFUL, ROUEN: FAITHFUL}
    state = later(3, HERETICS, Stage.HIDE, figures, cities)
    state.world.searched = frozenset(range(len(CITIES))) - {LAIR, LYON, TOULOUSE}
    state.world.hidden_wounds = 6
    return state


def _nearly_all_of_france() -> State:
    figures = [(Kind.VETERAN, ROUEN), (Kind.LYCANTHROPE, LYON)]
    held = dict.fromkeys((ORLEANS, LYON, TOULOUSE, BORDEAUX, NANTES, LAIR), HERETICS)
    state = later(9, HERETICS, Stage.ACTIONS, figures, held | {ROUEN: FAITHFUL})
    state.world.hidden_wounds = 0
    return state


BIDDING = (
    Lesson(
        N_("You win by holding two thirds of the Population, two turns running."),
        "i-city",
        look=".in-realms",
    ),
    Lesson(N_("You lose if the Father dies, so he hides in Dijon and heals."), "i-father"),
    *outbidding(rival=0, draws=[Influence.CALL]),
    Lesson(N_("Nobody is on the Father’s trail yet, so let him stay."), "i-father", Stay()),
)

MARCHING = (
    Lesson(
        N_("Wolves run at the nearest human, unless you play a card on their pack."),
        "i-call",
        PlayCard(PACK, Influence.CALL),
    ),
    Lesson(
        N_("Wolves next to a city help to besiege it: lead them close to Orléans."),
        "i-wolf",
        Go(PACK, road(ORLEANS, CLERMONT, 1)),
    ),
    Lesson(
        N_("Each step costs an Action: tap the Lycanthrope, and then Orléans."),
        "i-lycanthrope",
        Go((LYCANTHROPE,), ORLEANS),
    ),
    MARCHED_ENOUGH,
    Lesson(
        N_("Their Value of 5 beats the city’s Resistance of 3: tap it to take it."),
        "i-city",
        Besiege(ORLEANS),
    ),
    Lesson(
        N_("Support also enrols characters: a Lesser Werewolf takes larger cities."),
        "i-werewolf",
        Enrol(Kind.WEREWOLF),
    ),
    Lesson(
        N_("It arrives in your next turn. Tap Done, and the Faithful play."), "i-recruits", Done()
    ),
)

FIGHTING = (
    Lesson(
        N_("Two turns later, they have ruled out most cities: let the Father slip away."),
        "i-trace",
        Slip(),
        chance=[BORDEAUX],
    ),
    Lesson(
        N_("Their search starts afresh. Now send your Werewolf after this Soldier."),
        "i-werewolf",
        Go((FIRST_LATER,), PREY),
    ),
    MET_AN_ENEMY,
    Lesson(
        HOW_TO_ATTACK,
        "i-swords",
        Attack(PREY),
        chance=[2, 3, 5, 6, 1, Face.WOLF],
        leads_to=lambda state: state.world.count(Kind.LYCANTHROPE) == 1,
    ),
    Lesson(N_("The Soldier fell, and the bite made him rise as your Lycanthrope!"), "i-die-wolf"),
)

CONQUERING = (
    Lesson(
        N_("Later, the Father has healed: tap twice to reveal him, and he never hides again."),
        "i-father",
        Reveal(),
    ),
    Lesson(
        N_("He can besiege even the largest city: send him to Paris."),
        "i-father",
        Go((FATHER,), PARIS),
    ),
    MARCHED_ENOUGH,
    Lesson(
        N_("A city that is held resists with 1 more, but his Value of 6 is enough."),
        "i-city",
        Besiege(PARIS),
        leads_to=lambda state: realm(state.world, HERETICS) >= conquest_goal(state.world),
    ),
    Lesson(
        N_("Over two thirds! Keep them at the end of this turn and the next, and you win."),
        "kt-cup",
        look=".in-realms",
    ),
)

TUTORIAL = Tutorial(
    key="heretics",
    title=N_("The Heretics"),
    picture="i-father",
    seat=HERETIC_SEAT,
    chapters=(
        Chapter(N_("The bid"), "i-support", BIDDING, opening),
        Chapter(N_("Taking cities"), "i-city", MARCHING),
        Chapter(N_("A fight"), "i-swords", FIGHTING, _prey_on_the_road),
        Chapter(N_("The Father steps out"), "i-father", CONQUERING, _nearly_all_of_france),
    ),
)
