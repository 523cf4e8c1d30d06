import json
import re
from html.parser import HTMLParser
from math import dist

import msgspec
import pytest

from games import catalog
from games.i18n import speaking
from games.plugin import Scene
from games.web.render import boards
from insania.board.geography import SPOTS
from insania.components import FAITHFUL, HERETICS, Influence, Item, Token
from insania.events import Happened, News
from insania.france import POINTS
from tests.insania.matches import steps_of
from tests.insania.positions import RULES, Position, at

NAMES = ("Anna", "Ben", "Cleo")


def scene(state, seat):
    legal = () if seat is None else RULES.legal(state, seat)
    return Scene(RULES.view(state, seat), seat, NAMES, RULES.to_act(state), legal)


def board(state, seat):
    return str(boards.draw(catalog.find("insania"), "board", scene(state, seat)))


class Controls(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.picks, self.plays = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        for name, found in (("data-pick", self.picks), ("data-play", self.plays)):
            found += [json.loads(value) for key, value in attributes if key == name]

    def can_make(self, action, legal):
        def fits(fields, whole):
            return fields.items() <= whole.items()

        picked = {k: v for pick in self.picks if fits(pick, action) for k, v in pick.items()}
        plays = (play for play in self.plays if fits(play, action))
        return any([a for a in legal if fits(picked | play, a)] == [action] for play in plays)


@pytest.fixture(scope="module")
def positions():
    """From each of three games, a few states of every stage, each with a seat to act."""
    found = {}
    for seed, bots in enumerate([("sharp",) * 2, ("sharp",) * 3, ("gentle", "random")]):
        for state in (step.state for step in steps_of(bots, seed)):
            for seat in RULES.to_act(state):
                found.setdefault((seed, state.world.task.stage, seat, state.world.turn // 3), state)
    return [(state, seat) for (_, _, seat, _), state in found.items()]


def test_every_legal_action_can_be_put_together_from_things_on_the_board(positions):
    art = str(boards.picture(catalog.find("insania"), "art"))
    rings = art[art.index("<template>") :]
    for state, seat in positions:
        controls = Controls(board(state, seat) + rings)
        legal = msgspec.json.decode(msgspec.json.encode(RULES.legal(state, seat)))
        assert [action for action in legal if not controls.can_make(action, legal)] == []


def test_the_art_has_every_picture_that_a_board_uses(positions):
    art = str(boards.picture(catalog.find("insania"), "art"))
    pages = "".join(board(state, seat) for state, seat in positions)
    assert set(re.findall(r'href="?#([\w-]+)', pages)) <= set(re.findall(r'id="([\w-]+)"', art))


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_a_board_stays_under_15_kb_and_under_18_kb_with_its_legal_actions(positions, language):
    with speaking(language):
        for state, seat in positions:
            html = board(state, seat)
            assert len(html.encode()) < 15_000
            assert len(msgspec.json.encode([html, RULES.legal(state, seat)])) < 18_000


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_all_news_can_be_told(language):
    with speaking(language):
        told = {catalog.find("insania").tell(Happened(n, 0, "knight", 1, 2), NAMES) for n in News}
    assert len(told) == len(News)


def test_no_two_points_of_the_map_crowd_each_other():
    assert min(dist(SPOTS[a], SPOTS[b]) for a in POINTS for b in range(a)) > 50


def test_the_faithful_see_where_the_father_could_be_and_the_heretics_where_he_is():
    game = Position(searched=frozenset(range(4, 12))).owning(FAITHFUL, "Rouen")
    assert "The Father could be in: Lyon, Toulouse." in board(game.state, 0)
    assert [board(game.state, seat).count("#lair") for seat in (0, 1, None)] == [0, 1, 0]


def test_the_board_says_whether_the_food_will_last():
    game = Position("peasant knight knight @ Paris", food=7)
    assert "It lasts 2 more turns." in board(game.state, 0)
    game["peasant"].settled = True
    assert "It will last." in board(game.state, 0)


def test_the_dice_are_shown_before_a_fight_and_the_sum_before_a_siege():
    game = Position("knight soldier wolf @ Reims").owning(HERETICS, "Reims")
    text = re.sub("<[^>]*>", "", board(game.during("combat").state, 0))
    assert "The Faithful 3×4+ 3×5+The Heretics 1×5+" in text
    assert "Value 8 against Resistance 5." in board(game.during("siege").state, 0)


def test_the_replay_shows_every_secret():
    game = Position("priest @ Paris", traps_set=1, tokens=dict.fromkeys(Token, 1))
    game.holding(Influence.HOWL).state.traps = frozenset({at("Reims")})
    game["priest"].items = (Item.BIBLE,)
    open_scene = Scene(RULES.open_view(game.state), None, NAMES, (), surface="replay")
    html = boards.draw(catalog.find("insania"), "board", open_scene)
    assert all(secret in html for secret in ("#lair", "#snare", "The Howl", "Heretics have 10"))
