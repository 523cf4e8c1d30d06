"""Coming back tomorrow: pictures to tap, the personal link, a game over days, the album."""

import io
import json
import re
import signal
import sys

import pytest
import segno
from PIL import Image
from playwright.sync_api import expect

from tests.harness.api import ApiTable, ok
from tests.harness.browser import HOST, PHONE
from tests.harness.people import ApiPerson, table_of, won_by
from tests.harness.push import PushService
from tests.harness.server import ROOT, Server

BOARDS_SEEN = """window.heaps = []; window.prompts = "";
  new MutationObserver(() => {
    prompts += document.querySelector("#prompt")?.textContent;
    if (localStorage.impatient) document.querySelector("[data-skip-recap]")?.click();
    const now = document.querySelector("#board .heap")?.getAttribute("aria-label");
    if (now && now !== heaps.at(-1)) heaps.push(now);
  }).observe(document, {subtree: true, childList: true, attributes: true})"""


def take(count):
    return {"type": "take", "count": count}


def photo_of(link):
    """A card that lies askew on a table, as large as a phone takes it."""
    card = io.BytesIO()
    segno.make(link, micro=False).save(card, "png", scale=22)
    photo = Image.blend(Image.effect_noise((3000, 4000), 60), Image.new("L", (3000, 4000), 90), 0.7)
    photo.paste(Image.open(card).convert("L").rotate(17, expand=True, fillcolor=235), (800, 1300))
    photo.save(saved := io.BytesIO(), "jpeg")
    return {"name": "card.jpg", "mimeType": "image/jpeg", "buffer": saved.getvalue()}


@pytest.mark.long
def test_a_game_lasts_three_days_and_two_addresses_with_only_the_personal_link(tmp_path, person):
    leaping = (sys.executable, str(ROOT / "tests/hosting/leaping.py"))
    with Server(tmp_path, command=leaping, KITCHENTABLE_AWAY_AFTER="0") as server:

        def night_falls():
            server.process.send_signal(signal.SIGUSR1)

        def at_the_new_address():
            device = person(PHONE, at=server)
            device.base = device.base.replace(HOST, "tunnel.test")
            device.context.add_init_script(BOARDS_SEEN)
            return device.visit("/")

        def to_my_turn(device):
            device.page.get_by_role("link", name="Your turn!").tap()
            device.page.wait_for_url("**/t/*")
            device.until("window.heaps?.length === 3", "#board:not([data-busy]) [data-lit]")

        oma, anna = person(PHONE, at=server).visit("/new/acorns"), ApiPerson.new(server, "Anna")
        oma.page.locator("#name").fill("Oma")
        oma.press("Open a table")
        oma.page.get_by_role("switch", name="Play over days").tap()
        oma.page.get_by_text("Hints, chat and clock").tap()
        oma.press("7 days")
        expect(oma.page.get_by_role("button", name="7 days", pressed=True)).to_be_visible()
        table = ApiTable(server.url, oma.page.url[-6:], {1: anna.token})
        ok(anna.call("POST", f"tables/{table.code}/seats", {}))
        oma.press("Start the game")
        oma.until("true", "#board:not([data-busy]) [data-lit]")
        oma.play(take(3))
        banner = oma.page.locator("#banner")
        expect(banner).to_contain_text("Anna can move later.")
        expect(oma.page.locator("#push-offer")).to_be_hidden()
        assert banner.bounding_box()["height"] < 2 * 44
        expect(oma.page.locator("#seats .clock")).to_have_text("7 d")
        assert "away" not in banner.inner_text()
        assert oma.violations() == []
        oma.press("Nudge")
        expect(oma.page.get_by_role("button", name="Nudge")).to_have_count(0)
        oma.press("Menu")
        oma.page.get_by_text("Tell me when it is my turn").tap()
        expect(oma.page.get_by_text("Notifications need an address with https")).to_be_visible()
        oma.visit("/me").page.get_by_text("My link and my devices").tap()
        oma.press("Show my link and card")
        link = oma.page.locator("#link").inner_text()
        assert oma.violations() == []
        oma.context.close()

        night_falls()
        ok(table.move(1, take(2)))
        tablet = at_the_new_address()
        tablet.page.locator("#code").fill(link)
        tablet.press("Join")
        to_my_turn(tablet)
        assert "Meanwhile: Anna takes 2" in tablet.page.evaluate("prompts")
        assert tablet.page.evaluate("heaps") == ["9 acorns", "11 acorns", "9 acorns"]
        tablet.play(take(3))
        tablet.context.close()

        night_falls()
        ok(table.move(1, take(3)))
        phone = at_the_new_address()
        phone.page.evaluate("localStorage.impatient = true")
        phone.page.locator("#scan [type=file]").set_input_files(photo_of(link))
        to_my_turn(phone)
        assert "Meanwhile" not in phone.page.evaluate("prompts")
        phone.play(take(2))
        ok(table.move(1, take(1)))
        expect(phone.page.locator("#verdict")).to_contain_text("Oma wins")
        phone.visit("/me")
        expect(phone.page.frame_locator(".album iframe").locator(".heap")).to_be_visible()
        expect(phone.page.locator("#together")).to_contain_text("1 game with Anna")
        phone.context.close()


