/** Moving an `<svg data-zoom>` by hand: drag, pinch, wheel and keys. */

import { isPalm, onInterruption, screenShape } from "../finger.js";
import { distance, middleOf } from "./boxes.js";
import { viewOf } from "./view.js";

/** @typedef {import("./view.js").View} View */

const DRAG_FROM = 8;
const PINCH_MS = 300;
const KEY_STEP = 60;
/** @type {Record<string, number[]>} */
const PUSHES = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** @type {Record<string, number>} */
const FACTORS = { "+": 1.4, "=": 1.4, "-": 1 / 1.4, 0: 0.01 };

/** The view that an event happened on, or on whose controls. @param {Event} event */
function viewAt({ target }) {
  if (!(target instanceof Element)) return null;
  const svg = target.closest("svg[data-zoom]");
  return svg && viewOf(svg);
}

/** @param {Event} event */
function viewControlledAt({ target }) {
  const frame = target instanceof Element ? target.closest(".kt-camera")?.parentElement : null;
  const svg = frame?.querySelector(":scope > svg[data-camera]");
  return svg && viewOf(svg);
}

/** @param {View} view @param {import("./boxes.js").Box} box */
function moveByHand(view, box) {
  view.isByHand = true;
  view.jump(box);
}

/** @param {HTMLElement} board */
export function enableFingers(board) {
  /** @type {Map<number, import("./boxes.js").Point>} */
  const fingers = new Map();
  /** @type {View | null} */
  let view = null;
  let [hasDragged, pressedAt, shape] = [false, 0, ""];

  const letGo = () => {
    fingers.clear();
    if (view?.isHeld) view.hold(false);
  };
  board.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) letGo();
    if (isPalm(event) || event.button) return;
    if (!fingers.size) [view, hasDragged, pressedAt, shape] = [viewAt(event), false, event.timeStamp, screenShape()];
    // The two fingers of a pinch land together. One that comes to a drag under way only rests there.
    else if (viewAt(event) !== view || fingers.size > 1 || (hasDragged && event.timeStamp - pressedAt > PINCH_MS))
      return;
    if (!view) return;
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    view.hold(true);
  });
  addEventListener("pointermove", (event) => {
    const from = fingers.get(event.pointerId);
    if (!from || !view) return;
    if (shape !== screenShape()) return letGo();
    const to = { x: event.clientX, y: event.clientY };
    const other = [...fingers.values()].find((finger) => finger !== from);
    if (!other && !hasDragged && distance(from, to) < DRAG_FROM) return;
    hasDragged = true;
    fingers.set(event.pointerId, to);
    if (other) moveByHand(view, view.closer(distance(other, to) / (distance(other, from) || 1), other));
    else if (view.isZoomed) moveByHand(view, view.pushed(to.x - from.x, to.y - from.y));
  });
  /** @param {PointerEvent} event */
  const lifted = ({ pointerId }) => {
    if (fingers.delete(pointerId) && !fingers.size) letGo();
  };
  addEventListener("pointerup", lifted);
  addEventListener("pointercancel", lifted);
  onInterruption(letGo);

  /** @param {MouseEvent} event */
  const swallowAfterDrag = (event) => hasDragged && event.detail && event.stopImmediatePropagation();
  board.addEventListener("click", swallowAfterDrag, { capture: true });
}

/** @param {HTMLElement} board */
export function enableWheel(board) {
  /** @param {WheelEvent} event */
  const turned = (event) => {
    const view = viewAt(event) ?? viewControlledAt(event);
    if (!view) return;
    event.preventDefault();
    moveByHand(view, view.closer(Math.exp(-event.deltaY / 400), { x: event.clientX, y: event.clientY }));
  };
  board.addEventListener("wheel", turned, { passive: false });
}

/** @param {HTMLElement} board */
export function enableKeys(board) {
  board.addEventListener("keydown", (event) => {
    const view = viewAt(event) ?? viewControlledAt(event);
    if (!view || event.ctrlKey || event.metaKey || event.altKey) return;
    const [factor, push] = [FACTORS[event.key], PUSHES[event.key]];
    if (factor) moveByHand(view, view.closer(factor, middleOf(view.svg.getBoundingClientRect())));
    if (push) moveByHand(view, view.pushed(push[0] * KEY_STEP, push[1] * KEY_STEP));
  });
  board.addEventListener("focusin", (event) => {
    const [view, target] = [viewAt(event), /** @type {Element} */ (event.target)];
    if (!view || target === view.svg || !target.matches(":focus-visible")) return;
    const [frame, rect] = [view.svg.getBoundingClientRect(), target.getBoundingClientRect()];
    const right = Math.max(0, frame.left - rect.left) - Math.max(0, rect.right - frame.right + view.slack);
    const down = Math.max(0, frame.top - rect.top) - Math.max(0, rect.bottom - frame.bottom);
    if (right || down) view.jump(view.pushed(right, down));
  });
}
