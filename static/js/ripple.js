/**
 * A ring that shows a tap at once, whatever the line and however long the board takes to redraw.
 * It lies under a finger that is down, and spreads from a tap that has sent something.
 */

/** From then on, the outbox says in words that it is on its way. */
const LASTS_MS = 800;
/** In pixels: a finger that goes further is dragging. */
const STILL = 12;
const TOUCHABLE = "[data-lit], [role=button]:not([aria-disabled=true]), button:enabled:not([aria-disabled=true])";

// It stays in the page, so that showing it needs no layout.
const ring = document.body.appendChild(Object.assign(document.createElement("div"), { className: "ripple" }));
let centre = { x: 0, y: 0 };
let timer = 0;

/** @param {HTMLElement} board */
export function ringPresses(board) {
  const isPressed = () => ring.dataset.ripple === "pressed";
  board.addEventListener("pointerdown", (event) => {
    const isTouchable = /** @type {Element} */ (event.target).closest(TOUCHABLE);
    if (isTouchable && !board.hasAttribute("data-busy")) show("pressed", event);
  });
  addEventListener("pointermove", ({ x, y }) => {
    if (isPressed() && Math.hypot(x - centre.x, y - centre.y) > STILL) dropRipple();
  });
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => isPressed() && dropRipple());
}

/** @param {Element} thing @param {MouseEvent | KeyboardEvent} event */
export function ripple(thing, event) {
  show("sent", event instanceof MouseEvent && event.detail ? event : middleOf(thing));
}

export function dropRipple() {
  clearTimeout(timer);
  delete ring.dataset.ripple;
}

/** @param {"pressed" | "sent"} kind @param {{x: number, y: number}} at */
function show(kind, { x, y }) {
  clearTimeout(timer);
  centre = { x, y };
  ring.style.translate = `${x}px ${y}px`;
  ring.dataset.ripple = kind;
  timer = setTimeout(dropRipple, LASTS_MS);
}

/** @param {Element} thing */
function middleOf(thing) {
  const { left, top, width, height } = thing.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}
