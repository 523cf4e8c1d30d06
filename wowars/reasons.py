"""What speaks for a move, for a hint to say. A pursuer's reasons follow from the sounds alone."""

from games.engine import N_, Because, Reason
from wowars.bot import plan
from wowars.components import ROUTE_LENGTH, VILLAGE, Route
from wowars.routes import Sounds, hideouts, is_fair, next_squares, routes_from, sounds_of, trails
from wowars.state import Action, Choose, Go, Roll, Slide, View
from wowars.village import PAWN_MOVES, distance
from wowars.words import NAMES


class Why(Because):
    HIDES = N_("This route hides the thief until sound %(number)d: before it, several squares fit.")
    FIRST_SOUND = N_("The pursuers have heard nothing yet, so give them the first sound.")
    NEXT_SOUND = N_("The pawn has moved, so it is time for sound %(number)d of ten.")
    ROLL_AMONG = N_("The sounds so far fit %(count)d squares, so roll and get close to them.")
    ROLL_AFTER = N_("The sounds lead to %(motif)s %(square)d, so roll and go after the thief.")
    ROLL_AWAY = N_(
        "The pawn is on the thief’s square, so roll and hope for the dragon, which lets it stay."
    )
    FOUND = N_("Only %(motif)s %(square)d fits the sounds so far, so the thief is there now.")
    FITS = N_("%(motif)s %(square)d is one of %(count)d squares that fit the sounds so far.")
    AHEAD = N_("With the next sound, the thief could come right here, to %(motif)s %(square)d.")
    BESIDE = N_("This square is next to %(motif)s %(square)d, which fits the sounds so far.")
    NEAR = N_("From here it is %(steps)d steps to %(motif)s %(square)d, which fits the sounds.")
    AMBUSH = N_("From here, the last turn catches the thief about %(percent)d times in 100.")
    CATCHES = N_("Only %(motif)s %(square)d fits all ten sounds, so you catch the thief there.")
    TOO_FAR = N_("The sounds end on %(motif)s %(square)d, but this roll cannot take you there.")
    MISSES = N_("The sounds end on %(motif)s %(square)d, so this lets the thief get away.")


def explain(view: View, action: Action) -> Reason:
    sounds = tuple(filter(None, view.sounds))
    match action:
        case Choose(strip, side, backwards):
            route = view.offered[strip].sides[side][:: -1 if backwards else 1]
            return Why.HIDES.secretly(number=_given_away_at(route))
        case Slide():
            # It may be shown with no curtain, so it says nothing of the route.
            if not view.sounds:
                return Why.FIRST_SOUND.openly()
            return Why.NEXT_SOUND.openly(number=len(view.sounds) + 1)
        case Roll():
            return _rolling(view, hideouts(sounds))
    to = action.square if isinstance(action, Go) else view.pawn
    if len(sounds) == ROUTE_LENGTH:
        return _ending(view, hideouts(sounds)[0], to, has_rolled=isinstance(action, Go))
    if len(sounds) == ROUTE_LENGTH - 1:
        return Why.AMBUSH.openly(percent=_chance(view, sounds, to))
    return _following(sounds, to)


def _given_away_at(route: Route) -> int:
    numbers = range(1, ROUTE_LENGTH + 1)
    return next(number for number in numbers if len(hideouts(sounds_of(route[:number]))) == 1)


def _rolling(view: View, squares: tuple[int, ...]) -> Reason:
    if len(squares) > 1:
        return Why.ROLL_AMONG.openly(count=len(squares))
    if view.pawn in squares:
        return Why.ROLL_AWAY.openly()
    return Why.ROLL_AFTER.openly(**_named(squares[0]))


def _following(sounds: Sounds, to: int) -> Reason:
    squares = hideouts(sounds)
    if squares == (to,):
        return Why.FOUND.openly(**_named(to))
    if to in squares:
        return Why.FITS.openly(**_named(to), count=len(squares))
    if len(squares) == 1 and any(to in next_squares(trail) for trail in trails(sounds)):
        return Why.AHEAD.openly(**_named(to))
    nearest = min(squares, key=lambda square: distance(to, square))
    if (steps := distance(to, nearest)) > 1:
        return Why.NEAR.openly(**_named(nearest), steps=steps)
    return Why.BESIDE.openly(**_named(nearest))


def _chance(view: View, sounds: Sounds, to: int) -> int:
    routes = sum(is_fair(route) for trail in trails(sounds) for route in routes_from(trail))
    return round(100 * plan(sounds, view.options.last_roll == "optional")[to] / routes)


def _ending(view: View, thief: int, to: int, *, has_rolled: bool) -> Reason:
    if to == thief:
        return Why.CATCHES.openly(**_named(thief))
    if has_rolled and view.face and thief not in PAWN_MOVES[view.face][view.pawn]:
        return Why.TOO_FAR.openly(**_named(thief))
    return Why.MISSES.openly(**_named(thief))


def _named(square: int) -> dict[str, str | int]:
    return {"motif": NAMES[VILLAGE[square]], "square": square}
