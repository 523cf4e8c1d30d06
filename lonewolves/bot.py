"""The bots: `gentle` follows rules of thumb, and the others search over guessed hands."""

from collections.abc import Sequence
from random import Random

from games.engine import Judgement
from games.engine.search import Search
from lonewolves.components import Scar, value_of
from lonewolves.foresight import prospects
from lonewolves.rules import RULES
from lonewolves.scoring import contests
from lonewolves.state import AnyAction, Phase, PlaceScar, PlayCard, RevealScar, TakeScar, View
from lonewolves.tricks import beats

CARD_SEARCH = Search(rules=RULES, evaluate=prospects, steps=500)
SCAR_SEARCH = Search(rules=RULES, evaluate=prospects, steps=150)
GLANCE = Search(rules=RULES, evaluate=prospects, steps=24)
JUDGING_GUESSES = 150
NOTIONS = 8
"""How many plausible moves occur to `steady`."""


def gentle(view: View, legal: Sequence[AnyAction], rng: Random) -> AnyAction:
    """Wins a trick if it can, and sends its wolves where it is not ahead yet."""
    land = view.land
    territories = contests(land)

    def appeal(action: AnyAction) -> tuple[int, ...]:
        match action:
            case PlayCard(card, territory):
                needed = territories[territory].holder != land.turn
                if land.phase is Phase.LEAD:
                    return value_of(card) >= 5, needed
                return beats(card, land.wolves[-1].card, land.trump), needed
            case PlaceScar(territory):
                helps = land.held in (Scar.FANG, Scar.CLAW, Scar.HOWL)
                return ((territories[territory].holder == land.turn) != helps,)
        return (isinstance(action, RevealScar | TakeScar),)

    return max(rng.sample(legal, len(legal)), key=appeal)


def steady(view: View, legal: Sequence[AnyAction], rng: Random) -> AnyAction:
    """Thinks briefly about a few moves that look natural, and so overlooks the surprising ones."""
    notions = dict.fromkeys(gentle(view, legal, rng) for _ in range(NOTIONS))
    return GLANCE.best(view, view.land.turn, list(notions), rng)


def sharp(view: View, legal: Sequence[AnyAction], rng: Random) -> AnyAction:
    search = CARD_SEARCH if isinstance(legal[0], PlayCard) else SCAR_SEARCH
    return search.best(view, view.land.turn, legal, rng)


def judge(
    view: View, legal: Sequence[AnyAction], played: AnyAction, rng: Random
) -> Judgement[AnyAction]:
    """The guesses that chose the best move flatter it, so the two are compared on fresh ones."""
    best = sharp(view, legal, rng)
    actions = list(dict.fromkeys([played, best]))
    chance, *other = CARD_SEARCH.worth(view, view.land.turn, actions, JUDGING_GUESSES, rng)
    if other and other[0] > chance:
        return Judgement(chance, best, other[0])
    return Judgement(chance, played, chance)
