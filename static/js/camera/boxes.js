/** Rectangles, in whichever units. */

/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{x: number, y: number}} Point */

/** @param {Box} box @returns {Point} */
export const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** @param {Point} one @param {Point} other */
export const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {Point} middle @param {number} width @param {number} height @returns {Box} */
export const around = ({ x, y }, width, height) => ({ x: x - width / 2, y: y - height / 2, width, height });

/** @param {Box} box @param {number} by on each side */
export const grown = (box, by) => around(middleOf(box), box.width + 2 * by, box.height + 2 * by);

/** @param {Box[]} boxes at least one @returns {Box} */
export function union(boxes) {
  const [x, y] = [Math.min(...boxes.map((box) => box.x)), Math.min(...boxes.map((box) => box.y))];
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** @param {Box} outer @param {Box} inner */
export const holds = (outer, inner) =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

/** @param {Box} one @param {Box} other */
export const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

/** @template T @param {T[]} items @param {(item: T) => number} cost @returns {T} the first that costs least */
export function least(items, cost) {
  const costs = items.map(cost);
  return items[costs.indexOf(costs.reduce((low, each) => Math.min(low, each), Infinity))];
}
