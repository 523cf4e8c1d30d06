"""`doctor`, at servers and proxies that are each wrong in one way."""

import os
import re
import sqlite3
from contextlib import closing

import pytest

from tests.harness.api import ApiTable
from tests.harness.server import Server, eventually, free_port
from tests.harness.services import Nginx
from tests.harness.tunnels import Shared, make_certificate

pytestmark = pytest.mark.usefixtures("has_nginx")
HEADERS = {
    "Host": "$http_host",
    "Upgrade": "$http_upgrade",
    "Connection": "$http_connection",
    "X-Forwarded-For": "$remote_addr",
    "X-Forwarded-Proto": "$scheme",
}


def examine(server, *url, **environment):
    """What failed, with its words, and all that was said."""
    done = server.manage("doctor", *url, **environment)
    assert done.stderr == ""
    failed = dict(re.findall(r"^FAIL +(\w+) +(.*\n +Fix: .+)", done.stdout, re.MULTILINE))
    assert done.stdout.count("FAIL") == len(failed)
    assert done.returncode == bool(failed)
    findings, verdict = done.stdout.split("\n\n")
    assert verdict.startswith(f"To be mended: {', '.join(failed)}." if failed else "Nothing")
    return failed, findings


@pytest.fixture(scope="module")
def public(tmp_path_factory):
    port, folder = free_port(), tmp_path_factory.mktemp("public")
    server = Server(folder, KITCHENTABLE_URL=f"https://127.0.0.1:{port}")
    server.environment["SSL_CERT_FILE"] = make_certificate(folder)
    server.public_port, server.certificate = port, folder / "cert.pem"
    with server:
        yield server


def proxy_to(server, public, changed=None, port=None):
    proxy = Nginx()
    proxy.port = public.public_port
    headers = "".join(
        f"proxy_set_header {name} {value};"
        for name, value in (HEADERS | (changed or {})).items()
        if value
    )
    proxy.site = f"""server {{
        listen 127.0.0.1:{proxy.port} ssl;
        ssl_certificate {public.certificate}; ssl_certificate_key {public.folder}/key.pem;
        location / {{
            proxy_pass http://127.0.0.1:{port or server.port}; proxy_http_version 1.1; {headers}
        }} }}"""
    return proxy


def test_a_sound_installation_passes_every_check(public):
    with proxy_to(public, public):
        _, said = examine(public, KITCHENTABLE_BACKUPS_KEPT="7")
    checks = ("address", "proxy", "websocket", "https", "storage", "database", "disk", "backup")
    assert [line.split()[:2] for line in said.splitlines()] == [["ok", each] for each in checks]


@pytest.mark.parametrize(
    ("changed", "check", "fix"),
    [
        ({"Upgrade": None}, "websocket", "pass the Upgrade and Connection headers on"),
        ({"X-Forwarded-For": None}, "proxy", "set X-Forwarded-For"),
        ({"X-Forwarded-Proto": "http"}, "address", "set X-Forwarded-Proto"),
        ({"Host": "other.example.org"}, "address", "set KITCHENTABLE_URL"),
    ],
)
def test_a_proxys_mistake_is_named(public, changed, check, fix):
    with proxy_to(public, public, changed):
        failed, _ = examine(public)
    assert list(failed) == [check]
    assert fix in failed[check]


def test_a_proxy_that_the_server_was_not_told_of(public, server):
    url = public.environment["KITCHENTABLE_URL"]
    with proxy_to(server, public):
        failed, _ = examine(server, url, SSL_CERT_FILE=public.certificate)
    assert "Add 127.0.0.1 to KITCHENTABLE_TRUSTED_PROXIES" in failed["proxy"]
    assert f"Set KITCHENTABLE_URL to {url}" in failed["address"]


def test_an_address_that_cannot_be_reached(public):
    assert "Nothing answers" in examine(public)[0]["address"]
    own_port = public.url.replace("http", "https")
    assert "no TLS" in examine(public, own_port, KITCHENTABLE_PATIENCE="1")[0]["address"]
    with proxy_to(public, public, port=free_port()):
        assert "point the proxy at its port" in examine(public)[0]["address"]
        assert "certbot renew" in examine(public, SSL_CERT_FILE="")[0]["address"]
    assert "give an address such as" in public.manage("doctor", "games/play").stderr


def test_it_finds_a_household_server_by_itself_and_plain_http_is_no_failure(server):
    failed, said = examine(server)
    assert failed == {}
    assert f"answers at {server.url}" in said
    assert re.search(r"note +https .*\n +Fix: Use serve --share", said)


def test_it_checks_a_shared_server_through_its_tunnel(tmp_path):
    with Shared(tmp_path, ["cloudflared"], name="127.0.0.1") as server:
        link = server.link()
        failed, said = examine(server, SSL_CERT_FILE=server.certificate)
    assert (failed, f"answers at {link}" in said) == ({}, True)
    assert "It is trusted, and says who each visitor is" in said


def test_a_backup_that_is_missing_old_or_damaged_and_a_disk_that_is_nearly_full(tmp_path, disk):
    with Server(tmp_path) as server:
        ApiTable.open(server, "acorns")
    server.environment["KITCHENTABLE_BACKUPS_KEPT"] = "7"
    for year, is_due in (9999, False), (2020, True):
        with closing(sqlite3.connect(tmp_path / "kitchentable.sqlite3")) as database, database:
            database.execute("UPDATE games_table SET created_at = ?", [f"{year}-01-01 00:00:00"])
        assert ("backup" in examine(server)[0]) == is_due
    failed, _ = examine(server, KITCHENTABLE_BACKUP_FOLDER=disk.folder)
    assert "No running server" in failed["address"]
    assert "There is none" in failed["backup"]
    assert "Make room" in failed["disk"]
    with server:
        (backup,) = eventually(lambda: list(tmp_path.glob("backups/daily-*")))
        assert examine(server)[0] == {}
    os.utime(backup, (0, 0))
    assert "days old" in examine(server)[0]["backup"]
    backup.write_bytes(backup.read_bytes()[:-9])
    assert "cannot be read back" in examine(server)[0]["backup"]
