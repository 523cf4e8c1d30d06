/** Panning and zooming an `<svg data-zoom>`, by changing its viewBox. */

import { isPalm, onInterruption, screenShape } from "./finger.js";
import { isStill } from "./motion.js";

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

const CLOSEST = 5;
const DRAG_FROM = 8;
const PINCH_MS = 300;
const KEYS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** @type {WeakMap<SVGSVGElement, {whole: Box, shown: Box | null, glide: number}>} */
const cameras = new WeakMap();
/** @type {Map<number, {x: number, y: number}>} */
const fingers = new Map();

/** @param {SVGSVGElement} svg @param {Iterable<Element>} elements */
export function zoomTo(svg, elements) {
  const corners = [...elements]
    .map((element) => element.getBoundingClientRect())
    .filter((rect) => rect.width || rect.height)
    .flatMap((rect) => [inside(svg, rect.left, rect.top), inside(svg, rect.right, rect.bottom)]);
  if (!corners.length) return Promise.resolve();
  const [xs, ys] = [corners.map((point) => point.x), corners.map((point) => point.y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - x, Math.max(...ys) - y];
  const margin = camera(svg).whole.width * 0.05;
  return glide(svg, { x: x - margin, y: y - margin, width: width + 2 * margin, height: height + 2 * margin });
}

/** @param {SVGSVGElement} svg */
export function zoomOut(svg) {
  return glide(svg, camera(svg).whole);
}

/** Morphing resets the viewBox, so this follows every new board. @param {Element} board */
export function keepZoom(board) {
  for (const svg of board.querySelectorAll("svg[data-zoom]")) {
    const { shown } = camera(svg);
    if (shown) look(svg, shown);
  }
}

/** @param {HTMLElement} board */
export function enableZoom(board) {
  let svg = null;
  let travelled = 0;
  let pressedAt = 0;
  let shape = "";

  board.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    if (isPalm(event)) return;
    const map = event.target.closest("svg[data-zoom]");
    if (!fingers.size) [svg, travelled, pressedAt, shape] = [map, 0, event.timeStamp, screenShape()];
    // The two fingers of a pinch land together. One that comes to a drag under way only rests there.
    else if (map !== svg || fingers.size > 1 || (travelled && event.timeStamp - pressedAt > PINCH_MS)) return;
    if (svg) fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });
  addEventListener("pointermove", (event) => {
    const from = fingers.get(event.pointerId);
    if (!from) return;
    if (shape !== screenShape()) return fingers.clear();
    const to = { x: event.clientX, y: event.clientY };
    const other = [...fingers.values()].find((finger) => finger !== from);
    if (!other && travelled + distance(from, to) < DRAG_FROM) return;
    travelled = DRAG_FROM;
    fingers.set(event.pointerId, to);
    if (other) scale(svg, distance(other, to) / (distance(other, from) || 1), other.x, other.y);
    else pan(svg, to.x - from.x, to.y - from.y);
  });
  for (const lifted of ["pointerup", "pointercancel"]) {
    addEventListener(lifted, (event) => fingers.delete(event.pointerId));
  }
  onInterruption(() => fingers.clear());
  new ResizeObserver(() => keepMiddle(board)).observe(board);
  const swallowClickAfterDrag = (event) => travelled && event.detail && event.stopImmediatePropagation();
  board.addEventListener("click", swallowClickAfterDrag, { capture: true });

  const wheel = (event) => {
    const map = event.target.closest("svg[data-zoom]");
    if (!map) return;
    event.preventDefault();
    scale(map, Math.exp(-event.deltaY / 400), event.clientX, event.clientY);
  };
  board.addEventListener("wheel", wheel, { passive: false });

  board.addEventListener("keydown", (event) => {
    const map = event.target.closest("svg[data-zoom]");
    if (!map || event.ctrlKey || event.metaKey) return;
    const { left, top, width, height } = map.getBoundingClientRect();
    const factor = { "+": 1.4, "=": 1.4, "-": 1 / 1.4 }[event.key];
    if (factor) scale(map, factor, left + width / 2, top + height / 2);
    if (KEYS[event.key]) pan(map, ...KEYS[event.key].map((direction) => direction * 60));
  });
  board.addEventListener("focusin", ({ target }) => {
    const map = target.closest("svg[data-zoom]");
    if (map && map !== target && target.matches(":focus-visible")) bringIntoView(map, target);
  });
}

