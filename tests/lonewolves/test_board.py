import pytest

from games import catalog
from games.i18n import speaking
from games.plugin import Scene
from games.testing import random_game
from games.web.render import boards
from lonewolves.components import PEAKS, RIVER, WOODS
from lonewolves.game import GAME
from lonewolves.rules import RULES
from tests.lonewolves.positions import ANA, BEN, ended, lone, position, wolf

CONFIG = catalog.installed()["lonewolves"]
NAMES = ("Ana", "Ben")


def scene(state, seat):
    legal = () if seat is None else RULES.legal(state, seat)
    view = RULES.view(state, seat)
    return Scene(view, seat, NAMES, RULES.to_act(state), legal, outcome=RULES.outcome(state))


def test_the_log_tells_a_trick_in_plain_sentences():
    game = position("river 7", "river 2", piles={PEAKS: "?whirlwind"})
    game.play("river 7", PEAKS).play("river 2", WOODS).take().place(RIVER)
    assert [CONFIG.tell(event, NAMES) for event in game.events] == [
        "Ana plays River 7 on the peaks.",
        "Ben plays River 2 in the woods.",
        "Ben wins the trick: a 2 beats the 7 of its suit!",
        "Ana takes a scar on the peaks: Whirlwind.",
        "The moon rises on the peaks. The trump suit is Peaks.",
        "Ana places a scar by the river: Whirlwind.",
        "The honor token by the river turns over and shows 5.",
    ]


def test_the_prompt_names_and_shows_the_card_to_answer():
    state = position("river 7", "river 2").play("river 7").state
    mine, theirs = (CONFIG.prompt(scene(state, seat)) for seat in (BEN, ANA))
    assert (mine.text[:15], mine.picture) == ("Answer River 7:", "lw-card-17")
    assert theirs.text == "Ben has to answer River 7."


def test_a_side_explains_its_strength():
    game = position(
        wolves=[wolf(ANA, "woods 5", RIVER), lone(ANA, RIVER)], scars=[(ANA, RIVER, "fang")]
    )
    side = CONFIG.board(scene(game.state, None))["territories"][RIVER].sides[ANA]
    assert side.text == (
        "Ana has strength 8 by the river, with Woods 5 and 1 lone wolf. Fang: +2 strength here."
    )


def test_the_result_explains_a_tie_break():
    game = ended(wolves=[lone(BEN, WOODS)], scars=[(ANA, RIVER, "bone")])
    assert "Ben has 1 against 0." in boards.draw(CONFIG, "result", scene(game.state, ANA))


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_a_pushed_board_stays_under_15_kb(language):
    with speaking(language):
        for step in random_game(GAME, 2, {}, seed=1, max_moves=60):
            html = boards.draw(CONFIG, "board", scene(step.state, step.state.land.turn))
            assert len(html.encode()) < 15_000
