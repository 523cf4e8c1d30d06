"""What speaks for a move, for a hint to say."""

from games.engine import Reason
from insania import actions
from insania.components import SIDE_OF_SEAT
from insania.reasons import council, deeds, hunt, war
from insania.reasons.standpoint import Explain, Standpoint
from insania.state import View

EXPLAINED_BY: dict[type, Explain] = {
    actions.Done: council.stop,
    actions.Bid: council.bid,
    actions.TakeAlly: council.take_ally,
    actions.Enrol: council.enrol,
    actions.Arrive: war.arrive,
    actions.Go: war.go,
    actions.Hurry: war.hurry,
    actions.Attack: war.attack,
    actions.Strike: war.strike,
    actions.Besiege: war.besiege,
    actions.Settle: deeds.settle,
    actions.CharmCity: deeds.charm_city,
    actions.CharmFigure: deeds.charm_figure,
    actions.Heal: deeds.heal,
    actions.Drink: deeds.heal,
    actions.Ward: deeds.ward,
    actions.Protect: deeds.ward,
    actions.Buy: deeds.buy,
    actions.SetTrap: deeds.set_trap,
    actions.Steer: deeds.steer,
    actions.PlayCard: hunt.play_card,
    actions.Discard: hunt.discard,
    actions.Investigate: hunt.search,
    actions.Accuse: hunt.search,
    actions.Stay: hunt.hide,
    actions.Slip: hunt.hide,
    actions.Reveal: hunt.reveal,
}


def explain(view: View, action: actions.AnyAction) -> Reason:
    assert view.seat is not None
    side = SIDE_OF_SEAT[view.seat]
    own = Standpoint(view, view.world, view.seat, side, view.support[side])
    return EXPLAINED_BY[type(action)](own, action)
