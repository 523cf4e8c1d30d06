"""Sound, the voice and the wake lock come back. What iOS does to them is emulated."""

from playwright.sync_api import expect

from tests.browser.test_wowars import heard, join, listening
from tests.harness.api import ApiTable, ok
from tests.harness.browser import PHONE, TV

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"

# After a call, the context is "interrupted", and never answers a wish to resume.
CALLS = """const contexts = [];
window.AudioContext = class extends AudioContext {
  constructor() { super(); contexts.push(this); }
};
window.ring = () => Promise.all(contexts.splice(0).map(async (context) => {
  await context.suspend();
  Object.defineProperty(context, "state", {value: "interrupted"});
  context.resume = () => new Promise(() => {});
}));"""

WEBKITS_VOICE = """window.said = [];
let isAllowed = false;
speechSynthesis.speak = (utterance) => {
  isAllowed ||= ["click", "touchend"].includes(window.event?.type);
  if (isAllowed) said.push(utterance.text);
};
localStorage.setItem("read-aloud", "true");"""

# A lock ends when its page is hidden.
LOCKS = """window.locks = [];
window.isSavingBattery = false;
Object.defineProperty(navigator, "wakeLock", {value: {async request() {
  if (isSavingBattery || document.hidden) throw new DOMException("", "NotAllowedError");
  locks.push({released: false, async release() { this.released = true; }});
  return locks.at(-1);
}}});
window.held = () => locks.filter((lock) => !lock.released).length;
window.hide = (value) => {
  Object.defineProperty(document, "hidden", {value, configurable: true});
  if (value) for (const lock of locks) lock.released = true;
  document.dispatchEvent(new Event("visibilitychange"));
};"""


def until_sounds(table, count):
    while len((now := table.snapshot())["view"]["sounds"]) < count:
        table.play(1)
    return now


def test_the_sounds_that_fell_into_a_call_are_played_in_order_after_one_tap(server, person):
    table, ben = ApiTable.open(server, "wowars"), person(PHONE)
    ben.context.add_init_script(CALLS)
    join(ben, table, 1).sees(until_sounds(table, 1)["version"])
    ben.page.evaluate("ring()")
    now = until_sounds(table, 3)
    ben.sees(now["version"])
    assert heard(ben) == now["view"]["sounds"][:1]

    ben.page.get_by_role("button", name="Switch the sound on").tap()
    ben.until("played.length === 3")
    now = until_sounds(table, 4)
    ben.sees(now["version"]).until("played.length === 4")
    assert heard(ben) == now["view"]["sounds"]
    expect(ben.page.locator("#wake-sound")).to_be_hidden()


def test_nothing_mutes_a_game_by_ear_without_a_word(server, person):
    table = ApiTable.open(server, "wowars")
    new, old, muted = (person(PHONE, user_agent=IPAD) for _ in range(3))
    new.context.add_init_script("navigator.audioSession = {type: 'auto'}")
    old.context.add_init_script("delete Navigator.prototype.audioSession")
    muted.context.add_init_script("localStorage.setItem('muted', 'true')")
    for someone in (new, old, muted):
        listening(someone).sit(table, 1).press("Ready")
        someone.page.evaluate(
            """window.told = []; new MutationObserver(() => told.push(toast.textContent))
            .observe(toast, {childList: true})"""
        )
    until_sounds(table, 1)
    new.until("played.length && navigator.audioSession.type === 'playback'")
    old.until("told.join().includes('not set to silent')")
    muted.until("told.join().includes('the sound is off')")


def test_reading_aloud_asks_for_a_tap_after_a_page_load_and_then_says_the_prompt(server, person):
    table, anna = ApiTable.open(server, "acorns"), person(PHONE)
    anna.context.add_init_script(WEBKITS_VOICE)
    anna.sit(table, 0).page.get_by_role("button", name="Switch the sound on").tap()
    assert anna.page.evaluate("said") == ["Take some acorns."]
    ok(table.move(0, {"type": "take", "count": 1}))
    anna.until("said.at(-1).includes('Ben is choosing.')")


def test_the_screen_stays_awake_while_a_game_runs_and_on_the_tv(server, person):
    table = ApiTable.open(server, "acorns", start=False)
    anna, tv = person(PHONE), person(TV)
    for someone in (anna, tv):
        someone.context.add_init_script(LOCKS)
    tv.visit(f"/t/{table.code}/tv").until("held() === 1")
    assert anna.sit(table, 0).page.evaluate("held()") == 0
    ok(table.post("start", 0))
    anna.until("held() === 1")
    for someone in (anna, tv):
        someone.page.evaluate("hide(true); hide(false)")
        someone.until("held() === 1 && locks.length === 2")

    anna.page.evaluate("isSavingBattery = true; hide(true); hide(false)")
    assert anna.page.evaluate("isSavingBattery = false, held()") == 0
    anna.page.locator("#now").tap()
    anna.until("held() === 1")
    end = table.play()["version"]
    anna.sees(end).until("held() === 0")
    assert tv.sees(end).page.evaluate("held()") == 1
