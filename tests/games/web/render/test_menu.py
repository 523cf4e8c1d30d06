"""What a table's menu says about stopping."""

import pytest

from games.tables.services import host_controls, standins
from tests.games.tables.playing import begin, html_for, shown_to

pytestmark = pytest.mark.django_db


def test_the_host_finds_the_end_of_the_game_without_unfolding_anything():
    code, (anna, ben) = begin()
    assert "End the game" in html_for(code, {anna}, "menu").partition("<details")[0]
    assert "End the game" not in shown_to(code, {ben}, "menu")


def test_resigning_says_who_gives_up_and_what_follows():
    code, (anna, _, cleo) = begin(seats=3)
    assert "gives up. The game goes on, with a bot" in html_for(code, {anna}, "menu")
    standins.resign(code, cleo)
    assert "gives up, and the game is over." in html_for(code, {anna}, "menu")


def test_those_who_end_a_game_can_go_on_to_another_together():
    code, (anna, ben) = begin()
    host_controls.close(code, anna)
    assert "Play something else together" in shown_to(code, {ben}, "ending")
    assert "Rematch" in shown_to(code, {ben}, "ending")
    assert not shown_to(code, set(), "ending")
