/** The server sends a board as its difference from the one before. `broadcast/patches.py` writes it. */

/** @typedef {{board?: string | (string | [number, number])[]}} Regions */

const JOINT = "><";

/** The last board that everybody at this device may see. @type {string[]} */
let pieces = [];

/**
 * Makes a frame's boards whole. It must see every page frame of the socket, in order.
 * @param {{regions: Regions, cover: Regions | null}} frame
 */
export function makeWhole({ regions, cover }) {
  pieces = unpatch(cover ?? regions);
  if (cover) unpatch(regions);
}

/** @param {Regions} regions @returns {string[]} the pieces of its board */
function unpatch(regions) {
  const { board } = regions;
  if (board === undefined) return pieces;
  if (typeof board === "string") return board.split(JOINT);
  const whole = board.flatMap((part) => (typeof part === "string" ? part : pieces.slice(...part)));
  regions.board = whole.join(JOINT);
  return whole;
}
