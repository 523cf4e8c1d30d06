"""What things are called."""

from collections import Counter
from collections.abc import Iterable

from games.engine import N_
from games.i18n import _, listed
from insania.components import Ally, Face, Influence, Item, Kind, MoonCard, Side
from insania.state import Figure, Stage

SIDES = {Side.FAITHFUL: N_("The Faithful"), Side.HERETICS: N_("The Heretics")}
CULTIVATOR = N_("Cultivator")
KINDS = {
    Kind.PEASANT: N_("Peasant"),
    Kind.SOLDIER: N_("Soldier"),
    Kind.VETERAN: N_("Veteran"),
    Kind.KNIGHT: N_("Knight"),
    Kind.PRIEST: N_("Priest"),
    Kind.DOCTOR: N_("Doctor"),
    Kind.FORESTER: N_("Forester"),
    Kind.WOLF: N_("Wolf"),
    Kind.LYCANTHROPE: N_("Lycanthrope"),
    Kind.WEREWOLF: N_("Lesser Werewolf"),
    Kind.LEADER: N_("Pack Leader"),
    Kind.WITCH: N_("Witch"),
    Kind.MALOMBRE: N_("Malombre"),
    Kind.FATHER: N_("Father of All Wolves"),
}
SUBJECTS = {
    Kind.PEASANT: N_("A Peasant"),
    Kind.SOLDIER: N_("A Soldier"),
    Kind.VETERAN: N_("A Veteran"),
    Kind.KNIGHT: N_("A Knight"),
    Kind.PRIEST: N_("A Priest"),
    Kind.DOCTOR: N_("The Doctor"),
    Kind.FORESTER: N_("A Forester"),
    Kind.WOLF: N_("A Wolf"),
    Kind.LYCANTHROPE: N_("A Lycanthrope"),
    Kind.WEREWOLF: N_("A Lesser Werewolf"),
    Kind.LEADER: N_("The Pack Leader"),
    Kind.WITCH: N_("The Witch"),
    Kind.MALOMBRE: N_("The Malombre"),
    Kind.FATHER: N_("The Father of All Wolves"),
}
"""Each character as a sentence begins with it."""
ALLIES = {
    Ally.SAILOR: N_("Sailor"),
    Ally.MERCHANT: N_("Merchant"),
    Ally.TALE_TELLER: N_("Tale-Teller"),
    Ally.MERCENARY: N_("Mercenary"),
    Ally.INN_TENANT: N_("Inn Tenant"),
    Ally.INQUISITOR: N_("Inquisitor"),
    Ally.BUILDER: N_("Builder"),
}
ITEMS = {
    Item.POTION: N_("Potion"),
    Item.TRAP: N_("Wolf trap"),
    Item.SHIELD: N_("Shield"),
    Item.BIBLE: N_("Bible"),
    Item.SWORD: N_("Sword"),
    Item.SILVER: N_("Silver weapon"),
}
MOONS = {
    MoonCard.PLAGUE: N_("Black Death"),
    MoonCard.RAIN: N_("Heavy Rain"),
    MoonCard.FROST: N_("Frost"),
    MoonCard.FOG: N_("Fog"),
    MoonCard.STORM: N_("Storm"),
    MoonCard.HARVEST: N_("Rich Harvest"),
    MoonCard.PILGRIMAGE: N_("Pilgrimage"),
    MoonCard.OMEN: N_("Dark Omen"),
    MoonCard.QUIET: N_("Quiet Night"),
}
INFLUENCES = {
    Influence.CALL: N_("The Call"),
    Influence.HUNT: N_("The Hunt"),
    Influence.HOWL: N_("The Howl"),
}
DEFENCES = (N_("Population"), N_("held"), N_("defenders"))
FACES = {Face.CROSS: N_("a cross"), Face.WOLF: N_("a wolf head")}
STEPS = {
    Stage.BID: N_("Bidding"),
    Stage.ALLY: N_("Ally"),
    Stage.ARRIVE: N_("Recruits"),
    Stage.SEARCH: N_("Tracking"),
    Stage.HIDE: N_("Secret Movement"),
    Stage.INFLUENCE: N_("Wolves"),
    Stage.MARKET: N_("Market"),
    Stage.ACTIONS: N_("Actions"),
    Stage.COMBAT: N_("Combat"),
    Stage.SIEGE: N_("Siege"),
    Stage.ENROL: N_("Enrolment"),
    Stage.COURSE: N_("Black Death"),
}
"""The steps that the strip shows. The other stages are part of one of them."""
PART_OF = {
    Stage.DISCARD: Stage.INFLUENCE,
    Stage.LEAD: Stage.INFLUENCE,
    Stage.RUN: Stage.INFLUENCE,
    Stage.STRIKE: Stage.COMBAT,
    Stage.RETREAT: Stage.SIEGE,
}


def name_of_figure(figure: Figure) -> str:
    return _(CULTIVATOR if figure.settled else KINDS[figure.kind])


def roll_call(kinds: Iterable[Kind]) -> str:
    counted = Counter(kinds).items()
    return listed([f"{n} × {_(KINDS[kind])}" if n > 1 else _(KINDS[kind]) for kind, n in counted])
