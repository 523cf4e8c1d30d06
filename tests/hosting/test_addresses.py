"""A public https address, with devices at home on plain http beside it."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_network

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from config import environment
from games.serving.proxies import behind_proxies
from tests.harness.api import ApiTable, http, ok, open_socket
from tests.harness.server import PATIENCE, Server

PUBLIC = "https://games.example.org:8443"
PROXIED = {"Host": "games.example.org:8443", "X-Forwarded-Proto": "https"}


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("public"), KITCHENTABLE_URL=PUBLIC) as running:
        yield running


def get(server, path, headers):
    return httpx.get(server.url + path, headers=headers, timeout=PATIENCE, trust_env=False)


def cookies_in(response):
    lines = response.headers.get_list("Set-Cookie")
    return {line.partition("=")[0]: "; Secure" in line for line in lines}


def send_form(server, origin, headers):
    token = "a" * 32
    form = {"name": "Oma", "csrfmiddlewaretoken": token}
    headers = {**headers, "Origin": origin, "Cookie": f"csrftoken={token}"}
    return http.post(f"{server.url}/new/acorns", data=form, headers=headers)


def test_check_deploy_is_clean(public):
    done = public.manage("check", "--deploy", "--fail-level", "WARNING")
    assert done.stdout.strip() == "System check identified no issues (0 silenced)."


@pytest.mark.parametrize(
    "headers",
    [PROXIED, PROXIED | {"Host": "games.example.org"}, {"Host": "games.example.org:8443"}],
    ids=["as documented", "port left out", "no forwarded headers"],
)
def test_behind_a_proxy_cookies_are_secure_and_forms_work(public, headers):
    page = get(public, "/", headers)
    assert cookies_in(page) == {"kitchentable": True, "csrftoken": True}
    assert "max-age" in page.headers["Strict-Transport-Security"]
    assert send_form(public, PUBLIC, headers).status_code == 302


@pytest.mark.parametrize("host", ["192.168.1.20:8000", "laptop.local:8000", "laptop", "[fd00::7]"])
def test_devices_at_home_go_on_with_plain_http(public, host):
    page = get(public, "/", {"Host": host})
    assert page.status_code == 200
    assert cookies_in(page) == {"kitchentable": False, "csrftoken": False}
    assert "Strict-Transport-Security" not in page.headers
    assert send_form(public, f"http://{host}", {"Host": host}).status_code == 302


def test_plain_http_on_the_public_name_is_sent_to_https(public):
    answer = get(public, "/join?code=7", PROXIED | {"X-Forwarded-Proto": "http"})
    assert (answer.status_code, answer.headers["Location"]) == (308, f"{PUBLIC}/join?code=7")


def test_seat_links_carry_the_public_address(public):
    opened = ok(http.post(f"{public.url}/api/v1/tables", json={"game": "acorns", "name": "Oma"}))
    assert opened["url"] == f"{PUBLIC}/t/{opened['code']}#seat={opened['token']}"


def test_an_unknown_host_name_is_told_the_fix(public):
    answer = get(public, "/", {"Host": "spiele.example.org"})
    assert answer.status_code == 400
    assert answer.text == (
        f"This server does not know the host name spiele.example.org: open {PUBLIC}, "
        "or set KITCHENTABLE_URL to the address that players use.\n"
    )


def test_without_a_public_address_any_host_name_works(server):
    host = "spiele.example.org:8000"
    assert send_form(server, f"http://{host}", {"Host": host}).status_code == 302


def test_a_proxy_that_the_server_was_not_told_of_is_told_the_fix(server):
    answer = send_form(server, PUBLIC, PROXIED)
    assert answer.status_code == 403
    assert f"A page at {PUBLIC} may not act here" in answer.text
    assert "set KITCHENTABLE_URL" in answer.text


def test_a_proxy_that_is_not_trusted_is_told_the_fix_and_not_sent_in_circles(client, settings):
    settings.PUBLIC_URL, settings.SECURE_SSL_REDIRECT = PUBLIC, True
    answer = client.get("/", headers=PROXIED)
    assert answer.status_code == 400
    assert "add it to KITCHENTABLE_TRUSTED_PROXIES" in answer.text


def test_a_proxy_that_drops_the_upgrade_header_is_told_the_fix(public):
    assert "pass on the Upgrade" in get(public, "/ws/page/CDFHJK", PROXIED).text
    assert "pass on the Upgrade" in public.output


@pytest.mark.parametrize(
    "origin", ["https://elsewhere.example", "https://games.example.org", "null"]
)
def test_another_site_can_use_neither_forms_nor_the_pages_socket(public, origin):
    table = ApiTable.open(public, "acorns")
    assert send_form(public, origin, PROXIED).status_code == 403
    with (
        pytest.raises(InvalidStatus),
        open_socket(public.url, f"/ws/page/{table.code}", origin=origin),
    ):
        pass


def test_the_pages_socket_opens_through_a_tunnel_that_rewrites_the_host(public):
    table = ApiTable.open(public, "acorns")
    with open_socket(public.url, f"/ws/page/{table.code}", origin=PUBLIC) as page:
        page.send("hello", language="en", surface="page")
        assert page.receive()["type"] == "page"


@pytest.mark.parametrize("path", ["/", "/admin/login/", "/nowhere"])
def test_every_page_has_the_strict_content_security_policy(public, path):
    policy = get(public, path, PROXIED).headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("kind", "peer", "forwarded_for", "client", "scheme"),
    [
        ("http", "10.0.0.1", "203.0.113.9", "203.0.113.9", "https"),
        ("websocket", "10.0.0.1", "203.0.113.9", "203.0.113.9", "wss"),
        ("http", "::ffff:10.0.0.1", "2001:db8::9", "2001:db8::9", "https"),
        ("http", "10.0.0.1", "198.51.100.1, 203.0.113.9, 10.0.0.2", "203.0.113.9", "https"),
        ("http", "10.0.0.1", "198.51.100.1, unknown", "10.0.0.1", "https"),
        ("http", "192.168.1.5", "203.0.113.9", "192.168.1.5", None),
        ("websocket", "127.0.0.1", "203.0.113.9", "127.0.0.1", None),
    ],
)
def test_only_a_trusted_proxy_is_believed(settings, kind, peer, forwarded_for, client, scheme):
    settings.TRUSTED_PROXIES = [ip_network("10.0.0.0/24")]
    headers = [(b"x-forwarded-for", forwarded_for.encode()), (b"x-forwarded-proto", b"https")]

    async def application(scope, receive, send):
        send(scope)

    seen = []
    call = behind_proxies(application)
    scope = {"type": kind, "client": [peer, 5000], "headers": headers}
    with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running in this one.
        thread.submit(asyncio.run, call(scope, None, seen.append)).result()
    assert (seen[0]["client"][0], seen[0].get("scheme")) == (client, scheme)


def test_loopback_is_trusted_only_with_a_public_address(monkeypatch):
    assert environment.trusted_proxies() == []
    monkeypatch.setenv("KITCHENTABLE_URL", PUBLIC)
    assert environment.trusted_proxies() == [ip_network("127.0.0.0/8"), ip_network("::1")]
    monkeypatch.setenv("KITCHENTABLE_TRUSTED_PROXIES", "10.0.0.1, fd00::/8")
    assert environment.trusted_proxies() == [ip_network("10.0.0.1"), ip_network("fd00::/8")]


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Games.Example.org:443/ ", "https://games.example.org"),
        ("https://küche.example:8443", "https://xn--kche-0ra.example:8443"),
        ("http://[fd00::7]:8000", "http://[fd00::7]:8000"),
    ],
)
def test_the_public_address_is_read_as_a_browser_would_spell_it(monkeypatch, typed, origin):
    monkeypatch.setenv("KITCHENTABLE_URL", typed)
    assert environment.public_url() == origin
