"""Each reason is held against the trick as it is played out, with the rival's true hand."""

from random import Random

import pytest

from lonewolves.components import Scar, card_of, suit_of, value_of
from lonewolves.game import GAME
from lonewolves.reasons import Why
from lonewolves.scoring import contests, scores
from lonewolves.state import LeaveHidden, Phase, PlaceScar, PlayCard, TakeScar
from lonewolves.words import PLACES, SCAR_GISTS, SCAR_NAMES, SUIT_NAMES
from tests.reasoning import hold_against, positions

RULES = GAME.rules


def played(state, action):
    after = RULES.apply(state, state.land.turn, action, Random(0)).state
    is_peeking = after.land.phase is Phase.REVEAL and isinstance(action, PlayCard)
    return played(after, LeaveHidden()) if is_peeking else after


def strengths(state, seat, territory):
    both = RULES.view(state, None).strengths[territory]
    return both[seat], both[1 - seat]


def has_lost(state, card):
    return next(wolf.lone for wolf in state.land.wolves if wolf.card == card)


def on_offer(state):
    """The names of the scars to take, and None for one that is face down."""
    assert state.land.phase is Phase.TAKE
    spots = {(take.territory, take.spot) for take in RULES.legal(state, state.land.turn)}
    return [
        SCAR_NAMES.get(it.scar) for it in state.land.unclaimed if (it.territory, it.spot) in spots
    ]


def check_the_card(why, said, state, seat, action):
    after, card = played(state, action), action.card
    if why is not Why.TWO_BEATS_SEVEN:
        assert (said.suit, said.value) == (SUIT_NAMES[suit_of(card)], value_of(card))
    endings = [after]
    if state.land.phase is Phase.LEAD and why in (Why.UNBEATABLE, Why.BAIT, Why.BLIND_BAIT):
        answers = {answer.card: answer for answer in RULES.legal(after, 1 - seat)}
        endings = [played(after, answer) for answer in answers.values()]
    losses = [ending for ending in endings if has_lost(ending, card)]
    match why:
        case Why.UNBEATABLE | Why.WINS | Why.WINS_LEAD | Why.OVERTAKES:
            assert not losses
        case Why.BAIT | Why.BLIND_BAIT:
            assert all(getattr(said, "scar", None) in on_offer(loss) for loss in losses)
        case Why.CONTESTS:
            assert said.worth == contests(after.land)[action.territory].worth
        case Why.TWO_BEATS_SEVEN:
            assert has_lost(after, card_of(suit_of(card), 7))
            assert (value_of(card), said.where) == (2, PLACES[state.land.wolves[-1].territory])
        case Why.LOSES_FOR_MOON:
            (take,) = RULES.legal(losses[0], seat)
            assert (
                state.land.trump != played(after, take).land.trump == SUIT_NAMES.index(said.trump)
            )
        case Why.LOSES_FOR_SCAR | Why.LOSES_FOR_BLIND:
            assert getattr(said, "scar", None) in on_offer(losses[0])
        case Why.SAVES:
            kept = card_of(SUIT_NAMES.index(said.kept_suit), said.kept)
            assert kept in losses[0].hands[seat]
            assert PlayCard(kept, action.territory) in RULES.legal(state, seat)
            assert said.kept > said.value
        case _:
            assert (why, losses) == (Why.LONE, [after])


def check_the_scar(why, said, state, seat, action):
    after, land = played(state, action), state.land
    unseen = [*state.spare_scars, *(token.scar for token in state.face_down)]
    match why:
        case Why.LOOKS:
            assert said.count == len(unseen)
            assert len(after.face_down) == len(state.face_down) - 1
        case Why.HIDES:
            assert said.where in {PLACES[token.territory] for token in after.face_down}
        case Why.MOON:
            assert land.trump != after.land.trump == SUIT_NAMES.index(said.trump)
        case Why.KNOWN:
            held = after.land.held
            assert (said.scar, said.gist) == (SCAR_NAMES[held], SCAR_GISTS[held])
        case Why.GAMBLE:
            assert said.good == sum(map(unseen.count, (Scar.FANG, Scar.CLAW, Scar.BONE)))
            assert (said.all, len(after.face_down)) == (len(unseen), len(state.face_down) - 1)
        case _:
            check_the_placing(why, said, state, after, seat, action.territory)


def check_the_placing(why, said, state, after, seat, territory):
    own, other = strengths(state, seat, territory)
    old, new = contests(state.land), contests(after.land)
    match why:
        case Why.SCAR_LEADS | Why.SCAR_ADDS:
            assert said.own > own
        case Why.SCAR_PAYS:
            assert said.points == scores(new)[seat] - scores(old)[seat] > 0
        case Why.WAITS:
            assert state.land.held in (Scar.HOWL, Scar.TRAIL, Scar.DEN)
            assert (scores(new), strengths(after, seat, territory)) == (scores(old), (own, other))
        case _:
            assert (said.old, said.new) == (old[territory].worth, new[territory].worth)
            assert why is not Why.RAISES or (own > other and said.new > said.old)
            assert why is not Why.SPOILS or (own < other and said.new < said.old)


def check(why, said, state, seat, action):
    is_sent = isinstance(action, PlayCard | PlaceScar | TakeScar)
    if is_sent and hasattr(said, "where") and why is not Why.TWO_BEATS_SEVEN:
        assert said.where == PLACES[action.territory]
    if hasattr(said, "own"):
        assert (said.own, said.other) == strengths(played(state, action), seat, action.territory)
    if why in (Why.OVERTAKES, Why.WINS_LEAD, Why.SCAR_LEADS):
        own, other = strengths(state, seat, action.territory)
        assert own <= other
        assert said.own > said.other
    checker = check_the_card if isinstance(action, PlayCard) else check_the_scar
    checker(why, said, state, seat, action)


@pytest.mark.long
def test_each_kind_of_reason_is_true_of_its_position():
    hold_against("lonewolves", positions("lonewolves", 16), Why, check)
