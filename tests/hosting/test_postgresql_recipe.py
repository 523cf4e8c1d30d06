"""The manual's database, on a PostgreSQL with TLS that was installed without a locale."""

import os
import re
import shlex
import shutil
import sys

import pytest

from tests.conftest import require
from tests.harness.api import ApiTable, http, ok
from tests.harness.packages import run
from tests.harness.server import ROOT, Server
from tests.harness.services import Postgres, find_program, query
from tests.hosting.test_backups import succeeds
from tests.hosting.test_nginx import make_certificate

MANUAL = (ROOT / "docs/hosting.md").read_text("utf-8")
GRANDMOTHER = "Бабушка Наташа"


@pytest.fixture(scope="module")
def plain():
    found = find_program("initdb") and find_program("openssl")
    require(found, "This test needs PostgreSQL and OpenSSL: apt install postgresql openssl")
    pytest.importorskip("psycopg")
    postgres = Postgres(encoding="SQL_ASCII")
    data = postgres.folder / "data"
    make_certificate(data)
    shutil.chown(data / "privkey.pem", data.owner())
    with (data / "postgresql.conf").open("a") as settings:
        settings.write("ssl = on\nssl_cert_file = 'fullchain.pem'\nssl_key_file = 'privkey.pem'\n")
    with postgres:
        yield postgres


def test_the_manuals_database_is_in_utf_8_and_knows_small_from_capital_letters(plain):
    place = ("--host=127.0.0.1", f"--port={plain.port}", "--username=postgres")
    for line in re.findall(r"^sudo -u postgres (.*)", MANUAL, re.MULTILINE):
        program, *arguments = shlex.split(line)
        run(find_program(program), *place, *arguments)
    asked = "SELECT current_setting('server_encoding'), upper('Наташа') = 'НАТАША'"
    assert query(plain.url("kitchentable?client_encoding=UTF8"), asked) == [("UTF8", True)]


def test_a_database_that_counts_bytes_takes_names_and_chat_of_full_length(plain, tmp_path, device):
    line = "ж" * 500
    with Server(tmp_path, DATABASE_URL=plain.new_database()) as server:
        wish = {"game": "acorns", "name": GRANDMOTHER}
        opened = ok(http.post(f"{server.url}/api/v1/tables", json=wish))
        table = ApiTable(server.url, opened["code"], {0: opened["token"]})
        grandmother = device(table, [0])
        grandmother.do("say", text=line)
        grandmother.leave()
        succeeds(server.manage("backup", "games.backup"))
        succeeds(server.manage("restore", "games.backup", "--replace"))
        chat = device(table, [0]).regions["chat"]
    assert GRANDMOTHER in chat
    assert line in chat


def test_a_database_that_lacks_most_letters_is_named_at_the_start(plain, tmp_path):
    query(plain.url(), "CREATE DATABASE western ENCODING 'LATIN1' TEMPLATE template0")
    with Server(tmp_path, DATABASE_URL=plain.url("western")) as server:
        assert re.search("LATIN1.*UTF8", server.output)


def test_the_connection_is_encrypted_though_the_home_folder_is_shut(plain, tmp_path):
    """As `ProtectHome=yes` shuts it. Root must first give up its right to enter anyway."""
    (tmp_path / "home").mkdir(mode=0)
    humble = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] * (os.geteuid() == 0)
    server = Server(
        tmp_path,
        command=[*humble, sys.executable, ROOT / "manage.py"],
        HOME=str(tmp_path / "home/kitchentable"),
        DATABASE_URL=plain.new_database(),
    )
    others = "pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE datname LIKE 'games%'"
    with server:
        assert query(plain.url(), f"SELECT DISTINCT ssl FROM {others}") == [(True,)]
    (tmp_path / "home").rmdir()


def test_the_services_home_is_one_that_the_unit_leaves_open():
    home = re.search(r"useradd .*--home-dir (\S+)", MANUAL)[1]
    assert home == "/var/lib/" + re.search(r"StateDirectory=(\S+)", MANUAL)[1]
