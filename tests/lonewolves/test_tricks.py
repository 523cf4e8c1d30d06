from random import Random

import pytest

from games.testing import random_game
from lonewolves.components import CANYON, PEAKS, RIVER, SUITS, TUNDRA, WOODS, Scar
from lonewolves.game import GAME
from lonewolves.rules import RULES, Forbidden
from lonewolves.state import LeaveHidden, Phase, PlayCard, RevealScar, TakeScar, TrickWon, Unclaimed
from tests.lonewolves.positions import ANA, BEN, card, cards, earlier_tricks, position


def trick(led, answer, **lying):
    """Played in a territory without scars, so that a 3 has nothing to turn up."""
    return position(led, answer, piles={WOODS: ""}, **lying).play(led).play(answer).last(TrickWon)


def test_the_leader_plays_any_card_to_any_territory():
    game = position("woods 4, river 7")
    assert set(game.legal) == {
        PlayCard(held, territory) for held in cards("woods 4, river 7") for territory in SUITS
    }


def test_a_card_leaves_the_hand_for_its_players_side():
    game = position("woods 4, river 7").play("river 7", PEAKS)
    assert game.state.hands[ANA] == cards("woods 4")
    assert game.strengths(PEAKS) == (7, 0)


def test_a_card_that_is_not_in_the_hand_is_refused():
    game = position("woods 4", "river 7")
    assert game.refusal(PlayCard(card("river 7"), WOODS)) is Forbidden.NOT_IN_HAND


@pytest.mark.parametrize("territory", [-1, 5])
def test_there_are_only_five_territories(territory):
    game = position("woods 4")
    assert game.refusal(PlayCard(card("woods 4"), territory)) is Forbidden.NO_TERRITORY


def test_no_scar_is_taken_when_a_card_is_due():
    assert position("woods 4").refusal(TakeScar(WOODS, 0)) is Forbidden.PLAY_A_CARD


def test_the_follower_must_follow_suit_even_with_a_trump_in_hand():
    game = position("woods 4", "woods 2, river 7", moons=[RIVER]).play("woods 4")
    assert game.refusal(PlayCard(card("river 7"), WOODS)) is Forbidden.FOLLOW_SUIT


def test_a_follower_without_the_suit_plays_any_card_to_any_territory():
    game = position("woods 4", "peaks 2, river 7", moons=[RIVER]).play("woods 4")
    assert set(game.legal) == {
        PlayCard(held, territory) for held in cards("peaks 2, river 7") for territory in SUITS
    }


def test_a_territory_holds_six_cards_counting_both_sides_and_lone_wolves():
    game = position("woods 4", wolves=earlier_tricks(RIVER, RIVER, RIVER))
    assert game.refusal(PlayCard(card("woods 4"), RIVER)) is Forbidden.TERRITORY_FULL


def test_the_leaders_card_can_close_a_territory_to_the_follower():
    game = position("woods 6, woods 5", "woods 4, woods 2", wolves=earlier_tricks(RIVER, RIVER))
    game.play("woods 6", RIVER).play("woods 4", PEAKS).take().place().play("woods 5", RIVER)
    assert game.refusal(PlayCard(card("woods 2"), RIVER)) is Forbidden.TERRITORY_FULL


def test_the_higher_card_of_the_led_suit_wins():
    assert trick("river 5", "river 6").seat == BEN
    assert trick("river 5", "river 4").seat == ANA


def test_an_off_suit_card_that_is_no_trump_loses():
    won = trick("river 2", "peaks 7", moons=[CANYON])
    assert (won.seat, won.reason) == (ANA, "off_suit")


def test_a_trump_on_another_suit_wins():
    won = trick("river 7", "peaks 2", moons=[PEAKS])
    assert (won.seat, won.reason) == (BEN, "trump")


def test_the_higher_of_two_trumps_wins():
    assert trick("peaks 6", "peaks 4", moons=[PEAKS]).seat == ANA


