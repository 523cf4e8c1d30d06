"""A turn, up to the naming of an egg. The pull is in `pull`, and what follows it in `race`."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from games.engine import N_, Move, Mover, Outcome, Rule, Rules, Step, is_on
from gulogulo import race
from gulogulo.components import JUNIOR, START, TILES, TILES_IN_DECK, Colour
from gulogulo.nest.pouring import ready_poured
from gulogulo.state import (
    GuloAction,
    GuloEvent,
    GuloOptions,
    Hand,
    Named,
    Pull,
    State,
    Steal,
    Turned,
    TurnTile,
    View,
)

HANDS: dict[Mover, Hand] = {
    "person": "person",
    "program": "medium",
    "random": "medium",
    "gentle": "medium",
    "steady": "medium",
    "sharp": "careful",
}


class Forbidden(Rule):
    ONE_TILE = N_("You have turned a tile already. Now steal an egg of its colour.")
    DECK_TOO_FAR = N_("Only a Gulo on the last tile may turn up the deck.")
    DECK_FIRST = N_("You are on the last tile, so turn up the top of the deck.")
    TILE_FIRST = N_("No tile ahead of you is face up, so turn one over first.")
    OTHER_COLOUR = N_("Steal an egg of the colour that you turned up.")
    JUNIOR_FIRST = N_("The purple eggs are for whoever finds Gulo Junior.")
    NOT_AHEAD = N_("No face-up tile of that colour lies ahead of you.")
    NO_SUCH_EGG = N_("Choose an egg of that colour that is in the nest.")


class GuloGulo(Rules[GuloOptions, State, GuloAction, View]):
    min_seats = 2
    max_seats = 6
    options_type = GuloOptions
    state_type = State
    action_type = GuloAction
    event_type = GuloEvent

    def setup(self, seats: int, options: GuloOptions, rng: Random) -> Step[State]:
        tiles = rng.sample(TILES, len(TILES))
        deck = [*tiles[:TILES_IN_DECK], JUNIOR]
        rng.shuffle(deck)
        state = State(
            options=options,
            path=tuple(tiles[TILES_IN_DECK:]),
            deck=tuple(deck),
            gulos=(START,) * seats,
            nest=ready_poured(rng),
            stolen=(0,) * seats,
            alarms=(0,) * seats,
        )
        return Step(state, revealed=True)

    def to_act(self, state: State) -> tuple[int, ...]:
        return (state.seat,) if state.pull is None and state.winner is None else ()

    def legal(self, state: State, seat: int) -> Sequence[GuloAction]:
        if seat not in self.to_act(state):
            return []
        steals: list[GuloAction] = [
            Steal(prospect.colour, egg)
            for prospect in race.prospects(state)
            for egg in state.nest.of_colour(prospect.colour)
        ]
        return [TurnTile(), *steals] if race.may_turn_a_tile(state) else steals

    def why_not(self, state: State, seat: int, action: GuloAction) -> Rule:
        if isinstance(action, TurnTile):
            return Forbidden.ONE_TILE if state.asked else Forbidden.DECK_TOO_FAR
        colours = [prospect.colour for prospect in race.prospects(state)]
        if action.colour in colours:
            return Forbidden.NO_SUCH_EGG
        if state.asked:
            return Forbidden.OTHER_COLOUR
        if not colours:
            return Forbidden.DECK_FIRST if state.at_deck else Forbidden.TILE_FIRST
        return Forbidden.JUNIOR_FIRST if action.colour == JUNIOR else Forbidden.NOT_AHEAD

    def resolve(self, state: State, move: Move[GuloAction], rng: Random) -> Step[State]:
        seat, action = move.seat, move.action
        if isinstance(action, Steal):
            pull = Pull(action.egg, HANDS[move.by], is_on(state.options.small_paws, seat))
            named = Named(seat, action.colour, action.egg)
            return Step(replace(state, pull=pull), [named], revealed=True)
        if state.at_deck:
            turned = Turned(seat, state.deck[0], None)
        else:
            turned = Turned(seat, state.path[state.face_up], state.face_up + 1)
            state = replace(state, face_up=state.face_up + 1)
        return Step(replace(state, asked=turned.colour), [turned], revealed=True)

    def view(self, state: State, seat: int | None) -> View:
        deck = _showing(state.deck, 1 if state.at_deck and state.asked else 0)
        return _view(state, _showing(state.path, state.face_up), deck)

    def open_view(self, state: State) -> View:
        return _view(state, state.path, state.deck)

    def guess(self, view: View, rng: Random) -> State:
        unseen = unseen_tiles(view)
        rng.shuffle(unseen)
        path = tuple(tile or unseen.pop() for tile in view.path)
        if JUNIOR not in view.deck:
            unseen.insert(rng.randint(0, len(unseen)), JUNIOR)
        return State(
            options=GuloOptions(view.faster, view.small_paws),
            path=path,
            face_up=view.face_up,
            deck=tuple(tile or unseen.pop() for tile in view.deck),
            gulos=view.gulos,
            nest=view.nest,
            seat=view.seat,
            asked=view.asked,
            pull=view.pull,
            winner=view.winner,
            stolen=view.stolen,
            alarms=view.alarms,
            last_trip=view.last_trip,
        )

    def outcome(self, state: State) -> Outcome | None:
        return None if state.winner is None else Outcome(winners=(state.winner,))

    def standings(self, state: State) -> tuple[int, ...]:
        return state.gulos

    def confidence(self, state: State, seat: int) -> None:
        return None


def unseen_tiles(view: View) -> list[Colour]:
    """The coloured tiles that lie face down, on the path or in the deck."""
    seen = Counter(tile for tile in (*view.path, *view.deck) if tile)
    return list((Counter(TILES) - seen).elements())


def _showing(tiles: tuple[Colour, ...], face_up: int) -> tuple[Colour | None, ...]:
    return (*tiles[:face_up], *[None] * (len(tiles) - face_up))


def _view(state: State, path: tuple[Colour | None, ...], deck: tuple[Colour | None, ...]) -> View:
    seats = range(len(state.gulos))
    return View(
        faster=state.options.faster,
        small_paws=tuple(seat for seat in seats if is_on(state.options.small_paws, seat)),
        path=path,
        face_up=state.face_up,
        deck=deck,
        gulos=state.gulos,
        nest=state.nest,
        seat=state.seat,
        asked=state.asked,
        pull=state.pull,
        prospects=race.prospects(state) if state.winner is None else (),
        winner=state.winner,
        stolen=state.stolen,
        alarms=state.alarms,
        last_trip=state.last_trip,
    )
