"""What speaks for a move, for a hint to say."""

from games.engine import N_, Because, Reason
from gulogulo.components import JUNIOR, Colour
from gulogulo.nest.pile import Pile
from gulogulo.nest.reading import read
from gulogulo.rules import unseen_tiles
from gulogulo.state import GuloAction, Steal, View

FREE = N_("no egg lies on top of it")
SAFEST = N_("no egg of its colour looks safer")
CLEAR = N_("it lies clear of the pole")
AT_POLE = N_("it needs care next to the pole")


class Why(Because):
    ONLY_JUNIOR = N_("The deck has just one tile left, so it must be Junior.")
    SEEK_JUNIOR = N_("Junior is one of the %(count)d tiles in the deck, so turn up the top one.")
    NOTHING_AHEAD = N_("No face-up tile lies ahead of you, so you need a new one to hop to.")
    FURTHER = N_("A new tile may take you %(tiles)d ahead, the face-up ones only %(most)d.")
    NO_FURTHER = N_("A new tile only picks the colour for you: it takes you %(most)d at most.")
    WINS = N_("This egg rescues Junior and wins the game, and %(lie)s.")
    DIGS = N_("This egg clears the deck’s top tile and lets you go again, and %(lie)s.")
    LAST_EGG = N_("The last egg of its colour takes you %(tiles)d ahead, and you go again.")
    FURTHEST = N_("No egg takes you further than this one, %(tiles)d ahead, and %(lie)s.")
    NO_RISK = N_("This egg takes you %(tiles)d ahead, an alarm cannot set you back, and %(lie)s.")
    AHEAD = N_("This egg takes you %(tiles)d ahead, an alarm %(back)d back, and %(lie)s.")


def explain(view: View, action: GuloAction) -> Reason:
    return _stealing(view, action) if isinstance(action, Steal) else _turning(view)


def _turning(view: View) -> Reason:
    if view.at_deck:
        count = len(view.deck)
        return Why.SEEK_JUNIOR.openly(count=count) if count > 1 else Why.ONLY_JUNIOR.openly()
    if not view.prospects:
        return Why.NOTHING_AHEAD.openly()
    here = view.gulos[view.seat]
    most = max(prospect.success for prospect in view.prospects) - here
    if set(unseen_tiles(view)) - {prospect.colour for prospect in view.prospects}:
        return Why.FURTHER.openly(tiles=view.face_up + 1 - here, most=most)
    return Why.NO_FURTHER.openly(most=most)


def _stealing(view: View, steal: Steal) -> Reason:
    lie, here = _lie(view.nest, steal.colour, steal.egg), view.gulos[view.seat]
    if view.at_deck:
        return (Why.WINS if steal.colour == JUNIOR else Why.DIGS).openly(lie=lie)
    (chosen,) = (prospect for prospect in view.prospects if prospect.colour == steal.colour)
    tiles, back = chosen.success - here, here - chosen.alarm
    if view.nest.is_last(steal.egg):
        return Why.LAST_EGG.openly(tiles=tiles)
    if len(view.prospects) > 1 and all(it.success <= chosen.success for it in view.prospects):
        return Why.FURTHEST.openly(tiles=tiles, lie=lie)
    if not back:
        return Why.NO_RISK.openly(tiles=tiles, lie=lie)
    return Why.AHEAD.openly(tiles=tiles, back=back, lie=lie)


def _lie(nest: Pile, colour: Colour, egg: int) -> str:
    """The best that can be said of how it lies."""
    lies = read(nest)
    if not lies[egg].cover:
        return FREE
    if all(lies[egg].risk <= lies[other].risk for other in nest.of_colour(colour)):
        return SAFEST
    return AT_POLE if lies[egg].at_pole else CLEAR
