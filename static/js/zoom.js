/** Panning and zooming an `<svg data-zoom>`, by changing its viewBox. */

import { isDrawn } from "./camera/asked.js";
import { grown, union } from "./camera/boxes.js";
import { watchBoard } from "./camera/crew.js";
import { enableFingers, enableKeys, enableWheel } from "./camera/gestures.js";
import { viewOf } from "./camera/view.js";

/** @param {SVGSVGElement} svg @param {Iterable<Element>} elements */
export async function zoomTo(svg, elements) {
  const view = viewOf(svg);
  view.measure();
  const boxes = [...elements].filter(isDrawn).map((element) => view.boxOf(element));
  if (boxes.length) await view.glide(grown(union(boxes), view.whole.width * 0.05));
}

/** @param {SVGSVGElement} svg */
export function zoomOut(svg) {
  return viewOf(svg).glide(viewOf(svg).whole);
}

/** Puts back the viewBox that morphing has reset. @param {Element} board */
export function keepZoom(board) {
  for (const svg of board.querySelectorAll("svg[data-zoom]")) viewOf(svg).restore();
}

/** @param {HTMLElement} board */
export function enableZoom(board) {
  enableFingers(board);
  enableWheel(board);
  enableKeys(board);
  watchBoard(board);
}
