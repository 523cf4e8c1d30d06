"""The Faithful's tutorial: a whole first turn, a fight, and the end of the Father."""

from games.engine import N_
from games.engine.tutorial import Chapter, Lesson, Tutorial
from insania.actions import (
    Accuse,
    Attack,
    Besiege,
    Done,
    Enrol,
    Go,
    Investigate,
    Settle,
    Strike,
)
from insania.components import FAITHFUL, HERETIC_SEAT, HERETICS, Influence, Kind
from insania.france import CITIES, DIJON, LYON, ORLEANS, PARIS, REIMS, ROUEN
from insania.state import Stage, State
from insania.tutorial.deals import FIRST_LATER, LAIR, chip, later, opening, road
from insania.tutorial.lessons import HOW_TO_ATTACK, MARCHED_ENOUGH, MET_AN_ENEMY, outbidding

SOLDIER, VETERAN, PEASANT = 1, 2, 3
AMBUSH = road(PARIS, ORLEANS, 1)


def _ambush() -> State:
    figures = [(Kind.VETERAN, PARIS), (Kind.LYCANTHROPE, AMBUSH), (Kind.WOLF, AMBUSH)]
    cities = {REIMS: FAITHFUL, ROUEN: FAITHFUL, ORLEANS: HERETICS}
    return later(3, FAITHFUL, Stage.ACTIONS, figures, cities)


def _closing_in() -> State:
    figures = [(Kind.KNIGHT, REIMS), (Kind.FORESTER, PARIS), (Kind.LYCANTHROPE, ORLEANS)]
    cities = {REIMS: FAITHFUL, ROUEN: FAITHFUL, ORLEANS: HERETICS}
    state = later(5, FAITHFUL, Stage.SEARCH, figures, cities)
    state.world.searched = frozenset(range(len(CITIES))) - {LAIR, LYON}
    state.world.traces, state.world.hidden_wounds = 2, 6
    return state


BIDDING = (
    Lesson(N_("You win at once if you find and slay the Father of All Wolves."), "i-father"),
    Lesson(
        N_("You also win by holding more Population after turn 12."), "i-city", look=".in-realms"
    ),
    *outbidding(rival=HERETIC_SEAT),
    Lesson(
        N_("The Father hides in one of the cities: spend a Trace to rule one out."),
        "i-trace",
        Investigate(),
        chance=[ORLEANS],
    ),
)

MARCHING = (
    Lesson(
        N_("Everybody eats in each turn, so let a Peasant settle and grow Food."),
        "i-food",
        Settle((PEASANT,)),
        also=[Settle((PEASANT + 1,))],
        look=chip("food"),
    ),
    Lesson(
        N_("Each step costs an Action: tap the Soldier, and then Reims."),
        "i-soldier",
        Go((SOLDIER,), REIMS),
    ),
    Lesson(N_("Send the Veteran to Rouen."), "i-veteran", Go((VETERAN,), ROUEN)),
    MARCHED_ENOUGH,
    Lesson(
        N_("The Soldier’s Value of 3 matches the Resistance of Reims: tap it to take it."),
        "i-city",
        Besiege(REIMS),
    ),
    Lesson(N_("The Veteran’s Value of 4 is enough for Rouen."), "i-city", Besiege(ROUEN)),
    Lesson(
        N_("Support also enrols characters: a Forester finds a Trace in each turn."),
        "i-forester",
        Enrol(Kind.FORESTER),
    ),
    Lesson(
        N_("He arrives in your next turn. Tap Done, and the Heretics play."),
        "i-recruits",
        Done(),
        chance=[Influence.CALL],
    ),
)

FIGHTING = (
    Lesson(
        N_("Two turns later, enemies are near Paris: send the Veteran to meet them."),
        "i-veteran",
        Go((FIRST_LATER,), AMBUSH),
    ),
    MET_AN_ENEMY,
    Lesson(
        HOW_TO_ATTACK,
        "i-swords",
        Attack(AMBUSH),
        chance=[4, 6, 2, 5, 1, 3],
    ),
    Lesson(
        N_("His golden die hit on a 4 too, and he may aim: strike the Lycanthrope."),
        "i-lycanthrope",
        Strike(FIRST_LATER + 1),
        leads_to=lambda state: (
            not state.world.count(Kind.LYCANTHROPE) and state.world.figures[FIRST_LATER].wounds == 1
        ),
    ),
    Lesson(N_("It has fallen, and your Veteran’s wound heals at his next Rest."), "i-heart"),
)

HUNTING = (
    Lesson(
        N_("Later, only two paw prints are left: tap Dijon twice to accuse it, for 2 Traces."),
        "i-trace",
        Accuse(DIJON),
        leads_to=lambda state: not state.world.father_hides,
    ),
    Lesson(
        N_("There he is! He heals in every turn, so send the Knight at once."),
        "i-knight",
        Go((FIRST_LATER,), DIJON),
    ),
    Lesson(N_("The Knight keeps one Action for the fight. Tap Done."), "i-boot", Done()),
    Lesson(
        N_("Attack the Father!"),
        "i-swords",
        Attack(DIJON),
        chance=[4, 6, 5, 5, 2, 5],
        leads_to=lambda state: state.world.winner is FAITHFUL,
    ),
    Lesson(N_("The Father is slain, and you have won!"), "kt-cup"),
)

TUTORIAL = Tutorial(
    key="faithful",
    title=N_("The Faithful"),
    picture="i-knight",
    chapters=(
        Chapter(N_("The bid"), "i-support", BIDDING, opening),
        Chapter(N_("Taking cities"), "i-city", MARCHING),
        Chapter(N_("A fight"), "i-swords", FIGHTING, _ambush),
        Chapter(N_("The hunt for the Father"), "i-trace", HUNTING, _closing_in),
    ),
)
