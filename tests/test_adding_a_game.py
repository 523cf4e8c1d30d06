"""Follows docs/adding-a-game.md to the letter, in a new environment and a copy of the checkout."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.harness.api import http, ok
from tests.harness.browser import PHONE
from tests.harness.packages import ACORNS, copy_of_the_working_tree, run
from tests.harness.server import ROOT, Server

PAGE = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
INSTALL, SERVE, WORK_ON_IT, RECORD = re.findall(r"```sh\n(.*?)\n```", PAGE, re.DOTALL)
ACTIVATE = next(line for line in INSTALL.splitlines() if line.endswith("activate"))


def new_terminal(environment, data):
    """It knows nothing of these tests. Only the tables are kept elsewhere than usual."""
    ours = ("DJANGO_", "KITCHENTABLE_", "PYTEST_", "PYTHONPATH", "DATABASE_URL", "REDIS_URL")
    kept = {name: value for name, value in environment.items() if not name.startswith(ours)}
    return kept | {"KITCHENTABLE_DATA": str(data)}


def typed(clone, *lines):
    terminal = new_terminal(os.environ, clone.parent / "data")
    return run("bash", "-ec", "\n".join(lines), cwd=clone, env=terminal)


def play_in_german(oma):
    page = oma.page
    box = page.locator(".game-box", has_text="Acorns")
    expect(box).to_contain_text("Sammle Eicheln, aber nicht die letzte.")
    assert box.locator("img").evaluate("image => image.decode().then(() => image.naturalWidth)")
    box.locator("a.open").click()
    page.locator("#name").fill("Oma")
    page.keyboard.press("Enter")
    page.get_by_text("Einen Bot aussuchen").click()
    oma.press("Schlauer Bot")
    expect(page.locator(".chairs")).to_contain_text("Schlauer Bot")
    page.locator("""[data-command*='"start"']""").click()
    # Only the game's own sharp bot is sure to leave 9, then 5, and then the rotten one.
    for heap, count in ("14 Eicheln", 3), ("9 Eicheln", 1), ("5 Eicheln", 2), ("1 Eichel", 1):
        expect(page.get_by_role("img", name=heap, exact=True)).to_be_visible()
        expect(page.locator("#now")).to_have_text("Nimm ein paar Eicheln.")
        oma.until("true", "#board:not([data-busy]) [data-lit]")
        oma.play({"type": "take", "count": count})
    expect(page.locator("#verdict")).to_contain_text("gewinnt")
    expect(page.locator("#verdict")).not_to_contain_text("Oma")
    expect(page.locator(".heap")).to_have_css("display", "block")


@pytest.mark.long
def test_acorns_arrives_by_pip_is_played_to_its_end_and_is_worked_on(tmp_path, person):
    clone = copy_of_the_working_tree(tmp_path / "clone")
    typed(clone, INSTALL)

    program, verb = SERVE.split()
    server = Server(tmp_path / "data", command=[typed(clone, ACTIVATE, f"which {program}").strip()])
    server.environment = new_terminal(server.environment, server.folder)
    assert server.arguments[0] == verb
    with server:
        assert str(clone / "build/trial") in server.manage("diffsettings").stdout
        assert "acorns" in [g["slug"] for g in ok(http.get(f"{server.url}/api/v1/games"))["games"]]
        oma = person(PHONE, at=server, locale="de-DE").visit("/")
        play_in_german(oma)
        rules = http.get(f"{server.url}/rules/acorns", headers={"Accept-Language": "fr"})
        assert "Le dernier gland" in rules.text

        account = ("--noinput", "--username", "mum", "--email", "mum@kitchen.test")
        server.manage("createsuperuser", *account, DJANGO_SUPERUSER_PASSWORD="a long password")
        oma.visit("/admin/games/table/add/")
        oma.page.locator("[name=username]").fill("mum")
        oma.page.locator("[name=password]").fill("a long password")
        oma.page.keyboard.press("Enter")
        expect(oma.page.get_by_role("link", name="Acorns")).to_be_visible()
        oma.context.close()
    assert "WARNING" not in server.output
    assert "Traceback" not in server.output

    playthrough = clone / "tests/acorns/tests/playthrough.txt"
    removal = f"rm {playthrough}"
    said = typed(clone, ACTIVATE, WORK_ON_IT, removal, RECORD)
    assert re.search(r"= \d\d+ passed", said)
    assert playthrough.read_bytes() == (ACORNS / "tests/playthrough.txt").read_bytes()


def test_the_pages_examples_are_those_of_acorns():
    entry_point = re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1]
    assert entry_point in (ACORNS / "pyproject.toml").read_text("utf-8")
    move = re.search(r"```python\n(def resolve.*?)```", PAGE, re.DOTALL)[1]
    assert " ".join(move.split()) in " ".join((ACORNS / "acorns/game.py").read_text().split())
