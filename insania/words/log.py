"""Events as sentences."""

from collections.abc import Sequence

from games.engine import N_
from games.i18n import _, listed, ngettext
from insania import events
from insania.components import FAITHFUL, HERETICS, Face, Side
from insania.events import AnyEvent, Die, Happened, News
from insania.france import name_of
from insania.state import Ending
from insania.words import cards, names

NEWS = {
    News.TURN_BEGAN: N_("Turn %(number)s begins."),
    News.SUPPORT_SHOWN: N_("The Faithful show their Support: %(number)s."),
    News.ARRIVED: N_("%(who)s arrives at %(place)s."),
    News.RESTED: N_("Wounds healed at Rest: %(number)s."),
    News.FED: N_("The Faithful eat %(number)s Food."),
    News.HUNGRY: N_("%(who)s goes hungry."),
    News.HARVESTED: N_("The fields yield %(number)s Food."),
    News.INVESTIGATED: N_("The Faithful investigate: the Father is not in %(place)s."),
    News.ACCUSED_WRONGLY: N_("The Faithful accuse %(place)s, but the Father is not there."),
    News.ACCUSED_RIGHTLY: N_("The Faithful accuse %(place)s, and they are right!"),
    News.FATHER_STAYED: N_("The Father stays where he hides."),
    News.FATHER_SLIPPED: N_("The Father looks for a new hiding place."),
    News.FATHER_SEEN: N_("He is turned away from %(place)s, and leaves a Trace."),
    News.FATHER_HID: N_("Only you know: the Father hides in %(place)s."),
    News.FATHER_FLUSHED: N_("The Father was hiding in %(place)s, and has to flee!"),
    News.FATHER_REVEALED: N_("The Father of All Wolves shows himself in %(place)s!"),
    News.CARD_DISCARDED: N_("The Heretics discard an Influence card."),
    News.HURRIED: N_("%(who)s gets an extra Action for 1 Support."),
    News.SETTLED: N_("A Peasant settles in %(place)s as a Cultivator."),
    News.CITY_BLESSED: N_("A Priest blesses %(place)s."),
    News.CITY_CURSED: N_("The Witch curses %(place)s."),
    News.BLESSED: N_("%(who)s receives a blessing."),
    News.CURSED: N_("%(who)s falls under a curse."),
    News.HEALED: N_("%(who)s recovers from a wound."),
    News.DRANK: N_("%(who)s drinks a potion."),
    News.TRAP_SET: N_("A Forester sets a trap at or next to %(place)s."),
    News.TRAP_LIES: N_("Only you know: the trap lies at %(place)s."),
    News.TRAP_SPRUNG: N_("%(who)s walks into a trap at %(place)s!"),
    News.SHIELDED: N_("%(who)s catches a hit on the shield."),
    News.GUARDED: N_("The Mercenary wards off a wound."),
    News.DIED: N_("%(who)s dies at %(place)s."),
    News.ENROLLED: N_("%(who)s enlists, and will arrive next turn."),
    News.WARDED: N_("The Doctor lays a Healing token at %(place)s."),
    News.PLAGUE_BROKE_OUT: N_("The Black Death breaks out in %(place)s, %(number)s tokens strong."),
    News.PLAGUE_HEADS_FOR: N_("The plague heads for %(place)s."),
    News.PLAGUE_SPREAD: N_("The plague spreads to %(place)s."),
    News.PLAGUE_CANCELLED: N_("A Healing token cancels the plague at %(place)s."),
    News.PLAGUE_ENDED: N_("The plague dies down."),
    News.CITY_DESTROYED: N_("The plague destroys %(place)s."),
    News.CONQUEST_LOOMS: N_(
        "The Heretics hold two thirds of France. If they still do after the next turn, they win."
    ),
}
ENDINGS = {
    Ending.FATHER_SLAIN: N_("The Father of All Wolves is slain. The Faithful have won."),
    Ending.CONQUEST: N_("The Heretics have conquered France."),
    Ending.FAITHFUL_DESTROYED: N_("None of the Faithful is left standing. The Heretics have won."),
    Ending.LAST_TURN: N_("The last turn is over. %(side)s win by their cities."),
}


