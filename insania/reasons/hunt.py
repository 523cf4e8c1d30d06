"""Reasons on both ends of the hunt: seeking the Father, hiding him, and calling the Wolves."""

from games.engine import N_, Because, Reason
from insania.actions import Accuse, Discard, Investigate, PlayCard, Reveal, Slip, Stay
from insania.components import CHARACTERS, HERETICS, Influence, Kind
from insania.france import name_of
from insania.reasons.standpoint import Standpoint
from insania.rules import father
from insania.words.names import INFLUENCES


class Why(Because):
    NARROWS = N_("One Trace rules out a city, and %(count)d could still be hiding the Father.")
    SUSPECT = N_("%(place)s is one of %(count)d cities that could be hiding the Father.")
    CORNERED = N_("The Father can only be hiding in %(place)s.")
    STAYS = N_("Staying leaves no Trace, and an accusation finds him 1 time in %(count)d.")
    SLIPS = N_("An accusation would find him 1 time in %(count)d, and moving restarts the search.")
    STEPS_OUT = N_("The Father joins the fight in %(place)s, with Health %(life)d of %(health)d.")
    GROWS = N_("With the Howl, the pack at %(place)s grows to %(count)d Wolves.")
    LEADS = N_(
        "The Call lets you lead the pack at %(place)s, instead of letting it follow its nose."
    )
    HUNTS = N_("The Hunt lets you lead the pack at %(place)s, and gives it one more die.")
    SPARE = N_("You hold “%(card)s” %(count)d times, so you can spare one.")
    SINGLE = N_("You may keep only three cards, and this gives up your only “%(card)s”.")


def search(own: Standpoint, action: Investigate | Accuse) -> Reason:
    suspects = father.suspects(own.world)
    if len(suspects) == 1:
        return Why.CORNERED.openly(place=name_of(suspects[0]))
    if isinstance(action, Accuse):
        return Why.SUSPECT.openly(place=name_of(action.to), count=len(suspects))
    return Why.NARROWS.openly(count=len(suspects))


def hide(own: Standpoint, action: Stay | Slip) -> Reason:
    why = Why.STAYS if isinstance(action, Stay) else Why.SLIPS
    return why.openly(count=len(father.suspects(own.world)))


def reveal(own: Standpoint, action: Reveal) -> Reason:
    assert own.view.lair is not None
    health = CHARACTERS[Kind.FATHER].health
    life = health - (own.world.hidden_wounds or 0)
    return Why.STEPS_OUT.secretly(place=name_of(own.view.lair), life=life, health=health)


def play_card(own: Standpoint, action: PlayCard) -> Reason:
    den = own.world.figures[action.who[0]].at
    if action.card is Influence.HOWL:
        wolves = sum(figure.kind is Kind.WOLF for figure in own.world.troop(den, HERETICS))
        return Why.GROWS.secretly(place=name_of(den), count=wolves + 1)
    return (Why.LEADS if action.card is Influence.CALL else Why.HUNTS).secretly(place=name_of(den))


def discard(own: Standpoint, action: Discard) -> Reason:
    card, count = INFLUENCES[action.card], (own.view.influence or ()).count(action.card)
    return (
        Why.SPARE.secretly(card=card, count=count) if count > 1 else Why.SINGLE.secretly(card=card)
    )
