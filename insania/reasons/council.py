"""Reasons to bid, to take an Ally, to enrol, and to end a step."""

from games.engine import N_, Because, Reason
from insania.actions import Bid, Done, Enrol, TakeAlly
from insania.components import CHARACTERS, FAITHFUL, FOE, HERETICS, SUPPORT_KEPT, Ally, Kind
from insania.france import PORTS, Point, name_of
from insania.reasons.standpoint import Standpoint
from insania.rules import food, recruits, routes, siege
from insania.state import Stage
from insania.words.names import ALLIES, SUBJECTS


class Why(Because):
    NO_BID = N_("Bidding nothing leaves you all your %(purse)d Support for this turn.")
    OUTBIDS = N_("%(bid)d tops the other side’s last bid of %(last)d, and leaves %(left)d Support.")
    BIDS = N_(
        "%(bid)d makes you Dominant if the other side bids less, and leaves %(left)d Support."
    )
    SAILS = N_("The Sailor opens the sea to ports that are not yours, such as %(place)s.")
    BLOCKADES = N_("The Sailor stops the harvest in the port of %(place)s.")
    MARKET = N_("The Merchant opens the market, and you have %(purse)d Support to spend.")
    SPOILS = N_("The Merchant takes 1 Food from each Cultivator’s harvest, as in %(place)s.")
    ROBS = N_("The Tale-Teller costs the Heretics an Influence card, and they hold %(count)d.")
    SPIES = N_("The Tale-Teller shows what Support the Faithful have after bidding %(last)d.")
    ARMS = N_("The Mercenary adds a die to each fight, and the nearest enemy is at %(place)s.")
    MENDS = N_("The Inn Tenant heals one more wound at Rest, which you need at %(place)s.")
    MENDS_FATHER = N_(
        "The Inn Tenant speeds the healing of the Father, who still has %(count)d wounds."
    )
    WATCHES = N_("With the Inquisitor, each Action of the Witch at %(place)s gives you a Trace.")
    ARRESTS = N_("The Inquisitor stops the Peasants from acting, as at %(place)s.")
    BUILDS = N_("The Builder’s engine adds up to 4 to a siege, such as that of %(place)s.")
    IDLE_ALLY = N_("An Ally costs nothing, though this one has little to do yet: %(ally)s.")
    FARMER = N_("A Peasant can settle in %(place)s, which has no Cultivator yet.")
    BESIEGER = N_("%(who)s can besiege %(place)s, and brings Value %(value)d to it.")
    TRACKER = N_("%(who)s finds a Trace of the Father at each Rest, and nobody does that yet.")
    USE_IT = N_("%(who)s costs %(cost)d of your %(purse)d Support, and only 5 can be kept.")
    RECRUIT = N_("%(who)s joins you in the next turn, and you still have %(left)d Support.")
    READY = N_("Your characters already stand in %(place)s with enough Value to take it.")
    FACING = N_("You already face the enemy at %(place)s, and the dice are %(own)d to %(other)d.")
    NO_FIGHT = N_("This avoids a fight at %(place)s, where the dice are %(own)d to %(other)d.")
    KEEP_TRACES = N_("An accusation takes two Traces, and this keeps the %(count)d that you have.")
    KEEP_CARDS = N_("The Wolves run by themselves, and your hand of %(count)d stays for later.")
    SPENT = N_("With %(purse)d Support, you cannot pay for anybody who is left to enrol.")
    CARRY_OVER = N_("Stopping here carries %(left)d Support over to the next turn.")
    KEEP_SUPPORT = N_("Going on to the next step costs nothing, and leaves you %(purse)d Support.")


def bid(own: Standpoint, action: Bid) -> Reason:
    if not action.support:
        return Why.NO_BID.secretly(purse=own.purse)
    left, last = own.purse - action.support, own.world.last_bids.get(FOE[own.side])
    if last is not None and action.support > last:
        return Why.OUTBIDS.secretly(bid=action.support, last=last, left=left)
    return Why.BIDS.secretly(bid=action.support, left=left)


