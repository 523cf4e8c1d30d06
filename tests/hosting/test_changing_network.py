"""A laptop with several addresses, which moves while it serves."""

import re
from contextlib import closing

import pytest

from tests.harness.api import ApiTable, http
from tests.harness.people import Visitor
from tests.harness.server import eventually
from tests.hosting.roaming import laptop, move


@pytest.fixture
def roaming(tmp_path):
    with laptop(tmp_path, wg0="10.8.0.2", wlan0="172.20.10.3") as server:
        yield server


@pytest.fixture
def lobby(roaming, device):
    return device(ApiTable.open(roaming, "acorns", ["person"], start=False), [0])


def qr_in(lobby):
    return re.search(r'class="qr" src="([^"]+)"', lobby.regions["board"])[1]


def test_the_terminal_and_an_open_lobby_follow_it_to_another_wifi(roaming, lobby):
    assert f"Kitchen Table is at http://172.20.10.3:{roaming.port}" in roaming.output
    assert "choose with --address: 10.8.0.2 (wg0)" in roaming.output
    before = qr_in(lobby.shows("board", "http://172.20.10.3:"))
    move(roaming, wg0="10.8.0.2", wlan0="192.168.178.31")
    assert qr_in(lobby.shows("board", "http://192.168.178.31:")) != before
    eventually(lambda: "Kitchen Table is at http://192.168.178.31:" in roaming.output)


def test_the_host_picks_another_address_from_the_lobby(roaming, lobby):
    link = re.search(r'href="([^"]+)">Does it not open', lobby.regions["board"])[1]
    with closing(Visitor(roaming)) as host:
        assert "A VPN: only for guests" in host.get(link).text
        assert host.send_form(link, address="elsewhere.example").status_code == 422
        picked = host.send_form(link, address="10.8.0.2")
    assert picked.headers["Location"] == f"/t/{lobby.table.code}"
    lobby.shows("board", "http://10.8.0.2:")

    for guest in {"Host": "172.20.10.3"}, {"X-Forwarded-For": "172.20.10.4"}:
        assert http.get(roaming.url + link, headers=guest).status_code == 403


def test_the_host_picks_one_at_the_start(tmp_path):
    server = laptop(tmp_path, wg0="10.8.0.2", wlan0="172.20.10.3")
    (sentence,) = server.manage(*server.arguments, "--address", "wg1").stderr.splitlines()
    assert "choose 172.20.10.3 (wlan0), 10.8.0.2 (wg0), or a full name" in sentence
    server.environment["KITCHENTABLE_ADDRESS"] = "wg0"
    with server:
        opened = http.post(f"{server.url}/api/v1/tables", json={"game": "acorns", "name": "Oma"})
    assert opened.json()["url"].startswith(f"http://10.8.0.2:{server.port}/t/")
