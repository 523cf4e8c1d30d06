"""Fights and sieges, reckoned quickly. A troop is a number, with one bit for each figure."""

from functools import cache
from typing import NamedTuple

from insania.bots.foresight.reach import members
from insania.bots.foresight.weights import THE_GAME
from insania.components import FAITHFUL, HOLY, WEREWOLVES, Ally, Item, Kind, Side
from insania.rules import combat, siege
from insania.state import Figure, World

Troop = int
PLAIN, SPECIAL = 2, 3
"""The sixths of a hit that each die deals."""
MOST_HITS = 64


@cache
def chances_of_hits(sixths: int) -> tuple[float, ...]:
    """Of at least 0, 1, 2… hits, from a usual mix of dice that deals so many sixths."""
    special = sixths // 9
    special += (sixths - special) % 2
    exactly = [1.0]
    for die in [SPECIAL] * special + [PLAIN] * ((sixths - SPECIAL * special) // PLAIN):
        pairs = zip([*exactly, 0.0], [0.0, *exactly], strict=True)
        exactly = [same * (1 - die / 6) + fewer * die / 6 for same, fewer in pairs]
    return tuple(sum(exactly[hits:]) for hits in range(MOST_HITS))


def chance_of(hits: float, chances: tuple[float, ...]) -> float:
    whole = int(hits)
    return chances[whole] + (hits - whole) * (chances[whole + 1] - chances[whole])


class Fighter(NamedTuple):
    bit: Troop
    value: int
    weight: int
    besieges: int
    sixths: int
    silver: int
    life: int
    worth: float
    is_werewolf: bool
    is_ghost: bool
    is_wolf: bool
    is_holy: bool
    commands: bool
    fathers_life: int


class Band(NamedTuple):
    """A troop, added up. Its fighters are in the order in which they fall."""

    fighters: list[Fighter]
    value: int
    weight: int
    besieges: int
    sixths: int
    silver: float
    is_holy: bool
    commands: bool
    fathers_life: int


class Toll(NamedTuple):
    worth: float
    father: float
    """What the danger to the Father is worth."""
    falling: list[tuple[float, Fighter]]
    """Each one's chance to fall, as long as it is worth counting."""
    fallen: Troop
    """Those who more likely fall than not."""


class Muster:
    """One side's figures, with whatever has been worked out about troops of them."""

    def __init__(self, world: World, side: Side, figures: list[Figure], now: bool) -> None:
        """`now` says that they fight in this turn, and so with this turn's Ally."""
        self.figures = sorted(figures, key=lambda figure: (figure.character.value, figure.life))
        self.fighters = [_fighter(world, f, 1 << place) for place, f in enumerate(self.figures)]
        self.bonus = PLAIN * (now and world.helps(Ally.MERCENARY, side))
        self._bands: dict[Troop, Band] = {}

    def band(self, troop: Troop) -> Band:
        if band := self._bands.get(troop):
            return band
        fighters = [self.fighters[place] for place in members(troop)]
        value = weight = besieges = silver = wolves = father = 0
        sixths, holy, commands = self.bonus, False, False
        for each in fighters:
            value += each.value
            weight += each.weight
            sixths += each.sixths
            silver += each.silver
            wolves += each.is_wolf
            father += each.fathers_life
            holy |= each.is_holy
            commands |= each.commands
            if each.besieges > besieges:
                besieges = each.besieges
        sixths += PLAIN * (wolves > 1)
        share = silver / sixths if silver else 0.0
        band = Band(fighters, value, weight, besieges, sixths, share, holy, commands, father)
        self._bands[troop] = band
        return band


def _fighter(world: World, figure: Figure, bit: Troop) -> Fighter:
    kind, items, character = figure.kind, figure.items, figure.character
    plain, special = combat.dice_of(world, figure)
    sixths = PLAIN * plain + SPECIAL * special
    worth = character.value + 2 * len(items) + 3 * figure.settled
    if figure.side is FAITHFUL and world.supply[Kind.LYCANTHROPE] and Item.BIBLE not in items:
        worth += 1
    return Fighter(
        bit,
        figure.value,
        siege.weight(world, figure),
        int(character.besieges),
        sixths,
        sixths * (Item.SILVER in items),
        figure.life + (Item.SHIELD in items),
        0 if kind is Kind.FATHER else worth,
        kind in WEREWOLVES,
        kind is Kind.MALOMBRE,
        kind is Kind.WOLF,
        kind in HOLY,
        character.commands,
        figure.life if kind is Kind.FATHER else 0,
    )


def toll(dealers: Band, takers: Band) -> Toll:
    """What one round of dice does to the takers."""
    chances, ease = chances_of_hits(dealers.sixths), 1 + dealers.silver
    worth = needed = father = 0.0
    falling, fallen = [], 0
    for taker in takers.fighters:
        if taker.is_ghost and not dealers.is_holy:
            continue
        needed += taker.life / ease if taker.is_werewolf else taker.life
        chance = chance_of(needed, chances)
        if chance < 0.02:
            break
        worth += chance * taker.worth
        falling.append((chance, taker))
        if taker.fathers_life:
            father = chance
        elif chance > 0.5:
            fallen |= taker.bit
    if takers.fathers_life and (dealers.commands or len(takers.fighters) == 1):
        father = chance_of(takers.fathers_life / ease, chances)
        worth = worth * (1 - father) + dealers.sixths / 24
    return Toll(worth, THE_GAME * father, falling, fallen)


def chance_to_take(margin: int, lost: Toll, dealt: Toll) -> float:
    """That a siege succeeds after a fight, if it had this much Value to spare before."""
    total, at_least = 0.0, 1.0
    for chance, fighter in (*lost.falling, (0.0, None)):
        lacking, enough = -margin, 1.0
        for falls, defender in dealt.falling:
            if lacking <= 0:
                break
            lacking, enough = lacking - defender.value, falls
        if lacking > 0:
            break
        total += (at_least - chance) * enough
        at_least = chance
        margin -= fighter.weight if fighter else 0
    return total
