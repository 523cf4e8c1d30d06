"""Asking a game what speaks for its moves, with its secrets as they are and dealt anew."""

from collections.abc import Iterator
from random import Random
from typing import Any

from games.engine import Reason
from games.testing.playing import Played


def given(played: Played, state: Any, seat: int, action: Any) -> Reason | None:
    return played.config.explain(played.rules.bot_view(state, seat), action)


def decisions(played: Played) -> Iterator[tuple[Any, int, Any]]:
    """(state, seat, action), with one legal action of each type in each of some positions."""
    rng = Random(8)
    for state in played.positions():
        for seat in played.rules.to_act(state):
            legal = list(played.rules.legal(state, seat))
            rng.shuffle(legal)
            for action in {type(action): action for action in legal}.values():
                yield state, seat, action


def assert_blind_to_secrets(played: Played) -> None:
    rng = Random(9)
    for state, seat, action in decisions(played):
        twin = played.audit.redeal(state, seat, rng)
        reason = given(played, state, seat, action)
        assert given(played, twin, seat, action) == reason, "a reason leaks"


def assert_open_reasons_are_public(played: Played) -> None:
    """One that is not `secret` stays the same when even its own seat's secrets are dealt anew."""
    rng = Random(10)
    for state, seat, action in decisions(played):
        reason = given(played, state, seat, action)
        twin = played.audit.redeal(state, None, rng)
        if reason and not reason.secret and action in played.rules.legal(twin, seat):
            assert given(played, twin, seat, action) == reason, "an open reason leaks"
