"""The cards: each explains one character, Ally, item, Moon card or token."""

from typing import NamedTuple

from games.engine import N_
from games.i18n import _
from insania.components import (
    CHARACTERS,
    PRICES,
    Ally,
    Character,
    Influence,
    Item,
    Kind,
    MoonCard,
    Side,
    Size,
)
from insania.words import names

ABILITIES = {
    Kind.PEASANT: N_("Helps in a siege. Can settle in one of your cities as a Cultivator."),
    Kind.SOLDIER: N_("One special die."),
    Kind.VETERAN: N_("One special die. Commandment: you choose where your hits land."),
    Kind.KNIGHT: N_("Two special dice. His blessed sword can wound the Malombre."),
    Kind.PRIEST: N_("Blesses a city or a character, finds Traces, and can wound the Malombre."),
    Kind.DOCTOR: N_("Heals the wounded, and holds back the Black Death."),
    Kind.FORESTER: N_("Finds Traces, sets traps and ignores the rain, but is easily infected."),
    Kind.WOLF: N_("Runs at humans by itself. A pack has an extra die. Helps a siege next door."),
    Kind.LYCANTHROPE: N_("One more die from the first full moon on."),
    Kind.WEREWOLF: N_("Infects: a human who falls may rise as a Lycanthrope."),
    Kind.LEADER: N_("One special die. Infects. Commandment: you choose where your hits land."),
    Kind.WITCH: N_("Curses a city or a human. Many werewolves give her more Curses."),
    Kind.MALOMBRE: N_("Only a Priest or a Knight can wound it."),
    Kind.FATHER: N_(
        "Two special dice, infection and Commandment. Each wound costs him 1 Value, and every "
        "two 1 Action and Combat. If he dies, the Faithful win."
    ),
}
BESIEGES = {
    Size.NONE: "",
    Size.SMALL: N_("Adds its Value to any siege, and leads one up to Population 3."),
    Size.MEDIUM: N_("Adds its Value to any siege, and leads one up to Population 4."),
    Size.BIG: N_("Leads the siege of any city."),
}
_MERCENARY = N_("This side rolls one more die and takes one wound less in each fight.")
_INN_TENANT = N_("This side's characters heal one more wound at Rest.")
_BUILDER = N_("A siege engine adds up to 4 to one siege, for 1 Support each.")
FAVOURS = {
    Side.FAITHFUL: {
        Ally.SAILOR: N_("The Faithful may sail from port to port, for two Actions a lane."),
        Ally.MERCHANT: N_("The Faithful may buy items, and each Cultivator yields 1 more Food."),
        Ally.TALE_TELLER: N_("The Heretics lose a random Influence card."),
        Ally.MERCENARY: _MERCENARY,
        Ally.INN_TENANT: _INN_TENANT,
        Ally.INQUISITOR: N_("Each Action of the Witch gives the Faithful a Trace."),
        Ally.BUILDER: _BUILDER,
    },
    Side.HERETICS: {
        Ally.SAILOR: N_("Ports yield no Food."),
        Ally.MERCHANT: N_("Each Cultivator yields 1 Food less."),
        Ally.TALE_TELLER: N_("The Faithful must show their Support."),
        Ally.MERCENARY: _MERCENARY,
        Ally.INN_TENANT: _INN_TENANT,
        Ally.INQUISITOR: N_("Peasants cannot act. Cultivators still yield."),
        Ally.BUILDER: _BUILDER,
    },
}
USES = {
    Item.POTION: N_("Heals two wounds, once."),
    Item.TRAP: N_("A Forester hides it. The first Heretic to enter stops and takes two wounds."),
    Item.SHIELD: N_("Cancels one hit in each fight."),
    Item.BIBLE: N_("Keeps off curses and infection."),
    Item.SWORD: N_("One more die."),
    Item.SILVER: N_("Its bearer's hits on werewolves count twice."),
}
OMENS = {
    MoonCard.PLAGUE: N_("An epidemic breaks out. If it reaches the next city, both are destroyed."),
    MoonCard.RAIN: N_("Humans but Foresters have one Action less. The plague goes a step further."),
    MoonCard.FROST: N_("The fields yield half their Food. The plague stands still."),
    MoonCard.FOG: N_("Nobody can investigate."),
    MoonCard.STORM: N_("One city yields no Food now and no Support next turn. Its port is shut."),
    MoonCard.HARVEST: N_("Each Cultivator yields 1 more Food."),
    MoonCard.PILGRIMAGE: N_("The Faithful gain 3 Support."),
    MoonCard.OMEN: N_("The Heretics gain 3 Support."),
    MoonCard.QUIET: N_("Nothing stirs."),
}
LURES = {
    Influence.CALL: N_("Lead one pack where you like."),
    Influence.HUNT: N_("Lead one pack where you like. It rolls one more die in this turn."),
    Influence.HOWL: N_("A new Wolf joins one pack, which stays where it is."),
}
TOKENS = {
    "cultivator": (
        names.CULTIVATOR,
        N_("Yields as much Food as the city has Population. Neither moves nor fights."),
    ),
    "support": (
        N_("Support"),
        N_("Pays for bids, recruits and extra Actions. At most 5 is kept for the next turn."),
    ),
    "food": (N_("Food"), N_("Every Faithful character eats 1 each turn, or takes a wound.")),
    "trace": (N_("Traces"), N_("One Trace rules out a city. Two accuse one of hiding the Father.")),
    "influence": (N_("Influence cards"), N_("They steer the Wolves. The Heretics keep three.")),
    "prayer": (N_("Prayers"), N_("Each blessing adds 1 to a city's Population, or to Combat.")),
    "curse": (N_("Curses"), N_("Each curse takes 1 from a city's Population, or from Combat.")),
    "healing": (N_("Healing"), N_("Each token heals a wound, or cancels a Plague token.")),
    "recruits": (N_("Recruits"), N_("They arrive at the start of their side's next turn.")),
    "city": (
        N_("City"),
        N_("To take it, stand in it with as much Value as it has Resistance."),
    ),
    "ruin": (N_("Ruins"), N_("The plague has destroyed this city. It is safe to cross.")),
}
MARKERS = {
    "snare": ("trap", names.ITEMS[Item.TRAP], USES[Item.TRAP]),
    "tempest": ("storm", names.MOONS[MoonCard.STORM], OMENS[MoonCard.STORM]),
    "ward": ("healing", *TOKENS["healing"]),
    "blessed": ("prayer", N_("Blessing"), N_("This city has 1 more Population.")),
    "cursed": ("curse", N_("Curse"), N_("This city has 1 less Population.")),
    "suspect": ("trace", N_("Paw print"), N_("The Father could be hiding here.")),
    "lair": ("father", N_("Hideout"), N_("The Father hides here. Only the Heretics know.")),
    "doomed": ("plague", N_("The plague's road"), N_("The plague is on its way here.")),
    "infected": (
        "plague",
        names.MOONS[MoonCard.PLAGUE],
        N_("A human who spends an Action here rolls a die, and a wolf head wounds him."),
    ),
}
"""The tokens on the map, each with its picture."""


class Card(NamedTuple):
    picture: str
    title: str
    text: str
    character: Character | None = None


def deck() -> dict[str, Card]:
    """Every card, by the key that the board asks for it with."""
    cards = {key: Card(key, _(title), _(text)) for key, (title, text) in TOKENS.items()}
    cards |= {key: Card(shown, _(title), _(text)) for key, (shown, title, text) in MARKERS.items()}
    for kind, character in CHARACTERS.items():
        text = f"{_(ABILITIES[kind])} {_(BESIEGES[character.besieges])}".strip()
        cards[kind] = Card(kind, _(names.KINDS[kind]), text, character)
    for side, favours in FAVOURS.items():
        for ally, favour in favours.items():
            cards[f"{ally}-{side}"] = Card(ally, _(names.ALLIES[ally]), _(favour))
    for item, price in PRICES.items():
        cost = _("Costs %(number)s Support.") % {"number": price}
        cards[item] = Card(item, _(names.ITEMS[item]), f"{_(USES[item])} {cost}")
    cards |= {moon: Card(moon, _(names.MOONS[moon]), _(OMENS[moon])) for moon in MoonCard}
    cards |= {card: Card(card, _(names.INFLUENCES[card]), _(LURES[card])) for card in Influence}
    return cards
