/** What a page does about long presses, a hand that rests on the screen, and taps among close neighbours. */

import { aimedAt, onInterruption } from "./finger.js";

const TAP_MS = 500;
const STILL_PIXELS = 12;

/** @type {Map<number, {x: number, y: number, at: number, moved: boolean}>} */
const touches = new Map();
let byTouch = false;

addEventListener("pointerdown", ({ pointerType }) => (byTouch = pointerType === "touch"), { capture: true });
addEventListener("contextmenu", (event) => {
  const isOnBoard = event.target instanceof Element && event.target.closest("#board, #curtain");
  if (byTouch && isOnBoard && document.body.dataset.status !== "lobby") event.preventDefault();
});

addEventListener("touchstart", ({ changedTouches, touches: down, timeStamp: at }) => {
  if (down.length === changedTouches.length) touches.clear();
  for (const { identifier, clientX: x, clientY: y } of changedTouches)
    touches.set(identifier, { x, y, at, moved: false });
});
addEventListener("touchmove", ({ changedTouches }) => {
  for (const { identifier, clientX, clientY } of changedTouches) {
    const touch = touches.get(identifier);
    if (touch && Math.hypot(clientX - touch.x, clientY - touch.y) > STILL_PIXELS) touch.moved = true;
  }
});
addEventListener("touchcancel", ({ changedTouches }) => {
  for (const { identifier } of changedTouches) touches.delete(identifier);
});
onInterruption(() => touches.clear());

/**
 * Browsers make no click of a tap while anything else touches the screen, such as the thumb that holds it.
 * @param {{at: number}} tap
 */
const isBesideRestingHand = (tap) =>
  touches.size > 0 && [...touches.values()].every((other) => !other.moved && tap.at - other.at >= TAP_MS);

addEventListener("touchend", (event) => {
  const tap = touches.get(event.changedTouches[0].identifier);
  for (const { identifier } of event.changedTouches) touches.delete(identifier);
  if (!tap || tap.moved || event.timeStamp - tap.at > TAP_MS) return;
  const given = /** @type {Element} */ (event.target);
  const isMisaimed = !touches.size && event.cancelable && aimedAt(given, tap) !== given;
  if (!isMisaimed && !isBesideRestingHand(tap)) return;
  if (event.cancelable) event.preventDefault();
  const click = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX: tap.x, clientY: tap.y });
  document.elementFromPoint(tap.x, tap.y)?.dispatchEvent(click);
});