def take_ally(own: Standpoint, action: TakeAlly) -> Reason:
    world, wounds = own.world, own.world.hidden_wounds or 0
    match action.ally:
        case Ally.MERCHANT if own.side is FAITHFUL:
            return Why.MARKET.secretly(purse=own.purse)
        case Ally.TALE_TELLER if own.side is HERETICS:
            return Why.SPIES.openly(last=world.last_bids[FAITHFUL])
        case Ally.TALE_TELLER if world.cards_held:
            return Why.ROBS.openly(count=world.cards_held)
        case Ally.INN_TENANT if own.side is HERETICS and wounds > 1:
            return Why.MENDS_FATHER.openly(count=wounds)
    why, points = _where_it_helps(own, action.ally)
    if (point := own.nearest_to_army(points)) is None:
        return Why.IDLE_ALLY.openly(ally=ALLIES[action.ally])
    return why.openly(place=name_of(point))


def _where_it_helps(own: Standpoint, ally: Ally) -> tuple[Why, list[Point]]:
    world, figures = own.world, own.world.figures.values()
    match ally:
        case Ally.SAILOR if own.side is FAITHFUL:
            return Why.SAILS, [port for port in routes.open_ports(world) if port in own.wanted()]
        case Ally.SAILOR:
            return Why.BLOCKADES, [city for city in food.fields(world) if city in PORTS]
        case Ally.MERCHANT:
            return Why.SPOILS, [city for city in food.fields(world) if city != world.storm]
        case Ally.MERCENARY:
            return Why.ARMS, list(world.held_against(own.side))
        case Ally.INN_TENANT:
            resting = [f for f in world.army(own.side) if f.kind is not Kind.WOLF and not f.hungry]
            return Why.MENDS, [f.at for f in resting if f.wounds > 1]
        case Ally.INQUISITOR if own.side is FAITHFUL:
            return Why.WATCHES, [
                f.at for f in figures if f.kind is Kind.WITCH and world.father_hides
            ]
        case Ally.INQUISITOR:
            return Why.ARRESTS, [f.at for f in figures if f.kind is Kind.PEASANT and not f.settled]
        case Ally.BUILDER:
            return Why.BUILDS, own.wanted()
    return Why.IDLE_ALLY, []


def enrol(own: Standpoint, action: Enrol) -> Reason:
    world, character, who = own.world, CHARACTERS[action.kind], SUBJECTS[action.kind]
    if action.kind is Kind.PEASANT and own.fallow():
        return Why.FARMER.openly(place=name_of(max(own.fallow(), key=world.population)))
    takeable = [city for city in own.wanted() if siege.size_of(world, city) <= character.besieges]
    if (city := own.nearest_to_army(takeable)) is not None:
        return Why.BESIEGER.openly(who=who, place=name_of(city), value=character.value)
    trackers = (Kind.PRIEST, Kind.FORESTER)
    enrolled = [each.kind for each in world.army(FAITHFUL)] + [it.kind for it in world.recruits]
    if action.kind in trackers and world.father_hides and set(enrolled).isdisjoint(trackers):
        return Why.TRACKER.openly(who=who)
    if own.purse > SUPPORT_KEPT:
        return Why.USE_IT.secretly(who=who, cost=character.value, purse=own.purse)
    return Why.RECRUIT.secretly(who=who, left=own.purse - character.value)


def stop(own: Standpoint, action: Done) -> Reason:
    world = own.world
    contested = {f.at for f in world.army(own.side)} & world.held_against(own.side) - world.fought
    ready = [it.city for it in siege.sieges(world, own.side) if it.led and not it.shortfall]
    match world.task.stage:
        case Stage.ACTIONS if ready:
            return Why.READY.openly(place=name_of(ready[0]))
        case Stage.ACTIONS if contested:
            return Why.FACING.openly(**own.dice_at(min(contested)))
        case Stage.COMBAT if mine := contested & {
            figure.at for figure in world.figures.values() if figure.seat == own.seat
        }:
            return Why.NO_FIGHT.openly(**own.dice_at(min(mine)))
        case Stage.SEARCH:
            return Why.KEEP_TRACES.openly(count=world.traces)
        case Stage.INFLUENCE:
            return Why.KEEP_CARDS.openly(count=world.cards_held)
        case Stage.ENROL:
            on_offer = recruits.on_offer(world, own.side)
            if all(CHARACTERS[kind].value > own.purse for kind in on_offer):
                return Why.SPENT.secretly(purse=own.purse)
            return Why.CARRY_OVER.secretly(left=min(own.purse, SUPPORT_KEPT))
    return Why.KEEP_SUPPORT.secretly(purse=own.purse)
