"""The app that a browser can install: on 127.0.0.1, which counts as secure, and on plain http."""

import json

import pytest
from playwright.sync_api import expect

from scripts.app_icons import drawings
from tests.harness.api import ApiTable, http
from tests.harness.browser import PHONE

# No test can see a launcher, so the browser's own function is watched.
WATCH_BADGE = """(() => {
  const [kind, badges] = [navigator.constructor.prototype, self.badges = []];
  const set = kind.setAppBadge;
  kind.setAppBadge = function (count) { badges.push(count); return set.call(this, count); };
})()"""

KEPT = """async () => {
  const open = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(open.map((cache) => cache.keys()));
  return requests.flat().map(({ url }) => url.slice(location.origin.length));
}"""

# How far two pictures differ, and how far from the middle the first is more than its background.
COMPARE = """async ([address, svg, width]) => {
  const [made, drawn] = await Promise.all(
    [address, `data:image/svg+xml,${encodeURIComponent(svg)}`].map(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const pen = new OffscreenCanvas(width, width).getContext("2d");
      pen.drawImage(image, 0, 0, width, width);
      return { width: image.naturalWidth, data: pen.getImageData(0, 0, width, width).data };
    }));
  let [difference, reach] = [0, 0];
  made.data.forEach((value, at) => {
    difference += Math.abs(value - drawn.data[at]) / made.data.length;
    const [x, y] = [(at >> 2) % width / width - .5, Math.floor(at / 4 / width) / width - .5];
    if (value !== made.data[at % 4]) reach = Math.max(reach, Math.hypot(x, y));
  });
  return { width: made.width, difference, reach, corner: made.data[3] };
}"""


def securely(person, at, path="/"):
    person.base = at.url
    person.visit(path)
    return is_served_in(person, person.page.locator("html").get_attribute("lang"))


def is_served_in(person, language):
    worker = "navigator.serviceWorker.controller"
    person.until(f"{worker}?.scriptURL.endsWith('={language}') && {worker}.state === 'activated'")
    return person


def test_chromium_reads_the_manifest_in_the_chosen_language(server, person):
    anna = securely(person(), server)
    anna.press("Deutsch")
    is_served_in(anna, "de")
    read = anna.context.new_cdp_session(anna.page).send("Page.getAppManifest")
    assert (read["url"], read["errors"]) == (f"{server.url}/manifest.webmanifest", [])
    manifest = json.loads(read["data"])
    assert (manifest["lang"], manifest["display"], manifest["scope"]) == ("de", "standalone", "/")
    assert "Brettspiele" in manifest["description"]
    touch_icon = anna.page.locator("[rel=apple-touch-icon]").get_attribute("href")
    for address in touch_icon, *(icon["src"] for icon in manifest["icons"]):
        assert http.get(server.url + address).headers["Content-Type"] == "image/png"
    assert {(icon["sizes"], icon["purpose"]) for icon in manifest["icons"]} == {
        ("192x192", "any"),
        ("512x512", "any"),
        ("512x512", "maskable"),
    }


def test_the_icons_show_todays_drawing_and_survive_a_mask(server, person):
    anna = person(bypass_csp=True).visit("/")
    seen = {}
    for name, (width, svg) in drawings().items():
        seen[name] = anna.page.evaluate(COMPARE, [f"/static/icons/{name}", svg, width])
        assert seen[name]["width"] == width
        assert seen[name]["difference"] < 1, f"{name}: run scripts/app_icons.py"
    assert 0.3 < seen["maskable-512.png"]["reach"] <= 0.4
    assert seen["maskable-512.png"]["corner"] == seen["apple-touch-180.png"]["corner"] == 255
    assert seen["badge-96.png"]["corner"] == 0


def test_offline_there_is_a_friendly_page_and_never_an_old_board(server, relay, person):
    table = ApiTable.open(server, "acorns")
    anna = securely(person(PHONE, at=relay, locale="fr"), relay).sit(table, 0)
    anna.visit("/").press("Deutsch")
    is_served_in(anna, "de").sit(table)
    kept = anna.page.evaluate(KEPT)
    assert [path for path in kept if not path.startswith("/static/")] == ["/offline?language=de"]
    assert not [path for path in kept if "table" in path or "board" in path]

    anna.context.new_cdp_session(anna.page).send("Network.clearBrowserCache")
    relay.cut()
    version = table.play(1)["version"]
    anna.page.reload()
    expect(anna.page.get_by_role("heading")).to_have_text("Der Tisch ist nicht zu erreichen")
    expect(anna.page.locator("main")).to_have_css("display", "grid")
    assert anna.page.locator("img").evaluate("i => i.decode().then(() => i.naturalWidth)")
    assert anna.violations() == []

    relay.mend()
    expect(anna.page.locator("body")).to_have_attribute("data-version", str(version))
    expect(anna.page.locator("body")).to_have_attribute("data-seat", "0")
    assert anna.visit("/t/ZZZZZZ").page.title() == "Kitchen Table"


@pytest.mark.parametrize(("status", "is_friendly"), [(502, True), (530, True), (503, False)])
def test_a_tunnel_without_its_server_is_offline_too(server, person, status, is_friendly):
    anna = securely(person(), server)
    anna.context.route("**/rules/*", lambda route: route.fulfill(status=status, body="No server"))
    text = anna.visit("/rules/acorns").page.locator("body").inner_text()
    assert ("out of reach" in text, "No server" in text) == (is_friendly, not is_friendly)


def test_a_page_sets_the_badge_only_if_it_knows_the_waiting_turns(server, person):
    anna = person()
    anna.context.add_init_script(WATCH_BADGE)
    anna.context.add_init_script(
        """addEventListener("readystatechange", () => location.hash
          ? document.body.dataset.waitingTurns = "2" : delete document.body.dataset.waitingTurns,
          { capture: true, once: true })"""
    )
    assert securely(anna, server).page.evaluate("badges") == []
    assert securely(anna, server, "/rules/acorns#two").page.evaluate("badges") == [2]
    anna.page.evaluate("document.body.dataset.waitingTurns = 0")
    assert anna.page.evaluate("badges") == [2, 0]


def test_on_plain_http_there_is_no_worker_and_nothing_breaks(server, person):
    anna = person().sit(ApiTable.open(server, "acorns"), 0)
    anna.page.evaluate("document.body.dataset.waitingTurns = 1")
    assert anna.page.evaluate("'serviceWorker' in navigator") is False
    anna.play({"type": "take", "count": 1})
    assert anna.errors == []


def test_the_worker_is_never_cached_and_takes_only_our_languages(server):
    def get(language):
        return http.get(f"{server.url}/service-worker.js", params={"language": language})

    assert get("de").headers["Cache-Control"] == "no-cache"
    assert get('";alert(1)//').text == get("en").text != get("de").text
