/** Drags by real hands: the first finger keeps a drag, and a palm gives way to it. */

/** In CSS pixels. A thumb covers up to about 80. */
const PALM = 100;

const CHOOSABLE = "[data-lit], [role=button]:not([aria-disabled])";

/**
 * What a touch there means. Chromium may give it to a neighbour, if that one's slanted box reaches under the finger.
 * @param {Element} given the browser's target
 * @param {{x: number, y: number}} place
 */
export function aimedAt(given, { x, y }) {
  const under = document.elementFromPoint(x, y)?.closest(CHOOSABLE);
  return under && !under.contains(given) && given.closest("[role=button]") ? under : given;
}

/** @param {PointerEvent} event */
export const isPalm = ({ width, height }) => Math.max(width, height) > PALM;

/**
 * Calls back when no pointer that is down can be trusted to report its end, as when a call comes in.
 * @param {() => void} interrupted
 */
export function onInterruption(interrupted) {
  addEventListener("blur", interrupted);
  document.addEventListener("visibilitychange", interrupted);
}

/** Each turn of the device moves the page under a finger that has not moved. */
export const screenShape = () => `${innerWidth}×${innerHeight}`;

/**
 * Follows one pointer at a time, from its press inside the area to wherever it goes.
 * @param {Element} area
 * @param {(target: Element) => unknown} accepts whether a press on that begins a drag
 * @param {(right: number, down: number, isFirst: boolean) => void} dragged gets each step, in pixels
 * @returns {() => {x: number, y: number} | null} where the finger is
 */
export function followFinger(area, accepts, dragged) {
  /** @type {{id: number, kind: string, x: number, y: number, shape: string, palm: boolean, moved: boolean} | null} */
  let held = null;

  area.addEventListener("pointerdown", (pressed) => {
    const event = /** @type {PointerEvent} */ (pressed);
    const { pointerId: id, pointerType: kind, clientX: x, clientY: y } = event;
    // A new primary pointer means that the last one has gone, unnoticed.
    const isFree = !held || (event.isPrimary && kind === held.kind) || (held.palm && !isPalm(event));
    if (!isFree) return;
    const isWanted = accepts(aimedAt(/** @type {Element} */ (event.target), { x, y }));
    held = isWanted ? { id, kind, x, y, shape: screenShape(), palm: isPalm(event), moved: false } : null;
  });
  addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    if (held?.id !== pointerId) return;
    const last = held;
    held = { ...last, x, y, shape: screenShape() };
    if (held.shape !== last.shape || held.palm) return;
    held.moved = true;
    dragged(x - last.x, y - last.y, !last.moved);
  });
  /** @param {PointerEvent} event */
  const lifted = ({ pointerId }) => {
    if (held?.id === pointerId) held = null;
  };
  addEventListener("pointerup", lifted);
  addEventListener("pointercancel", lifted);
  onInterruption(() => {
    held = null;
  });
  return () => held;
}
