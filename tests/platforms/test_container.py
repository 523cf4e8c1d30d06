"""The Dockerfile and compose.yaml: linted, and their own commands and settings run."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest

from tests.conftest import require
from tests.harness.api import ApiTable, http
from tests.harness.packages import run
from tests.harness.server import ROOT, eventually
from tests.harness.services import Nginx, Postgres, Redis, find_program
from tests.hosting.cluster import together
from tests.platforms.conftest import Python, from_conda_forge
from tests.platforms.image import Image, instructions

pytestmark = [pytest.mark.long, pytest.mark.server]


@pytest.fixture(scope="module")
def image():
    require(os.geteuid() == 0 and shutil.which("setpriv"), "This test needs root, and setpriv.")
    (version,) = set(re.findall(r"FROM python:([\d.]+)", (ROOT / "Dockerfile").read_text()))
    with tempfile.TemporaryDirectory() as name:  # Only root may enter pytest's own.
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "image").mkdir()
        yield Image(folder / "image", Python(folder / "base", f"python={version}").program)


@pytest.fixture(scope="module")
def compose(tmp_path_factory):
    """The services that Docker Compose itself makes of the file. It refuses a wrong one."""
    folder = from_conda_forge(tmp_path_factory.mktemp("compose") / "it", "docker-compose")

    def services(*profile):
        asking = ("--env-file", os.devnull, *profile, "config", "--format", "json")
        answer = run(folder / "bin/docker-compose", *asking, cwd=ROOT, env={"HOME": str(folder)})
        return json.loads(answer)["services"]

    return services


def is_healthy(container):
    asked = subprocess.run(container.health_check, env=container.environment, capture_output=True)
    return asked.returncode == 0


def test_the_dockerfile_passes_hadolint():
    run(Path(sys.executable).with_name("hadolint"), "--no-color", ROOT / "Dockerfile")
    assert [value for name, value in instructions() if name == "VOLUME"] == ["/data"]


def test_the_image_plays_as_its_own_user_and_keeps_all_in_its_volume(image, compose, tmp_path):
    (service,) = compose().values()
    assert [volume["target"] for volume in service["volumes"]] == image.said["VOLUME"]
    assert [str(port["target"]) for port in service["ports"]] == image.said["EXPOSE"]
    # It starts in a folder that its user may not enter, and still has bots and backups.
    container = image.container(tmp_path, **service["environment"])
    assert not is_healthy(container)
    with container:
        assert is_healthy(container)
        table = ApiTable.open(container, "lonewolves", ["person", "gentle"])
        table.play(2)
        then = table.next_turn()
        assert http.get(f"{container.url}/static/js/table.js").status_code == 200
        assert "put it into KITCHENTABLE_ADDRESS" in container.output
    assert container.process.returncode == 0
    with container:
        assert table.snapshot(0) == then
        eventually(lambda: list(image.folder.glob("data/backups/daily-*")))
        container.manage("doctor").check_returncode()
    assert (image.folder / "data/kitchentable.sqlite3").stat().st_uid == 10001


def test_the_clusters_two_servers_play_together_behind_its_proxy(image, compose, tmp_path):
    require(all(map(find_program, ("initdb", "redis-server", "nginx"))), "See docs/testing.md.")
    services = compose("--profile", "cluster")
    assert services.keys() == {"one", "two", "proxy", "postgres", "redis"}
    assert [name for name in services if "ports" in services[name]] == ["proxy"]
    with Postgres() as postgres, Redis() as redis:
        # Here they all meet on loopback, and not under their names.
        places = {
            "DATABASE_URL": postgres.new_database(),
            "REDIS_URL": redis.url,
            "KITCHENTABLE_TRUSTED_PROXIES": "127.0.0.1",
        }
        pair = {}
        for name in ("one", "two"):
            assert places.keys() <= services[name]["environment"].keys()
            pair[name] = image.container(tmp_path, **services[name]["environment"] | places)
        proxy = Nginx()
        site = Path(services["proxy"]["volumes"][0]["source"]).read_text()
        proxy.site = site.replace("listen 8000", f"listen 127.0.0.1:{proxy.port}")
        for name, server in pair.items():
            proxy.site = proxy.site.replace(f"{name}:8000", f"127.0.0.1:{server.port}")
        with together(list(pair.values())), proxy:
            url = f"http://127.0.0.1:{proxy.port}"
            table = replace(ApiTable.open(pair["one"], "lonewolves"), url=url)
            with table.socket() as watching:
                assert table.play()["status"] == "finished"
                watching.receive("table", lambda now: now["status"] == "finished")
            said = pair["two"].manage("doctor", url).stdout
            assert "It is trusted, and says who each visitor is" in said