/** When the device is turned, the same spot stays in the middle, and as much of the picture in sight. */
function keepMiddle(board) {
  for (const svg of board.querySelectorAll("svg[data-zoomed]")) {
    const { x, y, width, height } = camera(svg).shown;
    const wide = Math.sqrt(width * height * (svg.clientWidth / svg.clientHeight || 1));
    const high = (width * height) / wide;
    look(svg, { x: x + (width - wide) / 2, y: y + (height - high) / 2, width: wide, height: high });
  }
}

function bringIntoView(svg, element) {
  const [frame, rect] = [svg.getBoundingClientRect(), element.getBoundingClientRect()];
  pan(
    svg,
    Math.max(0, frame.left - rect.left) - Math.max(0, rect.right - frame.right),
    Math.max(0, frame.top - rect.top) - Math.max(0, rect.bottom - frame.bottom),
  );
}

function camera(svg) {
  if (!cameras.has(svg)) {
    const { x, y, width, height } = svg.viewBox.baseVal;
    cameras.set(svg, { whole: { x, y, width, height }, shown: null, glide: 0 });
  }
  return cameras.get(svg);
}

const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const inside = (svg, x, y) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM().inverse());
const shownBox = (svg) => fitted(svg, camera(svg).shown ?? camera(svg).whole);

function pan(svg, right, down) {
  const box = shownBox(svg);
  const units = 1 / svg.getScreenCTM().a;
  camera(svg).glide++;
  look(svg, { ...box, x: box.x - right * units, y: box.y - down * units });
}

function scale(svg, wanted, aroundX, aroundY) {
  const [box, pivot] = [shownBox(svg), inside(svg, aroundX, aroundY)];
  const factor = box.width / fitted(svg, { ...box, width: box.width / wanted, height: box.height / wanted }).width;
  camera(svg).glide++;
  look(svg, {
    x: pivot.x - (pivot.x - box.x) / factor,
    y: pivot.y - (pivot.y - box.y) / factor,
    width: box.width / factor,
    height: box.height / factor,
  });
}

/** The box in the shape of the screen, neither too close nor beyond the picture's edge. */
function fitted(svg, box) {
  const { whole } = camera(svg);
  const shape = svg.clientWidth / svg.clientHeight || 1;
  const widest = Math.max(whole.width, whole.height * shape);
  const width = Math.min(widest, Math.max(box.width, box.height * shape, widest / CLOSEST));
  const height = width / shape;
  const place = (middle, size, start, room) =>
    size >= room ? start + (room - size) / 2 : Math.max(start, Math.min(middle - size / 2, start + room - size));
  return {
    x: place(box.x + box.width / 2, width, whole.x, whole.width),
    y: place(box.y + box.height / 2, height, whole.y, whole.height),
    width,
    height,
  };
}

function look(svg, wanted) {
  const [state, box] = [camera(svg), fitted(svg, wanted)];
  state.shown = box.width < fitted(svg, state.whole).width * 0.999 ? box : null;
  const { x, y, width, height } = state.shown ?? state.whole;
  svg.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  svg.toggleAttribute("data-zoomed", Boolean(state.shown));
}

async function glide(svg, wanted) {
  if (fingers.size) return; // The map stays with whoever is holding it.
  const [from, to] = [shownBox(svg), fitted(svg, wanted)];
  const [mine, began] = [++camera(svg).glide, performance.now()];
  for (let part = 0; part < 1 && mine === camera(svg).glide; ) {
    part = isStill() ? 1 : Math.min(1, (performance.now() - began) / 350);
    const eased = part * part * (3 - 2 * part);
    look(svg, Object.fromEntries(Object.keys(to).map((key) => [key, from[key] + (to[key] - from[key]) * eased])));
    if (part < 1) await new Promise(requestAnimationFrame);
  }
}
