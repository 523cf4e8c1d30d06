"""Rules of thumb for spending Support: on the bid, an Ally, items and recruits."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from insania.actions import AnyAction, Arrive, Bid, Buy, Done, Enrol, TakeAlly
from insania.bots import errands
from insania.components import (
    CHARACTERS,
    FAITHFUL,
    FOE,
    HERETICS,
    LAST_TURN,
    PRICES,
    SUPPORT_KEPT,
    WEREWOLVES,
    Ally,
    Item,
    Kind,
    Side,
)
from insania.france import DISTANCE, PORTS, Point
from insania.rules import food, recruits, routes, siege, victory
from insania.state import Figure, World

BESIEGERS = {
    FAITHFUL: (Kind.KNIGHT, Kind.VETERAN, Kind.SOLDIER),
    HERETICS: (Kind.LEADER, Kind.WEREWOLF, Kind.LYCANTHROPE),
}


def wish_list(world: World, side: Side) -> list[Kind]:
    """Those worth enrolling, the most wanted first."""
    if world.turn == LAST_TURN:
        return []
    left = Counter(world.supply)
    wishes: list[Kind] = []

    def wish(kind: Kind, in_all: int) -> None:
        more = min(left[kind], in_all - CHARACTERS[kind].count + left[kind])
        wishes.extend([kind] * more)
        left[kind] -= max(0, more)

    best, good, plain = BESIEGERS[side]
    if side is FAITHFUL:
        if errands.wants_fields(world):
            wish(Kind.PEASANT, len(food.fields(world)) + min(2, len(errands.fallow(world))))
        wish(Kind.DOCTOR, errands.threatens_the_faithful(world))
        wish(best, 1)
        wish(good, 1)
        wish(Kind.PRIEST, world.turn < 8)
        wish(best, 2)
        wish(Kind.FORESTER, 1)
        wish(good, 2)
        wish(plain, 4)
        wish(Kind.FORESTER, 2)
        wish(Kind.DOCTOR, food.meals_left(world) is None)
    else:
        wish(best, 1)
        wish(good, 3)
        wish(plain, 4)
        wish(Kind.MALOMBRE, 1)
        wish(Kind.WITCH, 1)
        wish(Kind.WOLF, 5)
    return wishes


def surplus(world: World, side: Side, purse: int) -> int:
    """The Support that enrolment will leave over."""
    return max(0, purse - sum(CHARACTERS[kind].value for kind in wish_list(world, side)))


def enrol(world: World, side: Side, legal: Sequence[AnyAction]) -> AnyAction:
    return next((Enrol(kind) for kind in wish_list(world, side) if Enrol(kind) in legal), Done())


def bid(world: World, side: Side, purse: int, rng: Random) -> Bid:
    """Support that would go to waste, and more when much hangs on playing first.

    It does not pay far more than the other side has lately been bidding.
    """
    stakes = 1 + _in_contact(world, side) // 3
    if _father_in_reach(world):
        stakes += purse // 3
    elif _last_word_counts(world):
        return Bid(0)
    spare = max(0, surplus(world, side, purse) - SUPPORT_KEPT // 2)
    willing = round(max(stakes, 0.7 * spare) * rng.uniform(0.6, 1.2))
    enough = 1 + 3 * world.last_bids.get(FOE[side], 0)
    return Bid(min(purse, willing, enough))


def _last_word_counts(world: World) -> bool:
    """At first, whoever marches first is set upon. Near the end, cities count at nightfall."""
    conquest_is_near = victory.realm(world, HERETICS) + 5 >= victory.conquest_goal(world)
    return world.turn <= 2 or world.turn == LAST_TURN or conquest_is_near


def _in_contact(world: World, side: Side) -> int:
    enemies = world.held_against(side)
    return sum(_near(figure, enemies) for figure in world.army(side))


def _near(figure: Figure, points: set[Point]) -> bool:
    return any(DISTANCE[figure.at][point] <= figure.character.action for point in points)


def _father_in_reach(world: World) -> bool:
    father = {figure.at for figure in world.figures.values() if figure.kind is Kind.FATHER}
    return sum(f.character.combat for f in world.army(FAITHFUL) if _near(f, father)) >= 7


def ally(world: World, side: Side, purse: int, legal: Sequence[AnyAction]) -> AnyAction:
    uses = uses_of_allies(world, side, purse)
    return max((a for a in legal if isinstance(a, TakeAlly)), key=lambda a: uses[a.ally])


def uses_of_allies(world: World, side: Side, purse: int) -> dict[Ally, float]:
    own = _uses_for_faithful(world, purse) if side is FAITHFUL else _uses_for_heretics(world)
    return _uses_for_both(world, side, purse) | own


def _uses_for_both(world: World, side: Side, purse: int) -> dict[Ally, float]:
    army = world.army(side)
    mended = sum(f.wounds > 1 and f.kind is not Kind.WOLF for f in army)
    if side is HERETICS:
        wounds = world.hidden_wounds or sum(f.wounds for f in army if f.kind is Kind.FATHER)
        mended += 2 * (wounds > 1)
    engine = 0
    for city in set(world.cities()) - set(world.cities_of(side)):
        near = [f for f in army if f.character.besieges and _near(f, {city})]
        if any(figure.character.besieges >= siege.size_of(world, city) for figure in near):
            lacking = siege.resistance(world, city, side) - sum(figure.value for figure in near)
            engine = max(engine, world.population(city) * (0 < lacking <= min(4, purse)))
    return {
        Ally.MERCENARY: min(3.5, 0.8 * _in_contact(world, side)),
        Ally.INN_TENANT: 1.1 * mended,
        Ally.BUILDER: 0.5 + 1.2 * engine,
    }


def _uses_for_faithful(world: World, purse: int) -> dict[Ally, float]:
    army, ports = world.army(FAITHFUL), routes.open_ports(world)
    crews = [f for f in army if f.character.besieges and any(DISTANCE[f.at][p] <= 1 for p in ports)]
    overseas = sum(world.owners.get(port) is not FAITHFUL for port in ports)
    shoppers = sum(world.owners.get(f.at) is FAITHFUL and f.character.combat > 1 for f in army)
    return {
        Ally.SAILOR: min(2, len(crews)) * min(2.2, overseas),
        Ally.MERCHANT: 0.4 * len(food.fields(world)) + min(purse / 3, 1.5 * shoppers),
        Ally.TALE_TELLER: 0.7 * min(4, world.count(Kind.WOLF)) / world.cards_held
        if world.cards_held
        else 0,
        Ally.INQUISITOR: 3.0 * (world.father_hides and world.count(Kind.WITCH)),
    }


def _uses_for_heretics(world: World) -> dict[Ally, float]:
    hunger = 1.0 if world.food < food.mouths(world) else 0.2
    fields = food.fields(world)
    peasants = world.count(Kind.PEASANT) - len(fields)
    return {
        Ally.SAILOR: hunger * sum(world.population(city) for city in fields if city in PORTS),
        Ally.MERCHANT: hunger * len(fields),
        Ally.TALE_TELLER: 2.5 * _father_in_reach(world),
        Ally.INQUISITOR: peasants * (0.7 if fields else 1.5),
    }


def shop(world: World, purse: int, legal: Sequence[AnyAction]) -> AnyAction:
    price = 0.3 if surplus(world, FAITHFUL, purse) else 0.7
    offers = [action for action in legal if isinstance(action, Buy)]

    def profit(buy: Buy) -> float:
        return _use_of(world, buy.item, world.figures[buy.who[0]]) - price * PRICES[buy.item]

    best = max(offers, key=profit, default=None)
    return best if best and profit(best) > 0 else Done()


def _use_of(world: World, item: Item, figure: Figure) -> float:
    character, enemies = figure.character, world.army(HERETICS)
    match item:
        case Item.SILVER:
            werewolves = min(4, sum(enemy.kind in WEREWOLVES for enemy in enemies))
            return (character.combat - 1) * (1 + werewolves / 4)
        case Item.SWORD:
            return 2.2 * (character.combat > 1) * (1 + (Item.SILVER in figure.items))
        case Item.SHIELD:
            return 0.4 * character.value * (character.combat > 1)
        case Item.BIBLE:
            exposed = 1.7 if figure.kind is Kind.FORESTER else 0.9
            return 1.6 * (figure.charm < 0) + exposed * (world.supply[Kind.LYCANTHROPE] > 0)
        case Item.POTION:
            return 0.9 * figure.wounds
        case Item.TRAP:
            return 2.4


def arrive(world: World, seat: int, side: Side, legal: Sequence[AnyAction]) -> AnyAction:
    recruit = recruits.next_recruit(world, seat)
    assert recruit is not None
    wanted = [city for city in world.cities() if world.owners.get(city) is not side]
    taken = world.cities_of(FOE[side])

    def appeal(action: Arrive) -> float:
        steps = DISTANCE[action.to]
        if recruit.kind is Kind.PEASANT and errands.wants_fields(world):
            return world.population(action.to) if action.to in errands.fallow(world) else 0
        if recruit.kind is Kind.DOCTOR and world.epidemic:
            return -steps[world.epidemic.road[-1]]
        if recruit.kind is Kind.PRIEST:
            return sum(1 / (1 + steps[city]) for city in world.cities_of(side))
        return sum(
            world.population(city) * (1 + (city in taken) / 2) / max(3, steps[city]) ** 2
            for city in wanted
        )

    return max((action for action in legal if isinstance(action, Arrive)), key=appeal)
