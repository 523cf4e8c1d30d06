"""The rules of Wo war's?: the dragon gives ten sounds, and the pursuers answer each with a move."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from games.engine import N_, Move, Outcome, Rule, Rules, Step
from wowars.components import DIE, STRIPS, STRIPS_OFFERED, VILLAGE, Face, Motif, Route, Strip
from wowars.routes import fresh_strip, hideouts, routes_from, sounds_of, trails
from wowars.state import (
    Action,
    Chase,
    Choose,
    Chose,
    Event,
    Go,
    Heard,
    HeardOnce,
    Options,
    Phase,
    Revealed,
    Roll,
    Rolled,
    RoundBegan,
    Slid,
    Slide,
    State,
    Stay,
    Stayed,
    View,
    Went,
)
from wowars.village import PAWN_MOVES

CHOICES = tuple(
    Choose(strip, side, backwards)
    for strip in range(STRIPS_OFFERED)
    for side in (0, 1)
    for backwards in (False, True)
)
ANYWHERE = tuple(Go(square) for square in VILLAGE)


class Why(Rule):
    CHOOSE_FIRST = N_("First choose one of the three strips, and where the thief starts.")
    SLIDE_NOW = N_("You are the dragon. Slide the strip to give the next sound.")
    ROLL_FIRST = N_("Roll the die first.")
    MUST_ROLL = N_("You have to roll, even if the pawn already stands well.")
    MOVE_NOW = N_("You have rolled. Now move the pawn to a yellow ring.")
    NO_SUCH_SQUARE = N_("The village has no such square.")
    ONE_STEP = N_("A 1 is exactly one step: up, down, left or right.")
    TWO_STEPS = N_("A 2 is exactly two steps. You may turn a corner, but not go there and back.")


class WoWars(Rules[Options, State, Action, View]):
    min_seats = 2
    max_seats = 4
    options_type = Options
    state_type = State
    action_type = Action
    event_type = Event

    def setup(self, seats: int, options: Options, rng: Random) -> Step[State]:
        return begin_round(State(seats, options), rng)

    def to_act(self, state: State) -> tuple[int, ...]:
        if state.phase is Phase.OVER:
            return ()
        return (state.dragon if state.phase in (Phase.CHOOSE, Phase.SLIDE) else state.pursuer,)

    def legal(self, state: State, seat: int) -> Sequence[Action]:
        if seat not in self.to_act(state):
            return ()
        if state.phase is Phase.CHOOSE:
            return CHOICES
        if state.phase is Phase.SLIDE:
            return (Slide(),)
        if state.phase is Phase.ROLL:
            may_stay = state.is_last_turn and state.options.last_roll == "optional"
            return (Roll(), Stay()) if may_stay else (Roll(),)
        assert state.face is not None
        return [Go(square) for square in PAWN_MOVES[state.face][state.pawn]]

    def why_not(self, state: State, seat: int, action: Action) -> Rule:
        match state.phase, action:
            case Phase.CHOOSE, _:
                return Why.CHOOSE_FIRST
            case Phase.SLIDE, _:
                return Why.SLIDE_NOW
            case Phase.ROLL, _:
                return Why.MUST_ROLL if isinstance(action, Stay) else Why.ROLL_FIRST
            case _, Go(square) if square not in VILLAGE:
                return Why.NO_SUCH_SQUARE
            case _, Go():
                return Why.ONE_STEP if state.face is Face.ONE else Why.TWO_STEPS
        return Why.MOVE_NOW

    def resolve(self, state: State, move: Move[Action], rng: Random) -> Step[State]:
        match move.action:
            case Choose(strip, side, backwards):
                route = state.offered[strip].sides[side][:: -1 if backwards else 1]
                chosen = replace(state, phase=Phase.SLIDE, offered=(), route=route)
                return Step(chosen, [Chose(move.seat)])
            case Slide():
                return slide(state, spoken=state.options.voice == "aloud" and move.by == "person")
            case Roll():
                face = rng.choice(DIE)
                rolled = replace(state, phase=Phase.MOVE, face=face)
                return Step(rolled, [Rolled(move.seat, face)], revealed=True)
            case Stay():
                return end_round(state, Stayed(move.seat), rng)
            case Go(square):
                assert state.face is not None
                went = Went(move.seat, state.pawn, square, state.face)
                moved = replace(state, phase=Phase.SLIDE, pawn=square, came_from=state.pawn)
                return end_round(moved, went, rng) if state.is_last_turn else Step(moved, [went])

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, shown_sounds(state), as_dragon=seat == state.dragon)

    def bot_view(self, state: State, seat: int) -> View:
        return view_of(state, sounds_so_far(state), as_dragon=seat == state.dragon)

    def open_view(self, state: State) -> View:
        return view_of(state, sounds_so_far(state), as_dragon=True)

    def guess(self, view: View, rng: Random) -> State:
        state = State(
            seats=len(view.chips),
            options=view.options,
            phase=view.phase,
            chases=view.chases,
            offered=view.offered,
            route=view.route,
            heard=len(view.sounds),
            spoken=view.spoken,
            face=view.face,
            pawn=view.pawn,
            came_from=view.came_from,
        )
        if view.offered or view.route or view.phase is Phase.OVER:
            return state
        if view.phase is Phase.CHOOSE:
            return replace(state, offered=offer(state, rng))
        return replace(state, route=guess_route(view, rng))

    def outcome(self, state: State) -> Outcome | None:
        if state.phase is not Phase.OVER:
            return None
        chips = state.chips
        return Outcome(tuple(seat for seat, own in enumerate(chips) if own == max(chips)), chips)

    def confidence(self, state: State, seat: int) -> int | None:
        return seat if seat == state.dragon else None

    def suggestions(self, state: State, seat: int) -> Sequence[Action]:
        """Any square: a pursuer may mean the thief's hideout as well as the pawn's next move."""
        is_waiting = seat != state.dragon and seat not in self.to_act(state)
        return ANYWHERE if is_waiting and state.heard else ()


def begin_round(state: State, rng: Random) -> Step[State]:
    began = RoundBegan(len(state.chases) + 1, state.dragon)
    return Step(replace(state, offered=offer(state, rng)), [began], revealed=True)


def offer(state: State, rng: Random) -> tuple[Strip, ...]:
    if state.options.routes == "fresh":
        return tuple(fresh_strip(rng) for _ in range(STRIPS_OFFERED))
    played = {way for chase in state.chases for way in (chase.route, chase.route[::-1])}
    unused = [strip for strip in STRIPS if played.isdisjoint(strip.sides)]
    return tuple(rng.sample(unused, STRIPS_OFFERED))


def slide(state: State, spoken: bool) -> Step[State]:
    number, motif = state.heard + 1, VILLAGE[state.route[state.heard]]
    slid = replace(state, phase=Phase.ROLL, heard=number, spoken=spoken)
    if spoken:
        return Step(slid, [Slid(state.dragon, number)])
    if state.options.by_ear:
        return Step(slid, [Slid(state.dragon, number), HeardOnce(number, motif)])
    return Step(slid, [Heard(number, motif)])


def end_round(state: State, last_move: Event, rng: Random) -> Step[State]:
    chase = Chase(state.dragon, state.route, state.pawn)
    events = [last_move, Revealed(chase.route, chase.caught, chase.rewarded(state.seats))]
    cleared = State(state.seats, state.options, chases=(*state.chases, chase), pawn=state.pawn)
    if len(cleared.chases) == state.seats:
        return Step(replace(cleared, phase=Phase.OVER), events, revealed=True)
    begun = begin_round(cleared, rng)
    return Step(begun.state, [*events, *begun.events], revealed=True)


def sounds_so_far(state: State) -> tuple[Motif, ...]:
    return sounds_of(state.route[: state.heard])


def shown_sounds(state: State) -> tuple[Motif | None, ...]:
    sounds = sounds_so_far(state)
    if not state.options.by_ear or not sounds:
        return sounds
    return (*[None] * (len(sounds) - 1), None if state.spoken else sounds[-1])


def view_of(state: State, sounds: tuple[Motif | None, ...], as_dragon: bool) -> View:
    has_lantern = state.options.help == "lantern" and not state.options.by_ear
    return View(
        options=state.options,
        phase=state.phase,
        dragon=state.dragon,
        chips=state.chips,
        chases=state.chases,
        sounds=sounds,
        spoken=state.spoken,
        lantern=hideouts(sounds_so_far(state)) if has_lantern else (),
        face=state.face,
        pawn=state.pawn,
        came_from=state.came_from,
        offered=state.offered if as_dragon else (),
        route=state.route if as_dragon else (),
    )


def guess_route(view: View, rng: Random) -> Route:
    sounds = tuple(filter(None, view.sounds))
    if not sounds:
        return fresh_strip(rng).front
    return rng.choice([route for trail in trails(sounds) for route in routes_from(trail)])
