/** A ring that spreads from a tap which has sent something, so that the player sees it count on any line. */

/** From then on, the outbox says in words that it is on its way. */
const LASTS_MS = 800;

const ring = Object.assign(document.createElement("div"), { className: "ripple" });
let timer = 0;

/** @param {Element} thing @param {MouseEvent | KeyboardEvent} event */
export function ripple(thing, event) {
  const { x, y } = event instanceof MouseEvent && event.detail ? event : middleOf(thing);
  dropRipple();
  Object.assign(ring.style, { left: `${x}px`, top: `${y}px` });
  document.body.append(ring);
  timer = setTimeout(dropRipple, LASTS_MS);
}

export function dropRipple() {
  clearTimeout(timer);
  ring.remove();
}

/** @param {Element} thing */
function middleOf(thing) {
  const { left, top, width, height } = thing.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}
