"""Installed outside the checkout, the package serves a playable game."""

import re
import shutil
import sys

import pytest
from django.templatetags.static import static

from tests.harness.api import ApiTable, http
from tests.harness.packages import copy_of_the_working_tree, run
from tests.harness.server import ROOT, Server


def from_wheel(folder):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def from_git(folder):
    """Only what git would take of the working tree, so a file that it ignores is missed."""
    tree = copy_of_the_working_tree(folder / "tree")
    git = ("git", "-C", tree, "-c", "user.name=Tests", "-c", "user.email=tests@kitchen.test")
    run(*git, "init")
    run(*git, "add", "--all")
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "The working tree")
    return f"git+{tree.as_uri()}"


@pytest.mark.parametrize("source", [from_wheel, from_git])
@pytest.mark.long
def test_the_installed_command_serves_games_with_styles_scripts_and_translations(source, tmp_path):
    if source is from_git and not shutil.which("git"):
        pytest.skip("This test needs git.")
    site = tmp_path / "site"
    alone = ("--no-deps", "--no-index", "--no-build-isolation", "--no-compile", "--target", site)
    run(sys.executable, "-m", "pip", "install", *alone, source(tmp_path))
    installed = {"PYTHONPATH": str(site), "DJANGO_SETTINGS_MODULE": "config.settings"}
    command = [sys.executable, str(site / "bin" / "kitchentable")]
    with Server(tmp_path / "data", command=command, **installed) as server:
        assert str(site / "config" / "_assets") in server.manage("diffsettings").stdout
        table = ApiTable.open(server, "lonewolves", ["person", "gentle"])
        page = http.get(f"{server.url}/t/{table.code}", headers={"Accept-Language": "de"}).text
        assert "Du schaust zu." in page
        files = {*re.findall(r'"(/static/[^"]+)"', page), "/static/lonewolves/board.js"}
        assert {"/static/js/table.js", static("js/table.js")} <= files
        assert {http.get(server.url + file).status_code for file in files} == {200}
        assert table.play()["status"] == "finished"
