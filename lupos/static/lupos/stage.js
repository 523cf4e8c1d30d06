/** Pictures that pass over the board: tiles, owls, spirits, banners and the finale. */

import { animate, pause } from "../js/motion.js";
import { drawn } from "../js/svg.js";

/** @typedef {{x: number, y: number, size: number}} Spot A square on the screen, by its middle. */

const DRAWN_SIZE = 100;

const stage = () => /** @type {HTMLElement} */ (document.getElementById("stage"));

/**
 * Coordinates that the art brings along.
 * @param {"points" | "stances" | "niches" | "perches"} name
 */
export const waymarks = (name) => JSON.parse(document.getElementById("waymarks")?.dataset[name] ?? "");

/**
 * @param {string} id
 * @param {Record<string, string | number>} attributes
 */
export const use = (id, attributes = {}) => drawn("use", { href: `#${id}`, ...attributes });

/**
 * @param {Element} element
 * @param {number} [size]
 * @returns {Spot}
 */
export function spotOf(element, size) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, size: size ?? Math.min(width, height) };
}

/**
 * Where a point of a drawing lies on the screen.
 * @param {SVGSVGElement} svg
 * @param {number[]} point
 * @param {number} size in the drawing's units
 * @returns {Spot}
 */
export function spotIn(svg, [x, y], size) {
  const matrix = svg.getScreenCTM() ?? new DOMMatrix();
  const shown = new DOMPoint(x, y).matrixTransform(matrix);
  return { x: shown.x, y: shown.y, size: size * matrix.a };
}

/**
 * Carries a symbol from spot to spot, resting on each one in between.
 * @param {string} id
 * @param {Spot[]} spots
 * @param {{rest?: number, flip?: boolean}} [options]
 */
export async function fly(id, spots, { rest = 550, flip = false } = {}) {
  const picture = drawn("svg", { class: "flying" }, use(id));
  picture.style.width = picture.style.height = `${DRAWN_SIZE}px`;
  stage().append(picture);

  const corner = stage().getBoundingClientRect();
  const placed = spots.map(({ x, y, size }, index) => {
    const scale = size / DRAWN_SIZE;
    const [left, top] = [x - corner.x - DRAWN_SIZE / 2, y - corner.y - DRAWN_SIZE / 2];
    return `translate(${left}px, ${top}px) scale(${flip && !index ? 0 : scale}, ${scale})`;
  });
  for (let index = 1; index < placed.length; index++) {
    picture.style.transform = placed[index];
    const leg = { transform: [placed[index - 1], placed[index]] };
    await animate(picture, leg, { duration: 330, easing: "ease-in-out" });
    if (index < placed.length - 1) await pause(rest);
  }
  picture.remove();
}

/** @param {number} round */
export async function announceRound(round) {
  const banner = document.createElement("div");
  banner.className = "banner";
  banner.textContent = (stage().dataset.round ?? "").replace("#", String(round));
  await show(banner, 900);
}

export async function showFinale() {
  const drawing = /** @type {Element} */ (document.getElementById("finale"));
  const parts = [...drawing.children].map((part) => part.cloneNode(true));
  await show(drawn("svg", { class: "finale", viewBox: drawing.getAttribute("viewBox") }, ...parts), 4000);
}

/**
 * @param {Element} element
 * @param {number} ms
 */
async function show(element, ms) {
  stage().append(element);
  await animate(element, { opacity: [0, 1] }, { duration: 300 });
  await pause(ms);
  await animate(element, { opacity: [1, 0] }, { duration: 250 });
  element.remove();
}
