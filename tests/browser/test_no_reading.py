"""What a child needs who cannot read."""

import pytest
from playwright.sync_api import expect

from games.engine import LEVELS
from tests.browser.test_hints import LISTENING
from tests.browser.test_lupos import offered, table_where
from tests.gulogulo.tables import Ready, is_buried, is_easy
from tests.harness.api import ApiTable, http, ok
from tests.harness.browser import PHONE, TABLET
from tests.harness.page_time import stop_time, take_time_in_hand
from tests.harness.server import eventually

WORDS_ALONE = """() => [...document.querySelectorAll("button, a.button, .button[role=button]")]
  .filter((each) => each.checkVisibility({visibilityProperty: true}))
  .filter((each) => !each.querySelector("svg, img"))
  .map((each) => each.textContent.trim())"""


def picture_in(locator):
    return locator.locator("svg.animal use").first.get_attribute("href").partition("#")[2]


def test_a_child_picks_an_animal_taps_a_free_seat_and_plays_with_nothing_typed(person):
    child = person(PHONE, locale="de-DE").visit("/new/gulogulo")
    page = child.page
    page.locator("button:has([href$='#frog'])").tap()
    hand = page.locator("[data-connection=open] .chairs .free button:has([href='#kt-finger'])")
    for in_sight in hand, page.get_by_text("Noch jemand auf diesem Gerät"):
        expect(in_sight).to_be_in_viewport(ratio=1)
    hand.tap()
    expect(page.locator(".chairs li").nth(1)).to_contain_text("Sanfter Bot")
    assert picture_in(page.locator(".chairs li").nth(1)) == "gentle"

    other = person(PHONE, locale="fr-FR")
    other.page.goto(page.url)
    expect(other.page.locator("[data-connection=open] #animals button")).to_have_count(11)
    other.page.locator("#animals button:has([href$='#owl'])").tap()
    expect(page.locator(".chairs bdi")).to_have_count(3)
    assert page.locator(".chairs bdi").all_inner_texts()[::2] == ["Frosch", "Hibou"]
    other.page.get_by_text("Changer de nom").tap()
    other.page.locator(".chairs input").fill("Mamie")
    other.press("Enregistrer")
    expect(page.locator(".chairs bdi").last).to_have_text("Mamie")
    expect(other.page.get_by_text("Changer de nom")).to_have_count(0)

    page.locator("#lobby-start button").tap()
    expect(other.page.locator("#seats .on-turn svg.animal")).to_be_visible()
    assert picture_in(other.page.locator("#seats .on-turn")) == "frog"


@pytest.mark.parametrize("slug", ["lupos", "wowars"])
def test_whoever_is_alone_has_a_free_seat_to_tap(server, person, slug):
    child = person(PHONE).sit(ApiTable.open(server, slug, ["person"], start=False), 0)
    child.page.locator(".chairs .free button").tap()
    expect(child.page.locator(".chairs bdi")).to_have_count(2)
    assert picture_in(child.page.locator(".chairs li").nth(1)) == "gentle"


def test_an_animal_that_does_not_exist_is_refused(server, device):
    table = ApiTable.open(server, "acorns", ["person"], start=False)
    assert device(table).refused("join", animal="dragon")
    assert len(table.snapshot()["seats"]) == 1


def test_each_level_of_bot_has_its_picture(server):
    pictures = http.get(f"{server.url}/static/bots.svg").text
    assert [level for level in LEVELS if f'id="{level}"' not in pictures] == []


@pytest.mark.parametrize("slug", ["lupos", "wowars", "gulogulo"])
def test_no_button_is_only_words_from_the_introduction_to_the_rematch(server, person, slug):
    table = ApiTable.open(server, slug)
    child = person(PHONE, intro=True).sit(table, 0)
    assert child.page.evaluate(WORDS_ALONE) == []
    child.press("Skip")
    for _ in range(6):
        child.sees(table.play(1)["version"])
        assert child.page.evaluate(WORDS_ALONE) == []
        if table.snapshot()["to_act"] == []:
            break
    for seat in 1, 0:
        table.post("resign", seat)
    expect(child.page.locator("#ending .primary")).to_be_visible()
    assert child.page.evaluate(WORDS_ALONE) == []


