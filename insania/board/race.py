"""How near each side is to each of its ways to win."""

from typing import NamedTuple

from games.i18n import _, ngettext
from insania.components import (
    CHARACTERS,
    CONQUEST_TURNS,
    FAITHFUL,
    FOE,
    HERETIC_SEAT,
    HERETICS,
    LAST_TURN,
    Kind,
    Side,
)
from insania.rules import father, victory
from insania.state import Figure, World


class Way(NamedTuple):
    picture: str
    goal: str
    standing: str
    done: int
    needed: int


def the_father(world: World) -> Figure | None:
    """On the map, or as he would step out. None once he is slain."""
    if world.hidden_wounds is not None:
        return Figure(0, Kind.FATHER, HERETICS, HERETIC_SEAT, 0, wounds=world.hidden_wounds)
    return next((figure for figure in world.army(HERETICS) if figure.kind is Kind.FATHER), None)


def ways(world: World) -> dict[Side, list[Way]]:
    return {
        FAITHFUL: [_hunt(world), _lead(world, FAITHFUL)],
        HERETICS: [_conquest(world), _lead(world, HERETICS), _slaughter(world)],
    }


def _hunt(world: World) -> Way:
    health, quarry = CHARACTERS[Kind.FATHER].health, the_father(world)
    life = quarry.life if quarry else 0
    standing = _("Health") + f" {life}/{health}"
    if world.father_hides:
        cities = len(father.suspects(world))
        hideouts = ngettext("%(n)s city could hide him", "%(n)s cities could hide him", cities)
        standing += ", " + hideouts % {"n": cities}
    return Way("father", _("Slay the Father"), standing, health - life, health)


def _conquest(world: World) -> Way:
    held, goal = victory.realm(world, HERETICS), victory.conquest_goal(world)
    aim = _("Hold %(goal)s Population for two turns") % {"goal": goal}
    standing = _("%(held)s now, %(turns)s of %(needed)s turns") % {
        "held": held,
        "turns": world.turns_conquered,
        "needed": CONQUEST_TURNS,
    }
    return Way("city", aim, standing, min(held, goal), goal)


def _lead(world: World, side: Side) -> Way:
    own, other = victory.realm(world, side), victory.realm(world, FOE[side])
    aim = (
        _("More Population after turn %(last)s")
        if side is FAITHFUL
        else _("As much after turn %(last)s")
    )
    standing = _("%(own)s against %(other)s") % {"own": own, "other": other}
    enough = own + (side is not FAITHFUL)
    return Way("moon4", aim % {"last": LAST_TURN}, standing, min(enough, other + 1), other + 1)


def _slaughter(world: World) -> Way:
    left = len(world.army(FAITHFUL))
    standing = ngettext("%(n)s is left", "%(n)s are left", left) % {"n": left}
    return Way("swords", _("Slay all the Faithful"), standing, 1, left + 1)