def test_a_two_beats_the_seven_of_its_suit_whoever_led():
    assert trick("river 7", "river 2").seat == BEN
    won = trick("river 2", "river 7")
    assert (won.seat, won.reason) == (ANA, "two_beats_seven")


def test_a_two_does_not_beat_the_seven_of_another_suit():
    assert trick("river 7", "peaks 2").seat == ANA


@pytest.mark.parametrize("value", [3, 4, 5, 6])
def test_a_two_loses_to_the_other_cards_of_its_suit(value):
    assert trick("river 2", f"river {value}").seat == BEN
    assert trick(f"river {value}", "river 2").seat == ANA


def test_a_winning_two_still_has_strength_two():
    game = position("river 7", "river 2").play("river 7", WOODS).play("river 2", PEAKS)
    assert game.strengths(PEAKS) == (0, 2)


def test_a_three_may_turn_up_a_face_down_scar_in_its_territory():
    game = position("woods 3").play("woods 3", RIVER)
    assert game.legal == [RevealScar(RIVER, 1), RevealScar(RIVER, 2), LeaveHidden()]
    assert game.refusal(RevealScar(WOODS, 1)) is Forbidden.REVEAL_HERE


def test_a_three_turns_up_one_scar_for_everybody_to_see():
    game = position("woods 3", "woods 4").play("woods 3", RIVER).do(RevealScar(RIVER, 2))
    assert RULES.view(game.state, BEN).land.unclaimed_in(RIVER)[1:] == [
        Unclaimed(RIVER, 1, None),
        Unclaimed(RIVER, 2, Scar.CLAW),
    ]
    assert (game.land.phase, game.land.turn, game.step.revealed) == (Phase.FOLLOW, BEN, True)


def test_a_three_may_leave_the_scars_face_down():
    game = position("woods 3", "woods 4").play("woods 3", RIVER).do(LeaveHidden())
    assert [token.scar for token in game.land.unclaimed_in(RIVER)] == [Scar.BONE, None, None]
    assert game.land.turn == BEN


def test_a_three_does_nothing_where_no_scar_is_face_down():
    game = position("woods 3", "woods 4", piles={RIVER: "bone den"}).play("woods 3", RIVER)
    assert game.land.phase is Phase.FOLLOW


def test_the_followers_three_acts_before_the_trick_is_settled():
    game = position("woods 6", "woods 3").play("woods 6").play("woods 3", RIVER)
    game.do(RevealScar(RIVER, 1)).take(1)
    assert (game.land.held, game.step.revealed) == (Scar.FANG, False)


def test_the_winning_card_adds_its_value_and_the_loser_is_a_lone_wolf_of_strength_one():
    game = position("woods 6", "woods 5").play("woods 6", TUNDRA).play("woods 5", TUNDRA)
    assert game.strengths(TUNDRA) == (6, 1)


@pytest.mark.parametrize(("answer", "winner"), [("woods 4", ANA), ("woods 6", BEN)])
def test_the_winner_leads_the_next_trick(answer, winner):
    game = position("woods 5, river 2", f"{answer}, river 4")
    game.play("woods 5").play(answer).take().place()
    assert (game.land.phase, game.land.turn) == (Phase.LEAD, winner)


def test_the_game_has_thirteen_tricks():
    steps = random_game(GAME, 2, {}, seed=1, max_moves=60)
    assert sum(isinstance(event, TrickWon) for step in steps for event in step.events) == 13
    assert steps[-1].state.hands == ((), ())


def test_a_guess_gives_nobody_a_suit_that_they_failed_to_follow():
    game = position("woods 5, river 2", "peaks 6, river 4", piles=dict.fromkeys(SUITS, ""))
    view = RULES.view(game.play("woods 5").play("peaks 6").state, ANA)
    guessed = {RULES.guess(view, Random(seed)).hands[BEN][0] // 10 for seed in range(60)}
    assert guessed == {RIVER, PEAKS, CANYON, TUNDRA}