def test_a_returning_family_starts_a_game_with_no_typing(server, person):
    oma, anna, ben = (ApiPerson.new(server, name) for name in ("Oma", "Anna", "Ben"))
    won_by(0, "lonewolves", oma, anna)
    tablet = person(PHONE)
    for each in (anna, ben):
        tablet.visit(f"/me#key={each.token}")
        expect(tablet.page.locator(".welcome")).to_contain_text(each.name)
    assert (tablet.page.url, tablet.violations()) == (f"{tablet.base}/", [])
    tablet.page.get_by_role("link", name="Play Lupos").tap()
    tablet.press("Anna")
    tablet.page.locator("#household").get_by_role("button", name="Ben").tap()
    expect(tablet.page.locator(".chairs")).to_contain_text("Ben")
    # Oma's picture may now be where Ben's was, and a tap there at once counts as a bounce.
    tablet.page.wait_for_timeout(400)
    tablet.page.locator("#friends").get_by_role("button", name="Oma").tap()
    expect(tablet.page.locator(".chairs")).to_have_text(re.compile("Anna.*Ben.*Oma.*invited", re.S))
    assert tablet.violations() == []

    tablet.visit("/me")
    for summary in tablet.page.locator(".settings summary").all():
        summary.tap()
    assert tablet.violations() == []
    assert tablet.page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    other = tablet.page.locator("[name=animal]:not(:checked)").last.element_handle()
    animal = other.get_attribute("value")
    other.check()
    tablet.press("Save")
    expect(tablet.page.locator("h1 use")).to_have_attribute("href", re.compile(f"#{animal}$"))

    tablet.visit("/").press("Lone Wolves")
    expect(tablet.page.locator("#seats")).to_have_text(re.compile("Anna.*Oma.*not here", re.S))


def test_notifications_are_asked_for_at_a_tap_in_a_game_over_days(tmp_path, person):
    with (
        PushService() as service,
        Server(
            tmp_path, KITCHENTABLE_PUSH_ORIGINS=service.origin, KITCHENTABLE_AWAY_AFTER="0"
        ) as server,
    ):
        oma, anna, inbox = (
            ApiPerson.new(server, "Oma"),
            ApiPerson.new(server, "Anna"),
            service.new_inbox(),
        )
        table = table_of("acorns", anna, oma, over_days=True)
        phone = person(PHONE, at=server, timezone_id="Asia/Tokyo")
        phone.base = server.url
        # This Chromium has no push service to subscribe at, and denies notifications unasked.
        phone.context.add_init_script(f"""
          let permission = sessionStorage.permission ?? "default";
          Object.defineProperty(Notification, "permission", {{get: () => permission}});
          Notification.requestPermission = async () =>
            (permission = sessionStorage.permission = "granted");
          PushManager.prototype.getSubscription = async () => null;
          PushManager.prototype.subscribe = async ({{applicationServerKey}}) =>
            (window.key = applicationServerKey) && {json.dumps(inbox.subscription)};
        """)
        phone.visit(f"/me#key={oma.token}").page.get_by_role("link", name="Waiting for Anna").tap()
        offer = phone.page.locator("#push-offer")
        expect(offer).to_be_visible()
        expect(phone.page.locator("#reminding")).to_be_hidden()
        assert phone.page.evaluate("Notification.permission") == "default"
        offer.get_by_role("button", name="Yes").tap()
        expect(offer).to_be_hidden()
        expect(phone.page.locator("#reminding")).to_be_visible()
        assert phone.page.evaluate("key") == oma.me()["push_key"]

        phone.visit("/me").page.get_by_text("Notifications", exact=True).tap()
        phone.page.locator("[name=from]").select_option("8")
        phone.page.locator(".quiet button").tap()
        expect(phone.page.locator("#notifications")).not_to_have_attribute("open", "")
        table.play(1)
        assert inbox.next()["title"] == "Your turn, Oma!"
        phone.context.close()
