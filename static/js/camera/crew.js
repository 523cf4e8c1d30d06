/** Gives each `<svg data-camera>` on the board its operator, and tells them what changes. */

import { screenShape } from "../finger.js";
import { MARKS } from "./asked.js";
import { Operator } from "./operator.js";
import { viewOf } from "./view.js";

/** @type {WeakMap<Element, Operator>} */
const operators = new WeakMap();
const sizes = new ResizeObserver(() => review());
/** @type {HTMLElement | null} */
let board = null;
let shape = "";

/** The operator of the picture that an element is part of, if that has one. @param {Element | null} element */
export function operatorOf(element) {
  const svg = element?.closest("svg[data-camera]");
  if (!svg || !board?.contains(svg)) return undefined;
  const operator = operators.get(svg) ?? new Operator(svg, board);
  if (!operators.has(svg)) sizes.observe(svg.parentElement ?? svg);
  operators.set(svg, operator);
  operator.mount();
  return operator;
}

/** @param {HTMLElement} element */
export function watchBoard(element) {
  board = element;
  sizes.observe(board);
  const marks = { subtree: true, attributeFilter: [...MARKS, "data-busy"] };
  new MutationObserver(review).observe(board, marks);
  new MutationObserver(review).observe(board, { childList: true });
  review();
}

/** Keeps the controls out of the way of morphing, and the focus on them. @param {() => void} morph */
export function aroundMorph(morph) {
  const focused = document.activeElement;
  const isOnControls = focused instanceof HTMLElement && focused.closest(".kt-camera");
  for (const layer of board?.querySelectorAll(".kt-camera") ?? []) layer.remove();
  morph();
  for (const svg of pictures()) {
    viewOf(svg).restore();
    operatorOf(svg)?.noteNewBoard();
  }
  if (isOnControls) focused.focus({ preventScroll: true });
  queueMicrotask(review);
}

const pictures = () => [...(board?.querySelectorAll("svg[data-zoom]") ?? [])];

function review() {
  // The board's own size also changes for a banner, which must not zoom the picture.
  const isTurned = screenShape() !== shape;
  shape = screenShape();
  for (const svg of pictures()) {
    const operator = operatorOf(svg);
    if (viewOf(svg).measure(isTurned)) operator?.noteNewSize(isTurned);
    operator?.review();
  }
}
