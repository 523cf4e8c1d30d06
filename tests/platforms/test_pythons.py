"""A new installation plays on the oldest and the newest Python, with warnings as errors."""

import pytest

from tests.harness.admin import Admin, make_superuser
from tests.harness.api import ApiTable, http, ok
from tests.harness.packages import copy_of_the_working_tree, run
from tests.harness.server import ROOT, Server
from tests.platforms.resolving import resolve, uv

pytestmark = pytest.mark.long
STRICT = {"PYTHONWARNINGS": "error", "DJANGO_SETTINGS_MODULE": "config.settings"}


def plays_without_a_warning(server, device):
    with server:
        for game in ok(http.get(f"{server.url}/api/v1/games"))["games"]:
            ApiTable.open(server, game["slug"], ["person", "gentle"]).play(3)
        table = ApiTable.open(server, "lonewolves", ["person", "gentle"])
        page = device(table, [0], language="de")
        assert table.play()["status"] == "finished"
        page.caught_up().leave()

        make_superuser(server)
        with Admin(server) as admin:
            admin.log_in()
            assert table.code in admin.get("games/table/").text
        for command in ("backup", "games.backup"), ("restore", "games.backup", "--replace"):
            done = server.manage(*command)
            assert (done.returncode, done.stderr) == (0, "")
    assert server.process.returncode == 0
    assert server.output.endswith("Stop it with Ctrl+C.\n")


@pytest.mark.parametrize("which", ["oldest", "newest"])
def test_what_make_installs(which, request, tmp_path, device):
    clone = copy_of_the_working_tree(tmp_path / "clone")
    run("make", ".venv/installed", f"PYTHON={request.getfixturevalue(which).program}", cwd=clone)
    command = [clone / ".venv/bin/kitchentable"]
    plays_without_a_warning(Server(tmp_path / "data", command=command, **STRICT), device)


def test_the_older_packages_that_an_intel_mac_gets(newest, tmp_path, device):
    python = tmp_path / "venv/bin/python"
    uv("venv", "--python", newest.program, tmp_path / "venv")
    uv("pip", "install", "--python", python, *resolve("Intel Mac", newest.version))
    command = [python, ROOT / "manage.py"]
    plays_without_a_warning(Server(tmp_path / "data", command=command, **STRICT), device)