def tell(event: AnyEvent) -> str:
    match event:
        case Happened():
            return _news(event)
        case events.SupportGained(side, population, die):
            text = _("%(side)s gain Support: %(population)s from cities and %(die)s from the die.")
            return text % {"side": _side(side), "population": population, "die": die}
        case events.BidPlaced(side):
            return _("%(side)s have made their bid.") % {"side": _side(side)}
        case events.BidsShown():
            return _bids(event)
        case events.MoonDrawn(card, city):
            title = _(names.MOONS[card]) + ("" if city is None else f" ({name_of(city)})")
            text = _("Moon card: %(card)s. %(effect)s")
            return text % {"card": title, "effect": _(cards.OMENS[card])}
        case events.AllyTaken(side, ally):
            text = _("%(side)s take an Ally: %(ally)s.")
            return text % {"side": _side(side), "ally": _(names.ALLIES[ally])}
        case events.CardDrawn(card):
            return _("You draw “%(card)s”.") % {"card": _(names.INFLUENCES[card])}
        case events.CardLost(card):
            return _("You give up “%(card)s”.") % {"card": _(names.INFLUENCES[card])}
        case events.CardPlayed(card, at):
            text = _("The Heretics play “%(card)s” on the pack at %(place)s.")
            return text % {"card": _(names.INFLUENCES[card]), "place": name_of(at)}
        case events.Moved():
            return _moved(event)
        case events.Bought(kind, item):
            text = _("%(who)s buys an item: %(item)s.")
            return text % {"who": _(names.SUBJECTS[kind]), "item": _(names.ITEMS[item])}
        case events.Fought():
            return _fought(event)
        case events.InfectionRolled(kind, _at, dice, risen):
            text = (
                _("%(who)s rolls %(dice)s for infection, and rises as a Lycanthrope!")
                if risen
                else _("%(who)s rolls %(dice)s for infection, and rests in peace.")
            )
            return text % {"who": _(names.SUBJECTS[kind]), "dice": _faces(dice)}
        case events.PlagueRolled(kind, _at, dice):
            text = _("%(who)s braves the plague, and rolls %(dice)s.")
            return text % {"who": _(names.SUBJECTS[kind]), "dice": _faces(dice)}
        case events.CityTaken(side, city, strength, resistance, engine):
            text = _("%(side)s take %(place)s, with %(sum)s against Resistance %(resistance)s.")
            total = f"{strength} + {engine}" if engine else strength
            words = {"side": _side(side), "place": name_of(city)}
            return text % (words | {"sum": total, "resistance": resistance})
        case events.Passed(side, stages):
            steps = listed([_(names.STEPS[stage]) for stage in stages])
            text = _("%(side)s have nothing to decide in: %(steps)s.")
            return text % {"side": _side(side), "steps": steps}
        case events.Ended(ending, winner):
            return ending_of(ending, winner)


def ending_of(ending: Ending, winner: Side) -> str:
    return _(ENDINGS[ending]) % {"side": _side(winner)}


def _side(side: Side) -> str:
    return _(names.SIDES[side])


def _faces(dice: Sequence[Face]) -> str:
    return listed([_(names.FACES[face]) for face in dice])


def wounds_taken(number: int) -> str:
    return ngettext("%(who)s takes %(number)s wound.", "%(who)s takes %(number)s wounds.", number)


def _news(event: Happened) -> str:
    number = event.number
    if event.what is News.WOUNDED:
        text = wounds_taken(number)
    elif event.what is News.TRACES_FOUND:
        text = ngettext(
            "The Faithful find %(number)s Trace.", "The Faithful find %(number)s Traces.", number
        )
    else:
        text = _(NEWS[event.what])
    who = _(names.SUBJECTS[event.kind]) if event.kind else ""
    place = "" if event.at is None else name_of(event.at)
    return text % {"who": who, "place": place, "number": number}


def _bids(event: events.BidsShown) -> str:
    text = (
        _("Both sides bid %(faithful)s, and the dice show %(dice)s. %(side)s are Dominant.")
        if event.dice
        else _("The Faithful bid %(faithful)s, the Heretics %(heretics)s. %(side)s are Dominant.")
    )
    bids = {"faithful": event.faithful, "heretics": event.heretics}
    return text % (bids | {"dice": _faces(event.dice[-2:]), "side": _side(event.dominant)})


def _moved(event: events.Moved) -> str:
    alone = len(event.kinds) == 1
    if event.retreated:
        one, many = N_("%(who)s retreats to %(place)s."), N_("%(who)s retreat to %(place)s.")
    elif event.sailed:
        one, many = N_("%(who)s sails to %(place)s."), N_("%(who)s sail to %(place)s.")
    else:
        one, many = N_("%(who)s moves to %(place)s."), N_("%(who)s move to %(place)s.")
    who = _(names.SUBJECTS[event.kinds[0]]) if alone else names.roll_call(event.kinds)
    return _(one if alone else many) % {"who": who, "place": name_of(event.path[-1])}


def _fought(event: events.Fought) -> str:
    opening = _("%(side)s attack at %(place)s.")
    rolls = (_roll(side, event.dice[side]) for side in (FAITHFUL, HERETICS) if event.dice[side])
    return " ".join([opening % {"side": _side(event.attacker), "place": name_of(event.at)}, *rolls])


def _roll(side: Side, dice: Sequence[Die]) -> str:
    hits = sum(die.hit for die in dice)
    text = ngettext(
        "%(side)s roll %(dice)s: %(hits)s hit.", "%(side)s roll %(dice)s: %(hits)s hits.", hits
    )
    return text % {"side": _side(side), "dice": " ".join(str(d.pips) for d in dice), "hits": hits}
