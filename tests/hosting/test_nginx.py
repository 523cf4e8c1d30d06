"""The manual's own environment file, unit and nginx configuration, with TLS on an odd port."""

import re
import shlex
import subprocess

import httpx
import pytest
from playwright.sync_api import expect

from tests.conftest import require
from tests.harness.browser import HOST, LAPTOP, PHONE
from tests.harness.server import ROOT, Server, free_port
from tests.harness.services import Nginx, find_program


def from_the_manual(language):
    manual = (ROOT / "docs/hosting.md").read_text()
    block = re.search(rf"```{language}\n(.*?)```", manual, re.DOTALL)[1]
    return block.replace("games.example.org", HOST)


def make_certificate(folder):
    files = ["-keyout", folder / "privkey.pem", "-out", folder / "fullchain.pem"]
    request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", f"/CN={HOST}"]
    subprocess.run(["openssl", *request, *files], check=True, capture_output=True)


@pytest.fixture
def nginx(tmp_path):
    found = find_program("nginx") and find_program("openssl")
    require(found, "This test needs nginx and OpenSSL: apt install nginx openssl")
    proxy = Nginx()
    environment = dict(line.split("=") for line in from_the_manual("ini").splitlines())
    environment["KITCHENTABLE_URL"] += f":{proxy.port}"
    server = Server(tmp_path, **environment | {"KITCHENTABLE_DATA": str(tmp_path)})
    started_by = re.search(r"ExecStart=\S+ (.*)", from_the_manual("systemd"))[1]
    server.arguments = shlex.split(started_by.replace("%i", str(server.port)))

    make_certificate(proxy.folder)
    proxy.plain_port = free_port()
    proxy.site = (
        from_the_manual("nginx")
        .replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")
        .replace("listen 80;", f"listen 127.0.0.1:{proxy.plain_port};")
        .replace("/var/www/", f"{proxy.folder}/www/")
        .replace("listen 443", f"listen 127.0.0.1:{proxy.port}")
        .replace(f"/etc/letsencrypt/live/{HOST}", str(proxy.folder))
    )
    with server, proxy:
        yield proxy


def test_certbots_proof_is_served_on_port_80_and_all_else_is_sent_to_https(nginx):
    manual = (ROOT / "docs/hosting.md").read_text()
    webroot = re.search(r"certbot certonly --webroot -w /var/(\S+)", manual)
    proof = ".well-known/acme-challenge/token"
    file = nginx.folder / (webroot[1] if webroot else "www") / proof
    file.parent.mkdir(parents=True)
    file.write_text("It is ours.")
    plain = f"http://127.0.0.1:{nginx.plain_port}"
    with httpx.Client(base_url=plain, headers={"Host": HOST}, trust_env=False) as visitor:
        assert visitor.get(proof).text == "It is ours."
        assert visitor.get("join?code=7").headers["Location"] == f"https://{HOST}/join?code=7"


def test_two_people_play_through_the_documented_proxy(nginx, person):
    address = f"https://{HOST}:{nginx.port}"
    anna, ben = (person(size, at=nginx, ignore_https_errors=True) for size in (LAPTOP, PHONE))
    anna.page.goto(f"{address}/new/acorns")
    anna.page.get_by_label("What is your name?").fill("Anna")
    anna.press("Open a table")
    invite = anna.page.get_by_label("Invite link").input_value()
    assert invite.startswith(f"{address}/t/")

    ben.page.goto(invite)
    ben.page.get_by_label("What is your name?").fill("Ben")
    ben.press("Sit down")
    anna.press("Start the game")
    for player, count in zip([anna, ben] * 3, (3, 3, 3, 3, 1, 1), strict=True):
        player.until("'onTurn' in document.body.dataset", "#board [data-lit]")
        player.play({"type": "take", "count": count})
    for player in (anna, ben):
        expect(player.page.locator("#verdict")).to_contain_text("Anna wins!")
        assert all(cookie["secure"] for cookie in player.context.cookies())

    tables = f"https://127.0.0.1:{nginx.port}/api/v1/tables"
    huge = httpx.post(tables, content=b" " * 1_100_000, verify=False, trust_env=False)
    assert (huge.status_code, huge.json()["error"]["code"]) == (413, "too_large")
