"""The odds of a fight: for each figure in it, the exact chance that it falls."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from insania.components import (
    FAITHFUL,
    FOE,
    HOLY,
    PLAIN_HITS_ON,
    SPECIAL_HITS_ON,
    WEREWOLVES,
    Ally,
    Item,
    Kind,
    Side,
)
from insania.france import Point
from insania.rules import combat
from insania.rules.figures import lowest_first
from insania.rules.hits import wounds_from
from insania.state import Figure, Hit, World

Hits = tuple[Hit, ...]


class Front(NamedTuple):
    """One side of a fight."""

    side: Side
    dice: combat.Dice
    risks: list[tuple[Figure, float]]
    """If the hits fall on the lowest Value first."""
    if_aimed_at: float | None
    """The risk of the last of them, if the enemy has Commandment and strikes that one first."""

    @property
    def mean_hits(self) -> float:
        plain, special = self.dice
        return (plain * (7 - PLAIN_HITS_ON) + special * (7 - SPECIAL_HITS_ON)) / 6


class Target(NamedTuple):
    """All about a figure that matters to the hits."""

    kind: Kind
    life: int
    shielded: bool


def fronts(world: World) -> Iterator[tuple[Point, list[Front]]]:
    for point in sorted(world.held_against(FAITHFUL) & world.held_against(FOE[FAITHFUL])):
        yield point, [front(world, point, side) for side in Side]


def front(world: World, point: Point, side: Side) -> Front:
    troop, enemies = lowest_first(world.troop(point, side)), world.troop(point, FOE[side])
    aimed = len(troop) > 1 and any(enemy.character.commands for enemy in enemies)
    targets = tuple(Target(f.kind, f.life, Item.SHIELD in f.items) for f in troop)
    guarded = world.helps(Ally.MERCENARY, side)
    *risks, if_aimed_at = _risks(_dice(world, enemies, troop), targets, guarded)
    dice = combat.dice_of_troop(world, troop)
    return Front(side, dice, list(zip(troop, risks, strict=True)), if_aimed_at if aimed else None)


def percent(chance: float) -> int:
    """Only what is certain reads as 0 or 100."""
    return min(99, max(1, round(100 * chance))) if 0 < chance < 1 else round(100 * chance)


def _dice(
    world: World, troop: Sequence[Figure], foes: Sequence[Figure]
) -> tuple[tuple[Hit, int], ...]:
    """Each die as its hit, and the least that it must show."""
    # Hits that these foes cannot tell apart are counted together, which keeps the cases few.
    kinds = {foe.kind for foe in foes}
    dice = [(Hit(), PLAIN_HITS_ON)] * combat.bonus_dice(world, troop)
    for figure in troop:
        holy = figure.kind in HOLY and Kind.MALOMBRE in kinds
        hit = Hit(holy, Item.SILVER in figure.items and bool(kinds & WEREWOLVES))
        plain, special = combat.dice_of(world, figure)
        dice += [(hit, PLAIN_HITS_ON)] * plain + [(hit, SPECIAL_HITS_ON)] * special
    return tuple(sorted(dice))


@lru_cache(maxsize=256)
def _risks(
    dice: tuple[tuple[Hit, int], ...], targets: tuple[Target, ...], guarded: bool
) -> tuple[float, ...]:
    """Each target's, and then the last one's if it is aimed at."""
    last, aimed = len(targets) - 1, len(targets)
    # So many hits leave nothing to choose.
    overwhelming = sum(target.life + target.shielded for target in targets) + guarded
    falls = Counter[int]()
    for hits, throws in _throws(dice).items():
        fallen = _felled(hits, targets, guarded)
        if _felled(hits, targets[last:], guarded) if len(hits) < overwhelming else last in fallen:
            fallen.append(aimed)
        falls.update(dict.fromkeys(fallen, throws))
    return tuple(falls[place] / 6 ** len(dice) for place in range(aimed + 1))


def _throws(dice: tuple[tuple[Hit, int], ...]) -> Counter[Hits]:
    """In how many ways the dice can show each set of hits."""
    throws = Counter[Hits]({(): 1})
    for hit, least in dice:
        before, throws = throws, Counter[Hits]()
        for hits, ways in before.items():
            throws[hits] += ways * (least - 1)
            throws[*hits, hit] += ways * (7 - least)
    return throws


def _felled(hits: Hits, targets: Sequence[Target], guarded: bool) -> list[int]:
    """Who falls when the hits go to one after the other."""
    left, fallen = list(hits), []
    for place, (kind, life, shielded) in enumerate(targets):
        harm = {hit: wounds_from(hit, Figure(0, kind, FAITHFUL, 0, 0)) for hit in set(left)}
        while life > 0 and left:
            best = max(left, key=lambda hit: min(life, harm[hit]))
            if not harm[best]:
                break
            left.remove(best)
            if shielded:
                shielded = False
            else:
                life, guarded = life - harm[best] + guarded, False
        if life <= 0:
            fallen.append(place)
    return fallen
