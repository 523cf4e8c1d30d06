"""One server with a shelf of packaged games, most of which are broken in some way."""

import sys

import pytest

from tests.harness.api import ApiTable, error_of, http, ok
from tests.harness.packages import Package
from tests.harness.server import Server

OURS = {"gulogulo", "wowars", "lupos", "lonewolves", "insania"}
WITH_OPTIONS = """
from typing import Literal

class Choices(Options, frozen=True):
    {}

Acorns.options_type = Choices
GAME = """
MODELS = """
from django.db import models

class Hoard(models.Model):
    class Meta:
        managed = False
"""


def with_option(game, field):
    return game.edit("game.py", "\nGAME = ", WITH_OPTIONS.format(field))


def with_setting(game, line):
    return game.edit("apps.py", "    min_age,", f"    {line}\n    min_age,")


def without_a_choices_label(game):
    with_option(game, 'size: Literal["s", "m"] = "s"')
    with_setting(game, 'option_labels = {"size": plugin.OptionLabel("Size", "", {"s": "S"})}')


BROKEN = {
    "no_module": (lambda g: g.remove("__init__.py", "apps.py"), "exactly one app config"),
    "bad_import": (
        lambda g: g.write("__init__.py", "import squirrel"),
        "No module named 'squirrel' (SITE/bad_import/__init__.py, line 1)",
    ),
    "exits": (lambda g: g.write("apps.py", "raise SystemExit('Bye')"), "SystemExit: Bye"),
    "bad_syntax": (lambda g: g.write("game.py", "def ("), "SyntaxError"),
    "bad_models": (lambda g: g.write("models.py", "1 / 0"), "ZeroDivisionError"),
    "bad_ready": (lambda g: with_setting(g, "def ready(self): 1 / 0"), "ZeroDivisionError"),
    "two_configs": (
        lambda g: g.edit("apps.py", "import plugin", "import plugin\nBase = plugin.GameConfig"),
        "exactly one app config",
    ),
    "no_tell": (lambda g: g.edit("apps.py", "def tell", "def say"), "tell"),
    "no_guess": (lambda g: g.edit("game.py", "def guess", "def hunch"), "guess"),
    "no_game": (lambda g: g.edit("game.py", "GAME =", "game ="), "no attribute 'GAME'"),
    "rules_class": (lambda g: g.edit("game.py", "=Acorns()", "=Acorns"), "an instance of Rules"),
    "no_seats": (lambda g: g.edit("game.py", ", max_seats =", ", most ="), "rules lack max_seats"),
    "odd_seats": (lambda g: g.edit("game.py", "= 2, 4", "= 4, 2"), "min_seats <= max_seats"),
    "odd_state": (
        lambda g: g.edit("game.py", "Options, State,", "Options, State | View,"),
        "its state_type cannot be read from JSON",
    ),
    "no_tagline": (lambda g: g.edit("apps.py", "tagline =", "motto ="), "lacks tagline"),
    "no_credit": (lambda g: g.edit("apps.py", "credit =", "by ="), "lacks credit"),
    "odd_age": (lambda g: g.edit("apps.py", "= 4, 2", '= "4+", 2'), "lacks min_age, a number"),
    "no_bot": (lambda g: g.edit("game.py", ', "sharp": sharp', ""), "it lacks the bot sharp"),
    "odd_live": (lambda g: g.edit("game.py", "bots=", "live=1, bots="), "an instance of Live"),
    "bad_tutorial": (lambda g: g.write("tutorial.py", "1 / 0"), "tutorial does not load: Zero"),
    "no_files": (
        lambda g: g.remove("jinja2/no_files/board.html", "static/no_files/cover.svg"),
        "it lacks jinja2/no_files/board.html; it lacks static/no_files/cover.svg",
    ),
    "bad_template": (
        lambda g: g.write("jinja2/bad_template/art.html", "\n{% if %}"),
        "jinja2/bad_template/art.html has a mistake in line 2",
    ),
    "no_include": (
        lambda g: g.write("jinja2/no_include/art.html", '{% include "no_include/oak.html" %}'),
        "it lacks jinja2/no_include/oak.html",
    ),
    "bad_catalogue": (
        lambda g: g.write("locale/de/LC_MESSAGES/django.mo", "Eicheln"),
        "locale/de/LC_MESSAGES/django.mo cannot be read",
    ),
    "no_label": (lambda g: with_option(g, "wet: bool = False"), "a label for the option wet"),
    "no_choice_label": (without_a_choices_label, "the choice 'm' of the option size"),
    "no_default": (lambda g: with_option(g, "wet: bool"), "a default for the option wet"),
    "no_choices": (lambda g: with_option(g, "size: int = 3"), "size has no list of choices"),
    "like_a_game": (lambda g: with_setting(g, 'label = "lupos"'), "taken by the app lupos"),
    "like_an_app": (lambda g: with_setting(g, 'label = "admin"'), "django.contrib.admin"),
    "twin_of_good": (lambda g: with_setting(g, 'label = "good"'), "taken by the app good"),
    "odd_label": (lambda g: with_setting(g, 'label = "nüsse"'), "a-z, 0-9 and _"),
    "table": (lambda g: g, "its label table is taken by the folder"),
}
PLAYABLE = {"good", "by_class", "with_models", "also_listed", "listed_boardless"}
LISTED = ("also_listed.apps.AcornsConfig", "listed_boardless", "listed_gameless")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    for name, (spoil, _said) in BROKEN.items():
        spoil(Package(folder, name))
    Package(folder, "astray", entry_point="nowhere")
    Package(folder, "good")
    Package(folder, "by_class", entry_point="by_class.apps:AcornsConfig")
    Package(folder, "with_models").write("models.py", MODELS)
    Package(folder, "also_listed")
    Package(folder, "listed_boardless").remove("jinja2/listed_boardless/board.html")
    Package(folder, "listed_gameless").remove("game.py")
    (folder / "own_settings.py").write_text(
        f"from config.settings import *\nINSTALLED_APPS = (*INSTALLED_APPS, *{LISTED})\n"
    )
    return folder