def test_the_speaker_on_the_prompt_says_it_and_goes_on_reading(server, person):
    table = ApiTable.open(server, "gulogulo")
    child = person(PHONE)
    child.context.add_init_script(LISTENING.rpartition("\n")[0])
    child.sit(table, 0)
    assert child.page.evaluate("said") == []
    child.page.locator("#prompt").get_by_role("button", name="Say it aloud").tap()
    assert child.page.evaluate("said.at(-1)") == "Turn over the next tile."
    child.play({"type": "turn_tile"})
    child.until("said.at(-1).includes('to steal')")


def test_whoever_waits_sees_for_whom(server, person):
    table = ApiTable.open(server, "gulogulo")
    anna, ben = (person(PHONE).sit(table, seat).page for seat in (0, 1))
    pictures = ben.locator("#prompt .waiting-for use")
    expect(pictures.first).to_have_attribute("href", "#seat-0")
    expect(pictures.last).to_have_attribute("href", "#kt-hourglass")
    expect(anna.locator(".waiting-for")).to_have_count(0)


def test_a_message_makes_way_for_what_is_to_be_tapped_again(server, person):
    table = ApiTable.open(server, "gulogulo")
    child = person(PHONE)
    take_time_in_hand(child)
    child.sit(table, 0)
    offer, toast = child.page.locator(".offer.turn"), child.page.locator("#toast")
    # Messages appear at the board's top.
    offer.evaluate("""(it) => {
      const { top } = document.getElementById("board").getBoundingClientRect();
      it.style.cssText = `z-index: 5; translate: 0 ${top + 8 - it.getBoundingClientRect().top}px`;
    }""")
    stop_time(child)
    offer.dispatch_event("click")
    child.page.clock.run_for(50)
    expect(toast).to_contain_text("again")
    assert toast.bounding_box()["y"] > offer.bounding_box()["y"] + offer.bounding_box()["height"]


def test_lupos_asks_for_a_second_tap_beside_the_button(server, person):
    table, now = table_where(server, lambda now: offered(now, type="decline"))
    child = person(PHONE)
    take_time_in_hand(child)
    child.sit(table, 0).sees(now["version"])
    skip = child.page.get_by_label("Skip the bonus move")
    stop_time(child)
    skip.tap()
    child.page.clock.run_for(50)
    note = child.page.get_by_text("Tap again to skip")
    expect(note).to_be_visible()
    assert note.bounding_box()["y"] + note.bounding_box()["height"] < skip.bounding_box()["y"]


def test_a_second_tap_and_a_refusal_are_shown_where_the_finger_is(server, person):
    table = ApiTable.open(server, "gulogulo")
    child = person(PHONE)
    take_time_in_hand(child)
    child.sit(table, 0)
    signs = child.page.locator(".sign-over use")
    child.page.locator(".offer.turn").tap()
    expect(signs).to_have_attribute("href", "#kt-tap-again")
    tick = child.page.locator(".sign-over use").bounding_box()
    word = child.page.locator(".offer.turn span").bounding_box()
    assert any(
        tick[at] >= word[at] + word[size] or tick[at] + tick[size] <= word[at]
        for at, size in (("x", "width"), ("y", "height"))
    )
    child.play({"type": "turn_tile"})
    expect(signs).to_have_count(0)

    stop_time(child)
    child.tap(child.page.locator(".egg:not([data-lit])").last.element_handle())
    expect(child.page.locator("#toast use")).to_have_attribute("href", "#kt-not-that")
    assert child.page.evaluate(
        """() => {
          const {left, top} = document.querySelector(".sign-over.finger").style;
          const under = document.elementFromPoint(parseFloat(left), parseFloat(top));
          return Boolean(under.closest("[data-lit]"));
        }"""
    )
    expect(child.page.locator(".sign-over.not-that")).to_be_visible()


