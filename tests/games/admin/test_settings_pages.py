import time

import httpx
import pytest

from games.admin.settings_pages import SettingsForm
from games.models import Site
from games.tables.services import site_settings
from tests.harness.admin import words
from tests.harness.api import ApiTable, error_of, http, ok


@pytest.fixture(autouse=True)
def _usual_settings_afterwards(admin):
    yield
    admin.save_settings()
    admin.post("notice/", withdraw="")


def by_api(server, **wish):
    return http.post(f"{server.url}/api/v1/tables", json={"game": "acorns", "name": "Anna", **wish})


def by_page(server, cookies=None, **form):
    token = "t" * 32
    cookies = {**(cookies or {}), "csrftoken": token}
    with httpx.Client(cookies=cookies, trust_env=False, verify=False) as browser:
        form |= {"name": "Anna", "csrfmiddlewaretoken": token}
        return browser.post(f"{server.url}/new/acorns", data=form).status_code


def test_a_game_that_is_not_offered_cannot_be_opened_anywhere(admin, server):
    running = ApiTable.open(server, "acorns")
    admin.save_settings(without=["acorns"])
    for path in ("/", "/api/v1/games", "/admin/games/table/add/"):
        shown = admin.get(server.url + path).text
        assert "wowars" in shown
        assert "acorns" not in shown
    assert error_of(by_api(server)) == (404, "not_found")
    assert by_page(server) == admin.set_up().status_code == 404
    assert running.play()["status"] == "finished"


def test_an_open_page_stops_offering_a_rematch_and_other_games(admin, server, device):
    table = ApiTable.open(server, "acorns")
    table.play()
    anna = device(table, [0]).shows("ending", "Rematch").shows("ending", "wowars")
    admin.save_settings(without=["acorns", "wowars"])
    anna.until(lambda: "Rematch" not in anna.regions["ending"])
    assert "wowars" not in anna.regions["ending"]
    assert (
        anna.refused("go_on", game="acorns") == anna.refused("go_on", game="wowars") == "not_found"
    )


def test_the_house_password_is_asked_for_opening_but_not_for_joining(admin, server):
    admin.save_settings(openers="password", password="open sesame")
    admin.save_settings(openers="password")
    assert 'type="password"' in http.get(f"{server.url}/new/acorns").text
    for wrong in ({}, {"password": ""}, {"password": "open barley"}):
        assert error_of(by_api(server, **wrong)) == (403, "forbidden")
        assert by_page(server, **wrong) == 403
    assert by_page(server, password="open sesame") == 302
    table = ApiTable(server.url, ok(by_api(server, password="open sesame"))["code"])
    ok(table.post("seats", None, {"name": "Ben"}))
    assert "House password: a new one" in admin.record()
    assert "sesame" not in admin.record() + admin.get("settings/").text
    assert not any(b"sesame" in file.read_bytes() for file in server.folder.glob("*.sqlite3*"))


def test_only_staff_open_tables_if_so_set(admin, server):
    admin.save_settings(openers="staff")
    assert "Only an admin" in http.get(f"{server.url}/new/acorns").text
    assert error_of(by_api(server)) == (403, "forbidden")
    assert by_page(server) == 403
    assert by_page(server, {"sessionid": admin.http.cookies["sessionid"]}) == 302
    assert len(admin.tables_on(admin.set_up())) == 1


@pytest.mark.parametrize(
    ("form", "complaint"),
    [({"offered": []}, "Offer at least one game."), ({"keep_finished_days": 0}, "or equal to 1")],
)
def test_a_mistake_in_the_settings_is_named_and_nothing_is_saved(admin, server, form, complaint):
    assert complaint in words(admin.save_settings(openers="staff", **form))
    ok(by_api(server))


def test_a_notice_reaches_open_pages_and_latecomers_until_it_is_taken_down(admin, server, device):
    one, other = ApiTable.open(server, "acorns"), ApiTable.open(server, "acorns", start=False)
    anna, tv = device(one, [0]), device(other, surface="tv")
    admin.post("notice/", text="<b>Dinner</b> is ready", minutes=15)
    for screen in (anna, tv, device(one, [1])):
        screen.shows("notice", "&lt;b&gt;Dinner&lt;/b&gt; is ready")
    assert "Sent a notice: <b>Dinner</b> is ready" in admin.record()
    admin.post("notice/", withdraw="")
    anna.until(lambda: not anna.regions["notice"])


def test_serve_says_where_the_admin_is_once_there_is_one(server):
    assert f"The admin is at {server.url}/admin/" in server.output
    assert "createsuperuser" not in server.output


def test_a_notice_lapses():
    assert site_settings.notice(Site(notice="Dinner", notice_until=time.time() + 60)) == "Dinner"
    assert site_settings.notice(Site(notice="Dinner", notice_until=time.time() - 1)) == ""


def test_asking_for_a_house_password_takes_one():
    form = SettingsForm(Site(), {"offered": ["acorns"], "openers": "password"})
    assert form.errors == {"password": ["Choose a house password."]}
