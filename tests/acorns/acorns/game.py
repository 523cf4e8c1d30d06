"""Acorns: take one to three from the heap, and add them to a stash that began as a secret.

The last acorn is rotten, and spoils the stash of whoever takes it. The largest stash wins.
"""

from msgspec import Struct
from msgspec.structs import replace

from games.engine import N_, Action, Event, Game, Options, Outcome, Rule, Rules, Step

HEAP = 14


class State(Struct, frozen=True):
    heap: int
    taken: tuple[int, ...]
    buried: tuple[int, ...]
    turn: int


class View(Struct, frozen=True):
    heap: int
    taken: tuple[int, ...]
    buried: tuple[int | None, ...]
    turn: int


class Take(Action, frozen=True):
    count: int


class Took(Event, frozen=True):
    seat: int
    count: int


class Forbidden(Rule):
    COUNT = N_("Take one, two or three of the acorns that are there.")


class Acorns(Rules):
    min_seats, max_seats = 2, 4
    options_type, state_type, action_type, event_type = Options, State, Take, Took

    def setup(self, seats, options, rng):
        return Step(State(HEAP, (0,) * seats, tuple(rng.randint(0, 3) for _ in range(seats)), 0))

    def to_act(self, state):
        return (state.turn,) if state.heap else ()

    def legal(self, state, seat):
        return [Take(n) for n in (1, 2, 3) if n <= state.heap and seat == state.turn]

    def why_not(self, state, seat, action):
        return Forbidden.COUNT

    def resolve(self, state, move, rng):
        count = move.action.count
        taken = tuple(n + count * (seat == move.seat) for seat, n in enumerate(state.taken))
        turn = (state.turn + 1) % len(taken)
        after = replace(state, heap=state.heap - count, taken=taken, turn=turn)
        return Step(after, [Took(move.seat, count)])

    def view(self, state, seat):
        buried = tuple(n if owner == seat else None for owner, n in enumerate(state.buried))
        return View(state.heap, state.taken, buried, state.turn)

    def open_view(self, state):
        return View(state.heap, state.taken, state.buried, state.turn)

    def guess(self, view, rng):
        buried = tuple(rng.randint(0, 3) if n is None else n for n in view.buried)
        return State(view.heap, view.taken, buried, view.turn)

    def outcome(self, state):
        if state.heap:
            return None
        scores = [taken + buried for taken, buried in zip(state.taken, state.buried, strict=True)]
        scores[state.turn - 1] = 0
        return Outcome(tuple(s for s, n in enumerate(scores) if n == max(scores)), tuple(scores))


def gentle(view, legal, rng):
    return legal[0]


def sharp(view, legal, rng):
    return next((take for take in legal if (view.heap - take.count) % 4 == 1), legal[0])


GAME = Game(rules=Acorns(), bots={"gentle": gentle, "sharp": sharp})
