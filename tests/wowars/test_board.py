import re
from pathlib import Path

import pytest

from games import catalog
from games.i18n import speaking
from games.plugin import Scene
from games.web.render import boards
from tests.wowars.playing import EXAMPLE, RULES, Match
from wowars.components import STRIPS, Motif
from wowars.state import Go

NAMES = ("Anna", "Ben", "Cleo", "Dario")


@pytest.fixture
def config():
    return catalog.installed()["wowars"]


def scene(match, seat):
    state = match.state
    legal, suggestions = RULES.legal(state, seat), RULES.suggestions(state, seat)
    return Scene(match.view(seat), seat, NAMES[: state.seats], [match.actor], legal, suggestions)


def on_the_strip_and_in_the_notebook(config, match, seat):
    board = boards.draw(config, "board", scene(match, seat))
    return set(re.findall(r"#ww-card-(\w+)", board[board.index('class="panel"') :])) & set(Motif)


@pytest.mark.parametrize(
    ("options", "shown"),
    [({}, {"frog", "sheep", "dog"}), ({"help": "ear"}, {"dog"}), ({"voice": "aloud"}, set())],
)
def test_a_pursuers_board_shows_only_the_motifs_that_the_options_allow(config, options, shown):
    assert on_the_strip_and_in_the_notebook(config, Match(**options).choose().hear(3), 1) == shown


def test_the_dragon_sees_the_whole_strip_even_when_speaking_aloud(config):
    shown = on_the_strip_and_in_the_notebook(config, Match(voice="aloud").choose().slide(), 0)
    assert shown == set(Motif) - {"cow"}


def test_the_notebook_marks_each_flight_with_a_broom(config):
    for route in (way for strip in STRIPS for side in strip.sides for way in (side, side[::-1])):
        flights = sum({*route[at : at + 2]} <= {1, 14, 22} for at in range(9))
        board = boards.draw(config, "board", scene(Match().choose(route).hear(10), 1))
        assert board.count("#ww-broom") == flights


def test_the_dragons_prompt_keeps_the_sound_out_of_what_is_read_aloud(config):
    prompt = config.prompt(scene(Match(voice="aloud").choose().slide(), 0))
    assert prompt.text == "Make the sound in the window aloud. Then Ben rolls."
    assert prompt.secret == "The thief is on Frog 12. Ribbit!"


def test_the_log_tells_how_a_round_ended(config):
    match = Match(3).choose().hear(10).roll("dragon").play(Go(EXAMPLE[-1]))
    went, revealed, next_round = (config.tell(event, NAMES) for event in match.step.events)
    assert went == "Cleo moves the pawn to Rooster 9."
    assert revealed.startswith("The thief’s route: Frog 12, Sheep 17, ")
    assert revealed.endswith("Rooster 9. Caught! Ben and Cleo each get a chip.")
    assert next_round == "Round 2: Ben is the dragon."


def test_the_lobby_says_which_seat_is_the_first_dragon(config):
    assert [config.role(seat, 2) for seat in (0, 1)] == ["First dragon", "Dragon in round 2"]


@pytest.mark.parametrize("language", ["en", "de", "fr"])
def test_the_fullest_boards_stay_under_15_kb(config, language):
    match = Match(4, help="lantern").round(caught=True).round(caught=True).round(caught=True)
    scenes = [scene(match, 3)]
    match.choose().hear(10).roll("dragon")
    scenes += [scene(match, seat) for seat in range(4)]
    with speaking(language):
        assert max(len(boards.draw(config, "board", each).encode()) for each in scenes) < 15_000


@pytest.mark.parametrize("language", [".", "de", "fr"])
def test_each_motif_has_a_sound_of_its_own(config, language):
    files = list((Path(config.path) / "static/wowars/sounds" / language).glob("*.*"))
    assert {file.name for file in files} == {f"{motif}.mp3" for motif in Motif}
    assert len({file.read_bytes() for file in files}) == 8
