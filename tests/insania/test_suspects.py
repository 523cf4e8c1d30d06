"""The suspects are the cities in which the Father can be, given all that the Faithful have seen."""

from random import Random

import msgspec
import pytest

from insania.actions import Accuse, Besiege, Reveal, Slip
from insania.components import FAITHFUL, HERETICS
from insania.events import Happened, News
from insania.game import GAME
from insania.rules import father
from insania.rules.refusals import Forbidden
from insania.state import Options, State
from tests.insania.positions import RULES, Position, at


def lost_toulouse():
    game = Position("leader @ Toulouse", lair="Lyon", traces=2).owning(FAITHFUL, "Toulouse")
    return game.during("siege", 1).play(Besiege(at("Toulouse")))


def test_a_city_that_the_faithful_lose_is_no_suspect_until_he_moves_again():
    game = lost_toulouse()
    assert game.world.owners[at("Toulouse")] is HERETICS
    assert at("Toulouse") not in father.suspects(game.world)
    assert game.during("search").refusal(Accuse(at("Toulouse"))) is Forbidden.NOT_THERE
    game.during("hide", 1).play(Slip(), dice=[at("Toulouse")])
    assert game.state.lair == at("Toulouse")
    assert at("Toulouse") in father.suspects(game.world)


def test_a_game_stored_without_the_cleared_cities_opens_and_still_suspects_his():
    stored = msgspec.json.decode(msgspec.json.encode(lost_toulouse().state))
    del stored["world"]["cleared"]
    state = msgspec.json.decode(msgspec.json.encode(stored), type=State)
    assert state.lair in father.suspects(state.world)


class Rigged(Random):
    """Draws what is due wherever that is possible, and notes what it has drawn."""

    def __init__(self, draws=(), seed=0):
        super().__init__(seed)
        self.due, self.drawn = list(draws), []

    def choice(self, among):
        due = self.due.pop(0) if self.due else None
        self.drawn.append(due if due in among else super().choice(among))
        return self.drawn[-1]


def witnessed(step):
    return [event for event in step.events if event.reaches(0)]


def lairs_after(lairs, state, seat, action, step, draws):
    """Plays the move with him in each city, and keeps the games that the Faithful cannot tell."""
    moved = any(isinstance(e, Happened) and e.what is News.FATHER_SLIPPED for e in step.events)
    hid = [place for place, draw in enumerate(draws) if moved and draw == step.state.lair]
    scripts = [[*draws[:n], city, *draws[n + 1 :]] for n in hid for city in range(12)]
    found = set()
    for lair in lairs:
        twin = state.copy()
        twin.lair = lair
        for script in scripts or [draws]:
            other = RULES.apply(twin, seat, action, Rigged(script))
            if witnessed(other) == witnessed(step):
                found.add(other.state.lair)
    return found


@pytest.mark.long
@pytest.mark.parametrize(("seats", "seed"), [(2, 0), (2, 1), (2, 2), (3, 3), (3, 4), (3, 5)])
def test_the_suspects_are_the_lairs_that_would_have_looked_the_same(seats, seed):
    rng = Random(seed)
    state = RULES.setup(seats, Options(), rng).state
    lairs = {RULES.setup(seats, Options(), Rigged([city])).state.lair for city in range(12)}
    while state.world.father_hides and not state.world.ending:
        assert set(father.suspects(state.world)) == lairs
        seat = RULES.to_act(state)[0]
        legal = RULES.legal(state, seat)
        action = GAME.bot("steady")(RULES.view(state, seat), legal, rng)
        if action == Reveal() or (Slip() in legal and rng.random() < 0.2):
            action = rng.choice([other for other in legal if other != Reveal()])
        dice = Rigged(seed=rng.random())
        step = RULES.apply(state, seat, action, dice)
        lairs = lairs_after(lairs, state, seat, action, step, dice.drawn)
        state = step.state
