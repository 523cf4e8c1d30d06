"""`serve --share`, against stand-ins for the two tunnels."""

import os
import pty
import signal
import subprocess
from contextlib import suppress

import psutil
import pytest
from playwright.sync_api import expect
from websockets.exceptions import InvalidStatus

from games.serving.terminal import qr_code
from games.web.guards import limits
from tests.harness.api import ApiTable, error_of, http, ok, open_socket
from tests.harness.browser import LAPTOP, PHONE
from tests.harness.server import PATIENCE, ROOT, Server, eventually
from tests.harness.tunnels import Shared

pytestmark = pytest.mark.usefixtures("has_nginx")
BOTH = ("cloudflared", "tailscale")
NEW_TABLE = {"game": "acorns", "name": "Oma"}


@pytest.fixture(scope="module", params=BOTH)
def shared(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared")
    with Shared(folder, [request.param], KITCHENTABLE_RATE_LIMITS="") as server:
        server.link()
        yield server


def have_ended(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                return False
    return True


def test_a_guest_joins_by_the_printed_link_and_plays_with_the_host_at_home(shared, person):
    anna, oma = person(LAPTOP, at=shared), person(PHONE, at=shared, ignore_https_errors=True)
    anna.page.goto(f"{shared.url}/new/acorns")
    anna.page.get_by_label("What is your name?").fill("Anna")
    anna.press("Open a table")
    invite = anna.page.get_by_label("Invite link").input_value()
    assert invite.startswith(f"{shared.link()}/t/")

    oma.page.goto(shared.link())
    oma.page.get_by_label("Got a code or a link?").fill(invite[-6:])
    oma.press("Join")
    oma.page.get_by_label("What is your name?").fill("Oma")
    oma.press("Sit down")
    anna.press("Start the game")
    for player, count in zip([anna, oma] * 3, (3, 3, 3, 3, 1, 1), strict=True):
        player.until("'onTurn' in document.body.dataset", "#board [data-lit]")
        player.play({"type": "take", "count": count})
    for player in (anna, oma):
        expect(player.page.locator("#verdict")).to_contain_text("Anna wins!")
    assert {cookie["secure"] for cookie in oma.context.cookies()} == {True}


def test_it_prints_the_code_says_what_is_open_and_offers_the_house_password(shared):
    eventually(lambda: "housepassword" in shared.output)
    assert qr_code(shared.link()) in shared.output
    assert "Anybody who has this address can open tables here" in shared.output
    assert "cloudflared: " not in shared.output
    assert "tailscale: " not in shared.output


def test_limits_count_each_visitor_whatever_address_they_claim(shared):
    with (
        shared.visitor(shared.link(), "127.0.0.2") as guessing,
        shared.visitor(shared.link(), "127.0.0.3") as other,
    ):
        for number in range(10 * limits.WRONG_CODES.at_once):
            made_up = f"10.0.{number // 256}.{number % 256}"
            claims = dict.fromkeys(("X-Forwarded-For", "CF-Connecting-IP", "X-Real-IP"), made_up)
            if guessing.get("/api/v1/tables/CCCCCC", headers=claims).status_code == 429:
                break
        else:
            pytest.fail("The visitor was never slowed down.")
        assert other.get("/api/v1/tables/CCCCCC").status_code == 404
    with shared.visitor(shared.link()) as from_the_tunnels_own:
        seen = from_the_tunnels_own.get("/healthz/arrival", headers=claims).json()
        assert seen["visitor"] == "127.0.0.1"


def test_no_other_name_of_the_tunnels_provider_is_trusted(shared):
    other, table = shared.link().replace("//", "//not-"), ApiTable.open(shared, "acorns")
    with shared.visitor(other) as visitor:
        assert visitor.get("/").status_code == 400
    with shared.visitor(shared.link()) as visitor:
        form = {"name": "Oma", "csrfmiddlewaretoken": visitor.get("/").cookies["csrftoken"]}
        token = {"Cookie": f"csrftoken={form['csrfmiddlewaretoken']}"}
        for origin, status in (other, 403), (shared.link(), 302):
            sent = visitor.post("/new/acorns", data=form, headers={"Origin": origin, **token})
            assert sent.status_code == status
    with (
        pytest.raises(InvalidStatus),
        open_socket(shared.url, f"/ws/page/{table.code}", origin=other),
    ):
        pass


def test_a_personal_link_from_the_terminal_has_the_public_address(shared):
    ok(http.post(f"{shared.url}/api/v1/people", json={"name": "Opa"}))
    assert f"{shared.link()}/me#key=" in shared.manage("link", "Opa").stdout


@pytest.fixture
def as_in_a_terminal():
    """A run under nohup, or in the background, ignores these, and a server would inherit that."""
    before = {
        each: signal.signal(each, signal.default_int_handler)
        for each in (signal.SIGINT, signal.SIGHUP)
    }
    yield
    for each, handler in before.items():
        signal.signal(each, handler)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
@pytest.mark.usefixtures("as_in_a_terminal")
def test_the_tunnel_ends_with_the_server(tmp_path, ending):
    with Shared(tmp_path, BOTH) as server:
        server.link()
        processes = server.tunnel_processes()
        server.process.send_signal(ending)
        eventually(lambda: have_ended(processes))
    (run,) = server.runs()
    assert run["command"][:2] == ["cloudflared", "tunnel"]
    assert run["command"][-2:] == ["--url", server.url]
    assert "started again" not in server.output


def test_a_tunnel_that_dies_or_is_forgotten_is_replaced_while_play_goes_on(tmp_path, device):
    with Shared(tmp_path, BOTH) as server:
        first, table = server.link(), ApiTable.open(server, "acorns")
        lobby = device(ApiTable.open(server, "acorns", ["person"], start=False), [0])
        lobby.shows("board", first)

        (server.tunnels / "broken").touch()
        server.kill_the_tunnel()
        eventually(lambda: "cloudflared: failed to request quick Tunnel" in server.output)
        lobby.shows("board", f"{server.url}/t/")
        assert table.play()["status"] == "finished"

        (server.tunnels / "broken").unlink()
        second = server.link(2)
        lobby.shows("board", second)
        with server.visitor(first) as old, server.visitor(second) as new:
            assert (old.get("/").status_code, new.get("/").status_code) == (400, 200)

        (server.tunnels / f"forgotten-{len(server.runs())}").touch()
        assert server.link(3) not in (first, second)
        assert "The earlier link has stopped working" in server.output


def test_tailscales_own_advice_is_passed_on_and_its_address_comes_back(tmp_path):
    server = Shared(tmp_path, BOTH, "tailscale")
    (server.tunnels / "broken").touch()
    with server:
        eventually(lambda: "tailscale: https://login.tailscale.com/f/funnel" in server.output)
        assert "on the internet at" not in server.output
        (server.tunnels / "broken").unlink()
        link = server.link()
        server.kill_the_tunnel()
        assert server.link(2) == link == f"https://laptop.tailnet.test:{server.tunnel_port}"
    assert server.runs()[0]["command"] == ["tailscale", "funnel", server.url]
    assert "The earlier link" not in server.output


@pytest.mark.parametrize(
    ("installed", "arguments", "environment", "words"),
    [
        ((), (), {}, "cloudflared or tailscale on PATH: for cloudflared, which needs no account"),
        (("cloudflared",), ("tailscale",), {}, "see https://tailscale.com/download"),
        (BOTH, (), {"KITCHENTABLE_URL": "https://kitchen.test"}, "unset it, or leave --share out"),
    ],
)
def test_what_stands_in_the_way_is_one_sentence(tmp_path, installed, arguments, environment, words):
    server = Shared(tmp_path, installed, *arguments, **environment)
    done = server.manage(*server.arguments)
    (sentence,) = done.stderr.splitlines()
    assert (done.returncode, words in sentence) == (1, True)


def test_at_a_terminal_the_house_password_is_asked_for_before_the_tunnel_opens(tmp_path):
    server = Shared(tmp_path, BOTH)
    ours, theirs = pty.openpty()
    at_a_terminal = ["/usr/bin/setsid", "--ctty", *server.command, *server.arguments]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)

    def read_until(words):
        said = b""
        while words.encode() not in said:
            said += os.read(ours, 4096)
        return said.decode(errors="replace")

    with subprocess.Popen(at_a_terminal, env=server.environment, **streams) as process:
        try:
            for question in ("to go without: ", "The same again: "):
                read_until(question)
                assert not (server.tunnels / "runs").exists()
                os.write(ours, "Käse kuchen\n".encode())
            assert "kuchen" not in read_until("Opening one takes the house password")
            tables = f"{server.url}/api/v1/tables"
            assert error_of(http.post(tables, json=NEW_TABLE)) == (403, "forbidden")
            ok(http.post(tables, json=NEW_TABLE | {"password": "Käse kuchen"}))
        finally:
            process.terminate()
            process.wait(PATIENCE)
            os.close(ours)
            os.close(theirs)


def test_the_house_password_is_set_and_lifted_beside_a_running_server(tmp_path):
    with Server(tmp_path) as server:
        tables, command = f"{server.url}/api/v1/tables", [*server.command, "housepassword"]
        for typed, status in (b"\n", 1), (b" apple pie\r\n", 0):
            done = subprocess.run(command, input=typed, env=server.environment, check=False)
            assert done.returncode == status
        assert error_of(http.post(tables, json=NEW_TABLE)) == (403, "forbidden")
        ok(http.post(tables, json=NEW_TABLE | {"password": " apple pie"}))
        server.manage("housepassword", "--off").check_returncode()
        ok(http.post(tables, json=NEW_TABLE))


def test_make_share_is_serve_with_share():
    command = ["make", "--dry-run", "--no-print-directory", "share", "ARGS="]
    would = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert would.stdout.split()[-3:] == [".venv/bin/kitchentable", "serve", "--share"]
