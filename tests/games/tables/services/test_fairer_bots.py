"""After a lopsided game, the next level of bot is offered."""

from random import Random
from types import SimpleNamespace as Just

import pytest
from msgspec.structs import replace

from games import catalog
from games.engine import Outcome
from games.tables import clocks
from games.tables.services import lobby, moves, next_game, seating
from games.tables.storage import store
from tests.games.tables.playing import move, shown_to, table_at

pytestmark = pytest.mark.django_db


def finished(level, winner):
    """Acorns, in which Anna sits first."""
    rng = Random(0)
    while True:
        sitting, anna = lobby.open_table("acorns", "Anna", {})
        code = sitting.table.code
        seating.add_bot(code, anna, level)
        lobby.start(code, anna)
        while (table := table_at(code)).status == "playing":
            if duty := clocks.next_duty(table):
                moves.play_for(code, duty, table.version, rng.choice(store.load(code).legal(1)))
            else:
                move(code)
        if table.outcome.winners == (winner,):
            return code, anna


@pytest.fixture
def lopsided(monkeypatch):
    monkeypatch.setattr(catalog.find("acorns"), "was_lopsided", lambda view, outcome: True)


@pytest.mark.usefixtures("lopsided")
@pytest.mark.parametrize(
    ("level", "winner", "offer", "then"),
    [("gentle", 0, "stronger", "steady"), ("sharp", 1, "easier", "steady")],
)
def test_the_offer_leads_to_a_rematch_with_the_next_level(level, winner, offer, then):
    code, anna = finished(level, winner)
    assert f"Again, with {offer} bots" in shown_to(code, {anna}, "ending")
    rematch = next_game.go_on(code, anna, "acorns", next_game.fairer_bots(table_at(code)))
    assert [player.bot for player in table_at(rematch).seats] == [then, None]


@pytest.mark.usefixtures("lopsided")
@pytest.mark.parametrize(("level", "winner"), [("sharp", 0), ("random", 1)])
def test_nothing_is_offered_beyond_the_last_level(level, winner):
    code, anna = finished(level, winner)
    assert "Again, with" not in shown_to(code, {anna}, "ending")


def test_nothing_is_offered_after_a_close_game_or_a_shared_win():
    code, anna = finished("gentle", 0)
    assert "Again, with" not in shown_to(code, {anna}, "ending")
    assert next_game.fairer_bots(replace(table_at(code), outcome=Outcome((0, 1)))) is None


def test_a_game_that_lacks_a_level_is_told_of_the_one_that_plays(monkeypatch):
    rules, movers = catalog.find("acorns").game.rules, set()
    resolve = rules.resolve
    monkeypatch.setattr(
        type(rules), "resolve", lambda _, *given: movers.add(given[1].by) or resolve(*given)
    )
    finished("steady", 0)
    assert movers == {"program", "gentle"}


@pytest.mark.parametrize(
    ("slug", "easy", "close"),
    [
        ("lonewolves", {"scores": (24, 12)}, {"scores": (13, 24)}),
        ("wowars", {"chips": (1, 3, 0)}, {"chips": (2, 3, 0)}),
        ("gulogulo", {"gulos": (20, 4, 10)}, {"gulos": (20, 4, 11)}),
        ("insania", {"world": Just(turn=6)}, {"world": Just(turn=7)}),
    ],
)
def test_each_game_of_rivals_knows_an_easy_win(slug, easy, close):
    was_lopsided = catalog.find(slug).was_lopsided
    assert [was_lopsided(Just(**end), Just(**end)) for end in (easy, close)] == [True, False]
