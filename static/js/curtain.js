/** The curtain of a shared device. Only its owner's deliberate tap lifts it, and only while the page is in sight. */

/** The last player's taps must be over before the button takes one. */
const SETTLING_MS = 800;
const BOUNCE_MS = 350;
const FINGER_PIXELS = 32;

const region = /** @type {HTMLElement} */ (document.getElementById("curtain"));
let lastTap = { x: -Infinity, y: -Infinity };
let lift = { x: 0, y: 0, at: -Infinity };
let lifted = false;
let settling = 0;

/** Whether the secrets that the server sends after a lift may still be shown. */
export const isLifted = () => lifted;

export const isDown = () => region.childElementCount > 0;

/**
 * @param {(frame: object) => unknown} send drops what it cannot send: a new socket begins with the curtain down
 * @param {() => boolean} putSecretsAway tells whether there were any
 */
export function enableCurtain(send, putSecretsAway) {
  const leave = () => {
    const wasLifted = lifted;
    lifted = false;
    if (putSecretsAway() || wasLifted) send({ type: "drop_curtain" });
  };
  // Safari keeps even a page that may not be stored, and a picture of it, for the way back.
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());

  /** @param {MouseEvent} event */
  const clicked = (event) => {
    const tap = { x: event.clientX, y: event.clientY };
    const isBounce = event.timeStamp - lift.at < BOUNCE_MS && Math.hypot(tap.x - lift.x, tap.y - lift.y) < 16;
    if (event.detail && isBounce) return event.stopPropagation();
    lastTap = tap;
    const button = /** @type {Element} */ (event.target).closest("button");
    if (!button || button.disabled) return;
    const { liftCurtain, dropCurtain, turnTo } = button.dataset;
    if (liftCurtain !== undefined) {
      lifted = true;
      lift = { ...tap, at: event.timeStamp };
    } else if (turnTo) {
      button.closest("dialog")?.close();
      send({ type: "turn_to", player: turnTo });
    } else if (dropCurtain !== undefined) {
      lifted = false;
      putSecretsAway();
      send({ type: "drop_curtain" });
    }
  };
  addEventListener("click", clicked, { capture: true });
}

/** For a curtain that has just come into sight. Its button keeps clear of the last tap, and of a second Enter. */
export function lowerCurtain() {
  const button = region.querySelector("[data-lift-curtain]");
  if (!(button instanceof HTMLButtonElement)) return;
  region.firstElementChild?.toggleAttribute("data-dodging", isUnderLastTap(button));
  region.querySelector("h2")?.focus({ preventScroll: true });
  button.disabled = true;
  clearTimeout(settling);
  settling = setTimeout(() => button.removeAttribute("disabled"), SETTLING_MS);
}

/** @param {Element} button */
function isUnderLastTap(button) {
  const { left, right, top, bottom } = button.getBoundingClientRect();
  const { x, y } = lastTap;
  return Math.max(left - x, x - right, top - y, y - bottom) < FINGER_PIXELS;
}
