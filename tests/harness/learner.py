"""Somebody who cannot read, and does only what a tutorial's hand shows."""

_HAND = """() => {
  const hand = document.getElementById("hand");
  if (!hand || hand.hidden) return null;
  const {x, y} = hand.getBoundingClientRect();
  return {x, y, way: hand.dataset.way};
}"""


def follow_the_hand_once(learner):
    learner.until("true", "#hand:not([hidden])")
    page = learner.page
    if not (hand := page.evaluate(_HAND)):
        return
    if not hand["way"]:
        page.touchscreen.tap(hand["x"], hand["y"])
        return
    assert hand["way"] == "up"
    page.mouse.move(hand["x"], hand["y"])
    page.mouse.down()
    for step in range(1, 40):
        if not page.evaluate(_HAND):
            break
        page.mouse.move(hand["x"], max(0, hand["y"] - 8 * step))
        page.wait_for_timeout(30)
    page.mouse.up()


def follow_the_hand(learner, until="#learnt:not([hidden])", each_time=lambda: None):
    for _ in range(200):
        learner.until("true", f"#hand:not([hidden]), {until}")
        if learner.page.locator(until).count():
            return
        each_time()
        follow_the_hand_once(learner)
    raise AssertionError(f"the hand leads no further: {learner.page.locator('#now').inner_text()}")