def test_an_egg_is_dragged_without_being_picked_first(server, person):
    ready = Ready.open(server, is_easy)
    child = person(PHONE).sit(ready.table, 0)
    egg = child.page.locator(f".egg:has([href='#egg-{ready.egg}'])").bounding_box()
    x, y = egg["x"] + egg["width"] / 2, egg["y"] + egg["height"] / 2
    screen = child.context.new_cdp_session(child.page)
    for kind, risen in ("touchStart", 0), ("touchMove", 20), ("touchMove", 40):
        points = [{"x": x, "y": y - risen}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    assert eventually(lambda: ready.table.snapshot()["view"]["pull"])["egg"] == ready.egg


def test_an_alarm_shows_what_set_it_off(server, person):
    while True:
        ready = Ready.open(server, is_buried)
        child = person(PHONE).sit(ready.table, 0)
        child.page.evaluate(
            """() => new MutationObserver(() => {
              window.cried = document.querySelector(".cry use")?.href.baseVal ?? window.cried;
              window.ringed ??= document.querySelector(".blame")?.dataset.egg;
            }).observe(document.body, {subtree: true, childList: true})"""
        )
        ok(ready.table.move(0, ready.steal))
        if alarm := ready.verdict()["alarm"]:
            break
    child.sees(ready.table.snapshot()["version"])
    assert child.page.evaluate("cried") == f"#cry-{alarm}"
    assert alarm != "egg" or int(child.page.evaluate("ringed")) != ready.egg


@pytest.mark.parametrize(
    ("alarm", "lean", "eggs", "blamed"),
    [
        ("egg", 0, {1: (90, 90), 2: (-95, 40), 5: (95, 40)}, {"egg": 2, "knocked": False}),
        ("pole", 80, {1: (12, 60), 2: (-12, 50), 3: (-12, 20)}, {"egg": 2, "knocked": True}),
        ("pole", -80, {1: (12, 60), 2: (-12, 50), 5: (12, 20)}, {"egg": 5, "knocked": True}),
        ("pole", 80, {1: (12, 60), 2: (-40, 50)}, {"egg": 5, "knocked": False}),
        ("time", 0, {1: (12, 60)}, None),
    ],
)
def test_the_egg_that_fell_out_or_pushed_the_pole_is_blamed(person, alarm, lean, eggs, blamed):
    placed = [
        [5 * mm for mm in (*eggs[egg], 0)] if egg in eggs else [-9999] * 3 for egg in range(22)
    ]
    lying = [number for egg in placed for number in egg]
    pictures = [[*lying, 0, 0, 0], [*lying, 0, 0, -10 * lean]]
    found = (
        person()
        .visit("/rules/gulogulo")
        .page.evaluate(
            "async (given) => (await import('/static/gulogulo/blame.js')).culprit(...given)",
            [pictures, {"alarm": alarm, "egg": 5}],
        )
    )
    assert found == blamed


@pytest.mark.parametrize(("locale", "folder"), [("en", ""), ("de", "de/"), ("fr", "fr/")])
def test_wo_wars_speaks_each_players_language(server, person, locale, folder):
    table = ApiTable.open(server, "wowars")
    child, fetched = person(locale=locale), []
    child.page.on("response", lambda got: ".mp3" in got.url and fetched.append(got))
    child.sit(table, 1)
    eventually(lambda: child.page.wait_for_timeout(20) or len(fetched) >= 8)
    assert {(got.url.rpartition("/")[0] + "/", got.ok) for got in fetched} == {
        (f"{child.base}/static/wowars/sounds/{folder}", True)
    }


def test_a_tap_on_the_prompts_picture_points_at_the_real_thing(server, person):
    anna = person(TABLET).sit(ApiTable.open(server, "lupos", ["person"]), 0)
    anna.page.locator("#prompt .picture").click(position={"x": 8, "y": 8})
    hand, bag = (anna.page.locator(it).bounding_box() for it in (".sign-over.finger", ".bag"))
    assert abs(hand["x"] - bag["x"]) < bag["width"]
    assert abs(hand["y"] - bag["y"]) < bag["height"]
