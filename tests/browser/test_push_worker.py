"""The service worker's half of Web Push, with pushes delivered through the DevTools protocol."""

import json
import shutil
from contextlib import closing

import pytest

from tests.browser.test_installed_app import WATCH_BADGE, securely
from tests.conftest import require
from tests.harness.browser import Person
from tests.harness.server import eventually

SHOWN = """async () => (await registration.getNotifications())
  .map(({ title, body, tag, data }) => ({ title, body, tag, url: data.url }))"""

# Chromium forgets a notification if the list is asked for while it is still being put up.
COUNT_SHOWN = """() => {
  const show = registration.showNotification.bind(registration);
  self.putUp = 0;
  registration.showNotification = (...given) => show(...given).then(() => self.putUp++);
}"""

# DevTools cannot tap a notification, and only a real tap may open a window. So this notes the wish.
TAP = """async (title) => {
  const asked = [];
  clients.openWindow = async (url) => asked.push(["open", url]);
  WindowClient.prototype.focus = async function () { return asked.push(["focus", this.url]); };
  const notification = (await registration.getNotifications()).find((each) => each.title === title);
  const tap = new NotificationEvent("notificationclick", { notification });
  await new Promise((resolve) => { tap.waitUntil = resolve; dispatchEvent(tap); });
  return asked;
}"""


class Phone:
    def __init__(self, person, server):
        self._origin, self._person = server.url, person
        person.context.grant_permissions(["notifications"], origin=server.url)
        securely(person, server)
        self._tools, self._registrations = person.context.new_cdp_session(person.page), []
        self._tools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda update: self._registrations.extend(update["registrations"]),
        )
        self._tools.send("ServiceWorker.enable")
        eventually(lambda: person.page.title() and self._registrations)
        [self.worker] = eventually(lambda: person.page.title() and person.context.service_workers)
        self.worker.evaluate(WATCH_BADGE)
        self.worker.evaluate(COUNT_SHOWN)

    def push(self, message):
        """Waits until what is shown has changed, and gives that."""
        before, count = self.shown(), self.worker.evaluate("putUp")
        self._tools.send(
            "ServiceWorker.deliverPushMessage",
            {
                "origin": self._origin,
                "registrationId": self._registrations[0]["registrationId"],
                "data": message if isinstance(message, str) else json.dumps(message),
            },
        )
        eventually(lambda: self.worker.evaluate("putUp") > count, 20)
        return eventually(lambda: [each for each in self.shown() if each not in before], 20)[0]

    def shown(self):
        return self.worker.evaluate(SHOWN)

    def tap(self, title):
        return self.worker.evaluate(TAP, title)


@pytest.fixture(scope="module")
def whole_chromium(browser):
    """In the headless shell, the worker does not survive a push."""
    found = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    require(found, "Push tests need the whole of Chromium on PATH: apt install chromium")
    loopback_only = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    options = [loopback_only, "--no-proxy-server", "--disable-gpu"]
    with closing(browser.browser_type.launch(executable_path=found, args=options)) as whole:
        yield whole


@pytest.fixture
def phone(server, whole_chromium):
    anna = Person(whole_chromium, server)
    with closing(anna.context):
        yield Phone(anna, server)
    assert anna.errors == []


def test_a_push_shows_and_sets_the_badge_and_a_later_one_takes_its_place(server, phone):
    turn = {"title": "Du bist dran", "body": "<b>Oma</b> wartet.", "tag": "ABC123"}
    table = f"{server.url}/t/ABC123"
    assert phone.push(turn | {"url": "/t/ABC123", "waiting": 2}) == turn | {"url": table}
    phone.push(turn | {"title": "Gewonnen!", "url": table, "waiting": 0})
    phone.push({"title": "Kommst du?", "body": "", "url": "/"})
    assert sorted(each["title"] for each in phone.shown()) == ["Gewonnen!", "Kommst du?"]
    assert phone.worker.evaluate("badges") == [2, 0]


def test_a_tap_focuses_the_page_if_it_is_open_and_otherwise_opens_it(server, phone):
    phone.push({"title": "Here", "body": "", "url": "/"})
    phone.push({"title": "There", "body": "", "url": "/t/ABC123"})
    assert phone.tap("Here") == [["focus", f"{server.url}/"]]
    assert phone.tap("There") == [["open", f"{server.url}/t/ABC123"]]
    eventually(lambda: not phone.shown(), 20)


def test_a_push_that_is_damaged_or_leads_elsewhere_shows_and_leads_home(server, phone):
    home = f"{server.url}/"
    assert phone.push("{") == {"title": "Kitchen Table", "body": "", "tag": "", "url": home}
    for url in "//127.0.0.1:1/t/ABC123", "javascript:void(0)", "http://[":
        assert phone.push({"title": url, "body": "", "url": url})["url"] == home
    moved = "https://moved.test/t/ABC123"
    assert phone.push({"title": "Moved", "body": "", "url": moved})["url"] == moved


def test_chromium_would_install_the_app_but_for_the_private_window(server, whole_chromium):
    def objections(path):
        tools = anna.context.new_cdp_session(anna.visit(path).page)
        found = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        return {each["errorId"] for each in found} - {"in-incognito"}

    anna = Person(whole_chromium, server)
    with closing(anna.context):
        securely(anna, server)
        assert objections("/") == set()
        assert "no-manifest" in objections("/healthz")
