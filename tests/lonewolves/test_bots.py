from random import Random

from games.testing import random_game
from lonewolves.bot import gentle
from lonewolves.components import PEAKS, RIVER, TUNDRA, WOODS
from lonewolves.foresight import Daydream
from lonewolves.game import GAME
from lonewolves.rules import RULES
from lonewolves.state import Phase, RevealScar
from tests.lonewolves.positions import ANA, card, position, wolf


def choices(bot, game, seeds=10):
    view = RULES.bot_view(game.state, game.land.turn)
    return {bot(view, game.legal, Random(seed)) for seed in range(seeds)}


def test_gentle_wins_a_trick_if_it_can():
    game = position("river 7", "river 2, river 6").play("river 7")
    assert {action.card for action in choices(gentle, game)} == {card("river 2")}


def test_gentle_sends_no_wolf_where_it_is_ahead_already():
    game = position("river 7", wolves=[wolf(ANA, "woods 6", WOODS), wolf(ANA, "woods 5", PEAKS)])
    assert not {action.territory for action in choices(gentle, game)} & {WOODS, PEAKS}


def test_gentle_looks_under_a_scar_when_it_may():
    game = position("river 3").play("river 3", RIVER)
    assert choices(gentle, game) == {RevealScar(RIVER, 1), RevealScar(RIVER, 2)}


def test_sharp_places_the_last_scar_where_it_scores_best():
    tried = 0
    for seed in range(12):
        *_, before, _end = (step.state for step in random_game(GAME, 2, {}, seed, 60))
        if before.land.phase is Phase.PLACE:
            seat, legal = before.land.turn, RULES.legal(before, before.land.turn)
            leads = {action: lead_after(before, seat, action) for action in legal}
            picked = GAME.bot("sharp")(RULES.bot_view(before, seat), legal, Random(0))
            assert leads[picked] == max(leads.values())
            tried += len(set(leads.values())) > 1
    assert tried


def lead_after(state, seat, action):
    points = RULES.outcome(RULES.apply(state, seat, action, Random(0)).state).scores
    return points[seat] - points[1 - seat]


def test_a_daydream_settles_a_trick_as_the_rules_do():
    game = position("woods 6", "woods 3", piles={TUNDRA: "?bone"})
    game.play("woods 6", PEAKS).play("woods 3", TUNDRA)
    dreamt = Daydream(game.state, Random(0)).play_out()
    game.do(RevealScar(TUNDRA, 0)).take()
    assert dreamt == game.place(WOODS).scores == (4, 2 + 6 + 5)


def test_a_daydream_from_any_position_plays_every_card_and_overfills_nothing():
    for step in random_game(GAME, 2, {}, seed=4, max_moves=60):
        dream = Daydream(step.state, Random(0))
        dream.play_out()
        packs = [pack for contest in dream.contests for pack in contest.packs]
        assert dream.hands == [[], []]
        assert (min(dream.room) >= 0, sum(dream.room)) == (True, 4)
        assert sum(pack.lone_wolves for pack in packs) == 13
        assert dream.margins == [
            it.packs[0].strength - it.packs[1].strength for it in dream.contests
        ]
