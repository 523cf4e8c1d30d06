/** From choosing an egg to grabbing it. */

import { followFinger } from "../js/finger.js";
import { draw } from "./svg.js";

const DRAG_PIXELS = 14;
const IN_REACH = ".egg:is([data-lit], [data-picked])";

/** Dragging an egg upwards chooses and grabs it. @param {HTMLElement} nest */
export function grabByDragging(nest) {
  let risen = 0;
  let egg = null;
  const dragged = (right, down, isFirst) => {
    risen = (isFirst ? 0 : risen) - down;
    if (risen < DRAG_PIXELS) return;
    risen = -Infinity;
    if (!egg.matches(IN_REACH)) return;
    if (!egg.matches("[data-picked]")) egg.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    nest.querySelector(".grab")?.click();
  };
  followFinger(nest, (target) => (egg = target.closest(IN_REACH)), dragged);
}

/**
 * Rings the chosen egg, and leads the keyboard from a colour to its eggs and on to the button.
 * @param {HTMLElement} nest
 * @param {string} [colour]
 */
export async function showChoice(nest, colour) {
  const byKeyboard = document.activeElement.matches("[data-picked]:focus-visible");
  // The page has its own marks and focus to set first.
  await Promise.resolve();
  const egg = nest.querySelector(".egg[data-picked]");
  const ring = nest.querySelector("#chosen");
  ring.replaceChildren();
  if (egg) {
    ring.setAttribute("transform", egg.getAttribute("transform"));
    draw(ring, "circle", { r: 19 });
    ring.append(egg.querySelector("use").cloneNode());
  }
  if (byKeyboard) nest.querySelector(egg ? ".grab" : `.egg.${colour}`)?.focus({ preventScroll: true });
}
