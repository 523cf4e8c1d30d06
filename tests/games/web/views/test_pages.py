"""Pages as a plain HTTP client gets them."""

import re
from ipaddress import ip_address

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from games import catalog
from games.web import addresses
from tests.harness.api import ApiTable, http, ok, open_socket


@pytest.mark.parametrize(
    "typed", ["{low}", " {a}-{b} ", "{a} {b}", "look: http://x.test/t/{low}/tv#y"]
)
def test_a_code_is_accepted_as_people_pass_it_on(server, typed):
    code = ApiTable.open(server, "acorns").code
    typed = typed.format(low=code.lower(), a=code[:3], b=code[3:])
    assert (
        http.get(f"{server.url}/join", params={"code": typed}).headers["Location"] == f"/t/{code}"
    )


@pytest.mark.parametrize("path", ["/t/CCCCCC", "/t/%00", "/join", "/rules/chess", "/nowhere"])
def test_a_wrong_address_gets_a_page_that_helps(server, path):
    response = http.get(server.url + path)
    assert response.status_code == 404
    assert "Got a code or a link?" in response.text


def test_a_link_preview_takes_no_seat(server):
    table = ApiTable.open(server, "acorns", ["person"], start=False)
    before = table.snapshot()
    assert 'content="Come and play Acorns"' in httpx.get(f"{server.url}/t/{table.code}").text
    assert table.snapshot() == before


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1:8000", "[::1]:8000", "0.0.0.0:8000"])
def test_an_invite_never_says_localhost(host, monkeypatch):
    monkeypatch.setattr(addresses, "lan_address", lambda: "192.168.1.20")
    address = addresses.address_for(host)
    assert (address.invite("CODE"), address.wifi_only) == ("http://192.168.1.20:8000/t/CODE", True)


def test_an_invite_uses_the_public_address(settings):
    settings.PUBLIC_URL = "https://games.example.org"
    address = addresses.address_for("localhost:8000")
    assert (address.invite("CODE"), address.wifi_only) == (
        "https://games.example.org/t/CODE",
        False,
    )


@pytest.mark.parametrize(
    ("listening", "host", "url", "reach"),
    [
        ("0.0.0.0", "localhost:8000", "http://192.168.1.20:8000", "Wi-Fi"),
        ("10.0.0.7", "laptop:8000", "http://10.0.0.7:8000", "Wi-Fi"),
        ("fd00::7", "laptop:8000", "http://[fd00::7]:8000", "Wi-Fi"),
        ("127.0.0.1", "localhost:8000", "http://127.0.0.1:8000", "computer"),
        ("::1", "[::1]:8000", "http://[::1]:8000", "computer"),
        ("127.0.0.1", "proxy.local", "http://proxy.local", "Wi-Fi"),
        ("127.0.0.1", "proxy", "http://proxy", "Wi-Fi"),
    ],
)
def test_an_invite_names_an_address_that_is_served(listening, host, url, reach, monkeypatch):
    monkeypatch.setattr(addresses, "lan_address", lambda: "192.168.1.20")
    monkeypatch.setattr(addresses, "_listening", ip_address(listening))
    assert addresses.address_for(host) == addresses.Address(
        url, wifi_only=reach == "Wi-Fi", this_computer_only=reach == "computer"
    )


def test_the_lobby_shows_an_address_that_is_served_and_says_how_far_it_reaches(server, device):
    table = ApiTable.open(server, "acorns", ["person"], start=False)
    lobby = device(table, [0]).regions["board"]
    assert f'value="{server.url}/t/{table.code}"' in lobby
    assert "on this computer only" in lobby
    assert "Wi-Fi" not in lobby

    by_name = httpx.get(f"{server.url}/t/{table.code}", headers={"Host": "laptop.local"}).text
    assert f'value="http://laptop.local/t/{table.code}"' in by_name
    assert "on this Wi-Fi only" in by_name


def test_my_tables_say_whose_turn_it_is(server, device):
    table = ApiTable.open(server, "acorns")
    anna = device(table, [0])
    assert "Your turn!" in anna.http.get("/").text
    table.play(1)
    assert "Waiting for Ben" in anna.http.get("/").text
    assert table.code not in httpx.get(server.url).text


def test_a_page_holds_its_own_seats_secret_and_no_other(server, device):
    table = ApiTable.open(server, "acorns")
    for seats, shown in ([0], ["Anna"]), ([1], ["Ben"]), ([], []):
        browser = device(table, seats)
        for text in (browser.http.get(f"/t/{table.code}").text, str(browser.frames)):
            assert re.findall(r"(\w+) buried \d</span>", text) == shown


def test_another_site_cannot_open_the_page_socket(server):
    table = ApiTable.open(server, "acorns")
    with (
        pytest.raises(InvalidStatus),
        open_socket(server.url, f"/ws/page/{table.code}", origin="http://elsewhere.test"),
    ):
        pass


def test_players_of_different_languages_share_a_table(server, device):
    table = ApiTable.open(server, "acorns")
    anna, ben = device(table, [0], language="de"), device(table, [1], language="fr")
    ok(table.post("pause", 0))
    assert "Das Spiel macht Pause." in anna.caught_up().regions["prompt"]
    assert "La partie est en pause." in ben.caught_up().regions["prompt"]


@pytest.mark.parametrize("slug", catalog.installed())
def test_the_rules_page_has_pictures_and_credits(server, slug):
    page = http.get(f"{server.url}/rules/{slug}").text
    assert page.count("<figure") >= 3
    assert "not affiliated" in page


def test_a_large_script_arrives_whole_and_is_not_sent_twice(server):
    address = f"{server.url}/static/django_htmx/htmx-4.js"
    packed, plain = http.get(address), http.get(address, headers={"Accept-Encoding": "identity"})
    assert (packed.headers["Content-Encoding"], packed.content) == ("gzip", plain.content)
    assert http.get(address, headers={"If-None-Match": packed.headers["ETag"]}).status_code == 304