def environment(site):
    return {"PYTHONPATH": str(site), "DJANGO_SETTINGS_MODULE": "own_settings"}


@pytest.fixture(scope="module")
def shelf(site, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), **environment(site)) as server:
        yield server
    assert "Traceback" not in server.output


def offered(server):
    return {game["slug"] for game in ok(http.get(f"{server.url}/api/v1/games"))["games"]}


def line_on(name, output):
    (line,) = (line for line in output.splitlines() if f"The game {name} " in line)
    return line


def test_a_broken_game_is_named_once_with_what_it_lacks(shelf, site):
    for name, (_spoil, said) in BROKEN.items():
        line = line_on(name, shelf.output).replace(str(site), "SITE")
        assert said in line.partition(f"(package {name}) is left out: ")[2], line
    assert "No module named 'nowhere'" in line_on("astray", shelf.output)


def test_the_others_are_offered_and_not_complained_of(shelf):
    assert offered(shelf) == OURS | PLAYABLE
    assert shelf.output.count("The game ") == len(BROKEN) + 3
    home = http.get(shelf.url, headers={"Accept-Language": "de"}).text
    assert "Sammle Eicheln" in home
    assert {name for name in [*BROKEN, *PLAYABLE] if f"Title of {name}<" in home} == PLAYABLE


@pytest.mark.parametrize("slug", ["no_bot", "bad_ready", "listed_gameless"])
def test_no_table_opens_for_a_game_that_is_left_out(shelf, slug):
    wish = {"game": slug, "name": "Anna"}
    assert error_of(http.post(f"{shelf.url}/api/v1/tables", json=wish))[0] == 404
    assert http.get(f"{shelf.url}/rules/{slug}").status_code == 404


@pytest.mark.parametrize("slug", sorted(PLAYABLE))
def test_a_worker_process_finds_the_games_own_bot(shelf, slug):
    table = ApiTable.open(shelf, slug, ["person", "sharp"])
    for count, left in (3, 9), (1, 5), (2, 1):
        ok(table.move(0, {"type": "take", "count": count}))
        assert table.next_turn()["view"]["heap"] == left
    assert table.play()["status"] == "finished"
    assert "plays at random" not in shelf.output


def test_a_listed_game_runs_without_a_board_as_it_did_in_the_release_but_not_without_rules(shelf):
    assert "is incomplete: it lacks jinja2/" in line_on("listed_boardless", shelf.output)
    assert "is left out: listed_gameless.game" in line_on("listed_gameless", shelf.output)


def test_the_system_check_warns_and_fails_only_when_asked_to(shelf):
    checked = shelf.manage("check")
    assert checked.returncode == 0
    assert checked.stderr.count("games.W001") == len(BROKEN) + 3
    assert shelf.manage("check", "--fail-level", "WARNING").returncode == 1


def test_bare_daphne_names_them_too_and_serves_the_others(site, tmp_path):
    server = Server(tmp_path, **environment(site))
    assert server.manage("migrate").returncode == 0
    server.command = [sys.executable, "-m", "daphne"]
    server.arguments = ["-b", "127.0.0.1", "-p", str(server.port), "config.asgi:application"]
    with server:
        assert offered(server) == OURS | PLAYABLE
        assert ApiTable.open(server, "good").play()["status"] == "finished"
    for name in BROKEN:
        assert "is left out" in line_on(name, server.output)


def test_a_table_outlasts_the_time_in_which_its_game_is_broken(tmp_path):
    game = Package(tmp_path / "site", "fickle")
    with Server(tmp_path / "data", PYTHONPATH=str(tmp_path / "site")) as server:
        table = ApiTable.open(server, "fickle")
        before = table.play(2)
        server.stop()
        game.edit("game.py", "GAME =", "MISLAID =")
        server.start()
        assert "no longer installed" in table.get().text
        server.stop()
        game.edit("game.py", "MISLAID =", "GAME =")
        server.start()
        assert table.snapshot() == before
        assert table.play()["status"] == "finished"
