from collections import Counter
from random import Random

import pytest

from games.engine.chance import SteadyRandom
from games.testing.changes import brief, changes, plain


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ({"moon": "new", "owls": 1}, {"moon": "full", "owls": 1}, ["moon = full"]),
        ({"land": {"held": 1}}, {"land": {"held": True}}, ["land.held = true"]),
        ({"bids": {"a": 1}}, {"bids": {"b": None}}, ["bids.a is gone", "bids.b = null"]),
        ({"bag": ["stone"] * 5}, {"bag": ["stone"] * 4 + ["owl"]}, ["bag[4] = owl"]),
        ({"bag": ["stone"] * 5}, {"bag": ["stone"] * 5 + ["owl"]}, ["bag += [owl]"]),
        ({"bag": ["owl"] + ["stone"] * 5}, {"bag": ["stone"] * 5}, ["bag[0] is taken out: owl"]),
        ({"bag": [1, 2, 3]}, {"bag": [3]}, ["bag = [3]"]),
        ({"word": None}, {"word": "null"}, ['word = "null"']),
        ({"same": [1]}, {"same": [1]}, []),
    ],
)
def test_a_view_is_written_as_what_changed(old, new, said):
    assert list(changes(old, new)) == said


def test_what_differs_between_machines_is_not_written():
    value = {2: {"owl", "bat", "elk"}, 10: frozenset({64, 8}), 1: (0.1 + 0.2, -1e-17)}
    assert brief(plain(value)) == "{1=[0.3 0.0] 2=[bat elk owl] 10=[8 64]}"


def test_steady_chance_is_fair_and_draws_on_nothing_that_python_may_change(monkeypatch):
    monkeypatch.setattr(SteadyRandom, "_randbelow", None)
    rng = SteadyRandom(1)
    assert rng.random() == Random(1).random()
    orders = Counter("".join(rng.sample("abc", 3)) for _ in range(6000))
    assert len(orders) == 6
    assert min(orders.values()) > 900
    assert {rng.randint(1, 3) for _ in range(99)} == {1, 2, 3}
    assert {rng.randrange(0, 6, 2) for _ in range(99)} == {0, 2, 4}
    assert sorted(rng.sample("ab", 3, counts=[2, 1])) == ["a", "a", "b"]
    with pytest.raises(ValueError, match="larger than population"):
        rng.sample("ab", 3)
