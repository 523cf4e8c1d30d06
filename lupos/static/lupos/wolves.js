/** How wolves get from one space to another. */

import { lookAt } from "../js/camera.js";
import { animate, pause } from "../js/motion.js";
import { drawn } from "../js/svg.js";
import { waymarks } from "./stage.js";

/** @typedef {number[]} Point */

const STEP_MS = 210;
const HOP = 16;
/** The room that a wolf takes, from the middle of its space. */
const ROOM = { x: -50, y: -90, width: 100, height: 130 };

/** @type {(space: number) => Point} */
export const pointOf = (space) => waymarks("points")[space];

/** @type {(wolf: string, space: number) => Point} */
const stanceOf = (wolf, space) => waymarks("stances")[wolf][space];

/** @param {string} wolf */
const pieceOf = (wolf) => /** @type {Element} */ (document.getElementById(`piece-${wolf}`));

/** @type {(point: Point, lift?: number, scale?: number) => Keyframe} */
const frame = ([x, y], lift = 0, scale = 1) => ({
  transform: `translate(${x}px, ${y - lift}px) scale(${scale})`,
});

/** @type {(from: Point, to: Point) => Point} */
const between = (from, to) => [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];

/** @type {(piece: Element) => Point} */
const standing = (piece) => (piece.getAttribute("transform")?.match(/-?\d+/g) ?? []).map(Number);

/**
 * Has the camera show these wolves, and the spaces that they are about to cross.
 * @param {string[]} wolves
 * @param {number[]} spaces
 */
export async function watch(wolves, spaces) {
  const map = /** @type {Element} */ (document.getElementById("map"));
  const rooms = spaces.map((space) => drawn("rect", { ...ROOM, fill: "none", transform: `translate(${pointOf(space)})` }));
  map.append(...rooms);
  await lookAt(map, [...wolves.map(pieceOf), ...rooms]);
  for (const room of rooms) room.remove();
}

/**
 * @param {Element} piece
 * @param {Point} to
 * @param {Keyframe[]} frames
 * @param {number} duration
 */
async function move(piece, to, frames, duration) {
  piece.setAttribute("transform", `translate(${to.join(" ")})`);
  await animate(piece, frames, { duration });
}

/**
 * @param {string} wolf
 * @param {number[]} route
 * @param {number | null} tunnel the place in the route at which it comes out of a lair
 */
export async function walk(wolf, route, tunnel) {
  const piece = pieceOf(wolf);
  for (let index = 1; index < route.length; index++) {
    const from = standing(piece);
    const [x, y] = pointOf(route[index]);
    const to = index === route.length - 1 ? stanceOf(wolf, route[index]) : [x, y + 14];
    if (index === tunnel) {
      const frames = [frame(from), frame(from, 44, 0), frame(to, 44, 0), frame(to)];
      await move(piece, to, frames, STEP_MS * 5);
    } else {
      await move(piece, to, [frame(from), frame(between(from, to), HOP), frame(to)], STEP_MS);
    }
  }
}

/**
 * One great bound: into a lake, to a howling wolf, or away from a spider.
 * @param {string} wolf
 * @param {number} space
 */
export async function leap(wolf, space) {
  const piece = pieceOf(wolf);
  const [from, to] = [standing(piece), stanceOf(wolf, space)];
  await move(piece, to, [frame(from), frame(between(from, to), 110, 1.35), frame(to)], 800);
}

/** @param {string} wolf */
export async function howl(wolf) {
  const figure = pieceOf(wolf).querySelector("use");
  figure?.setAttribute("href", `#howling-${wolf}`);
  await pause(1100);
  figure?.setAttribute("href", `#wolf-${wolf}`);
}
