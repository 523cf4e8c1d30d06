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
from insania.board.geography import CITY_SPOTS, NAME_SHIFTS, NUMBERS, RIBBONS, ROOM, STANDS
from insania.components import FAITHFUL, HERETICS, Influence, Item, Token
from insania.events import Happened, News
from insania.france import POINTS
from insania.words.cards import FAVOURS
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
        if known := json.loads(dict(attributes).get("data-facts", "{}")):
            self.picks += [{"who": who} for who in known["parties"]]
            self.picks += [{"support": bid} for bid in range(known.get("bids", 0))]
            self.plays += [fields for _picture, _label, fields in known.get("deeds", ())]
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
    for seed, bots in enumerate([("sharp_1_0",) * 2, ("sharp_1_0",) * 3, ("gentle", "random")]):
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
    assert set(re.findall(r'href="?#(?!seat-)([\w-]+)', pages)) <= set(
        re.findall(r'id="([\w-]+)"', art)
    )


def test_no_word_of_the_script_shares_its_key_with_a_card():
    keys = re.findall(r'data-key="([^"]+)"', str(boards.picture(catalog.find("insania"), "art")))
    assert len(keys) == len(set(keys)) > 100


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


def test_no_stand_reaches_into_another():
    assert min(dist(STANDS[a], STANDS[b]) for a in POINTS for b in range(a)) >= 2 * ROOM


def test_no_stand_reaches_the_name_or_the_numbers_of_another_city():
    for city, (x, y) in CITY_SPOTS.items():
        (right, down), half = NAME_SHIFTS[city], RIBBONS[city]
        for left, top, far, low in (NUMBERS, (right - half, down - 13, right + half, down + 13)):
            for across, along in (STANDS[point] for point in POINTS if point != city):
                nearest = min(max(across, x + left), x + far), min(max(along, y + top), y + low)
                assert dist(nearest, (across, along)) >= ROOM - 0.5


def test_a_crowd_is_one_stack_with_a_count_for_each_side_and_a_tap_picks_all_who_can_march():
    game = Position("knight soldier soldier peasant peasant wolf wolf @ Paris; priest @ Rouen")
    game["peasant"].settled, game["knight"].halted = True, True
    html = board(game.during("actions").state, 0)
    assert re.findall(r"href=#n(\d+)", html) == ["4", "2"]
    marchers = [*game.who("soldier"), game.all("peasant")[1].id]
    on_the_map = Controls(html[html.index('<svg class="in-map') :])
    assert on_the_map.picks == [{"who": marchers}, {"who": [game["priest"].id]}]


def test_with_three_players_the_board_says_who_acts_and_whose_the_figures_are():
    game = Position("knight soldier @ Paris; priest @ Rouen", seats=3, turn=2)
    game["soldier"].seat = game["priest"].seat = 2
    html = board(game.during("actions", 2).state, 0)
    strip, stacks = html.split("in-ledger")[0], html.split("<g transform=translate")[1:]
    assert [name for name in NAMES if name in strip] == ["Cleo"]
    assert [re.findall(r"href=#s(\d)", stack) for stack in stacks] == [["0", "2"], ["2"]]
    assert "and Cleo decides on it in this turn." in html


def test_done_warns_and_takes_two_taps_only_while_a_city_can_be_taken():
    game = Position("soldier @ Reims")
    assert "data-confirm" not in board(game.during("actions").state, 0)
    html = board(game.during("siege").state, 0)
    assert "You could still take Reims." in html
    assert 'aria-label="Done" data-confirm' in html


def test_the_faithful_see_where_the_father_could_be_and_the_heretics_where_he_is():
    game = Position(searched=frozenset(range(4, 12))).owning(FAITHFUL, "Rouen")
    assert "The Father could be in: Lyon, Toulouse." in board(game.state, 0)
    assert [board(game.state, seat).count("#lair") for seat in (0, 1, None)] == [0, 1, 0]


def test_the_board_says_whether_the_food_will_last():
    game = Position("peasant knight knight @ Paris", food=7)
    assert "It lasts for 2 more meals." in board(game.state, 0)
    game["peasant"].settled = True
    assert "It will last." in board(game.state, 0)


def test_the_dice_are_shown_before_a_fight_and_the_sum_before_a_siege():
    game = Position("knight soldier wolf @ Reims").owning(HERETICS, "Reims")
    text = re.sub("<[^>]*>", "", board(game.during("combat").state, 0))
    assert "3×4+ 3×5+hits: about 2.50%0%" in text
    assert "1×5+hits: about 0.380%" in text
    text = board(game.during("siege").state, 0).replace("\xa0", " ")
    assert "Value 8 = Knight 5 + Soldier 3" in text
    assert "Resistance 5 = Population 3 + held 1 + defenders 1" in text


def test_the_replay_shows_every_secret():
    game = Position("priest @ Paris", traps_set=1, tokens=dict.fromkeys(Token, 1))
    game.holding(Influence.HOWL).state.traps = frozenset({at("Reims")})
    game["priest"].items = (Item.BIBLE,)
    open_scene = Scene(RULES.open_view(game.state), None, NAMES, (), surface="replay")
    html = boards.draw(catalog.find("insania"), "board", open_scene)
    assert all(secret in html for secret in ("#lair", "#snare", "The Howl", "Heretics have 10"))


def test_no_ally_says_you_since_both_sides_read_its_card():
    favours = [text for of_side in FAVOURS.values() for text in of_side.values()]
    assert [text for text in favours if re.search(r"\byour?\b", text, re.I)] == []
